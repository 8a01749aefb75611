"""Every change that can be made to a match, by name. The use cases decide who may make which."""

import json
from dataclasses import replace
from functools import partial

from bot import dice
from bot.rules import Dice, Position
from bot.rules.events import SIDES, WHITE, Event, Played
from bot.rules.match import MatchState
from bot.service import rated, timing
from bot.service.change import Change, News
from bot.service.drafts import Taps
from bot.service.states import blaming
from bot.store import events, matches
from bot.store.matches import OPEN, Match, Status, Unrated
from bot.store.players import Player

CLOCK_JOB, HOUSE_JOB = "clock", "house"


def turn_key(position: Position, dice: Dice) -> bytes:
    """It leaves out the game, as one game's analysis can serve for another's."""
    return position.mine + position.theirs + bytes(sorted(dice))


class LockedMatch:
    """A match inside a `Change`, so nobody else can alter it. `Service.locked` saves it."""

    def __init__(self, change: Change, match: Match, state: MatchState) -> None:
        self.change = change
        self.match = self._saved = match
        self.state = state
        self._new_events: list[Event] = []

    def seat(self, black: Player) -> None:
        """Give Black's seat to whoever accepts the challenge."""
        seats = self.match.white, black
        self.match = replace(self.match, seats=seats, black_acted_at=self.change.now)

    def note_agreed(self) -> None:
        self.match = replace(self.match, agreed_at=self.change.now)

    def agree(self) -> None:
        """Both seats are filled. The dice wait for a front end to supply their salt."""
        self.match = replace(self.match, status="paired")
        self.make_news()

    def begin(self, salt: int | str) -> None:
        """`salt` must be a value that nobody knew when the dice hash was shown."""
        match, awaited = self.match, []
        if match.clock == "live" and match.black:
            acted_at = match.white_acted_at, match.black_acted_at
            awaited = [s for s in SIDES if self.change.now - acted_at[s] >= timing.PRESENT_FOR]
        self.match = replace(match, salt=str(salt), awaited=tuple(awaited))
        self.record()

    def record(self, *chosen: Event) -> None:
        """Add what was chosen, and the rolls and forced turns that follow by themselves.

        Raises `IllegalPlayError` for a play that the rules do not allow.
        """
        roll = partial(dice.roll, self.match.secret, self.match.salt)
        for event in chosen:
            if isinstance(event, Played):
                self.state.turn().check(event.steps)
            self._add(event)
        while automatic := self.state.next_automatic(roll):
            self._add(automatic)

        now = self.change.now
        self.match = replace(
            self.match,
            version=matches.VERSION,
            seq=self.state.seq,
            score=self.state.shown_score,
            winner=self.state.winner,
            draft=None,
            waiting=self._waiting(),
            changed_at=now,
            reminded=False,
        )
        if self.state.winner is None:
            deadline = now + timing.turn_length(self.match)
            self.match = replace(
                self.match, status="playing", mover=self.state.mover, deadline=deadline
            )
            self.restart_turn()
        else:
            self.mark_unrated(rated.objection_at_the_end(self.match, self.state))
            self.close("finished")

    def note_waiting(self) -> None:
        self.match = replace(self.match, waiting=self._waiting())

    def note_presence(self, side: int) -> None:
        """Someone who has just acted is watching, and needs no ping."""
        if side == WHITE:
            self.match = replace(self.match, white_acted_at=self.change.now)
        else:
            self.match = replace(self.match, black_acted_at=self.change.now)
        if side in self.match.awaited:
            awaited = tuple(each for each in self.match.awaited if each != side)
            self.match = replace(self.match, awaited=awaited)
            self.make_news()
            if not awaited:
                self.restart_turn()

    def abort(self, side: int | None = None) -> None:
        """End it with no result."""
        self.match = replace(self.match, aborted_by=side, changed_at=self.change.now)
        self.close("aborted")

    def stop_waiting(self) -> None:
        """Nobody is to be taken for a no-show."""
        self.match = replace(self.match, awaited=())

    def put_back_deadline(self, seconds: float) -> None:
        """Or bring it forward. A reminder is not given again, as that would add its warning."""
        if self.match.unseen != "turn" and self.match.deadline:
            self.match = replace(self.match, deadline=self.match.deadline + seconds)
        self.make_news()

    def close(self, status: Status) -> None:
        self.match = replace(self.match, status=status, mover=None, deadline=None, unseen=None)
        self.make_news()

    def restart_turn(self) -> None:
        """Stop the clock. The mover gets a whole turn from when a front end next shows it."""
        self.match = replace(self.match, unseen="turn", reminded=False)
        self.make_news()

    def remind(self) -> None:
        """Stop the clock until the mover has been warned."""
        self.match = replace(self.match, unseen="reminder", reminded=True)
        self.make_news()

    def keep_draft(self, taps: Taps) -> None:
        self.match = replace(self.match, draft=json.dumps(taps) if taps else None)

    def start_clock(self) -> None:
        deadline = timing.deadline_if_shown(self.match, self.change.now)
        self.match = replace(self.match, unseen=None, deadline=deadline)

    def move_to(self, channel_id: int, thread_id: int | None = None) -> None:
        self.match = replace(self.match, channel_id=channel_id, thread_id=thread_id)

    def mark_assisted(self) -> None:
        self.match = replace(self.match, assisted=True)

    def mark_unrated(self, reason: Unrated | None) -> None:
        self.match = replace(self.match, unrated=reason)

    def make_news(self) -> None:
        self.match = replace(self.match, revision=self._saved.revision + 1)

    async def save(self) -> None:
        """Write the match, with the jobs and the news that follow from what has changed."""
        change, before, match = self.change, self._saved, self.match
        if self._new_events:
            with blaming(match):
                await events.append(change.tx, match.id, before.seq, self._new_events)
        await matches.update(change.tx, before, match)
        if match.status not in OPEN:
            change.plan(CLOCK_JOB, match.id, None)
        elif timing.next_look(match) != timing.next_look(before):
            change.plan(CLOCK_JOB, match.id, timing.next_look(match))
        if match.seq != before.seq and (match.house_to_move or before.house_to_move):
            change.plan(HOUSE_JOB, match.id, change.now if match.house_to_move else None)
        if match.revision != before.revision:
            change.announce(match.id, change.listeners.presence.delay(match, change.now))
        if match != before:
            change.tell_watchers(News(match.id, (replace(match, secret=""), self.state)))
        if before.status in OPEN and match.status not in OPEN:
            for finisher in change.listeners.finishers:
                await finisher(change, match, self.state)

    def _waiting(self) -> bytes | None:
        return turn_key(self.state.position, self.state.dice) if self.state.dice else None

    def _add(self, event: Event) -> None:
        self.state = self.state.after(event)
        self._new_events.append(event)
