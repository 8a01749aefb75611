"""The one file that touches simcord's private names, for the demo, the tests and the benchmark."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import Context
from dataclasses import dataclass, field
from math import inf
from typing import Any, ParamSpec, TypeVar
from unittest.mock import patch

import discord
import simcord
from simcord import _runtime, _settlement, interactions
from simcord.backend import Backend, serializers
from simcord.http import router

from bot.service.kernel import timing
from bot.web import Site

P = ParamSpec("P")
T = TypeVar("T")


@dataclass
class Locales:
    """The languages that interactions report, which simcord fixes at English."""

    guild: str = "en-US"
    everyone: str = "en-US"
    users: dict[int, str] = field(default_factory=dict)


@asynccontextmanager
async def simulate(
    bot: discord.Client, locales: Locales | None = None, *, timer_patience: float = 2
) -> AsyncIterator[simcord.Env]:
    """Run a bot against a simulated Discord, without simcord's pauses, and close it afterwards.

    An action waits for those of the bot's timers that are due within `timer_patience` seconds.
    """
    chosen, original = locales or Locales(), interactions.base_payload

    real_fire_time = _settlement._callback_fire_time

    def localised(*args: Any, **kwargs: Any) -> Any:
        record, payload = original(*args, **kwargs)
        payload["locale"] = chosen.users.get(kwargs["user_id"], chosen.everyone)
        if "guild_locale" in payload:
            payload["guild_locale"] = chosen.guild
        return record, payload

    def fires_at(state: Any, timer: Any) -> float:
        # simcord would sit out, in real time, every alarm that is due within its time-out.
        distant = timer.when is not None and timer.when - state.virtual_time > timer_patience
        return inf if distant else real_fire_time(state, timer)

    start_site = Site.start

    async def start_site_untracked(site: Site) -> None:
        # simcord waits for all of a bot's tasks to end, and an open socket's never does.
        await _untracked(start_site(site))

    settle = simcord.Env._settle_internal

    async def settle_patiently(env: simcord.Env, **options: Any) -> None:
        # simcord gives a start five seconds, whatever its own `settle_timeout` says.
        options.update(timeout=None, idle=0.001)
        await settle(env, **options)

    shards = 1 if isinstance(bot, discord.AutoShardedClient) else None
    with (
        patch.object(interactions, "base_payload", localised),
        patch.object(_settlement, "_callback_fire_time", fires_at),
        patch.object(Site, "start", start_site_untracked),
        patch.object(simcord.Env, "_settle_internal", settle_patiently),
        # simcord's own steady clock is simulated only in the tasks that it tracks.
        patch.object(timing, "steady", lambda: discord.utils.utcnow().timestamp()),
    ):
        try:
            async with simcord.run(bot, shard_count=shards, settle_timeout=300) as env:
                try:
                    yield env
                finally:
                    bot = env.bot
                    await as_bot(env, bot.close())
        finally:
            await bot.close()


def in_the_background(
    work: Callable[P, Coroutine[Any, Any, T]],
) -> Callable[P, Coroutine[Any, Any, T]]:
    """The same function, but no member's action waits for a call of it to end, as none would."""

    async def unwaited(*arguments: P.args, **options: P.kwargs) -> T:
        if (scope := _runtime._BOT_SCOPE.get()) is None:
            return await work(*arguments, **options)
        task = _untracked(work(*arguments, **options))
        result: T = await scope[0].external_wait(task, reason="background work")
        return result

    return unwaited


def _untracked(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """From one of the bot's tasks, start another that has its clocks but is unknown to simcord."""
    scope: Any = _runtime._BOT_SCOPE.get()

    async def on_its_clocks() -> T:
        with scope[0].time_context():
            return await work

    return Context().run(asyncio.create_task, on_its_clocks())


@contextmanager
def held_interactions(bot: discord.Client) -> Iterator[list[Any]]:
    """Hold interactions back from the bot, to be handed over later with `deliver`."""
    held: list[Any] = []
    with patch.dict(bot._connection.parsers, INTERACTION_CREATE=held.append):
        yield held


def deliver(env: simcord.Env, payloads: list[Any]) -> None:
    """Hand interactions over all at once. Settle afterwards."""
    for payload in payloads:
        env.backend.emit("INTERACTION_CREATE", payload)


def dispatch(env: simcord.Env, event: str, *arguments: object) -> None:
    """Raise a gateway event that simcord has no way to cause, such as a lost connection."""
    with env._bot_scope():
        env.bot.dispatch(event, *arguments)


async def as_bot(env: simcord.Env, work: Coroutine[Any, Any, T]) -> T:
    """Do something on the bot's own clocks, which are simulated only inside its tasks."""
    with env._bot_scope():
        task = asyncio.create_task(work)
    return await task


def rejoin(env: simcord.Env, guild_id: int) -> None:
    guild = env.backend.get_guild(guild_id)
    env.backend.emit("GUILD_CREATE", serializers.guild_create_payload(env.backend, guild))


@contextmanager
def screening(check: Callable[[simcord.HttpLogEntry], None]) -> Iterator[None]:
    """Show `check` every request before it is served. It may raise `simcord.BackendError`."""
    original = router._check_faults

    def screened(backend: Backend, method: str, path: str) -> None:
        original(backend, method, path)
        check(backend.http_requests[-1])

    with patch.object(router, "_check_faults", screened):
        yield


def is_acting(env: simcord.Env) -> bool:
    """Whether a member's tap or command is being handled."""
    return env._operation_task is not None


def discard_history(env: simcord.Env) -> None:
    """Free what the simulator remembers, so that it is not counted as the bot's memory."""
    backend = env.backend
    stores: list[Any] = [backend.http_requests, backend.transcript, backend.cdn._blobs]
    stores += [backend.interactions, backend.interaction_tokens, *backend.messages.values()]
    for kept in stores:
        kept.clear()


def attachment(env: simcord.Env, url: str) -> bytes:
    return bytes(env.backend.cdn.get(url) or b"")
