"""A proxy on loopback that delays every byte, as a distant network would."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress

from tools.board.hosting import LOOPBACK


@asynccontextmanager
async def delaying(port: int, target: int, round_trip: float) -> AsyncIterator[None]:
    """Listen on `port`, and pass everything to and from `target`, half the time each way."""
    joins: list[asyncio.Task[None]] = []

    async def join(near_in: asyncio.StreamReader, near_out: asyncio.StreamWriter) -> None:
        far_in, far_out = await asyncio.open_connection(LOOPBACK, target)
        await asyncio.gather(
            _carry(near_in, far_out, round_trip / 2), _carry(far_in, near_out, round_trip / 2)
        )

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        joins.append(asyncio.create_task(join(reader, writer)))

    with closing(await asyncio.start_server(accept, LOOPBACK, port)):
        try:
            yield
        finally:
            for task in joins:
                task.cancel()
            await asyncio.gather(*joins, return_exceptions=True)


async def _carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter, delay: float) -> None:
    """Reading goes on during a delay, so delays do not add up."""
    on_the_way = asyncio.Queue[tuple[float, bytes]]()

    async def read() -> None:
        with suppress(ConnectionError):
            while data := await source.read(2**16):
                on_the_way.put_nowait((time.monotonic() + delay, data))
        on_the_way.put_nowait((0, b""))

    async def write() -> None:
        while (piece := await on_the_way.get())[1]:
            due_at, data = piece
            await asyncio.sleep(due_at - time.monotonic())
            sink.write(data)
        sink.close()

    with closing(sink):
        await asyncio.gather(read(), write())
