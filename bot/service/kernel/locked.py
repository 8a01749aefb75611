"""Every change that can be made to a match, by name. The use cases decide who may make which."""

import json
from dataclasses import replace
from functools import partial

from bot import dice
from bot.clock import Clock
from bot.rules import Dice, Position
from bot.rules.events import SIDES, WHITE, CubeChoice, Cubed, Event, Played, Rolled
from bot.rules.match import MatchState
from bot.service.kernel import timing
from bot.service.kernel.change import Change, News
from bot.service.kernel.drafts import Taps
from bot.service.kernel.states import blaming
from bot.service.kernel.watching import time_to_watch
from bot.store import events, matches
from bot.store.matches import OPEN, Match, Status, Unrated
from bot.store.players import Player

CLOCK_JOB, HOUSE_JOB = "clock", "house"


def turn_key(position: Position, dice: Dice | None) -> bytes:
    """With no dice it is a cube decision's, and the position is as the doubler sees it.

    It leaves out the game, as one game's analysis can serve for another's.
    """
    return position.mine + position.theirs + bytes(sorted(dice or ()))


def unrated_at_the_end(match: Match, state: MatchState) -> Unrated | None:
    """Why a match between people would move no rating, if it ended now."""
    return match.unrated or ("short" if min(state.chosen) < match.policy.fewest_plays else None)


class LockedMatch:
    """A match inside a `Change`, so nobody else can alter it. `Kernel.locked` saves it."""

    def __init__(self, change: Change, match: Match, state: MatchState) -> None:
        self.change = change
        self.match = self._saved = match
        self.state = state
        self.rolling_unasked: set[int] = set()
        """The sides that have chosen not to be asked whether they double."""
        self._new_events: list[Event] = []

    def seat(self, black: Player) -> None:
        """Give Black's seat to whoever accepts the challenge."""
        seats = self.match.white, black
        self.match = replace(self.match, seats=seats, black_acted_at=self.change.now)

    def seat_from_the_queue(self, black: Player) -> None:
        """Give an open challenge to someone who asked for its terms, and may not be watching."""
        match = self.match
        seats, pings = (match.white, black), match.pings or "players"
        self.match = replace(match, seats=seats, origin="queue", pings=pings)

    def keep_for_a_guest(self) -> None:
        """Black's seat is now only for whoever opens the invitation."""
        self.match = replace(self.match, origin="invitation", unrated="guest")
        self.make_news()

    def seat_a_guest(self, guest: Player) -> None:
        """The first board then pings the inviter, who may have sent the link hours ago."""
        self.seat(guest)
        self.match = replace(self.match, pings="players")

    def note_agreed(self) -> None:
        self.match = replace(self.match, agreed_at=self.change.now)

    def agree(self) -> None:
        """Both seats are filled. The dice wait for a front end to supply their salt."""
        self.match = replace(self.match, status="paired")
        self.make_news()

    def begin(self, salt: int | str) -> None:
        """`salt` must be a value that nobody knew when the dice hash was shown."""
        match, now = self.match, self.change.now
        absent = tuple(side for side in SIDES if now - match.acted_at(side) >= timing.PRESENT_FOR)
        if match.timer.control.needs_page:
            absent = SIDES
        timer = match.timer.begun(match.terms.length, absent if match.black else ())
        self.match = replace(match, salt=str(salt), timer=timer)
        self.record()

    def record(self, *chosen: Event) -> None:
        """Add what was chosen, and the rolls and forced turns that follow by themselves.

        Raises `IllegalPlayError` for a play that the rules do not allow.
        """
        before = self.state
        for event in chosen:
            if isinstance(event, Played):
                self.state.turn().check(event.steps)
            self._add(event)
        while automatic := self._next_automatic():
            self._add(automatic)

        now, state = self.change.now, self.state
        self.match = replace(
            self.match,
            version=matches.VERSION,
            status="playing",
            seq=state.seq,
            revision=self._saved.revision + 1,
            score=state.shown_score,
            winner=state.winner,
            draft=None,
            waiting=self._waiting(),
            changed_at=now,
            timer=self.match.timer.turn_passed(state.mover, now, time_to_watch(state, before)),
        )
        if state.winner is not None:
            self.mark_unrated(unrated_at_the_end(self.match, state))
            self.close("finished")

    def decide(self, act: CubeChoice) -> None:
        """Record a cube decision. Only now is a roll drawn, and it is the same after any."""
        self.record(self._next_roll() if act == "roll" else Cubed(act))

    def note_waiting(self) -> None:
        self.match = replace(self.match, waiting=self._waiting())

    def note_presence(self, side: int) -> None:
        """Someone who has just acted is watching, and needs no ping."""
        if side == WHITE:
            self.match = replace(self.match, white_acted_at=self.change.now)
        else:
            self.match = replace(self.match, black_acted_at=self.change.now)
        timer, now = self.match.timer, self.change.now
        if timer.control.needs_page and timer.awaited == (side,) and self._has_left(1 - side):
            self._tell_clock(timer.missed(1 - side, now))
        elif timer.waits_for(side):
            self._tell_clock(timer.acted(side, now))

    def abort(self, side: int | None = None) -> None:
        """End it with no result."""
        self.match = replace(self.match, aborted_by=side, changed_at=self.change.now)
        self.close("aborted")

    def stop_waiting(self) -> None:
        """Nobody is to be taken for a no-show."""
        self._tell_clock(self.match.timer._replace(awaited=(), excused=None))

    def put_back_deadline(self, seconds: float) -> None:
        self._tell_clock(self.match.timer.put_back(seconds))

    def close(self, status: Status) -> None:
        self.match = replace(self.match, status=status)
        self._tell_clock(self.match.timer.stopped())

    def restart_turn(self) -> None:
        """Stop the clock. The mover gets a whole turn from when a front end next shows it."""
        self._tell_clock(self.match.timer.turn_began(self.match.mover, self.change.now))

    def excuse(self, side: int) -> None:
        """That side may be unable to see the board, so its clock waits until it next acts."""
        self._tell_clock(self.match.timer.left_behind(side, self.change.now))

    def remind(self) -> None:
        """Stop the clock until the mover has been warned."""
        self._tell_clock(self.match.timer.reminder_sent())

    def keep_draft(self, taps: Taps) -> None:
        self.match = replace(self.match, draft=json.dumps(taps) if taps else None)

    def start_clock(self, *, on_a_page: bool = False) -> None:
        """That is no news, as the turn was shown with the deadline that it now gets."""
        timer = self.match.timer.shown(self.change.now, on_a_page=on_a_page)
        self.match = replace(self.match, timer=timer)

    def give_back(self, seconds: float) -> None:
        """That is no news either: what is on show errs on the safe side."""
        self.match = replace(self.match, timer=self.match.timer.put_back(seconds))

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
        elif (due := match.timer.next_due()) and due != before.timer.next_due():
            change.plan(CLOCK_JOB, match.id, due.at)
        if match.seq != before.seq and (match.house_to_move or before.house_to_move):
            change.plan(HOUSE_JOB, match.id, change.now if match.house_to_move else None)
        if match.revision != before.revision:
            change.announce(match.id, change.listeners.presence.delay(match, change.now))
        if match != before:
            change.tell_watchers(News(match.id, (replace(match, secret=""), self.state)))
        if before.status in OPEN and match.status not in OPEN:
            for finisher in change.listeners.finishers:
                await finisher(change, match, self.state)

    def _has_left(self, side: int) -> bool:
        presence = self.change.listeners.presence
        return presence.has_pages and not presence.sees(self.match.players[side], self.match)

    def _tell_clock(self, timer: Clock) -> None:
        self.match = replace(self.match, timer=timer, revision=self._saved.revision + 1)

    def _waiting(self) -> bytes | None:
        state = self.state
        position = state.position.flipped() if state.doubled else state.position
        return turn_key(position, state.dice) if state.decision else None

    def _next_automatic(self) -> Event | None:
        if self.state.decision == "double" and self.state.mover in self.rolling_unasked:
            return self._next_roll()
        return self.state.next_automatic(partial(dice.roll, self.match.secret, self.match.salt))

    def _next_roll(self) -> Rolled:
        return Rolled(dice.roll(self.match.secret, self.match.salt, self.state.throws))

    def _add(self, event: Event) -> None:
        self.state = self.state.after(event)
        self._new_events.append(event)
