"""What one tap or command costs, and whether that grows with a match or a history."""

import io
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean

import discord

from bot.render import Scene, draw_board
from bot.rules import GAMES
from bot.service import turns
from bot.simulator import as_bot, simulate
from tools.loading.history import multiply
from tools.loading.server import server, timed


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


async def tap_against_bare(folder: Path) -> None:
    bare, taps = [], []
    for lap in range(5):
        bare.append(await bare_tap(200))
        async with server(folder / f"lap{lap}.db") as place:
            match_id = await place.start()
            for _ in range(60):
                taps += await place.time_turn(match_id)
    print(f"bare handler: {fmean(bare):.2f} ms")
    for kinds in (["step"], ["confirm"], ["step", "confirm"]):
        cost = fmean(ms for kind, ms in taps if kind in kinds)
        print(f"{' and '.join(kinds)} taps: {cost:.2f} ms, {cost / fmean(bare):.2f} times that")


async def late_against_early(folder: Path) -> None:
    async with server(folder / "long.db") as place:
        started = {played: [await place.start(played) for _ in range(12)] for played in (5, 500)}
        taps: dict[int, list[float]] = {played: [] for played in started}
        for index in [*range(12)] * 6:
            for played, ids in started.items():
                taps[played] += [ms for _, ms in await place.time_turn(ids[index])]
    _compare("a tap at turn 500 against turn 5", taps[500], taps[5])
    async with server(folder / "long.db") as place:
        for played, ids in started.items():
            began = time.perf_counter()
            for match_id in ids:
                async with place.service.table(match_id):
                    pass
            cost = 1000 * (time.perf_counter() - began) / len(ids)
            print(f"reading a match afresh at turn {played}: {cost:.1f} ms")


async def long_against_short_history(folder: Path) -> None:
    sizes = 100, 10_000, 100_000
    costs: dict[tuple[str, int], list[float]] = defaultdict(list)
    for size in sizes:
        async with server(folder / f"{size}.db") as place:
            await place.start(played=25)
            loser = next(iter(place.members))
            await as_bot(place.env, turns.resign(place.service, 1, loser, game_number=None))
            await place.env.settle()
        multiply(folder / f"{size}.db", size)
    for size in sizes * 3:
        async with server(folder / f"{size}.db") as place:
            match_id = await place.start()
            veteran, rival = place.members.values()
            for _ in range(30):
                costs["a tap", size] += [ms for _, ms in await place.time_turn(match_id)]
                await place.env.advance_time(10)  # to stay within one person's limits
                for name, options in (("leaderboard", {}), ("stats", {"versus": rival})):
                    costs[f"/{name}", size].append(
                        await timed(veteran.slash(place.channel, name, **options))
                    )
    for what, small in (("a tap", 100), ("/leaderboard", 10_000), ("/stats", 10_000)):
        _compare(
            f"{what} with 100,000 matches against {small:,}",
            costs[what, 100_000],
            costs[what, small],
        )


def _compare(what: str, large: list[float], small: list[float]) -> None:
    print(
        f"{what}: {fmean(large):.2f} ms / {fmean(small):.2f} ms = {fmean(large) / fmean(small):.2f}"
    )
