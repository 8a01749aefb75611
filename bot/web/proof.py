"""Whether a public address leads to the process that has a given database, socket included.

The asker leaves a random answer beside the database, in a file that is named by a random question.
Only a process with that database can give the answer, and a stranger knows of no question.
"""

import asyncio
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

import aiohttp
from aiohttp import web

from bot.config import Config

PATIENCE = 10.0
"""Seconds for each of the two requests."""
REFUSED_ORIGIN = "Portes-Refused-Origin"
"""A header that tells our own 403 from a proxy's."""

Finding = Literal[
    "reached",
    "unreachable",
    "bad-certificate",
    "no-tls",
    "redirected",
    "nothing-behind-proxy",
    "another-program",
    "another-portes",
    "another-url",
    "no-socket",
    "origin-changed",
]

EXPLANATIONS: dict[Finding, str] = {
    "reached": "It leads to this bot, socket and origin included.",
    "unreachable": "Nothing answers there. Check its DNS record, the firewall and the proxy. "
    "Some routers cannot reach their own public address, so try it on a phone's data too.",
    "bad-certificate": "Its certificate is not trusted here. It may be expired, self-signed or for "
    "another name; see the proxy's log.",
    "no-tls": "What answers there does not offer HTTPS for this name. The proxy may have no "
    "certificate yet; see its log.",
    "redirected": "It redirects elsewhere. Set PORTES_URL to the final address, and put no "
    "sign-in page in front of it.",
    "nothing-behind-proxy": "A proxy answers, but cannot reach the bot. "
    "Point it at the address in PORTES_LISTEN.",
    "another-program": "Another program answers there, or an older Portes. "
    "Point the proxy at the address in PORTES_LISTEN.",
    "another-portes": "A Portes with another database answers there. "
    "Check PORTES_DB, and where the proxy leads.",
    "another-url": "The running bot was started with another PORTES_URL. Restart it.",
    "no-socket": "The page loads, but its WebSocket does not get through. "
    "Have the proxy pass on the Upgrade and Connection headers.",
    "origin-changed": "The proxy changes or drops the Origin header. Have it passed on as it is.",
}
"""For the host, each with its remedy."""


async def reaches_us(url: str, database: Path) -> Finding:
    """A `Site` must be serving, in any process. Raises `OSError` if no file can be left."""
    with _left_beside(database) as (question, answer):
        async with aiohttp.ClientSession() as session:
            return await _ask(session, url, question, answer) or await _try_socket(session, url)


def respond(request: web.Request, settings: Config) -> web.Response:
    question = request.query.get("question", "")
    found: dict[str, str | None] = {"program": "portes", "answer": None}
    if re.fullmatch("[0-9a-f]{32}", question):
        with suppress(OSError):
            answer = _file(settings.database, question).read_text("ascii")
            found |= {"answer": answer, "url": settings.url}
    return web.json_response(found, headers={"Cache-Control": "no-store"})


def origin_of(url: str) -> str:
    return "{}://{}".format(*urlsplit(url))


def _file(database: Path, question: str) -> Path:
    return Path(f"{database.resolve()}.check-{question}")


@contextmanager
def _left_beside(database: Path) -> Iterator[tuple[str, str]]:
    question, answer = secrets.token_hex(16), secrets.token_hex(16)
    file = _file(database, question)
    try:
        file.write_text(answer, "ascii")
        yield question, answer
    finally:
        file.unlink(missing_ok=True)


async def _ask(
    session: aiohttp.ClientSession, url: str, question: str, answer: str
) -> Finding | None:
    """What is wrong with plain requests, if anything."""
    asking = session.get(f"{url}/proof?question={question}", allow_redirects=False)
    try:
        async with asyncio.timeout(PATIENCE), asking as response:
            if 300 <= response.status < 400:
                return "redirected"
            if response.status > 501:
                return "nothing-behind-proxy"
            found = await response.json()
    except aiohttp.ClientConnectorCertificateError:
        return "bad-certificate"
    except aiohttp.ClientSSLError:
        return "no-tls"
    except (aiohttp.ClientConnectionError, OSError):
        return "unreachable"
    except (aiohttp.ClientError, ValueError):
        return "another-program"
    if not isinstance(found, dict) or found.get("program") != "portes":
        return "another-program"
    if found.get("answer") != answer:
        return "another-portes"
    return None if found.get("url") == url else "another-url"


async def _try_socket(session: aiohttp.ClientSession, url: str) -> Finding:
    """By the page's own route. A page of no version is answered before it is asked for a key."""
    opening = session.ws_connect(f"{url}/socket", origin=origin_of(url))
    try:
        async with asyncio.timeout(PATIENCE), opening as socket:
            await socket.send_json({"type": "hello", "language": "en", "version": "none"})
            heard = await socket.receive_json()
    except aiohttp.WSServerHandshakeError as error:
        return "origin-changed" if REFUSED_ORIGIN in (error.headers or ()) else "no-socket"
    except (aiohttp.ClientError, OSError, TypeError, ValueError):
        return "no-socket"
    return "reached" if heard == {"type": "outdated"} else "no-socket"
