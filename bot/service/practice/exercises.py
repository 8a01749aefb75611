"""A position for one person to play: a mistake to try again, a puzzle, or a lesson.

An exercise's `code` says all there is to know of it, so that a button can carry it for ever:
its kind, and then its fields, with dots between them.

| Code | Exercise |
|---|---|
| `again.12.40` | Match 12 when it had 40 events |
| `own.12.portes.31.<board>` | A puzzle from a mistake in match 12 |
| `stock.0.portes.31.<board>` | A puzzle from the stock |
| `daily.7.portes.31.<board>` | The server's seventh daily puzzle |
| `analysis.0.portes.31.<board>` | A position from /analyse, which is only studied |
| `lesson.portes.hit` | A lesson, by its name |
| `own.12.bg.d.<board>.3-5-2mb` | Roll or double? With `t` for the `d`: take or pass? |

That last field is optional. It has the points that the solver and the opponent need, the cube's
value, and letters: the cube is `m`ine or `t`heirs, `c`rawford, a `r`otation, the solver is `b`lack.
"""

from string import ascii_lowercase
from typing import NamedTuple

from bot.house import Score
from bot.house.lessons import LESSONS, CubeLesson, Lesson
from bot.rules import BAR, GAMES, ROTATIONS, Dice, Game, Position, Turn
from bot.rules.backgammon import Cube
from bot.rules.events import BLACK, WHITE
from bot.rules.match import MatchState, Terms
from bot.service import finding
from bot.service.kernel.core import Kernel
from bot.service.kernel.drafts import Taps
from bot.service.kernel.refusal import Refusal
from bot.service.opponent import score_of
from bot.service.reviews import verdicts
from bot.service.reviews.verdicts import AnyMoment
from bot.service.views import BoardView

AGAIN, OWN, STOCK, DAILY, LESSON = "again", "own", "stock", "daily", "lesson"
ANALYSIS = "analysis"
ANSWERS = "take", "pass"
"""To a double."""
_SHORT = {"backgammon": "bg"}
"""A button has 100 characters for a code with a score, and a draft."""
_ENDLESS = Score(99, 99)
"""Stands in for money play on a board that must offer the cube."""


class Exercise(NamedTuple):
    code: str
    kind: str
    number: int
    """Of its match, of the daily puzzle, or of the lesson from 1."""
    game: Game
    position: Position
    """As `side` sees it, as is `score`."""
    dice: Dice | None
    """None for a question about the cube."""
    moment: AnyMoment | None = None
    """The mistake that is tried again."""
    lesson: Lesson | CubeLesson | None = None
    score: Score | None = None
    side: int = WHITE
    doubled: bool = False
    """Whether `side` has to answer a double. The score has the cube's old value."""

    @property
    def state(self) -> MatchState:
        """The shortest match in which both need what they do."""
        side, score = self.side, self.score or (Score(1, 1) if self.dice else _ENDLESS)
        length = max(score.my_need, score.their_need)
        mine, theirs = length - score.my_need, length - score.their_need
        owner = None if score.owned is None else side if score.owned else 1 - side
        return MatchState(
            Terms(self.game.key, length),
            self.game,
            self.position,
            mover=side,
            dice=self.dice,
            score=(mine, theirs) if side == WHITE else (theirs, mine),
            cube=Cube(score.cube, owner),
            doubled=self.doubled,
            crawford=score.crawford,
        )

    @property
    def following(self) -> "Exercise | None":
        """The next lesson."""
        is_last = self.number == len(LESSONS[self.game.key])
        return None if self.lesson is None or is_last else lesson(self.game, self.number + 1)

    def turn(self) -> Turn:
        return self.state.turn()

    def board(self, taps: Taps = ()) -> BoardView:
        return BoardView(self.state, taps=taps)


def again_code(match_id: int, moment: AnyMoment) -> str:
    return f"{AGAIN}.{match_id}.{moment.state.seq}"


def puzzle(
    kind: str,
    number: int,
    game: Game,
    position: Position,
    dice: Dice | None,
    score: Score | None = None,
    side: int = WHITE,
    *,
    doubled: bool = False,
) -> Exercise:
    """`position` and `score` are as `side` sees them, be it to play, to double or to answer."""
    board = _letters(position.mine, position.my_pins) + _letters(
        position.theirs, position.their_pins
    )
    asked = f"{dice[0]}{dice[1]}" if dice else "t" if doubled else "d"
    fields = kind, str(number), _SHORT.get(game.key, game.key), asked, board, _setting(score, side)
    return _read(".".join(filter(None, fields)))


def lesson(game: Game, number: int = 1) -> Exercise:
    taught = LESSONS[game.key][number - 1]
    code, position = f"{LESSON}.{game.key}.{taught.name}", game.parse_position(taught.position)
    exercise = Exercise(code, LESSON, number, game, position, None, lesson=taught)
    if isinstance(taught, Lesson):
        return exercise._replace(dice=taught.dice)
    return exercise._replace(score=taught.score, doubled=taught.answer in ANSWERS)


async def of(service: Kernel, code: str) -> Exercise:
    """Codes come only from our own buttons and rows, never from what a person types or sends."""
    match code.split("."):
        case ["again", match_id, seq]:
            played = await finding.finished(service, int(match_id))
            moment = (await verdicts.of(service, played)).decision_at(int(seq))
            state = moment.state
            asked = Exercise(code, AGAIN, played.id, state.game, state.position, state.dice, moment)
            return asked._replace(score=score_of(state), side=moment.side, doubled=state.doubled)
        case ["lesson", key, name]:
            names = [each.name for each in LESSONS[key]]
            return lesson(GAMES[key], names.index(name) + 1 if name in names else 1)
        case [_, _, _, _, _, *_]:
            return _read(code)
    raise Refusal("unknown-button")


def _read(code: str) -> Exercise:
    kind, number, key, asked, board, *rest = code.split(".")
    game = next(each for each in GAMES.values() if key in (each.key, _SHORT.get(each.key)))
    half, setting = len(board) // 2, "".join(rest)
    (mine, my_pins), (theirs, their_pins) = _side(board[:half]), _side(board[half:])
    return Exercise(
        code,
        kind,
        int(number),
        game,
        Position(mine, theirs, my_pins, their_pins),
        (int(asked[0]), int(asked[1])) if asked.isdigit() else None,
        score=_score(game, setting),
        side=BLACK if "b" in setting else WHITE,
        doubled=asked == "t",
    )


def _setting(score: Score | None, side: int) -> str:
    colour = "b" * (side == BLACK)
    if score is None:
        return colour
    owner = {True: "m", False: "t", None: ""}[score.owned]
    flags = owner + "c" * score.crawford + "r" * (len(set(score.upcoming)) > 1)
    return f"{score.my_need}-{score.their_need}-{score.cube}{flags}{colour}"


def _score(game: Game, setting: str) -> Score | None:
    if not (numbers := setting.rstrip(ascii_lowercase)):
        return None
    mine, theirs, cube = map(int, numbers.split("-"))
    longest = max((games for games in ROTATIONS.values() if game in games), key=len)
    cycle = [each.key for each in (longest if "r" in setting else [game])]
    following = cycle.index(game.key) + 1
    upcoming = (*cycle[following:], *cycle[:following])
    owned = True if "m" in setting else False if "t" in setting else None
    return Score(mine, theirs, upcoming, cube, owned, "c" in setting)


def _letters(side: bytes, pins: int) -> str:
    """One for each checker's point, from `a` for borne off. A capital is pinned."""
    letters = (c.upper() if pins >> point & 1 else c for point, c in enumerate(ascii_lowercase))
    return "".join(letter * count for letter, count in zip(letters, side, strict=True))


def _side(letters: str) -> tuple[bytes, int]:
    counts = bytes(letters.lower().count(ascii_lowercase[point]) for point in range(BAR + 1))
    return counts, sum(1 << ascii_lowercase.index(c.lower()) for c in letters if c.isupper())
