"""The least that any server could do for a move: commit one row, and send to two sockets."""

import asyncio
import sys
from pathlib import Path

import aiosqlite
from aiohttp import web

from tools.board.hosting import LOOPBACK, until_dismissed

_INSERT = "INSERT INTO moves VALUES (?)"
_LOG_PAGES = 1000


async def serve(database: Path, port: int) -> None:
    sockets: list[web.WebSocketResponse] = []

    async def relay(request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        sockets.append(socket)
        seq = 0
        async for message in socket:
            seq += 1
            await db.execute(_INSERT, [message.data])
            for each in sorted(sockets, key=lambda each: each is socket):  # The opponent first.
                await each.send_str(f'{{"type":"state","seq":{seq}}}')
        return socket

    async with aiosqlite.connect(database, isolation_level=None) as db:
        await db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; CREATE TABLE moves (move)"
        )
        # A log that is still growing is slower to sync, which would flatter the comparison.
        await db.executemany(_INSERT, [[""]] * _LOG_PAGES)
        await db.execute("PRAGMA synchronous = FULL")
        app = web.Application()
        app.router.add_get("/socket", relay)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        await web.TCPSite(runner, LOOPBACK, port).start()
        await until_dismissed()
        await runner.cleanup()


if __name__ == "__main__":
    asyncio.run(serve(Path(sys.argv[1]), int(sys.argv[2])))
