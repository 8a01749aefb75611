"""A match as a fold over its events. Events are trusted: check a play before recording it."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, reduce
from hashlib import sha256
from typing import Literal, NamedTuple, get_args
from weakref import WeakValueDictionary

from bot.rules.backgammon import Cube
from bot.rules.events import (
    BLACK,
    WHITE,
    Conceded,
    CubeAct,
    CubeChoice,
    Cubed,
    Event,
    ForfeitCause,
    Forfeited,
    Opened,
    Played,
    Rolled,
)
from bot.rules.game import Game
from bot.rules.games import ROTATIONS
from bot.rules.notation import Play
from bot.rules.position import Dice, Position
from bot.rules.turn import Turn

LONGEST_MATCH = 15
OPENINGS = ("reroll", "keep")
FORFEITS = (*get_args(ForfeitCause), "clock-twice")
"""The causes of a `GameResult` that was not played out."""
_LOG_LENGTH = 60
_turns_in_use = WeakValueDictionary[tuple[Game, Position, Dice], Turn]()

Pair = tuple[int, int]
"""A number for White and a number for Black."""


Decision = Literal["play", "double", "take"]
"""What a match can wait for somebody to choose: a play, to roll or double, to take or pass."""
Margin = Literal["draw", "single", "gammon", "backgammon"]
_MARGINS: tuple[Margin, ...] = get_args(Margin)
"""By the points of an `Ending`."""


class Terms(NamedTuple):
    game: str = "portes"
    """A key of `ROTATIONS`."""
    length: int = 3
    opening: str = "reroll"


class TurnTaken(NamedTuple):
    side: int
    game: Game
    before: Position
    dice: Dice
    play: Play
    forced: bool

    def turn(self) -> Turn:
        return _recent_turn(self.game, self.before, self.dice)


class CubeTurned(NamedTuple):
    """A double, or the answer to one."""

    side: int
    game: Game
    before: Position
    """As `side` sees it."""
    act: CubeAct
    value: int
    """The value that is on offer."""


class GameResult(NamedTuple):
    number: int
    game: Game
    winner: int | None
    points: int
    """With the cube counted."""
    cause: str
    position: Position
    """The game's last, as White sees it."""
    seq: int
    """Of the event that ended it."""
    margin: Margin = "single"
    """How far the loser was behind, be the game played out or given up."""
    cube: Cube = Cube()
    crawford: bool = False

    @property
    def is_played_out(self) -> bool:
        return self.cause not in FORFEITS

    @property
    def is_gammon(self) -> bool:
        """Giving up with nothing off costs as much as one, but is none."""
        return self.margin in ("gammon", "backgammon") and self.is_played_out


class Loss(NamedTuple):
    """What a side gives by losing the game as it stands."""

    points: int
    margin: Margin
    ends_match: bool


Entry = Opened | TurnTaken | CubeTurned | GameResult


class MatchState(NamedTuple):
    """A match after `seq` events. `position` is seen from the side of `mover`."""

    terms: Terms
    game: Game
    position: Position
    seq: int = 0
    mover: int | None = None
    """None until opening dice have chosen a starter."""
    dice: Dice | None = None
    score: Pair = (0, 0)
    results: tuple[GameResult, ...] = ()
    winner: int | None = None
    throws: int = 0
    """Pairs of dice drawn so far, which is the number of the next."""
    rolls: Pair = (0, 0)
    doubles: Pair = (0, 0)
    lapses: Pair = (0, 0)
    """Times out of time since each side last chose a play."""
    log: tuple[Entry, ...] = ()
    """The latest happenings, for telling a player what they missed."""
    logged: int = 0
    """How many happenings there have been in all."""
    trail: str = ""
    """A running hash of every play's result, cube action and forfeit, for the match's digest."""
    chosen: Pair = (0, 0)
    """How many plays each side has made that were not forced."""
    cube: Cube = Cube()
    doubled: bool = False
    """Whether `mover` has to answer a double. `cube` is still at the old value."""
    crawford: bool = False
    """Whether this is the one game with no cube, as a side has just come within a point."""
    could_have_doubled: bool = False
    """Whether the waiting dice were rolled in place of a double."""

    @classmethod
    def begin(cls, terms: Terms) -> "MatchState":
        game = ROTATIONS[terms.game][0]
        return cls(terms, game, game.start)

    @property
    def game_number(self) -> int:
        finished = len(self.results)
        return finished + 1 if self.winner is None else finished

    @property
    def upcoming(self) -> tuple[str, ...]:
        """One cycle of the games that follow this one."""
        keys = [game.key for game in ROTATIONS[self.terms.game]]
        following = self.game_number % len(keys)
        return (*keys[following:], *keys[:following])

    @property
    def decision(self) -> Decision | None:
        """What `mover` has to choose. None at the end, and where the dice come by themselves."""
        if self.dice:
            return "play"
        if self.mover is None or self.winner is not None:
            return None
        if self.doubled:
            return "take"
        return "double" if self.has_the_cube(self.mover) else None

    @property
    def cube_choices(self) -> tuple[CubeChoice, ...]:
        """What `mover` may do about the cube now. The one that goes on with the game is first."""
        if self.decision == "double":
            return "roll", "double"
        return ("take", "pass") if self.decision == "take" else ()

    def has_the_cube(self, side: int) -> bool:
        """Whether that side may double before it rolls. Not if a plain win already is enough."""
        is_dead = self.score[side] + self.cube.value >= self.terms.length
        is_in_use = self.game.has_cube and not self.crawford
        return is_in_use and self.cube.owner in (None, side) and not is_dead

    @property
    def both_have_played(self) -> bool:
        """Whether each side has chosen a play."""
        return all(self.chosen)

    @property
    def won_by_forfeit(self) -> bool:
        return self.winner is not None and not self.results[-1].is_played_out

    @property
    def shown_score(self) -> Pair:
        """A match that ends by a forfeit is shown at the score where it stood, not as if played."""
        if self.winner is None or not self.won_by_forfeit:
            return self.score
        return _add(self.score, self.winner, -self.results[-1].points)

    def is_last_chance(self, side: int) -> bool:
        """Whether running out of time now would lose that side the match, and not only the game."""
        return bool(self.lapses[side]) or self.loss_for(side).ends_match

    def loss_for(self, side: int) -> Loss:
        """A side that has been doubled gives the old value, as a pass does."""
        is_doubled = self.doubled and side == self.mover
        stake = 1 if is_doubled else self.game.stake(self.seen_by(side).mine)
        points = stake * self.cube.value
        return Loss(points, _MARGINS[stake], self.score[1 - side] + points >= self.terms.length)

    def seen_by(self, side: int) -> Position:
        return self.position if side == (self.mover or WHITE) else self.position.flipped()

    def turn(self) -> Turn:
        """The turn that is waiting to be played."""
        if self.dice is None:
            raise ValueError("No roll is waiting to be played.")
        return _recent_turn(self.game, self.position, self.dice)

    def missed_by(self, side: int) -> tuple[Entry, ...]:
        """Everything since the last play or cube action that `side` chose."""
        for index in reversed(range(len(self.log))):
            entry = self.log[index]
            if isinstance(entry, TurnTaken) and entry.side == side and not entry.forced:
                return self.log[index + 1 :]
            if isinstance(entry, CubeTurned) and entry.side == side:
                return self.log[index:]
        return self.log

    def next_automatic(self, roll: Callable[[int], Dice]) -> Event | None:
        """The event that needs nobody's choice, if one is next. `roll` gives throw number n."""
        if self.winner is not None:
            return None
        if self.mover is None:
            return Opened(roll(self.throws))
        if self.dice is None:
            return None if self.decision else Rolled(roll(self.throws))
        turn = self.turn()
        return Played(turn.plays()[0].steps, forced=True) if len(turn.results) == 1 else None

    def due(self, roll: Callable[[int], Dice]) -> Event | None:
        """The first release's name for `next_automatic`."""
        return self.next_automatic(roll)

    def after(self, event: Event) -> "MatchState":
        if self.winner is not None:
            raise ValueError("The match is over.")
        state = self._replace(seq=self.seq + 1)
        match event, self.mover, self.dice:
            case Opened(), None, None:
                return state._opened(event)
            case Rolled(dice), int(side), None if not self.doubled:
                return state._replace(
                    dice=dice,
                    could_have_doubled=self.decision == "double",
                    throws=self.throws + 1,
                    rolls=_add(self.rolls, side, 1),
                    doubles=_add(self.doubles, side, 1) if dice[0] == dice[1] else self.doubles,
                )
            case Played(), int(side), (first, second):
                return state._played(event, side, (first, second))
            case Forfeited(), _, _:
                return state._forfeited(event)
            case Cubed(act), int(side), None if self.doubled == (act != "double"):
                return state._cubed(act, side)
            case Conceded(side, points), _, _:
                stake = min(max(points // self.cube.value, 1), 3)
                return state._game_over(1 - side, stake, "conceded", points=points)
        raise ValueError(f"{event} cannot be event {state.seq} of this match.")

    def _opened(self, event: Opened) -> "MatchState":
        state = self._replace(throws=self.throws + 1)
        white, black = event.dice
        if white == black:
            return state
        keep = self.game.has_cube or (self.terms.opening == "keep" and not self.results)
        return state._logged(event)._replace(
            mover=WHITE if white > black else BLACK, dice=event.dice if keep else None
        )

    def _played(self, event: Played, side: int, dice: Dice) -> "MatchState":
        result = reduce(self.game.after, event.steps, self.position)
        play = Play(event.steps, result)
        state = self._logged(TurnTaken(side, self.game, self.position, dice, play, event.forced))
        state = state._replace(
            position=result.flipped(),
            trail=_extended(self.trail, f"{side} {result.mine.hex()} {result.theirs.hex()}"),
            mover=1 - side,
            dice=None,
            could_have_doubled=False,
            lapses=self.lapses if event.forced else _add(self.lapses, side, -self.lapses[side]),
            chosen=self.chosen if event.forced else _add(self.chosen, side, 1),
        )
        if (ending := self.game.ending(result)) is None:
            return state
        if ending.points == 0:
            return state._game_over(None, 0, ending.cause)
        winner = side if ending.points > 0 else 1 - side
        return state._game_over(winner, abs(ending.points), ending.cause)

    def _cubed(self, act: CubeAct, side: int) -> "MatchState":
        value = 2 * self.cube.value
        state = self._logged(CubeTurned(side, self.game, self.position, act, value))
        state = state._replace(trail=_extended(self.trail, f"{side} {act}"))
        if act == "pass":
            return state._game_over(1 - side, 1, "passed")
        return state._replace(
            position=self.position.flipped(),
            mover=1 - side,
            doubled=act == "double",
            cube=Cube(value, side) if act == "take" else self.cube,
        )

    def _forfeited(self, event: Forfeited) -> "MatchState":
        side, cause = event.side, str(event.cause)
        if cause == "clock" and self.lapses[side]:
            cause = "clock-twice"
        lapses = _add(self.lapses, side, 1) if cause == "clock" else self.lapses
        trail = _extended(self.trail, f"{side} {event.cause}")
        state = self._replace(lapses=lapses, dice=None, trail=trail)
        ends_match = cause not in ("resigned", "clock")
        stake = _MARGINS.index(self.loss_for(side).margin)
        return state._game_over(1 - side, stake, cause, ends_match)

    def _game_over(
        self,
        winner: int | None,
        stake: int,
        cause: str,
        ends_match: bool = False,
        points: int | None = None,
    ) -> "MatchState":
        """`stake` is what the checkers give, which the cube multiplies."""
        position, points = self.seen_by(WHITE), points or stake * self.cube.value
        result = GameResult(
            self.game_number,
            self.game,
            winner,
            points,
            cause,
            position,
            self.seq,
            _MARGINS[stake],
            self.cube,
            self.crawford,
        )
        score = self.score if winner is None else _add(self.score, winner, points)
        state = self._logged(result)._replace(
            score=score,
            results=(*self.results, result),
            dice=None,
            doubled=False,
            could_have_doubled=False,
        )
        if ends_match or max(score) >= self.terms.length:
            return state._replace(winner=winner)
        is_crawford = self.game.has_cube and max(self.score) < max(score) == self.terms.length - 1
        return state.at_the_next_game()._replace(crawford=is_crawford)

    def at_the_next_game(self) -> "MatchState":
        """Set up after `results`. At tavli the winner starts; at backgammon the dice say."""
        rotation = ROTATIONS[self.terms.game]
        game = rotation[len(self.results) % len(rotation)]
        starter = None if game.has_cube else self.results[-1].winner
        return self._replace(game=game, position=game.start, mover=starter, cube=Cube())

    def _logged(self, entry: Entry) -> "MatchState":
        return self._replace(log=(*self.log[-_LOG_LENGTH:], entry), logged=self.logged + 1)


def fold(state: MatchState, events: Iterable[Event]) -> MatchState:
    return reduce(MatchState.after, events, state)


def history(terms: Terms, events: Iterable[Event]) -> Iterator[tuple[MatchState, Entry]]:
    """Every entry of a match, each with the state before its event."""
    state = MatchState.begin(terms)
    for event in events:
        after = state._replace(log=()).after(event)
        for entry in after.log:
            yield state, entry
        state = after


@lru_cache(maxsize=64)
def _recent_turn(game: Game, position: Position, dice: Dice) -> Turn:
    """Each tap of a turn asks for the same graph again, and so does telling of it.

    In a crowd the last few are not enough, so any that an open page still holds is found too.
    """
    if (turn := _turns_in_use.get((game, position, dice))) is None:
        turn = _turns_in_use[game, position, dice] = Turn(game, position, dice)
    return turn


def _extended(trail: str, happening: str) -> str:
    return sha256(f"{trail} {happening}".encode()).hexdigest()


def _add(pair: Pair, side: int, amount: int) -> Pair:
    white, black = pair
    return (white + amount, black) if side == WHITE else (white, black + amount)
