"""A match's clock: a frozen value that is told what happened, and says what is due next.

Times are Unix seconds, and lengths are seconds. Nothing here reads the time for itself.
"""

from typing import Literal, NamedTuple

from bot.policy import Policy

MINUTE, HOUR, DAY = 60, 3600, 86400

ARRIVAL = 10 * MINUTE
"""How long a live match waits for both of its players."""
IDLE_LIMIT = 30 * DAY
"""No turn waits longer, whatever its clock and whether or not it was shown."""
STALLED_AFTER, CLAIM_NOTICE = 7 * DAY, 3 * DAY
"""With no clock, the mover is warned after so long, and may lose the match so long after that."""


class TimeControl(NamedTuple):
    turn: float
    """With a reserve, these seconds are free, and only what a turn takes beyond them is charged."""
    reminder: float | None
    """How long before the deadline."""
    offer: float
    """How long a challenge stands. A live one is short, as its maker must still be there."""
    is_live: bool = False
    """Whether it is played at one sitting, so that both must come and days off do not count."""
    is_timed: bool = True
    """Whether a turn has a deadline that the players are shown."""
    reserve: float = 0
    """For each point of the match's length. Whoever uses theirs up loses the match."""
    buttons_extra: float = 0
    """More free time, for a turn that is shown as a message: its taps each wait for Discord."""
    needs_page: bool = False


CLOCKS = {
    "live": TimeControl(turn=2 * MINUTE, reminder=45, offer=15 * MINUTE, is_live=True),
    "daily": TimeControl(turn=2 * DAY, reminder=12 * HOUR, offer=DAY),
    "none": TimeControl(turn=IDLE_LIMIT, reminder=None, offer=DAY, is_timed=False),
    "rapid": TimeControl(12, None, 15 * MINUTE, is_live=True, reserve=2 * MINUTE, buttons_extra=6),
    "blitz": TimeControl(8, None, 15 * MINUTE, is_live=True, reserve=20, needs_page=True),
}

LOW_RESERVE = 20

Unseen = Literal["turn", "reminder"]


class Bank(NamedTuple):
    """The time of a match whose clock has reserves."""

    reserves: tuple[float, float]
    """White's and Black's, as they stood when the turn began."""
    free: float = 0
    """What this turn may take before the mover's is drawn on."""


class Due(NamedTuple):
    """What happens unless somebody acts first.

    | `what` | Then |
    |---|---|
    | `expiry` | The challenge is closed |
    | `no-show` | The match is called off, as someone never came |
    | `reminder` | The mover is warned |
    | `time-out` | The mover loses the game |
    | `empty-reserve` | The mover loses the match |
    | `forfeit` | The mover has stayed away, and loses the match |
    | `abandonment` | The match ends with no result |
    """

    at: float
    what: Literal[
        "expiry", "no-show", "reminder", "time-out", "empty-reserve", "forfeit", "abandonment"
    ]


class Clock(NamedTuple):
    name: str
    """A key of `CLOCKS`."""
    policy: Policy
    mover: int | None = None
    """None before the first roll and after the end."""
    deadline: float | None = None
    """Of the challenge or the turn. While a turn is unseen, it is as if shown at its start."""
    unseen: Unseen | None = None
    """What no front end has shown the mover yet. Until one has, the clock stands still."""
    reminded: bool = False
    awaited: tuple[int, ...] = ()
    """The sides that have yet to come to a live match. No turn is timed until they have."""
    excused: int | None = None
    """The side that may be unable to see the board. Its turns are not timed until it acts."""
    paused: bool = False
    """Whether the match's server is out of reach."""
    away_until: tuple[float, float] = (0, 0)
    """When each side's latest days off end."""
    bank: Bank | None = None

    # What happened

    def offered(self, now: float) -> "Clock":
        return self._replace(deadline=now + self.control.offer)

    def begun(self, length: int, absent: tuple[int, ...]) -> "Clock":
        reserve = self.control.reserve * length
        bank = Bank((reserve, reserve)) if reserve else None
        return self._replace(awaited=absent if self.control.is_live else (), bank=bank)

    def turn_passed(self, mover: int | None, now: float, watching: float = 0) -> "Clock":
        """The last mover is charged. The next gets so many seconds to see what has happened."""
        if self.bank is None:
            return self.turn_began(mover, now)
        bank = Bank(self.reserves_at(now), self.control.turn + watching)
        return self._replace(bank=bank).turn_began(mover, now)

    def turn_began(self, mover: int | None, now: float) -> "Clock":
        """Also for a turn that starts afresh. The mover has all of it once it is shown."""
        deadline = now + self._turn_length(mover)
        return self._replace(mover=mover, deadline=deadline, unseen="turn", reminded=False)

    def shown(self, now: float, *, on_a_page: bool = False) -> "Clock":
        if self.waits_for_an_excused_mover:
            return self
        return self._replace(unseen=None, deadline=self.deadline_if_shown(now, on_a_page=on_a_page))

    def reminder_sent(self) -> "Clock":
        return self._replace(unseen="reminder", reminded=True)

    def acted(self, side: int, now: float) -> "Clock":
        """Whatever that side did, it has come, and it can be reached."""
        clock = self._replace(excused=None) if side == self.excused else self
        if side not in self.awaited:
            return clock
        clock = clock._replace(awaited=tuple(each for each in self.awaited if each != side))
        return clock if clock.awaited else clock.turn_began(self.mover, now)

    def missed(self, side: int, now: float) -> "Clock":
        """That side came first, and had gone again when the other came. The wait begins anew."""
        return self._replace(awaited=(side,)).turn_began(self.mover, now)

    def left_behind(self, side: int, now: float) -> "Clock":
        clock = self._replace(excused=side)
        return clock.turn_began(side, now) if side == self.mover else clock

    def put_back(self, seconds: float) -> "Clock":
        """Or brought forward. A reminder is not given again, as that would add its warning."""
        if self.unseen == "turn" or self.deadline is None:
            return self
        return self._replace(deadline=self.deadline + seconds)

    def stopped(self) -> "Clock":
        """Who was still `awaited` or `excused` is kept, as that tells who did not come."""
        return self._replace(mover=None, deadline=None, unseen=None)

    # What is due

    def next_due(self) -> Due | None:
        """None once it is stopped. A pause is left to the caller, which gives its time back."""
        if self.deadline is None:
            return None
        if self.mover is None:
            return Due(self.deadline, "expiry")
        if self.unseen:
            return self._due_if_never_shown(began=self.deadline - self._turn_length(self.mover))
        if self.awaited:
            return Due(self.deadline, "no-show")
        if not self.reminded and self._warning:
            return Due(self.deadline - self._warning, "reminder")
        if self.control.is_timed:
            return Due(self.deadline, "empty-reserve" if self.bank else "time-out")
        if self.policy.silence_loses:
            return Due(self._stalled_at(self.deadline), "forfeit")
        return Due(self.deadline, "abandonment")

    def deadline_if_shown(self, now: float, *, on_a_page: bool = False) -> float | None:
        """A turn, and the warning that a reminder gives, count from when they are delivered."""
        if self.unseen == "turn":
            extra = 0 if on_a_page or self.awaited else self.control.buttons_extra
            return max(now, self.mover_back_at) + self._turn_length(self.mover) + extra
        if self.unseen == "reminder":
            return max(self.deadline or now, now + self._warning)
        return self.deadline

    def reserves_at(self, now: float) -> tuple[float, float]:
        """Whatever puts the deadline back thereby spares the mover's."""
        white, black = self.bank.reserves if self.bank else (0, 0)
        if self.deadline is None or not (self.counts_down and self.is_running):
            return white, black
        left = max(self.deadline - now, 0)
        return (white, min(black, left)) if self.mover else (min(white, left), black)

    def deadline_to_state(self, now: float) -> float | None:
        """By when the challenge must be answered or the turn played, if there is such a time."""
        if self.waits_for_an_excused_mover and self.policy.silence_loses:
            return due.at if (due := self.next_due()) else None
        return self.deadline_if_shown(now) if self.mover is None or self.counts_down else None

    def claim_time(self, now: float) -> float | None:
        """From when a match with no clock is the waiter's. None until its mover is being warned."""
        deadline = self.deadline_if_shown(now)
        if self.control.is_timed or not self.reminded or deadline is None:
            return None
        return self._stalled_at(deadline)

    @property
    def control(self) -> TimeControl:
        """A damaged match can have any name, and must still be listed and shown."""
        return CLOCKS.get(self.name) or CLOCKS["none"]

    @property
    def allows_days_off(self) -> bool:
        return self.policy.days_off_count and not self.control.is_live

    @property
    def mover_back_at(self) -> float:
        """When the mover's days off end, as far as this match allows them. It may be long past."""
        return self.away_until[self.mover] if self.mover is not None and self.allows_days_off else 0

    @property
    def waits_for_an_excused_mover(self) -> bool:
        return self.mover is not None and self.mover == self.excused

    @property
    def counts_down(self) -> bool:
        """Whether the turn has a time left that is worth showing."""
        held = self.awaited or self.waits_for_an_excused_mover
        return self.mover is not None and self.control.is_timed and not held

    @property
    def is_running(self) -> bool:
        return not (self.unseen or self.paused)

    def waits_for(self, side: int | None) -> bool:
        """Whether it is held until that side gives any sign of life."""
        return self.mover is not None and side is not None and side in (*self.awaited, self.excused)

    def _turn_length(self, mover: int | None) -> float:
        if self.awaited:
            return ARRIVAL
        if self.bank and mover is not None:
            return self.bank.free + self.bank.reserves[mover]
        return self.control.turn

    @property
    def _warning(self) -> float:
        """How long before its deadline a turn has its reminder; 0 if it has none."""
        if not self.control.is_timed and self.policy.warns_of_stalling:
            return IDLE_LIMIT - STALLED_AFTER
        return self.control.reminder or 0

    def _stalled_at(self, deadline: float) -> float:
        return max(deadline - IDLE_LIMIT + STALLED_AFTER + CLAIM_NOTICE, self.mover_back_at)

    def _due_if_never_shown(self, began: float) -> Due:
        if not self.policy.silence_loses:
            return Due(began + IDLE_LIMIT, "abandonment")
        if not self.waits_for_an_excused_mover:
            return Due(began + IDLE_LIMIT, "forfeit")
        # The opponent is there and waiting, so this side gets as long as any other to turn up.
        turn = self.control.turn if self.control.is_timed else STALLED_AFTER + CLAIM_NOTICE
        return Due(began + max(turn, ARRIVAL), "forfeit")
