"""What a socket may send, how many there may be, and that none holds up another."""

import asyncio
import json

import pytest

from bot.service.kernel.limits import Limits
from bot.web import outlet, pages, session
from tests.support.engine import ALICE, BOB, CAROL, until
from tests.web.client import FRAMES_TO_SETTLE

TURN = '"match": 1, "seq": 2'
MALFORMED = [
    "",
    "{",
    "[]",
    "null",
    "[" * 1000,
    b'{"type": "ping"}',
    "{}",
    '{"type": 1}',
    '{"type": "hello"}',
    '{"type": "refresh"}',
    '{"type": "open", "match": "1"}',
    '{"type": "open", "match": true}',
    '{"type": "open", "match": -1}',
    '{"type": "open", "match": 1.0}',
    '{"type": "open", "match": NaN}',
    f'{{"type": "open", "match": {2**64}}}',
    '{"type": "open", "match": 1, "told": -1}',
    '{"type": "resign"}',
    '{"type": "resign", "match": 1, "game": "1"}',
    f'{{"type": "play", {TURN}}}',
    f'{{"type": "play", {TURN}, "taps": "8/5"}}',
    f'{{"type": "play", {TURN}, "taps": [[8, 5]]}}',
    f'{{"type": "play", {TURN}, "taps": [[[8, 5, 3]]]}}',
    f'{{"type": "play", {TURN}, "taps": [[[26, 5]]]}}',
    f'{{"type": "draft", {TURN}, "taps": [[]]}}',
    f'{{"type": "draft", {TURN}, "taps": {[[[8, 5]]] * 5}}}',
    f'{{"type": "why", {TURN}, "taps": [], "source": 26}}',
    f'{{"type": "why", {TURN}, "taps": [], "source": 8, "target": 26}}',
]


@pytest.fixture(autouse=True)
async def _alice_to_move(engine, rig):
    rig((3, 1))
    await engine.begin()


@pytest.fixture
def seconds(engine):
    """The clock of the limit on messages, which stands still until a test adds to it."""
    passed = []
    engine.site.pages.limits = Limits({"page": pages.RATE}, clock=lambda: sum(passed))
    return passed


def stall(engine, person):
    """Make the server's end of a page act as it does once the network's buffers are full."""
    (visitor,) = engine.site.pages._by_user[person.user_id]
    unblocked, send = asyncio.Event(), visitor.outlet._socket.send_str

    async def blocked(text):
        await unblocked.wait()
        await send(text)

    visitor.outlet._socket.send_str = blocked
    return unblocked


async def test_a_malformed_message_closes_the_socket_and_changes_nothing(
    engine, visit, seconds, monkeypatch
):
    monkeypatch.setattr(engine.service.limits, "spend", lambda *_: None)
    before = await engine.reaches(unseen=None)
    for text in MALFORMED:
        seconds.append(10)
        page = await visit(ALICE)
        assert page.is_open
        send = page.connection.send_bytes if isinstance(text, bytes) else page.connection.send_str
        await send(text)
        await page.settle()
        assert not page.is_open, text
    assert await engine.match() == before
    await until(lambda: engine.site.pages.count == 0)


@pytest.mark.parametrize("fields", [{"key": 1}, {"language": None}, {"type": "ping"}])
async def test_the_first_message_must_be_a_whole_hello(clients, fields):
    page = await clients.stranger()
    hello = {"type": "hello", "version": await clients.version(), "key": "", "language": "en"}
    await page.connection.send_json(hello | fields)
    await page.closed()
    assert page.messages == []


async def test_an_unknown_language_gets_english(visit):
    assert "Your turn" in (await visit(ALICE, language="../\ud800")).state["turn"]["text"]


async def test_a_page_from_before_an_upgrade_is_told_to_reload(visit):
    page = await visit(ALICE, version="older")
    await page.closed()
    assert page.messages == [{"type": "outdated"}]


@pytest.mark.parametrize(("size", "allowed"), [(1000, True), (1025, False)])
async def test_a_message_may_be_a_kilobyte(visit, size, allowed):
    page = await visit(ALICE)
    await page.connection.send_str(json.dumps({"type": "ping"}).ljust(size))
    await page.settle()
    assert page.is_open == allowed


@pytest.mark.parametrize("kind", ["message", "ping", "pong"])
async def test_one_persons_pages_share_100_frames_and_then_20_a_second(visit, seconds, kind):
    first, second, bob = await visit(ALICE), await visit(ALICE), await visit(BOB)
    seconds.append(60)

    async def lasts(page, frames):
        for _ in range(frames - FRAMES_TO_SETTLE):
            if kind == "message":
                await page.connection.send_json({"type": "ping"})
            else:
                await getattr(page.connection, kind)()
        await page.settle()
        return page.is_open

    assert await lasts(first, 100)
    seconds.append(1)
    assert await lasts(second, 20)
    assert not await lasts(second, FRAMES_TO_SETTLE)
    bye = await second.closed()
    assert (bye["retry"], "a lot at once" in bye["text"]) == (True, True)
    assert await lasts(bob, 50)


async def test_opening_a_match_counts_as_ten_messages(visit, seconds):
    page = await visit(ALICE)
    seconds.append(60)
    for _ in range(100 // (10 + FRAMES_TO_SETTLE)):
        await page.ask("open")
    assert page.is_open
    await page.ask("open")
    assert (await page.closed())["retry"]


async def test_a_persons_seventh_page_takes_the_place_of_their_oldest(visit):
    bob = await visit(BOB)
    oldest, *rest = [await visit(ALICE) for _ in range(7)]
    bye = await oldest.closed()
    assert (bye["retry"], "more than 6 boards" in bye["text"]) == (False, True)
    assert all(page.is_open for page in (bob, *rest))


async def test_a_full_site_turns_a_page_away_until_one_leaves(engine, visit):
    engine.site.pages.gate.most_pages = 2
    alice, bob = await visit(ALICE), await visit(BOB)
    bye = await (await visit(CAROL)).closed()
    assert (bye["retry"], "full" in bye["text"]) == (True, True)
    await bob.leave()
    await until(lambda: engine.site.pages.count == 1)
    assert (await visit(CAROL)).is_open
    assert alice.is_open


async def test_sockets_with_no_key_crowd_out_only_each_other(engine, clients, visit):
    engine.site.pages.gate.most_strangers = 2
    alice = await visit(ALICE)
    oldest, *rest = [await clients.stranger() for _ in range(3)]
    for page in oldest, alice, *rest:
        await page.settle()
    assert not oldest.is_open
    assert all(page.is_open for page in (alice, *rest))
    assert (await visit(BOB)).is_open


async def test_a_socket_that_shows_no_key_is_closed_however_it_pings(clients, monkeypatch):
    monkeypatch.setattr(session, "KEY_PATIENCE", 0.05)
    stranger = await clients.stranger()
    async with asyncio.timeout(10):
        while stranger.is_open:
            await stranger.settle()


async def test_a_silent_page_is_closed_sooner_in_view_than_hidden(engine, visit, monkeypatch):
    monkeypatch.setattr(session, "SILENCE_IN_VIEW", 0.05)
    hidden, in_view = await visit(BOB, visible=False), await visit(ALICE)
    await in_view.closed()
    match = await engine.match()
    assert not engine.service.listeners.presence.sees(match.white, match)
    await hidden.settle()
    assert hidden.is_open

    monkeypatch.setattr(session, "SILENCE_HIDDEN", 0.05)
    await hidden.ask("ping")
    await hidden.closed()


async def test_a_slow_page_holds_up_nobody_and_then_skips_to_the_newest(engine, visit):
    carol, alice, bob = [await visit(person) for person in (CAROL, ALICE, BOB)]
    unblocked, before = stall(engine, CAROL), len(carol.all("state"))
    for page in (alice, bob) * 3:
        await page.sent("state", lambda state: state["turn"]["choices"])
        await page.play()
    assert len(carol.all("state")) == before

    unblocked.set()
    await carol.sent("state", lambda state: state["seq"] == bob.state["seq"])
    late = carol.all("state")[before:]
    assert len(late) <= 2
    assert sum(len(state["story"]) for state in late) == 6


async def test_a_page_that_stops_reading_is_cut_off(engine, visit, monkeypatch):
    carol = await visit(CAROL)
    monkeypatch.setattr(outlet, "PATIENCE", 0.05)
    stall(engine, CAROL)
    await engine.play_any()
    await carol.closed()
    await until(lambda: engine.site.pages.count == 0)


async def test_stopping_closes_every_socket_with_no_word_so_that_pages_retry(
    engine, clients, visit
):
    pages = await visit(ALICE), await clients.stranger()
    await engine.site.stop()
    assert [await page.closed() for page in pages] == [None, None]
