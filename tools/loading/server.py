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
from bot.rules.events import Played
from bot.rules.match import Terms
from bot.service import challenges, opponent, outbox, pairing
from bot.service.pairing import Offer, Person, Venue
from bot.simulator import as_bot, simulate
from bot.store import matches
from bot.store.matches import House
from cogs.playing import Playing
from cogs.plumbing.delivery.ledger import JOB

__all__ = ["Offer", "Person", "Server", "server", "timed"]

GUILD_ID = 4242


class Server:
    def __init__(self, bot: PortesBot, env: simcord.Env) -> None:
        self.env, self.service, self.random = env, bot.service, Random(1)
        self.guild = env.create_guild(id=GUILD_ID)
        self.channel = self.guild.create_text_channel("general")
        self.members: dict[int, simcord.MemberActor] = {}
        [playing] = [cog for cog in bot.cogs.values() if isinstance(cog, Playing)]
        self._ledger = playing.presenter.ledger

    def join(self) -> simcord.MemberActor:
        member = self.guild.add_member(self.env.create_user(f"player{len(self.members)}"))
        self.members[member.id] = member
        return member

    async def begin(
        self, offer: Offer, white: simcord.MemberActor, channel_id: int, played: int = 0
    ) -> int:
        """A match under way, with so many turns played at random, and no board posted yet."""
        challenger, venue = Person(white.id, white.name), Venue(GUILD_ID, channel_id, "en")
        return await as_bot(self.env, self._begin(venue, challenger, offer, played))

    async def start(self, played: int = 0, level: str | None = None) -> int:
        """The same between two new members, or one and the house, with its board posted."""
        black = self.join()
        offer = Offer(
            Terms(length=15), "daily", House(level) if level else Person(black.id, black.name)
        )
        match_id = await self.begin(offer, self.join(), self.channel.id, played)
        await as_bot(self.env, self._ledger.owe(match_id))
        await self.env.settle()
        return match_id

    async def _begin(self, venue: Venue, challenger: Person, offer: Offer, played: int) -> int:
        service = self.service
        match_id = await challenges.make(service, venue, challenger, offer)
        await self._ledger.postings.note_card_settled(match_id)
        with outbox.holding(service, JOB, match_id):
            if isinstance(offer.opponent, Person):
                await challenges.accept(service, match_id, offer.opponent, salt=match_id)
            else:
                await pairing.begin(service, match_id, salt=match_id)
                await opponent.replied(service, match_id)
            async with service.locked(match_id) as locked:
                while sum(locked.state.rolls) < played:
                    locked.record(Played(self.random.choice(locked.state.turn().plays()).steps))
            await outbox.shown(service, match_id, locked.match.revision, settles=JOB)
        return match_id

    async def next_tap(self, match_id: int) -> tuple[str, Awaitable[Any]]:
        """Confirm if it shows, or else any move button: which kind, and the tap yet to be made."""
        match = await matches.get(self.service.db, match_id)
        board_id = (await self._ledger.postings.of(match_id)).board_id
        if not (match and board_id and match.player_to_move and match.player_to_move.user_id):
            raise LookupError(f"Match {match_id} has no board to tap.")
        board = simcord.ResponseMessage(
            self.env, self.env.backend.get_message(match.place, board_id)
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
