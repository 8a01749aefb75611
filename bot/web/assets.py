"""The page's files and its words, compressed, under a name that changes with them."""

import gzip
import json
from hashlib import sha256
from importlib.resources import files
from pathlib import PurePath
from typing import NamedTuple

from aiohttp import web

from bot.locales import languages, placeholders, words_for
from bot.rules import CHECKERS

_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_FOR_GOOD = "public, max-age=31536000, immutable"


class Asset(NamedTuple):
    content_type: str
    plain: bytes
    compressed: bytes
    cache_control: str

    def response(self, request: web.Request) -> web.Response:
        headers = {"Cache-Control": self.cache_control, "Vary": "Accept-Encoding"}
        body = self.plain
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = self.compressed, "gzip"
        return web.Response(
            body=body, headers=headers, content_type=self.content_type, charset="utf-8"
        )


class Assets:
    """Discord's proxy drops the page's cache headers, so each version has a folder of its own."""

    def __init__(self) -> None:
        static = (files("bot.web") / "static").iterdir()
        sources = {f.name: f.read_bytes() for f in static if PurePath(f.name).suffix in _TYPES}
        for code in languages():
            study = placeholders("web-study-")
            rest = {key: names for key, names in placeholders("web-").items() if key not in study}
            sources[f"words-{code}.json"] = _words(code, rest)
            sources[f"study-{code}.json"] = _words(code, study)
        self.version = sha256(repr(sorted(sources.items())).encode()).hexdigest()[:12]
        page = sources.pop("index.html").replace(b"VERSION", self.version.encode())
        self.page = _asset("index.html", page, "no-store")
        self.files = {name: _asset(name, data, _FOR_GOOD) for name, data in sources.items()}


def _asset(name: str, data: bytes, cache_control: str) -> Asset:
    return Asset(_TYPES[PurePath(name).suffix], data, gzip.compress(data, mtime=0), cache_control)


def _words(language: str, keys: dict[str, set[str]]) -> bytes:
    """Some of the catalogue's sentences, with `{name}` for each value that the page fills in.

    The page has no Fluent, so a sentence with a `$count` is a list, with an entry for each count.
    """
    words = words_for(language)
    found: dict[str, str | list[str]] = {}
    for key, names in keys.items():
        blanks: dict[str, str | int] = {name: f"{{{name}}}" for name in names}
        if "count" in names:
            found[key] = [words(key, **blanks | {"count": n}) for n in range(CHECKERS + 1)]
        else:
            found[key] = words(key, **blanks)
    return json.dumps(found, ensure_ascii=False).encode()
