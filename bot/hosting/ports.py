"""Looking at an address without taking it, which even briefly could keep a bot from starting."""

import asyncio

from yarl import URL

_LOOPBACK = {"0.0.0.0": "127.0.0.1", "localhost": "127.0.0.1", "::": "::1"}


async def is_ours(host: str) -> bool:
    """Whether this machine can listen there."""
    try:
        loop = asyncio.get_running_loop()
        (await loop.create_server(asyncio.Protocol, host, 0, start_serving=False)).close()
    except (OSError, UnicodeError):
        return False
    return True


def from_here(host: str, port: int) -> URL:
    return URL.build(scheme="http", host=_LOOPBACK.get(host, host), port=port)
