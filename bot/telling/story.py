"""What happened, in words: the opening dice, each turn, and each game's result."""

from collections.abc import Sequence

from bot.locales import Words
from bot.rules import ROTATIONS, Dice, Game, Position, Step, Turn
from bot.rules.events import SIDES, WHITE, Opened
from bot.rules.explaining import idle_die
from bot.rules.match import GameResult, MatchState, Terms, TurnTaken
from bot.rules.plakoto import MOTHER

Names = tuple[str, str]


def roll_name(words: Words, dice: Dice) -> str:
    high, low = max(dice), min(dice)
    return words("roll", key=f"r{high}{low}", high=high, low=low)


def opening_line(words: Words, opened: Opened, names: Names) -> str:
    white, black = opened.dice
    return words("story-opened", white=white, black=black, starter=names[black > white])


def headline(words: Words, match_id: int, state: MatchState, bold: str = "") -> str:
    game = game_title(words, state.terms, state.game, is_last=state.winner is not None, bold=bold)
    number, length = state.game_number, state.terms.length
    line = f"#{match_id} · " + words("story-headline", game=game, number=number, length=length)
    return f"{line} · {words('crawford-game')}" if state.crawford else line


def game_title(words: Words, terms: Terms, game: Game, *, is_last: bool, bold: str = "") -> str:
    """The game's name; in a rotation, also the rotation's, and what comes next."""
    name = f"{bold}{words(f'game-{game.key}')}{bold}"
    if terms.game == game.key:
        return name
    values, rotation = (
        {"rotation": words(f"game-{terms.game}"), "game": name},
        ROTATIONS[terms.game],
    )
    if is_last:
        return words("story-rotation", **values)
    following = rotation[(rotation.index(game) + 1) % len(rotation)]
    return words("story-rotation-next", following=words(f"game-{following.key}"), **values)


def play_text(words: Words, taken: TurnTaken, viewer: int) -> str:
    """The play in the numbers of the side `viewer`, which are those on the board that they see."""
    own = viewer == taken.side
    return words.notation(str(taken.play) if own else taken.play.renumbered(taken.game.facing))


def turn_line(words: Words, taken: TurnTaken, name: str, play: str) -> str:
    """`play` is the `play_text`, made safe for wherever the line will stand."""
    roll = roll_name(words, taken.dice)
    if not play:
        return words("story-no-move", name=name, roll=roll)
    key = "story-forced" if taken.forced else "story-played"
    line = words(key, name=name, roll=roll, play=play)
    if any(step.hit for step in taken.play.steps) and (strikes := play.count("*")):
        line += " " + strikes_line(words, taken.game, strikes)
    return line


def strikes_line(words: Words, game: Game, count: int) -> str:
    return words("story-pin" if game.has_pins else "story-hit", count=count)


def mother_warnings(
    words: Words, game: Game, position: Position, names: Names
) -> list[tuple[bool, str]]:
    """For each mother who is alone: whether she is pinned, and a sentence. It is White's view."""
    warnings = []
    for side, view in zip(SIDES, (position, position.flipped()), strict=True):
        if game.has_pins and view.mine[MOTHER] == 1:
            if view.my_pins >> MOTHER & 1:
                text = words("story-mother-pinned", name=names[side], rival=names[1 - side])
                warnings.append((True, text))
            else:
                warnings.append((False, words("story-mother-alone", name=names[side])))
    return warnings


def idle_die_note(words: Words, turn: Turn, draft: Sequence[Step]) -> str | None:
    """Why only one of two dice is on offer, if that is so."""
    if (found := idle_die(turn, draft)) is None:
        return None
    idle, cause = found
    values = {"die": sum(turn.dice) - idle, "idle": idle}
    if cause in ("bar", "blocked", "incomplete"):
        return words(f"story-one-die-{cause}", **values)
    return f"{words('story-one-die', die=values['die'])} {words(f'cause-{cause}')}"


def match_lines(words: Words, state: MatchState, names: Names) -> tuple[str, str]:
    """Who has won a finished match, and how its last game ended."""
    winner, last = state.winner or WHITE, state.results[-1]
    both = {"winner": names[winner], "loser": names[1 - winner]}
    if not state.won_by_forfeit:
        score = {"won": state.score[winner], "lost": state.score[1 - winner]}
        return words("match-won", **both, **score), result_line(words, last, names)
    return forfeit_lines(words, last, names)


def forfeit_lines(words: Words, last: GameResult, names: Names) -> tuple[str, str]:
    """The same for a match that this forfeit ended. It names no points, as none were played."""
    winner = last.winner or WHITE
    both = {"winner": names[winner], "loser": names[1 - winner]}
    if last.cause == "awarded":
        key = "match-won-by-award"
    elif last.cause == "stalled":
        key = "match-won-by-claim"
    elif last.cause.startswith("resigned"):
        key = "match-won-by-resignation"
    else:
        key = "match-won-on-time"
    how = words(f"ended-{last.cause}", loser=both["loser"], margin=last.margin)
    ended = words("story-ended-in", number=last.number, how=how)
    if last.cause == "clock" and last.points > 1:
        ended += " " + words("story-worth-the-match")
    return words(key, **both), ended


def result_line(words: Words, result: GameResult, names: Names) -> str:
    game = words(f"game-{result.game.key}")
    loser = "" if result.winner is None else names[1 - result.winner]
    how = words(f"ended-{result.cause}", loser=loser, margin=result.margin)
    if result.winner is None:
        return words("story-draw", number=result.number, game=game, how=how)
    if result.cube.value > 1 and result.cause != "passed":
        how = words("story-with-the-cube", how=how, value=result.cube.value)
    winner = names[result.winner]
    return words(
        "story-won-with-cube" if result.game.has_cube else "story-won",
        winner=winner,
        number=result.number,
        game=game,
        points=result.points,
        how=how,
    )


def limit_of(taken: TurnTaken) -> str | None:
    """The rule that shortened, skipped or forced a turn."""
    whole_roll = 4 if taken.dice[0] == taken.dice[1] else 2
    if not taken.forced and len(taken.play.steps) == whole_roll:
        return None
    return taken.turn().limit(taken.play.result)
