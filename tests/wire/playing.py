"""Matches as their players see them: by reading messages and tapping buttons."""

import asyncio
import itertools
import re
import time
from copy import copy
from random import Random

from tests.wire.standin.waiting import until

SHORT_CLOCK = {"turn": 7, "reminder": 4}
"""The reminder comes after three seconds."""

_MOVE = re.compile(r"(bar|\d+)/")
_numbers = itertools.count(100)


def newcomer(api):
    """Someone whose name is in no other match's messages."""
    return api.person(f"player{next(_numbers)}")


async def answer_to(interaction):
    return await until(lambda: interaction.answer)


async def challenge(api, bot, channel, clock="none"):
    """A match to one point between two newcomers, once its first board shows."""
    white, black = newcomer(api), newcomer(api)
    asked = white.slash(channel, "challenge", opponent=black, length=1, clock=clock)
    card = await until(lambda: asked.answer and "Accept" in asked.answer.buttons and asked.answer)
    black.tap(card, "Accept")
    return await Match(api, bot, card, white, black).begun()


async def play_the_house(api, bot, channel):
    player = newcomer(api)
    asked = player.slash(channel, "play", length=1)
    card = await until(lambda: next((m for m in asked.messages if "sealed" in m.content), None))
    return await Match(api, bot, card, player).begun()


async def let_a_turn_run_out(api, bot, channel):
    """Lose a new match on time. By then any older clock that was running has run out too."""
    match = await challenge(api, bot, channel, clock="live")
    await until(lambda: match.lost_on_time)
    await asyncio.sleep(1)  # Clocks that all began when the bot connected run out together.


def next_taps(message):
    """The labels of the buttons that take a turn further."""
    return [label for label in message.buttons if _MOVE.match(label) or label == "Confirm"]


class Match:
    def __init__(self, api, bot, card, *players):
        self._api, self._bot, self.card, self.players = api, bot, card, players
        self.id = int(re.search(r"Match #(\d+)", card.content)[1])
        self._random = Random(0)

    async def begun(self):
        await until(lambda: self.board)
        return self

    # What is seen

    @property
    def messages(self):
        """All the public ones that name its first player, from its card on."""
        everything = [
            m for m in self._api.world.messages.values() if int(m.id) >= int(self.card.id)
        ]
        return [m for m in everything if self.players[0].name in m.content and not m.private]

    @property
    def boards(self):
        return [message for message in self.messages if next_taps(message)]

    @property
    def board(self):
        """The one that changed last, of those with a move to tap."""
        return max(self.boards, key=lambda message: message.last_write, default=None)

    @property
    def reminder(self):
        """The message that warns the mover, and pings them."""
        return next((m for m in self.messages if "⏰" in m.content and m.notified), None)

    @property
    def final_board(self):
        return next((m for m in self.messages if "Rematch" in m.buttons), None)

    @property
    def mover(self):
        (line,) = (line for line in self.board.content.splitlines() if " to play " in line)
        (player,) = (p for p in self.players if p.name in line or p.id in line)
        return player

    @property
    def waiter(self):
        (player,) = (player for player in self.players if player is not self.mover)
        return player

    # What is stored

    @property
    def status(self):
        return self._bot.sql("SELECT status FROM matches WHERE id = ?", self.id)[0]

    @property
    def events(self):
        return self._bot.sql("SELECT kind FROM events WHERE match_id = ? ORDER BY seq", self.id)

    @property
    def lost_on_time(self):
        query = "SELECT data FROM events WHERE match_id = ? AND kind = 'forfeited'"
        return any("clock" in data for data in self._bot.sql(query, self.id))

    @property
    def results(self):
        """Whether each person won, losers first."""
        return self._bot.sql("SELECT won FROM results WHERE match_id = ? ORDER BY won", self.id)

    @property
    def is_being_shown(self):
        """Whether the bot has yet to finish with the latest news."""
        query = "SELECT 1 FROM jobs WHERE (kind, subject) = ('discord', ?) AND due_at <= ?"
        return bool(self._bot.sql(query, self.id, time.time()))

    # What the players do

    async def tap(self, seen=None):
        """Tap a move or Confirm on the board as it was `seen`, and wait for other buttons."""
        if seen is None:
            # A test is quicker than any finger, and would catch a board that is being replaced.
            await until(lambda: not self.is_being_shown)
            seen = copy(self.board)
        label = self._random.choice(next_taps(seen))
        played = label == "Confirm" and len(self.events)
        tapped = self.mover.tap(seen, label)

        def refusal():
            return tapped.answer if tapped.answer and tapped.answer.private else None

        def changed():
            if played and len(self.events) == played:
                return False  # Another board has come, and the play is yet to be stored.
            return self.final_board or (self.board and self.board.buttons != seen.buttons)

        await until(lambda: changed() or refusal())
        assert changed(), refusal().content
        return label

    async def draft(self):
        """Tap moves until only Confirm is left."""
        while "Confirm" not in self.board.buttons:
            await self.tap()

    async def take_turn(self):
        await self.draft()
        await self.tap()

    async def play_out(self):
        while not self.final_board:
            await self.take_turn()

    async def resign(self, player, channel):
        question = await answer_to(player.slash(channel, "resign"))
        player.tap(question, "Resign match")
        await until(lambda: self.status == "finished" and not question.buttons)
