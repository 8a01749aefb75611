"""What one tap or command costs, and whether that grows with a match or a history."""

import io
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean, median

import discord
import simcord

from bot.render import Scene, draw_board
from bot.rules import GAMES
from bot.simulator import simulate
from bot.store import matches
from tools.loading.history import multiply
from tools.loading.server import Server, server, timed

_SUGGESTING = "/manage void's suggestions"


async def bare_tap(taps: int) -> float:
    """A discord.py handler that does nothing but swap in a ready-made board."""
    client = discord.Client(intents=discord.Intents(guilds=True))
    picture = draw_board(Scene(GAMES["portes"], GAMES["portes"].start))

    class Swap(discord.ui.View):
        @discord.ui.button(label="Swap")
        async def swap(
            self, interaction: discord.Interaction, button: discord.ui.Button["Swap"]
        ) -> None:
            await interaction.response.edit_message(
                attachments=[discord.File(io.BytesIO(picture), "board.png")]
            )

    async with simulate(client) as env:
        guild = env.create_guild()
        channel, member = (
            guild.create_text_channel("general"),
            guild.add_member(env.create_user("a")),
        )
        message = await client.get_partial_messageable(channel.id).send(view=Swap(timeout=None))
        return fmean([await timed(member.click(message, label="Swap")) for _ in range(taps)])


async def tap_against_bare(folder: Path, tiny: bool) -> dict[str, float]:
    bare, taps = [], []
    laps, turns = (1, 2) if tiny else (5, 60)
    for lap in range(laps):
        bare.append(await bare_tap(3 * turns))
        async with server(folder / f"lap{lap}.db") as place:
            match_id = await place.start()
            for _ in range(turns):
                taps += await place.time_turn(match_id)
    figures = {"bare handler, ms": fmean(bare)}
    for name, kinds in (
        ("any tap", ("step", "confirm")),
        ("a step", ("step",)),
        ("Confirm", ("confirm",)),
    ):
        cost = fmean(ms for kind, ms in taps if kind in kinds)
        figures |= {f"{name}, ms": cost, f"{name}, times the bare handler": cost / fmean(bare)}
    return figures


async def late_against_early(folder: Path, tiny: bool) -> dict[str, float]:
    async with server(folder / "long.db") as place:
        count, late, laps = (1, 20, 1) if tiny else (12, 500, 6)
        started = {
            played: [await place.start(played) for _ in range(count)] for played in (5, late)
        }
        taps: dict[int, list[float]] = {played: [] for played in started}
        for index in [*range(count)] * laps:
            for played, ids in started.items():
                taps[played] += [ms for _, ms in await place.time_turn(ids[index])]
    figures = _growth("a tap", {"at turn 5": taps[5], f"at turn {late}": taps[late]})
    async with server(folder / "long.db") as place:
        for played, ids in started.items():
            began = time.perf_counter()
            for match_id in ids:
                await place.service.state_of(await header(place, match_id))
            cost = 1000 * (time.perf_counter() - began) / len(ids)
            figures[f"reading a match afresh at turn {played}, ms"] = cost
    return figures


async def long_against_short_history(folder: Path, tiny: bool) -> dict[str, float]:
    few, many, most = sizes = (3, 10, 30) if tiny else (100, 10_000, 100_000)
    costs: dict[tuple[str, int], list[float]] = defaultdict(list)
    for size in sizes:
        async with server(folder / f"{size}.db") as place:
            await place.start(played=25)
            await resign(place, next(iter(place.members.values())))
        multiply(folder / f"{size}.db", size)
    for size in sizes * (1 if tiny else 3):
        async with server(folder / f"{size}.db") as place:
            match_id = await place.start()
            veteran, rival = place.members.values()
            manager = manager_of(place)
            for _ in range(1 if tiny else 30):
                costs["a tap", size] += [ms for _, ms in await place.time_turn(match_id)]
                await place.env.advance_time(10)  # to stay within one person's limits
                for name, options in (("leaderboard", {}), ("stats", {"versus": rival})):
                    costs[f"/{name}", size].append(
                        await timed(veteran.slash(place.channel, name, **options))
                    )
                began = time.perf_counter()
                await manager.autocomplete(place.channel, "manage void", "match", "")
                costs[_SUGGESTING, size].append(1000 * (time.perf_counter() - began))
    figures: dict[str, float] = {}
    for what, small in (
        ("a tap", few),
        ("/leaderboard", many),
        ("/stats", many),
        (_SUGGESTING, many),
    ):
        sides = {f"with {size:,} matches": costs[what, size] for size in (small, most)}
        figures |= _growth(what, sides)
    return figures


def manager_of(place: Server) -> simcord.MemberActor:
    role = place.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    return place.guild.add_member(place.env.create_user("manager"), roles=[role])


async def header(place: Server, match_id: int) -> matches.Match:
    if (match := await matches.get(place.service.db, match_id)) is None:
        raise LookupError(f"There is no match {match_id}.")
    return match


async def resign(place: Server, player: simcord.MemberActor) -> None:
    asked = await player.slash(place.channel, "resign")
    assert asked.response
    await player.click(asked.response, label="Resign match")


def _growth(what: str, small_and_large: dict[str, list[float]]) -> dict[str, float]:
    """Medians, as the simulator makes one command wait for a review that starts by itself."""
    medians = {f"{what} {size}, ms": median(times) for size, times in small_and_large.items()}
    small, large = medians.values()
    return {**medians, f"{what}, ratio": large / small}
