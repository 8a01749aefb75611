"""What `portes check` finds out at PORTES_STATUS."""

import asyncio
from typing import Literal

import aiohttp

from bot.config import Config
from bot.hosting.findings import Finding
from bot.hosting.ports import from_here, is_ours

PATIENCE = 10.0
_ELSEWHERE = "Set PORTES_STATUS to another host:port."


async def finding(settings: Config, host: str, port: int, *, is_running: bool) -> Finding:
    place, local = f"{host} port {port}", from_here(host, port)
    if not await is_ours(host):
        return _found("FIX", f"This machine has no address {host}. {_ELSEWHERE}")
    if settings.url and local == from_here(*settings.listen):
        return _found("FIX", f"The touch board needs {place}. {_ELSEWHERE}")
    try:
        async with asyncio.timeout(PATIENCE), aiohttp.ClientSession() as session:
            answer = await session.get(local / "healthz", allow_redirects=False)
            text = await answer.text(errors="replace")
    except aiohttp.ClientConnectorError:
        if is_running:
            remedy = "Unless it has only just started, restart it."
            return _found("FIX", f"The bot runs, but does not listen on {place}. {remedy}")
        return _found("note", f"Nothing listens on {place} until the bot runs.")
    except (aiohttp.ClientError, OSError) as error:
        if is_running and isinstance(error, TimeoutError):
            return _found("FIX", f"No answer comes from {place}. The bot may be stuck: restart it.")
        text = ""
    if not text.startswith("gateway: "):
        return _found("FIX", f"Another program has {place}. {_ELSEWHERE}")
    if not is_running:
        return _found("FIX", f"A Portes with another database has {place}. {_ELSEWHERE}")
    if faults := "; ".join(line for line in text.splitlines() if not line.endswith(": ok")):
        return _found("FIX", f"The bot on {place} reports {faults}. If that lasts, see its log.")
    return _found("ok", f"The bot on {place} reports no fault.")


def _found(grade: Literal["ok", "note", "FIX"], text: str) -> Finding:
    return Finding(grade, "Health", text)
