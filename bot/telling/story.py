"""What happened, in words: the opening dice, each turn, and each game's result."""

from bot.locales import Words
from bot.rules import Dice
from bot.rules.events import Opened
from bot.rules.match import GameResult, TurnTaken

Names = tuple[str, str]


def roll_name(words: Words, dice: Dice) -> str:
    high, low = max(dice), min(dice)
    return words("roll", key=f"r{high}{low}", high=high, low=low)


def opening_line(words: Words, opened: Opened, names: Names) -> str:
    white, black = opened.dice
    return words("story-opened", white=white, black=black, starter=names[black > white])


def play_text(taken: TurnTaken, viewer: int) -> str:
    """The play in the numbers of the side `viewer`, which are those on the board that they see."""
    return str(taken.play) if viewer == taken.side else taken.play.renumbered(taken.game.facing)


def turn_line(words: Words, taken: TurnTaken, name: str, play: str) -> str:
    """`play` is the `play_text`, made safe for wherever the line will stand."""
    roll = roll_name(words, taken.dice)
    if not play:
        return words("story-no-move", name=name, roll=roll)
    line = words(
        "story-forced" if taken.forced else "story-played", name=name, roll=roll, play=play
    )
    if any(step.hit for step in taken.play.steps) and (strikes := str(taken.play).count("*")):
        line += " " + words("story-pin" if taken.game.has_pins else "story-hit", count=strikes)
    return line


def result_line(words: Words, result: GameResult, names: Names) -> str:
    game = words(f"game-{result.game.key}")
    loser = "" if result.winner is None else names[1 - result.winner]
    how = words(f"ended-{result.cause}", loser=loser, points=result.points)
    if result.winner is None:
        return words("story-draw", number=result.number, game=game, how=how)
    winner = names[result.winner]
    return words(
        "story-won", winner=winner, number=result.number, game=game, points=result.points, how=how
    )


def limit_of(taken: TurnTaken) -> str | None:
    """The rule that shortened, skipped or forced a turn."""
    whole_roll = 4 if taken.dice[0] == taken.dice[1] else 2
    if not taken.forced and len(taken.play.steps) == whole_roll:
        return None
    return taken.turn().limit(taken.play.result)
