"""A puzzle or a lesson: the question, with the real buttons, and what is said of the answer."""

from discord import ButtonStyle

from bot.render.text import SYMBOLS
from bot.rules import GAMES, write_steps
from bot.service.practice import following
from bot.service.practice.exercises import Exercise
from bot.service.practice.marking import AnyMarked, Marked, MarkedCube
from bot.telling import coaching, cube, story
from cogs.screens import diagrams
from cogs.screens.diagrams import Look
from cogs.screens.keypad import Draft, Route, keypad
from cogs.screens.names import DISCS, escape
from cogs.screens.post import Button, Post


def question(
    look: Look,
    exercise: Exercise,
    draft: Draft,
    rotation: str = "",
    *,
    missed: AnyMarked | None = None,
) -> Post:
    """`rotation` is what /puzzle was asked for. After a `missed` lesson, its answer is drawn."""
    words, board, given = look.words, exercise.board(draft.taps), (exercise.code, rotation)
    lines = [_title(look, exercise), f"{_disc(look, exercise)} {coaching.task(words, exercise)}"]
    if missed:
        lines.append("↩️ " + _starred(coaching.outcome(words, missed)))
    if exercise.dice:
        lines += _drafting(look, exercise, draft)
        route = Route("try", "answer", given)
        rows = keypad(words, route, exercise.turn(), draft, confirm=look.preferences.confirm)
    else:
        # Both look alike, so that neither seems to be the answer.
        choices = [
            Button(cube.label(words, choice), "answer-cube", (*given, choice), ButtonStyle.primary)
            for choice in board.state.cube_choices
        ]
        rows = [choices, []]
    if not exercise.lesson:
        rows[-1].append(Button(words("button-give-up"), "answer", (*given, "")))
    if look.has_touch_board:
        rows[-1].append(Button(words("button-open"), "open-exercise", given))
    best = missed.best if isinstance(missed, Marked) else None
    drawn = diagrams.loose_scene(look, board, best=best)
    return diagrams.post(look, lines, drawn, [row for row in rows if row])


def _drafting(look: Look, exercise: Exercise, draft: Draft) -> list[str]:
    words, turn, lines = look.words, exercise.turn(), []
    play = escape(words.notation(write_steps(draft.steps)))
    if draft.taps and turn.objection(turn.follow(draft.steps)) is None:
        lines.append(words("board-draft-complete", play=play))
    elif draft.taps:
        lines.append(words("board-draft", play=play))
    elif exercise.lesson and exercise.number < 3:
        lines.append("-# " + words("lesson-buttons"))
    if not exercise.lesson and (note := story.idle_die_note(words, turn, draft.steps)):
        lines.append(note)
    return lines


def verdict(look: Look, marked: AnyMarked, rotation: str) -> Post:
    words, exercise = look.words, marked.exercise
    mark = "✅" if marked.solved else "❌" if marked.played else "💡"
    lines = [_title(look, exercise), f"{mark} {coaching.outcome(words, marked)}"]
    if isinstance(marked, MarkedCube):
        drawn = diagrams.loose_scene(look, exercise.board())
    elif exercise.lesson and marked.played:
        drawn = diagrams.loose_scene(look, exercise.board((marked.played.steps,)))
    else:
        lines += diagrams.legend(look, exercise.game, marked.played, marked.best)
        drawn = diagrams.loose_scene(look, exercise.board(), marked.played, marked.best)
    lines += map(_starred, coaching.remarks(words, marked))
    return diagrams.post(look, lines, drawn, _onward(look, marked, rotation))


def daily(look: Look, exercise: Exercise) -> Post:
    """For the whole channel."""
    words = look.words
    lines = [
        _title(look, exercise),
        f"{_disc(look, exercise)} {coaching.task(words, exercise)}",
        "-# " + words("daily-how"),
    ]
    solve = Button(words("button-solve"), "exercise", (exercise.code,), ButtonStyle.success)
    return diagrams.post(look, lines, diagrams.loose_scene(look, exercise.board()), [[solve]])


def _starred(text: str) -> str:
    """A hit's star is no markdown."""
    return text.replace("*", r"\*")


def _title(look: Look, exercise: Exercise) -> str:
    return f"{'🎓' if exercise.lesson else '🧩'} **{coaching.title(look.words, exercise)}**"


def _disc(look: Look, exercise: Exercise) -> str:
    """The text board also needs to say which letter is the solver's."""
    disc = DISCS[exercise.side]
    return disc if look.as_picture else f"{disc} `{SYMBOLS[exercise.side]}`"


def _onward(look: Look, marked: AnyMarked, rotation: str) -> list[list[Button]]:
    words, exercise, main = look.words, marked.exercise, ButtonStyle.success
    what = following.onward(marked)
    if what == "next-puzzle":
        return [[Button(words("button-next-puzzle"), "puzzle", (rotation,), main)]]
    if what == "next-lesson" and exercise.following:
        return [[Button(words("button-next-lesson"), "exercise", (exercise.following.code,), main)]]
    if what == "first-game":
        others = [
            Button(words("button-learn", game=words(f"game-{key}")), "learn", (key,))
            for key in GAMES
            if key != exercise.game.key
        ]
        return [
            [Button(words("button-play-beginner"), "play", ("beginner", exercise.game.key), main)],
            others,
        ]
    buttons = []
    if what == "another-try":
        buttons.append(Button(words("button-try-again"), "exercise", (exercise.code,)))
    if exercise.moment:
        mistake = exercise.number, exercise.moment.state.seq
        buttons.append(Button(words("button-back-to-review"), "mistake", mistake, main))
    return [buttons]
