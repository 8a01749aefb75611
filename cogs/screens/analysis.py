"""The best plays: as a hint in a match, or in a position that someone has pasted."""

from discord import ButtonStyle

from bot.house import Candidate
from bot.locales import Words
from bot.rules import Dice, Game, Position
from bot.service.practice import exercises
from bot.service.views import BoardView
from bot.telling.coaching import percent
from bot.telling.story import roll_name
from cogs.screens import diagrams
from cogs.screens.diagrams import Look
from cogs.screens.names import escape
from cogs.screens.post import Button, Post


def hint(words: Words, match_id: int, candidates: list[Candidate], private: bool) -> Post:
    lines = [words("hint-title", id=str(match_id)), *_ranking(words, candidates, with_worth=False)]
    return Post("\n".join(lines if private else [*lines, "", "-# " + words("hint-assisted")]))


def hint_question(words: Words, named: str, match_id: int, seq: int) -> Post:
    yes = Button(words("button-hint"), "assist", (match_id, seq), ButtonStyle.primary)
    return Post(f"{named}\n{words('hint-ask')}", [[yes, Button(words("button-play-on"), "cancel")]])


def analysis(
    look: Look, game: Game, position: Position, dice: Dice, candidates: list[Candidate]
) -> Post:
    words = look.words
    lines = [
        words("analysis-title", game=words(f"game-{game.key}"), roll=roll_name(words, dice)),
        *_ranking(words, candidates, with_worth=True),
        "-# " + words("analysis-note"),
    ]
    board = BoardView.of_position(game, position, dice)
    drawn = diagrams.loose_scene(look, board, best=candidates[0].play)
    code = exercises.puzzle(exercises.ANALYSIS, 0, game, position, dice).code
    rows = [[Button(words("button-open"), "open-exercise", (code,))]]
    return diagrams.post(look, lines, drawn, rows if look.has_touch_board else ())


def copied(words: Words, game: Game, position: Position, dice: Dice) -> Post:
    """Nothing else, as a phone copies a whole message. /analyse reads all three parts."""
    return Post(f"`{position} · {max(dice)}-{min(dice)} · {words(f'game-{game.key}')}`")


def _ranking(words: Words, candidates: list[Candidate], *, with_worth: bool) -> list[str]:
    lines = []
    for place, candidate in enumerate(candidates, start=1):
        play = escape(words.notation(str(candidate.play))) or words("analysis-no-move")
        heading = [f"`{place}` **{play}**", words("hint-wins", win=percent(candidate.win))]
        if candidate.draw >= 0.01:
            heading.append(words("hint-draws", draw=percent(candidate.draw)))
        lines.append(" · ".join(heading))
        gammons = {"gammon": percent(candidate.win_gammon), "lose": percent(candidate.lose_gammon)}
        notes = [words("hint-gammons", **gammons)]
        if with_worth:
            notes.insert(
                0, words("analysis-worth", value=words.number(candidate.value, 3, signed=True))
            )
        lines.append("-# " + " · ".join(notes))
    return lines
