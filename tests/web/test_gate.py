"""Floods that never get as far as a message: unfinished requests, and frames of any kind."""

import asyncio
import logging
from contextlib import suppress

import pytest

from bot.web import gate
from tests.support.engine import ALICE, until

MASK = b"\0\0\0\0"
FRAMES = {"ping": b"\x89\x80" + MASK, "pong": b"\x8a\x80" + MASK, "fragment": b"\x00\x80" + MASK}
FIRST_FRAGMENT = b"\x01\x80" + MASK


@pytest.fixture
async def connect(engine, settings):
    await engine.begin()
    writers = []

    async def send(data):
        reader, writer = await asyncio.open_connection(*settings.listen)
        writer.write(data)
        writers.append(writer)
        return reader

    yield send
    for writer in writers:
        writer.close()


async def until_closed(reader):
    """All that was sent before then."""
    data = b""
    with suppress(ConnectionError):
        while piece := await asyncio.wait_for(reader.read(2**16), 5):
            data += piece
    return data


@pytest.mark.parametrize("kind", FRAMES)
async def test_a_flood_of_frames_is_cut_off_unread(connect, settings, monkeypatch, kind):
    upgrade = (
        f"GET /socket HTTP/1.1\r\nHost: x\r\nOrigin: {settings.url}\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
    counts, pass_on = [], gate._Connection.buffer_updated
    monkeypatch.setattr(
        gate._Connection, "buffer_updated", lambda self, n: (counts.append(n), pass_on(self, n))
    )
    flood = FIRST_FRAGMENT * (kind == "fragment") + FRAMES[kind] * 42_000
    answer = await until_closed(await connect(upgrade.encode() + flood))
    assert answer.count(b"\x8a\x00") <= 10
    assert sum(counts) < 2 * gate.BYTES_AT_ONCE


async def test_requests_that_never_finish_keep_no_player_out(engine, connect, visit, caplog):
    engine.site.pages.gate.most_strangers = 20
    playing = await visit(ALICE)
    stuck = [await connect(b"GET / HTTP/1.1\r\nHost: x\r\n") for _ in range(60)]
    assert (await visit(ALICE)).state["match"] == 1
    await until(lambda: all(reader.at_eof() or reader.exception() for reader in stuck[:40]))
    assert playing.is_open
    assert [r.levelno for r in caplog.records] == [logging.WARNING]


async def test_what_is_no_http_is_refused_with_no_traceback(connect, caplog):
    assert b" 400 " in await until_closed(await connect(b"GET / HTTP/1.1\r\nno header\r\n\r\n"))
    assert not caplog.records


async def test_with_few_open_files_the_limits_leave_some_for_the_bot(monkeypatch, caplog):
    monkeypatch.setattr(gate, "_allow_open_files", lambda wanted: 1024)
    guarded = gate.Gate()
    (await guarded.listen(asyncio.Protocol, "127.0.0.1", 0)).close()
    assert (guarded.most_strangers, guarded.most_pages) == (262, 262)
    assert "only 262 pages" in caplog.text
