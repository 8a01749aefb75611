"""How long a player waits: for a house that has been idle, and behind someone's costly requests."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

import discord
import simcord

from bot import simulator
from bot.house import worker
from bot.rules.match import TurnTaken, history
from bot.store import events, reviews
from tools.loading import realtime, watching
from tools.loading.costs import header, manager_of, resign
from tools.loading.history import multiply
from tools.loading.server import Server, server

IDLE_SECONDS = 2
"""Stands for the ten minutes after which a worker that is not resident ends its process."""
TAP_EVERY, MOST_TAPS = 0.05, 400


async def reply_after_idling(folder: Path, tiny: bool) -> dict[str, float]:
    """From Confirm until the expert's reply is shown, in one match after each idle spell."""
    replies = []
    with patch.object(worker, "_IDLE_SECONDS", IDLE_SECONDS):
        async with server(folder / "idle.db") as place, realtime.steady_clocks(place.env):
            match_id = await place.start(level="expert")
            for _ in range(1 if tiny else 3):
                confirm = await _held_confirm(place, match_id)
                await asyncio.sleep(IDLE_SECONDS + 1)
                began = time.perf_counter()
                await realtime.deliver(place.env, confirm)
                replies.append(1000 * (time.perf_counter() - began))
    return {"the house's reply after an idle spell, ms": median(replies)}


async def _held_confirm(place: Server, match_id: int) -> list[Any]:
    while True:
        kind, tap = await place.next_tap(match_id)
        if kind == "confirm":
            with simulator.held_interactions(place.env.bot) as held:
                await tap
            return held
        await tap


async def bystander(folder: Path, tiny: bool) -> dict[str, float]:
    """One member asks for many costly things at once, while another taps a move button."""
    figures = {}
    async with server(folder / "bystander.db") as place, realtime.steady_clocks(place.env):
        reader, board = await _reviewed_match(place, 10 if tiny else 500)
        await place.start(level="expert")
        learner = list(place.members.values())[-1]
        match_id = await place.start(played=5)
        for name, times, ask in (
            ("20 review taps", 20, partial(reader.click, board, label="Review")),
            ("12 dice checks", 12, partial(reader.click, board, label="Check dice")),
            ("21 hints", 21, partial(learner.slash, place.channel, "hint")),
        ):
            waits, stall = await _tap_beside(
                place, match_id, ask, *(1, 3) if tiny else (times, MOST_TAPS)
            )
            figures[f"{name}: a bystander's median tap, ms"] = median(waits)
            figures[f"{name}: their slowest tap, ms"] = max(waits)
            figures[f"{name}: worst stall, ms"] = stall
    return figures


async def beside_a_void(folder: Path, tiny: bool) -> dict[str, float]:
    """A manager voids the first match of a long season, while someone else wants to save a move."""
    path, matches = folder / "void.db", 30 if tiny else 200_000
    async with server(path) as place:
        await place.start(played=8)
        await resign(place, next(iter(place.members.values())))
    multiply(path, matches)
    async with server(path) as place, realtime.steady_clocks(place.env):
        manager, waits = manager_of(place), list[float]()
        asked = await manager.slash(place.channel, "manage void", match="1")
        assert asked.response
        with simulator.held_interactions(place.env.bot) as request:
            await manager.click(asked.response, label="Void the result")
        with watching.stalls() as stalls:
            began = time.perf_counter()
            voiding = asyncio.create_task(realtime.deliver(place.env, request))
            while not (waits and voiding.done()):
                await asyncio.sleep(TAP_EVERY)
                asked_at = time.perf_counter()
                async with place.service.db.transaction():
                    waits.append(1000 * (time.perf_counter() - asked_at))
            await voiding
    return {
        f"a void among {matches:,} matches, s": time.perf_counter() - began,
        "another move's median wait for the database, ms": median(waits),
        "its longest wait, ms": max(waits),
        "worst stall, ms": max(stalls),
    }


async def _reviewed_match(place: Server, turns: int) -> tuple[simcord.MemberActor, discord.Message]:
    """A player and the last board of a match of so many turns. The verdicts are made up."""
    match_id = await place.start(played=turns)
    player, db = list(place.members.values())[-1], place.service.db
    await resign(place, player)
    entries = history((await header(place, match_id)).terms, await events.since(db, match_id))
    verdicts = [
        reviews.JudgedTurn(str(entry.play), 0.05, 0.01, 0, place.random.random(), "network")
        for _, entry in entries
        if isinstance(entry, TurnTaken)
    ]
    async with db.transaction() as tx:
        await reviews.save(tx, match_id, verdicts)
    return player, [message for message in place.channel.history() if message.attachments][-1]


async def _tap_beside(
    place: Server, match_id: int, ask: Callable[[], Awaitable[Any]], times: int, most_taps: int
) -> tuple[list[float], float]:
    """The wait for each tap that falls due until the requests are done, and the worst stall."""
    env = place.env
    with simulator.held_interactions(env.bot) as requests:
        results = [await ask() for _ in range(times)]
    with simulator.held_interactions(env.bot) as taps:
        for _ in range(most_taps):
            await (await place.next_tap(match_id))[1]

    due_at: dict[str, float] = {}
    with watching.stalls() as stalls, watching.first_responses() as answered_at:
        others, began = asyncio.all_tasks(), time.perf_counter()
        realtime.hand_over(env, requests)
        costly = asyncio.all_tasks() - others
        for number, tap in enumerate(taps):
            due_at[tap["id"]] = began + number * TAP_EVERY
            await asyncio.sleep(due_at[tap["id"]] - time.perf_counter())
            realtime.hand_over(env, [tap])
            if all(task.done() for task in costly):
                break
        await realtime.all_done_but(others)
    await env.settle()
    if not all(result.acknowledged for result in results):
        raise RuntimeError("A request was not answered.")
    return [1000 * (answered_at[tap] - due) for tap, due in due_at.items()], max(stalls)
