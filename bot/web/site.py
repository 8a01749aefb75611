"""The web server: its routes, the headers on all of them, and who may open a socket."""

import asyncio
import logging
import os

from aiohttp import web
from aiohttp.http import HttpProcessingError

from bot.config import Config, ConfigError
from bot.service import Service
from bot.web import addresses, proof
from bot.web.activity import CLIENTS, Activity, Discord
from bot.web.assets import Assets
from bot.web.pages import OpenPages
from bot.web.session import serve
from bot.web.trouble import Troubles, harmless

log = logging.getLogger(__name__)
# Anyone can send what is no HTTP, and aiohttp would log a traceback for each such request.
log.addFilter(lambda record: not isinstance((record.exc_info or (0, 0))[1], HttpProcessingError))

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
        self.origins = {proof.origin_of(settings.url)}
        """Whose pages may open a socket."""
        self.framers: set[str] = set()
        """Whose pages may show ours in a frame."""
        self.activity: Activity | None = None
        self.pages = OpenPages(service, settings.url or "")
        self.hall = self.pages
        """Its name in format 2's release."""
        self.app = web.Application(client_max_size=4096)
        self._troubles = Troubles()
        self._runner: web.AppRunner | None = None
        self._listener: asyncio.Server | None = None

    def address(self, key: str, match_id: int, language: str, step: int | None = None) -> str:
        return addresses.board(self.pages.url, key, match_id, language, step)

    def invitation(self, token: str) -> str:
        return addresses.invitation(self.pages.url, token)

    def replay(self, token: str) -> str:
        return addresses.replay(self.pages.url, token)

    def offer_activity(self, application_id: int, discord: Discord) -> None:
        """Let Discord's clients show the page, which they fetch through a proxy of Discord's."""
        self.activity = Activity(self._service, discord, self._troubles)
        self.origins.add(f"https://{application_id}.discordsays.com")
        self.framers |= CLIENTS

    async def start(self) -> None:
        """Raises `ConfigError` if the address cannot be listened on."""
        self._assets = Assets()
        self.app.router.add_get("/", self._page)
        self.app.router.add_get("/static/{version}/{name}", self._file)
        self.app.router.add_get("/socket", self._socket)
        self.app.router.add_get("/proof", self._prove)
        self.app.router.add_post("/origin", self._judge_origin)
        self.app.router.add_post("/activity", self._sign_in)
        self.app.on_response_prepare.append(self._add_headers)
        self._runner = web.AppRunner(
            self.app, logger=log, access_log=None, shutdown_timeout=2, keepalive_timeout=75
        )
        await self._runner.setup()
        assert self._runner.server
        host, port = self._settings.listen
        try:
            self._listener = await self.pages.gate.listen(self._runner.server, host, port)
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
            raise ConfigError(
                f"The touch board cannot listen on {host} port {port} ({cause}). "
                "Set PORTES_LISTEN to another host:port, or stop the program that has this one."
            ) from error

    async def stop(self) -> None:
        runner, self._runner = self._runner, None
        if self._listener:
            self._listener.close()
        if runner:
            self.pages.dismiss_all()
            await runner.cleanup()

    async def _page(self, request: web.Request) -> web.Response:
        if self.activity is None and "frame_id" in request.query:
            # The browser will not show it in Discord's frame, so the page cannot report this.
            self._troubles.note("off")
        return self._assets.page.response(request)

    async def _file(self, request: web.Request) -> web.Response:
        asset = self._assets.files.get(request.match_info["name"])
        if asset is None or request.match_info["version"] != self._assets.version:
            raise web.HTTPNotFound
        return asset.response(request)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        self._check_origin(request)
        return await serve(request, self._service, self.pages, self._assets.version)

    async def _prove(self, request: web.Request) -> web.Response:
        return proof.respond(request, self._settings)

    async def _sign_in(self, request: web.Request) -> web.Response:
        if self.activity is None:
            raise self._troubles.refuse(web.HTTPNotFound, "off")
        self._check_origin(request)
        return await self.activity.sign_in(request)

    async def _judge_origin(self, request: web.Request) -> web.Response:
        """For a page whose socket did not open, as its browser does not tell it why."""
        return web.json_response({"instead": None if self._admits(request) else self._settings.url})

    def _admits(self, request: web.Request) -> bool:
        if (origin := request.headers.get("Origin")) in self.origins:
            return True
        expected = " or ".join(sorted(self.origins))
        self._troubles.note("origin", f"which is {harmless(origin)} and not {expected}")
        return False

    def _check_origin(self, request: web.Request) -> None:
        if not self._admits(request):
            raise web.HTTPForbidden(
                text="Open the board at the address in PORTES_URL.",
                headers={proof.REFUSED_ORIGIN: "1"},
            )

    def _framing(self, request: web.Request) -> str:
        # A phone's client may frame us from a page with no origin, which no policy can name.
        # Given a `frame_id`, our page uses no link's key, so a false framer gains nothing.
        if (
            self.activity
            and "frame_id" in request.query
            and request.query.get("platform") == "mobile"
        ):
            return ""
        return "; frame-ancestors " + (" ".join(sorted(self.framers)) or "'none'")

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        self.pages.gate.note_request(request)
        # Some browsers do not count a page's own socket as 'self'.
        sockets = " ".join(sorted(origin.replace("http", "ws", 1) for origin in self.origins))
        response.headers.update(_HEADERS)
        response.headers["Content-Security-Policy"] = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            f"connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'"
            + self._framing(request)
        )
