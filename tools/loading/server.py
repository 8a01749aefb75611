"""A simulated server in which to time the real cogs on a real file."""

import re
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from typing import Any

import simcord

from bot.client import PortesBot, create_bot
from bot.config import Config
from bot.rules.match import Terms
from bot.service import challenges, turns
from bot.service.challenges import Offer, Person, Venue
from bot.simulator import simulate
from bot.store import matches
from cogs.plumbing.presenter import Presenter

GUILD_ID = 4242


class Server:
    def __init__(self, bot: PortesBot, env: simcord.Env) -> None:
        self.env, self.service, self.random = env, bot.service, Random(1)
        self.guild = env.create_guild(id=GUILD_ID)
        self.channel = self.guild.create_text_channel("general")
        self.members: dict[int, simcord.MemberActor] = {}
        self._presenter = Presenter(bot, bot.service)

    def join(self) -> simcord.MemberActor:
        member = self.guild.add_member(self.env.create_user(f"player{len(self.members)}"))
        self.members[member.id] = member
        return member

    async def begin(
        self, offer: Offer, white: simcord.MemberActor, channel_id: int, played: int = 0
    ) -> int:
        """A match under way, with so many turns played at random, and no board posted yet."""
        with self.env.time_context():
            venue = Venue(GUILD_ID, channel_id, "en")
            match_id = await challenges.make(
                self.service, venue, Person(white.id, white.name), offer
            )
            async with self.service.table(match_id) as table:
                if offer.opponent:
                    await challenges.accept(table, offer.opponent, salt=match_id)
                else:
                    await challenges.start_with_house(table, salt=match_id)
                while sum(table.state.rolls) < played:
                    await turns.play(table, self.random.choice(table.state.turn().plays()))
                await table.amend(owed=None)
        return match_id

    async def start(self, played: int = 0, level: str | None = None) -> int:
        """The same between two new members, or one and the house, with its board posted."""
        black = self.join()
        offer = Offer(
            Terms(length=15), "daily", None if level else Person(black.id, black.name), level
        )
        match_id = await self.begin(offer, self.join(), self.channel.id, played)
        with self.env.time_context():
            async with self.service.table(match_id) as table:
                await self._presenter.show(table)
        await self.env.settle()
        return match_id

    async def next_tap(self, match_id: int) -> tuple[str, Awaitable[Any]]:
        """Confirm if it shows, or else any move button: which kind, and the tap yet to be made."""
        match = await matches.get(self.service.db, match_id)
        if not (match and match.board_id and match.player_to_move and match.player_to_move.user_id):
            raise LookupError(f"Match {match_id} has no board to tap.")
        board = simcord.ResponseMessage(
            self.env, self.env.backend.get_message(match.place, match.board_id)
        )
        labels = [button["label"] for row in board.components for button in row["components"]]
        label = self.random.choice([name for name in labels if re.match(r"Confirm|\w+/", name)])
        tap = self.members[match.player_to_move.user_id].click(board, label=label)
        return "confirm" if label == "Confirm" else "step", tap

    async def time_turn(self, match_id: int) -> list[tuple[str, float]]:
        taps: list[tuple[str, float]] = []
        while not taps or taps[-1][0] != "confirm":
            kind, tap = await self.next_tap(match_id)
            taps.append((kind, await timed(tap)))
        return taps


@asynccontextmanager
async def server(path: Path) -> AsyncIterator[Server]:
    bot = create_bot(Config(database=path))
    async with simulate(bot) as env:
        yield Server(bot, env)


async def timed(action: Awaitable[Any]) -> float:
    """Milliseconds until the bot has done all that the action asks of it."""
    began = time.perf_counter()
    result = await action
    if not result.acknowledged:
        raise RuntimeError("The bot did not answer.")
    return 1000 * (time.perf_counter() - began)
