"""What happened, in words: the opening dice, each turn, and each game's result."""

from collections.abc import Sequence

from bot.locales import Words
from bot.rules import Dice, Turn
from bot.rules.events import Opened
from bot.rules.match import Entry, GameResult, TurnTaken
from cogs.screens.names import DISCS, escape


def tell(words: Words, entries: Sequence[Entry], names: tuple[str, str], room: int) -> list[str]:
    """A line for each entry. If they do not fit in `room` characters, the earliest are counted."""
    lines: list[str] = []
    explained: set[str] = set()
    for index in reversed(range(len(entries))):
        line, cause = _line(words, entries[index], names), _cause(entries[index])
        if cause and cause not in explained:
            explained.add(cause)
            line += " " + words(f"cause-{cause}")
        room -= len(line) + 1
        if room < 0:
            return [words("story-earlier", count=index + 1), *lines]
        lines.insert(0, line)
    return lines


def roll_name(words: Words, dice: Dice) -> str:
    high, low = max(dice), min(dice)
    return words("roll", key=f"r{high}{low}", high=high, low=low)


def result_line(words: Words, result: GameResult, names: tuple[str, str]) -> str:
    game = words(f"game-{result.game.key}")
    loser = "" if result.winner is None else names[1 - result.winner]
    how = words(f"ended-{result.cause}", loser=loser, points=result.points)
    if result.winner is None:
        return words("story-draw", number=result.number, game=game, how=how)
    winner = names[result.winner]
    return words(
        "story-won", winner=winner, number=result.number, game=game, points=result.points, how=how
    )


def _line(words: Words, entry: Entry, names: tuple[str, str]) -> str:
    match entry:
        case Opened((white, black)):
            return words("story-opened", white=white, black=black, starter=names[black > white])
        case TurnTaken():
            return f"{DISCS[entry.side]} {_turn(words, entry, names[entry.side])}"
        case GameResult():
            return result_line(words, entry, names)
    raise TypeError(entry)


def _turn(words: Words, taken: TurnTaken, name: str) -> str:
    play, roll = str(taken.play), roll_name(words, taken.dice)
    if not play:
        parts = [words("story-no-move", name=name, roll=roll)]
    else:
        parts = [
            words(
                "story-forced" if taken.forced else "story-played",
                name=name,
                roll=roll,
                play=escape(play),
            )
        ]
    if "*" in play:
        parts.append(
            words("story-pin" if taken.game.has_pins else "story-hit", count=play.count("*"))
        )
    return " ".join(parts)


def _cause(entry: Entry) -> str | None:
    """The rule that shortened, skipped or forced a turn."""
    if not isinstance(entry, TurnTaken):
        return None
    if not entry.forced and len(entry.play.steps) == (4 if entry.dice[0] == entry.dice[1] else 2):
        return None
    return Turn(entry.game, entry.before, entry.dice).limit(entry.play.result)
