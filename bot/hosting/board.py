"""What `portes check` finds out about the touch board's two addresses."""

from collections.abc import AsyncIterator

from bot.config import Config
from bot.hosting.findings import Finding
from bot.hosting.ports import from_here, is_ours
from bot.web import proof


async def findings(settings: Config, *, online: bool) -> AsyncIterator[Finding]:
    if not settings.url:
        yield Finding("note", "Touch board", "It is off until PORTES_URL is set.")
        return
    try:
        listener = await _listener(settings)
        yield listener
        if online:
            yield await _public_address(settings, is_running=listener.grade == "ok")
    except OSError as error:
        text = (
            f"It is tested with a file beside {settings.database}, which cannot be written "
            f"({error.strerror}). Check as the bot's own user."
        )
        yield Finding("FIX", "Touch board", text)


async def _listener(settings: Config) -> Finding:
    host, port = settings.listen
    place = f"{host} port {port}"
    if not await is_ours(host):
        text = f"This machine has no address {host}. Set PORTES_LISTEN like 127.0.0.1:8080."
        return Finding("FIX", "Touch board", text)
    match await proof.reaches_us(str(from_here(host, port)), settings.database):
        case "unreachable":
            text = f"Nothing listens on {place} yet. {settings.url} must lead there."
            return Finding("note", "Touch board", text)
        case "reached" | "another-url":
            return Finding("ok", "Touch board", f"The bot is running, and listens on {place}.")
    text = (
        f"Another program, or a Portes of another version or database, has {place}. "
        "Stop it, or set PORTES_LISTEN to another host:port."
    )
    return Finding("FIX", "Touch board", text)


async def _public_address(settings: Config, *, is_running: bool) -> Finding:
    found = await proof.reaches_us(settings.url, settings.database)
    text = proof.EXPLANATIONS[found]
    if not is_running and found in ("unreachable", "nothing-behind-proxy"):
        text = "The bot is not listening here. Start `portes run`, and check again beside it."
    return Finding("ok" if found == "reached" else "FIX", f"PORTES_URL ({settings.url})", text)
