"""Things that go wrong with chosen calls."""

import asyncio
from math import inf

from aiohttp import web

from tests.wire.standin.limits import too_many_requests


class Fault:
    """Strikes the calls to `route` in `channel`, or to any, until it ends or has struck `times`."""

    def __init__(self, effect, route=None, channel=None, times=inf):
        self._effect, self._route, self._channel, self._times = effect, route, channel, times
        self.ended = asyncio.Event()
        self.struck = []

    def end(self):
        self.ended.set()

    def applies_to(self, call):
        return (
            not self.ended.is_set()
            and len(self.struck) < self._times
            and self._route in (None, call.route)
            and (self._channel is None or self._channel.id == call.ids.get("channel_id"))
        )

    async def strike(self, call, proceed):
        self.struck.append(call)
        return await self._effect(self, proceed)


class Faults:
    """Each method takes `Fault`'s choice of calls, and returns the fault."""

    def __init__(self):
        self._faults = []

    def stall(self, **calls):
        """Hold a call until the fault ends. It then takes effect, even if the bot has given up."""

        async def effect(fault, proceed):
            await fault.ended.wait()
            return proceed()

        return self._add(effect, calls)

    def hold_answer(self, **calls):
        """A call takes effect at once, and its answer comes when the fault ends."""

        async def effect(fault, proceed):
            answer = proceed()
            await fault.ended.wait()
            return answer

        return self._add(effect, calls)

    def fail(self, status, *, after_taking_effect=False, **calls):
        """Answer as a proxy in front of Discord does. For every call, that is an outage."""

        async def effect(fault, proceed):
            if after_taking_effect:
                proceed()
            return web.Response(status=status, text="upstream connect error")

        return self._add(effect, calls)

    def limit(self, seconds, **calls):
        """Answer with a 429 that no header warned of."""

        async def effect(fault, proceed):
            return too_many_requests(seconds, "shared")

        return self._add(effect, calls)

    async def apply(self, call, proceed):
        for fault in self._faults:
            if fault.applies_to(call):
                return await fault.strike(call, proceed)
        return proceed()

    def _add(self, effect, calls):
        self._faults.append(Fault(effect, **calls))
        return self._faults[-1]
