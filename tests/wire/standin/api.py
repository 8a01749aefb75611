"""The stand-in as a whole, and the way that a request takes through it."""

import asyncio
import traceback
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web

from tests.wire.standin import checks
from tests.wire.standin.activity_routes import ActivityRoutes
from tests.wire.standin.admin import Admin
from tests.wire.standin.application_routes import ApplicationRoutes
from tests.wire.standin.calls import EXCHANGE, WHO_AM_I, ApiError, read_call, respond
from tests.wire.standin.channel_routes import ChannelRoutes
from tests.wire.standin.faults import Faults
from tests.wire.standin.gateway import Gateway
from tests.wire.standin.interaction_routes import InteractionRoutes
from tests.wire.standin.limits import Limits
from tests.wire.standin.people import Person
from tests.wire.standin.world import World

HOST = "127.0.0.1"
TOKEN = "the.secret.token"


class Api:
    """To add routes, write a class with a `routes` method, and list it in `serving`.

    A handler takes a `Call`, and returns JSON or None, or raises `ApiError`.
    """

    def __init__(self):
        self._problems = []
        self._handlers = set()
        self.world = World()
        self.gateway = Gateway(self.world, self._problems)
        self.admin = Admin(self.world, self.gateway)
        self.activity = ActivityRoutes(self.world)
        self.application = ApplicationRoutes(self.world, self.gateway, self.activity)
        self.channels = ChannelRoutes(self.world, self.admin, self._problems)
        self.interactions = InteractionRoutes(self.world, self.activity)
        self.limits = Limits()
        self.faults = Faults()
        self.latency = 0
        """Seconds that a call takes: half on the way there, and half on the way back."""
        self.calls = []
        self.port = None

    def person(self, name):
        return Person(self, name)

    def problems(self):
        """All that was wrong with the requests. Checking is slow, so none is done before."""
        found = [problem for call in self.calls for problem in checks.problems_with(call)]
        return sorted({*self._problems, *found})

    @asynccontextmanager
    async def serving(self):
        app = web.Application(client_max_size=25 << 20)
        app.router.add_get("/gateway-socket", self.gateway.serve)
        for part in self.activity, self.application, self.channels, self.interactions:
            for route, handler in part.routes().items():
                app.router.add_route(*route.split(), partial(self._serve, route, handler))
        app.router.add_route("*", "/{anything:.*}", self._serve_unknown)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, HOST, 0).start()
            self.port = runner.addresses[0][1]
            self.gateway.url = f"ws://{HOST}:{self.port}/gateway-socket"
            yield self
        finally:
            # aiohttp logs an error for a handler that ends just as its patience does.
            for task in self._handlers:
                task.cancel()
            await runner.cleanup()

    async def _serve(self, route, handler, request):
        self._handlers.add(task := asyncio.current_task())
        task.add_done_callback(self._handlers.discard)
        try:
            call = await read_call(route, request)
        except ConnectionError:
            return web.Response(status=400)  # The bot stopped in the middle of sending.
        self.calls.append(call)
        await asyncio.sleep(self.latency / 2)
        act = partial(self._act, handler, call)
        response = await self.faults.apply(call, partial(self.limits.apply, call, act))
        await asyncio.sleep(self.latency / 2)
        call.status = response.status
        return response

    def _act(self, handler, call):
        try:
            if not self._is_authorized(call):
                raise ApiError(401, 0, "401: Unauthorized")
            return respond(handler(call))
        except ApiError as error:
            return respond(error.json(), error.status)
        except Exception:
            self._problems.append(f"The stand-in broke on {call.route}: {traceback.format_exc()}")
            return respond({"code": 0, "message": "500: Internal Server Error"}, 500)

    def _is_authorized(self, call):
        if call.token is not None or call.route == EXCHANGE:
            return True
        as_a_person = call.route == WHO_AM_I and self.activity.bearer_of(call)
        return as_a_person or call.authorization == f"Bot {TOKEN}"

    async def _serve_unknown(self, request):
        self._problems.append(f"The stand-in has no route for {request.method} {request.path}")
        return respond({"code": 0, "message": "404: Not Found"}, 404)
