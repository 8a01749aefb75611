"""The best plays or the cube's action: as a hint in a match, or in a pasted position."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.house import Candidate, CubeAction
from bot.locales import Words
from bot.render import Scene
from bot.rules import Game, Play
from bot.rules.events import WHITE
from bot.rules.match import MatchState
from bot.service.opponent import score_of
from bot.service.practice.analysis import BeforeTheRoll
from bot.service.practice.exercises import Exercise
from bot.service.views import MatchView
from bot.telling import cube_advice
from bot.telling.analysis import banners, judged_for
from bot.telling.coaching import percent
from bot.telling.copied import line
from bot.telling.story import roll_name
from cogs.screens import diagrams
from cogs.screens.diagrams import Look
from cogs.screens.names import escape
from cogs.screens.post import Button, Post

_SIDES = "⚪", "⚫"


def hint(words: Words, view: MatchView, candidates: list[Candidate]) -> Post:
    ranking = _ranking(words, view.board.state.game, candidates, with_worth=False)
    return _hint(words, view, [words("hint-title", id=str(view.match.id)), *ranking])


def cube_hint(words: Words, view: MatchView, action: CubeAction) -> Post:
    state = view.board.state
    advice = cube_advice.advice(words, action, state.cube.value, for_taker=state.doubled)
    return _hint(words, view, [words("hint-cube-title", id=str(view.match.id)), advice])


def _hint(words: Words, view: MatchView, lines: list[str]) -> Post:
    state = view.board.state
    lines = [*lines, "-# " + judged_for(words, state.game, score_of(state), state.mover or WHITE)]
    return Post(
        "\n".join(lines if view.match.private else [*lines, "", "-# " + words("hint-assisted")])
    )


def hint_question(words: Words, named: str, match_id: int, seq: int) -> Post:
    yes = Button(words("button-hint"), "assist", (match_id, seq), ButtonStyle.primary)
    return Post(f"{named}\n{words('hint-ask')}", [[yes, Button(words("button-play-on"), "cancel")]])


def analysis(look: Look, asked: Exercise, candidates: list[Candidate]) -> Post:
    words = look.words
    lines = [
        _title(words, asked),
        *_ranking(words, asked.game, candidates, with_worth=True),
        "-# " + judged_for(words, asked.game, asked.score, asked.side),
    ]
    if look.as_picture and candidates[0].play.steps:
        lines[-1] += " " + words("analysis-arrows")
    rows = [[Button(words("button-open"), "open-exercise", (asked.code,))]]
    drawn = _scene(look, asked, candidates[0].play)
    return diagrams.post(look, lines, drawn, rows if look.has_touch_board else ())


def before_the_roll(look: Look, asked: Exercise, found: BeforeTheRoll) -> Post:
    words, (standing, action) = look.words, found
    lines = [_title(words, asked)]
    if action:
        for side in asked.side, 1 - asked.side:
            cube, for_taker = asked.state.cube.value, side != asked.side
            advice = cube_advice.advice(words, action, cube, for_taker=for_taker)
            lines.append(f"{_SIDES[side]} {advice}")
        lines.append("-# " + _triples(words, standing))
    else:
        lines += _chances(
            words, asked.game, standing, f"{_SIDES[asked.side]} {words('analysis-on-roll')}"
        )
        lines += [words("analysis-no-cube")] if asked.game.has_cube else []
    basis = judged_for(words, asked.game, asked.score, asked.side)
    lines.append(f"-# {basis} {words('analysis-give-dice')}")
    return diagrams.post(look, lines, _scene(look, asked))


def copied(words: Words, state: MatchState) -> Post:
    """Nothing else, as a phone copies a whole message. /analyse reads every part."""
    return Post(f"`{line(words, state)}`")


def _title(words: Words, asked: Exercise) -> str:
    game, side = words(f"game-{asked.game.key}"), _SIDES[asked.side]
    if asked.dice is None:
        return words("analysis-to-roll", game=game, side=side)
    return words("analysis-to-play", game=game, side=side, roll=roll_name(words, asked.dice))


def _scene(look: Look, asked: Exercise, best: Play | None = None) -> Scene:
    names = banners(look.words, asked.score, asked.side)
    return diagrams.loose_scene(look, asked.board(), best=best, names=names)


def _ranking(
    words: Words, game: Game, candidates: list[Candidate], *, with_worth: bool
) -> list[str]:
    lines = []
    for place, candidate in enumerate(candidates, start=1):
        play = escape(words.notation(str(candidate.play))) or words("analysis-no-move")
        worth = words("analysis-worth", value=words.number(candidate.value, 3, signed=True))
        lines += _chances(words, game, candidate, f"`{place}` **{play}**", [worth] * with_worth)
    return lines


def _chances(
    words: Words, game: Game, candidate: Candidate, name: str, notes: Sequence[str] = ()
) -> list[str]:
    heading = [name, words("hint-wins", win=percent(candidate.win))]
    if candidate.draw >= 0.01:
        heading.append(words("hint-draws", draw=percent(candidate.draw)))
    gammons = {"gammon": percent(candidate.win_gammon), "lose": percent(candidate.lose_gammon)}
    notes = [*notes, words("hint-gammons", **gammons)]
    if game.has_cube:
        notes.append(_triples(words, candidate))
    return [" · ".join(heading), "-# " + " · ".join(notes)]


def _triples(words: Words, candidate: Candidate) -> str:
    """To a decimal, as most are under one in a hundred."""
    shares = candidate.win_backgammon, candidate.lose_backgammon
    win, lose = (f"{words.number(100 * max(share, 0), 1)}%" for share in shares)
    return words("hint-triples", triple=win, lose=lose)
