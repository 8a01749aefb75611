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
"""

from string import ascii_lowercase
from typing import NamedTuple

from bot.house import Score
from bot.house.lessons import LESSONS, Lesson
from bot.rules import BAR, GAMES, Dice, Game, Position, Turn
from bot.rules.events import WHITE
from bot.service import finding
from bot.service.kernel.core import Kernel
from bot.service.kernel.drafts import Taps
from bot.service.kernel.refusal import Refusal
from bot.service.opponent import score_of
from bot.service.reviews import verdicts
from bot.service.reviews.verdicts import Moment
from bot.service.views import BoardView

AGAIN, OWN, STOCK, DAILY, LESSON = "again", "own", "stock", "daily", "lesson"
ANALYSIS = "analysis"


class Exercise(NamedTuple):
    code: str
    kind: str
    number: int
    """Of its match, of the daily puzzle, or of the lesson from 1."""
    game: Game
    position: Position
    dice: Dice
    moment: Moment | None = None
    """The mistake that is tried again."""
    lesson: Lesson | None = None

    @property
    def side(self) -> int:
        return self.moment.turn.side if self.moment else WHITE

    @property
    def score(self) -> Score | None:
        return score_of(self.moment.state) if self.moment else None

    @property
    def following(self) -> "Exercise | None":
        """The next lesson."""
        is_last = self.number == len(LESSONS[self.game.key])
        return None if self.lesson is None or is_last else lesson(self.game, self.number + 1)

    def turn(self) -> Turn:
        return Turn(self.game, self.position, self.dice)

    def board(self, taps: Taps = ()) -> BoardView:
        return BoardView.of_position(self.game, self.position, self.dice, self.side, taps)


def again_code(match_id: int, moment: Moment) -> str:
    return f"{AGAIN}.{match_id}.{moment.state.seq}"


def puzzle(kind: str, number: int, game: Game, position: Position, dice: Dice) -> Exercise:
    board = _letters(position.mine, position.my_pins) + _letters(
        position.theirs, position.their_pins
    )
    code = f"{kind}.{number}.{game.key}.{dice[0]}{dice[1]}.{board}"
    return Exercise(code, kind, number, game, position, dice)


def lesson(game: Game, number: int = 1) -> Exercise:
    taught = LESSONS[game.key][number - 1]
    code, position = f"{LESSON}.{game.key}.{taught.name}", game.parse_position(taught.position)
    return Exercise(code, LESSON, number, game, position, taught.dice, lesson=taught)


async def of(service: Kernel, code: str) -> Exercise:
    """Codes come only from our own buttons and rows, never from what a person types or sends."""
    match code.split("."):
        case ["again", match_id, seq]:
            played = await finding.finished(service, int(match_id))
            moment = (await verdicts.of(service, played)).at(int(seq))
            _, game, position, dice, _, _ = moment.turn
            return Exercise(code, AGAIN, played.id, game, position, dice, moment)
        case ["lesson", key, name]:
            names = [each.name for each in LESSONS[key]]
            return lesson(GAMES[key], names.index(name) + 1 if name in names else 1)
        case [kind, number, key, roll, board]:
            half = len(board) // 2
            (mine, my_pins), (theirs, their_pins) = _side(board[:half]), _side(board[half:])
            position, dice = (
                Position(mine, theirs, my_pins, their_pins),
                (int(roll[0]), int(roll[1])),
            )
            return Exercise(code, kind, int(number), GAMES[key], position, dice)
    raise Refusal("unknown-button")


def _letters(side: bytes, pins: int) -> str:
    """One for each checker's point, from `a` for borne off. A capital is pinned."""
    letters = (c.upper() if pins >> point & 1 else c for point, c in enumerate(ascii_lowercase))
    return "".join(letter * count for letter, count in zip(letters, side, strict=True))


def _side(letters: str) -> tuple[bytes, int]:
    counts = bytes(letters.lower().count(ascii_lowercase[point]) for point in range(BAR + 1))
    return counts, sum(1 << ascii_lowercase.index(c.lower()) for c in letters if c.isupper())
