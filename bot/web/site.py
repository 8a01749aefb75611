"""The web server: its routes, the headers on all of them, and who may open a socket."""

import os
from urllib.parse import urlencode, urlsplit

from aiohttp import web

from bot.config import Config, ConfigError
from bot.service import Service
from bot.web.assets import Assets
from bot.web.hall import Hall
from bot.web.session import serve

_HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


class Site:
    """Served by the bot's own process, for a reverse proxy or a tunnel to lead to."""

    def __init__(self, service: Service, settings: Config) -> None:
        self._service = service
        self._settings = settings
        self.origins = {"{}://{}".format(*urlsplit(settings.url))}
        """Whose pages may open a socket."""
        self.framers: set[str] = set()
        """Whose pages may show ours in a frame."""
        self.hall = Hall(service)
        self.app = web.Application(client_max_size=4096)
        self._runner: web.AppRunner | None = None

    def address(self, key: str, match_id: int, language: str) -> str:
        """The key comes after the `#`, so browsers send it to no server and no log."""
        return f"{self._settings.url}/#{urlencode({'key': key, 'match': match_id, 'in': language})}"

    async def start(self) -> None:
        """Raises `ConfigError` if the address cannot be listened on."""
        self._assets = Assets()
        self.app.router.add_get("/", self._page)
        self.app.router.add_get("/static/{version}/{name}", self._file)
        self.app.router.add_get("/socket", self._socket)
        self.app.on_response_prepare.append(self._add_headers)
        self._runner = web.AppRunner(
            self.app, access_log=None, shutdown_timeout=2, keepalive_timeout=75
        )
        await self._runner.setup()
        host, port = self._settings.listen
        try:
            await web.TCPSite(self._runner, host, port, backlog=1024).start()
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            raise ConfigError(
                f"The touch board cannot listen on {host} port {port} ({cause}). "
                "Set PORTES_LISTEN to another host:port, or stop the program that has this one."
            ) from error

    async def stop(self) -> None:
        runner, self._runner = self._runner, None
        if runner:
            self.hall.dismiss_all()
            await runner.cleanup()

    async def _page(self, request: web.Request) -> web.Response:
        return self._assets.page.response(request)

    async def _file(self, request: web.Request) -> web.Response:
        asset = self._assets.files.get(request.match_info["name"])
        if asset is None or request.match_info["version"] != self._assets.version:
            raise web.HTTPNotFound
        return asset.response(request)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get("Origin") not in self.origins:
            raise web.HTTPForbidden(text="Open the board at the address in PORTES_URL.")
        return await serve(request, self._service, self.hall, self._assets.version)

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        # Some browsers do not count a page's own socket as 'self'.
        sockets = " ".join(sorted(origin.replace("http", "ws", 1) for origin in self.origins))
        framers = " ".join(sorted(self.framers)) or "'none'"
        response.headers.update(_HEADERS)
        response.headers["Content-Security-Policy"] = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            f"connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; "
            f"frame-ancestors {framers}"
        )
