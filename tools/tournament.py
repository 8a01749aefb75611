"""A whole tournament against the real `portes run`, in real time. See `docs/performance.md`.

Discord is the tests' stand-in on loopback, which has its rate limits, so this needs a checkout.
"""

import argparse
import asyncio
import re
import sys
import time
from bisect import bisect_left
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from discord import Permissions

from bot.service.tournaments.formats import FEWEST_PLAYERS, KNOCKOUT, MOST_PLAYERS
from tests.wire.standin.api import Api
from tests.wire.standin.calls import EDIT
from tests.wire.standin.people import COMMAND
from tests.wire.standin.process import Bot
from tests.wire.standin.waiting import until

_LATENCY = 0.1
_SUBCOMMAND, _TEXT = 1, 3


class Evening:
    """Everyone joins at once and checks in at once, and each match is resigned as it appears."""

    def __init__(self, api: Any, channel: Any, players: int) -> None:
        self.api, self.channel, self.random = api, channel, Random(1)
        self.people = {p.id: p for p in (api.person(f"player{n}") for n in range(players))}
        self.organiser = api.person("organiser")
        self.organiser.rights = Permissions(manage_guild=True)
        self.waits: list[float] = []
        """For the answer to each tap on Join and Check in."""
        self.first_boards: list[Any] = []

    def said(self, words: str) -> list[Any]:
        messages = self.api.world.messages_in(self.channel)
        return [message for message in messages if words in message.content and not message.private]

    async def hold(self, kind: str) -> None:
        self._create(name="Friday", format=kind, clock="live")
        [card] = await until(lambda: self.said("Tournament #1"))
        await self._everyone_taps(card, "Join")
        self.organiser.tap(card, "Start")
        [call] = await until(lambda: self.said("time to check in"))
        await self._everyone_taps(call, "Check in")
        seen = set()
        async with asyncio.TaskGroup() as matches:
            while not self.said("is over"):
                await asyncio.sleep(0.1)
                for message in list(self.api.world.messages.values()):
                    number = re.search(r"#(\d+) · ", message.content)
                    if number and "I'm here" in message.buttons and number[1] not in seen:
                        seen.add(number[1])
                        self.first_boards.append(message)
                        matches.create_task(self._resign(message))

    def _create(self, **values: str) -> None:
        options = [{"name": name, "type": _TEXT, "value": value} for name, value in values.items()]
        create = {"name": "create", "type": _SUBCOMMAND, "options": options}
        command = self.api.application.command("tournament")
        data = {"id": command["id"], "type": 1, "name": "tournament", "options": [create]}
        self.organiser._interact(self.channel, COMMAND, data)

    async def _everyone_taps(self, message: Any, label: str) -> None:
        async def wait_for(tap: Any) -> None:
            await until(lambda: tap.answer)
            self.waits.append(time.monotonic() - began)

        began = time.monotonic()
        taps = [person.tap(message, label) for person in self.people.values()]
        await asyncio.gather(*map(wait_for, taps))

    async def _resign(self, board: Any) -> None:
        loser = self.people[self.random.choice(board.notified)]
        asked = loser.slash(board.channel, "resign")
        await until(lambda: asked.answer and asked.answer.buttons)
        loser.tap(asked.answer, "Resign match")


def most_within(moments: list[float], seconds: float) -> int:
    ordered = sorted(moments)
    return max(bisect_left(ordered, at + seconds) - index for index, at in enumerate(ordered))


async def measure(kind: str, players: int, folder: Path) -> bool:
    """Print the figures, and return whether the bot kept within the limits."""
    async with Api().serving() as api:
        api.latency = _LATENCY
        evening, bot = Evening(api, api.admin.add_channel(), players), Bot(api, folder)
        try:
            await bot.start()
            await evening.hold(kind)
            [made] = bot.sql("SELECT count(*) FROM matches")
        finally:
            await bot.kill()
    boards = evening.first_boards
    cards = [message.posted_at for message in evening.said("the dice are sealed")]
    card_ids = {message.id for message in evening.said("Tournament #1")}
    posted = [message.posted_at for message in evening.said("")]
    edits = [c for c in api.calls if c.route == EDIT and c.ids["message_id"] in card_ids]
    figures = {
        "Requests": len(api.calls),
        "Refused for going too fast": len(api.limits.exceeded),
        "Matches made": made,
        "  with a thread": sum(board.channel.parent is not None for board in boards),
        "  with both players pinged": sum(len(set(board.notified)) == 2 for board in boards),
        "Most matches in 300 s": most_within(cards, 300),
        "Edits of the tournament's card": len(edits),
        "Slowest answer to Join or Check in, s": f"{max(evening.waits):.1f}",
        "From the first match to the end of a round's worth, s": (
            f"{cards[players // 2 - 1] - cards[0]:.0f}"
        ),
        "From the first match to the podium, s": f"{max(posted) - cards[0]:.0f}",
    }
    for name, figure in figures.items():
        print(f"{name:<56}{figure}")
    problems = [*api.problems(), *re.findall(r".*(?:WARNING|ERROR|Traceback).*", bot.log)]
    print(*problems, sep="\n")
    return not (api.limits.exceeded or problems)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=MOST_PLAYERS, default=KNOCKOUT)
    parser.add_argument("--players", type=int, help="by default, as many as the format takes")
    options = parser.parse_args()
    most = MOST_PLAYERS[options.format]
    players = most if options.players is None else options.players
    if not FEWEST_PLAYERS <= players <= most:
        parser.error(f"--players must be from {FEWEST_PLAYERS} to {most}")
    with TemporaryDirectory() as folder:
        sys.exit(not asyncio.run(measure(options.format, players, Path(folder))))


if __name__ == "__main__":
    main()
