"""Whether an English reason is true. It reads the sentence, and shares no code with its makers.

Positions are read back from their notation, and only legal plays come from `bot.rules`.
"""

import operator
import re
from collections import Counter
from collections.abc import Callable
from itertools import product
from math import inf

from bot.rules import Game, Position

FALLBACK = "leaves its checkers better placed for the coming rolls"


class Side:
    """One side of a position, in its own numbers, with the bar as 25."""

    def __init__(self, text: str) -> None:
        stacks = re.findall(r"(\d+)(?:x(\d+))?(p?)", text.replace("bar", "25"))
        self.on = Counter({int(point): int(count or 1) for point, count, _ in stacks})
        self.pinned = {int(point) for point, _, pin in stacks if pin}
        self.off = 15 - self.on.total()
        self.last = max(self.on, default=0)
        self.pips = sum(self.on.elements())
        self.outside = [point for point in self.on.elements() if point > 6]


class Board:
    """A position, for the side whose view it is in."""

    def __init__(self, game: Game, position: Position) -> None:
        self.game, self._position = game, position
        self.me, self.them = map(Side, str(position).split("|"))
        self.pins = {self.across(point) for point in self.them.pinned}
        enough = 1 if game.key == "fevga" else 2
        self.closed = {p for p, n in self.me.on.items() if n >= enough and p < 25} | self.pins
        self.ahead = {point for point in range(1, 25) if self.across(point) < self.them.last}
        """The points that an opposing checker has yet to reach."""
        self.blots = (self.ahead & set(self.me.on)) - self.closed - self.me.pinned

    def across(self, point: int) -> int:
        return (point + 11) % 24 + 1 if self.game.key == "fevga" else 25 - point

    @property
    def theirs(self) -> "Board":
        return Board(self.game, self._position.flipped())

    @property
    def in_contact(self) -> bool:
        routes = {self.across(point) for point in range(1, min(self.them.last, 24) + 1)}
        return any(point <= self.me.last for point in routes)

    @property
    def won_by_mother(self) -> bool:
        return 24 in self.them.pinned and not self.me.on[24]

    @property
    def drawn(self) -> bool:
        return 24 in self.them.pinned & self.me.pinned

    def caught_since(self, before: "Board") -> set[int]:
        hit = {self.across(point) for point in before.them.on - self.them.on}
        return hit | (self.pins - before.pins)

    def is_wall(self, first: int, last: int) -> int:
        """Its length, if every point between the two is closed, along the opponent's route."""
        low, high = sorted((self.across(first), self.across(last)))
        row = {self.across(point) for point in range(low, high + 1)}
        return len(row) if row <= self.closed else 0

    def rolls(self, test: Callable[["Board"], object]) -> int:
        """Of 36, those with a legal play whose result passes."""
        return sum(
            (1 if high == low else 2)
            for high in range(1, 7)
            for low in range(1, high + 1)
            if any(
                test(Board(self.game, play.result))
                for play in self.game.legal_plays(self._position, (high, low))
            )
        )

    def full_rolls(self) -> int:
        return sum(
            len(play.steps) == (4 if a == b else 2) or play.result.mine[0] == 15
            for a, b in product(range(1, 7), repeat=2)
            for play in self.game.legal_plays(self._position, (a, b))[:1]
        )

    def shots(self, at: int | None = None) -> int:
        """The opponent's rolls that can hit or pin, anywhere or on one of this side's points."""
        start = self.theirs
        if at is None:
            return start.rolls(lambda after: after.caught_since(start))
        return start.rolls(lambda after: self.across(at) in after.caught_since(start))

    def winning_rolls(self) -> int:
        return self.rolls(lambda after: after.me.off == 15 or after.won_by_mother)


class Claims:
    """Each method is given the numbers in a clause, and says whether the clause holds."""

    def __init__(
        self,
        game: Game,
        before: Position,
        played: Position,
        best: Position,
        their_need: float = inf,
        cube: int = 1,
    ) -> None:
        self.losses_that_differ = their_need / cube
        """A loss of more times the cube than this costs no more, as the match is over."""
        self.before, self.played, self.best = (Board(game, p) for p in (before, played, best))
        self.got, self.other_got = (b.caught_since(self.before) for b in (self.best, self.played))

    def false_in(self, sentence: str) -> list[str]:
        """The clauses that do not hold, or that are not understood."""
        wrong = []
        for clause in re.split(r"\. ", sentence.removesuffix(".")):
            clause = re.sub(r"^(The better play|It also) ", "", clause)
            if not (clause == FALLBACK or self._holds(clause)):
                wrong.append(clause)
        return wrong

    def _holds(self, clause: str) -> bool:
        plain = clause.replace("of the 36 ", "").replace("next 36 ", "")
        plain = re.sub(r"\bnone\b|\bno(?= lone)", "0", plain)
        plain = re.sub(r"\bone(?= lone)|(?<=bears off )a\b", "1", plain)
        numbers = [int(number) for number in re.findall(r"\d+", plain)]
        for start, check in self._checks().items():
            if re.match(start, plain):
                return bool(check(*numbers))
        return False

    def _checks(self) -> dict[str, Callable[..., object]]:
        """By how a clause begins. The first that fits is taken."""
        before, played, best = self.before, self.played, self.best
        got, other_got = self.got, self.other_got

        def both(measure: Callable[[Board], int], more: bool) -> Callable[[int, int], bool]:
            """A figure for each play, of which the better's must be the higher or the lower."""
            beats = operator.gt if more else operator.lt
            return lambda a, b: (a, b) == (measure(best), measure(played)) and beats(a, b)

        def only_best(points: set[int]) -> bool:
            return points <= best.closed and not points & played.closed

        def makes(*points: int) -> bool:
            return only_best({*points}) and not {*points} & before.closed

        def keeps(*points: int) -> bool:
            return only_best({*points}) and {*points} <= before.closed

        def wall(length: int, first: int, last: int) -> bool:
            return best.is_wall(first, last) == length and not played.is_wall(first, last)

        def runs(point: int) -> bool:
            back = [sum(p >= 19 for p in b.me.on.elements()) for b in (best, played, before)]
            return (
                back[0] < min(back[1:]) and point < 19 and best.me.on[point] > before.me.on[point]
            )

        def is_new(point: int) -> bool:
            return best.me.on[point] == 1 and not before.me.on[point] + played.me.on[point]

        return {
            "It is a race to save the gammon": lambda: (
                self.losses_that_differ > 1
                and not played.me.off
                and played.me.pips > played.them.pips
            ),
            "runs from the triple": lambda a, b: (
                best.game.key == "backgammon"
                and self.losses_that_differ > 2
                and played.them.off > played.me.off == 0
                and both(lambda each: sum(p >= 19 for p in each.me.outside), more=False)(a, b)
            ),
            "bears off the last checker": lambda: best.me.off == 15 > played.me.off,
            "pins the mother and wins": lambda _: (
                best.won_by_mother and not played.won_by_mother and 1 in got
            ),
            "clears its starting point": lambda _: (
                best.won_by_mother and played.me.on[24] and 1 in before.pins
            ),
            "pins the other mother too": lambda: best.drawn and not played.drawn,
            "plays on": lambda: played.drawn and not best.drawn,
            r"leaves the opponent \d+ rolls to win": both(
                lambda b: b.theirs.winning_rolls(), more=False
            ),
            "pins the opponent's mother": lambda: 1 in got - other_got,
            "keeps the opponent's mother": lambda: 1 in (before.pins & best.pins) - played.pins,
            "guards the mother": both(lambda b: b.shots(24), more=False),
            "does not leave the mother alone": lambda p: (
                best.me.on[p] > 1 and p == 24 in played.blots
            ),
            "moves the mother off": lambda p: not best.me.on[p] and p == 24 in played.blots,
            "hits a checker on": lambda p: got == {p} and not other_got,
            r"hits \d checkers": lambda n, *ps: got == {*ps} and n == len(got) > len(other_got),
            "(hits|pins) a second checker": lambda p: len(got) == 2 and got - other_got == {p},
            "hits on": lambda p, q: p in got - other_got and q in other_got - got and p > q,
            "pins on": lambda p, q: p in got - other_got and q in other_got - got and p < q,
            "makes (a )?new pin": lambda *ps: got == {*ps} and len(got) > len(other_got),
            "keeps the pin": lambda *ps: {*ps} <= (before.pins & best.pins) - played.pins,
            "is safer": both(Board.shots, more=False),
            "avoids a lone checker": lambda p, n: (
                p in played.blots - best.blots and played.shots(p) == n > 0
            ),
            r"(makes|takes) point \d+ rather": lambda p, q: (
                makes(p) and q in played.closed - best.closed - before.closed
            ),
            "makes point": makes,
            "takes point": lambda *ps: makes(*ps) and {*ps} <= best.ahead,
            r"keeps point \d+ and gives up": lambda p, q: (
                keeps(p) and q in (before.closed & played.closed) - best.closed
            ),
            "keeps point": keeps,
            "makes an anchor": lambda p: makes(p) and p >= 19,
            "keeps the anchor": lambda p: keeps(p) and p >= 19,
            "builds a wall": lambda n, a, b: wall(n, a, b) and not before.is_wall(a, b),
            "keeps its wall": lambda n, a, b: wall(n, a, b) and before.is_wall(a, b),
            "runs a back checker to safety": lambda p: runs(p) and p in best.closed,
            "runs a back checker out": runs,
            "moves a back checker up": lambda p: (
                19 <= p < 24 and is_new(p) and best.me.on[24] < played.me.on[24]
            ),
            "gets a checker past": self._passes,
            "gets clear": lambda: (
                played.in_contact and not best.in_contact and best.me.pips < best.them.pips
            ),
            "stays in the opponent's way": lambda: (
                best.in_contact and not played.in_contact and best.me.pips > best.them.pips
            ),
            "clears point": lambda p: before.me.last == p == played.me.last > best.me.last,
            "does not bury": lambda p: (
                p <= 3 and played.me.on[p] > max(before.me.on[p], best.me.on[p])
            ),
            "(spreads its checkers|brings more checkers into play)": lambda a, p, b: (
                best.me.on[p] == a < b == played.me.on[p]
            ),
            r"leaves \d+ lone": both(lambda b: len(b.blots), more=False),
            "starts point": lambda p: is_new(p) and any(p < q <= p + 6 for q in best.me.on),
            "gets the first checker far enough": lambda p: (
                min(best.me.on) < 12 <= min(played.me.on) and played.me.on[p] == 14
            ),
            "holds point": self._splits,
            "blocks the opponent": both(lambda b: 36 - b.theirs.full_rolls(), more=True),
            "keeps room to move": both(Board.full_rolls, more=True),
            "bears off": both(lambda b: b.me.off - before.me.off, more=True),
            "can finish next turn": both(Board.winning_rolls, more=True),
            "can bear off a checker next": both(
                lambda b: b.rolls(lambda after: after.me.off), more=True
            ),
            "brings every checker home": lambda n: (
                not best.me.outside and len(played.me.outside) == n > 0
            ),
            "brings more checkers home": both(lambda b: len(b.me.outside), more=False),
            "wastes less": both(lambda b: sum(p - 6 for p in b.me.outside), more=False),
            "moves more checkers into the next quarter": lambda: (
                _quarters(best) < _quarters(played)
            ),
            "fills the empty point": lambda p: (
                best.me.on[p] and not before.me.on[p] + played.me.on[p]
            ),
        }

    def _passes(self, first: int, last: int) -> bool:
        best, played = self.best, self.played
        behind = [sum(p > max(first, last) for p in b.me.on.elements()) for b in (best, played)]
        is_wall = best.theirs.is_wall(best.across(first), best.across(last))
        return is_wall > 0 and behind[0] < behind[1]

    def _splits(self, point: int, length: int) -> bool:
        played = self.played
        if not self.best.me.on[point] or played.me.on[point]:
            return False
        theirs = {played.across(each) for each in played.them.on} | {point}
        rows = (set(range(low, low + length)) for low in range(point - length + 1, point + 1))
        return any(row <= theirs for row in rows)


def _quarters(board: Board) -> int:
    return sum((point - 1) // 6 for point in board.me.outside)
