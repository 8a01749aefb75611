"""A person's past matches, one step of a replay, and a whole game as an animated picture."""

from collections.abc import Sequence
from math import ceil

from discord import ButtonStyle

from bot.house.reasons.reason import Reason
from bot.locales import Words, words_for
from bot.render import Scene, draw_animation
from bot.rules.events import WHITE
from bot.rules.match import CubeTurned, GameResult, TurnTaken
from bot.service.reviews import verdicts
from bot.service.reviews.replays import Frame
from bot.store.matches import Match
from bot.telling import cube, reviewing, story
from bot.telling.labels import label
from bot.telling.names import plain_names
from bot.telling.reasons import explain
from cogs.screens import diagrams
from cogs.screens.diagrams import Look
from cogs.screens.names import DISCS, bold, bold_names, escape
from cogs.screens.post import Button, Post, Upload
from cogs.screens.scene import marked, scene_of
from cogs.screens.story import score_line, verdict_lines, void_lines

_MOST_ANIMATED = 200
"""Turns. A longer game leaves some out."""


def history(
    words: Words, user_id: int, found: list[Match], page: int, has_more: bool, *, own: bool
) -> Post:
    name = plain_names(words, found[0])[found[0].side_of(user_id) or WHITE]
    lines = [words("history-title", name=bold(name))]
    lines += [f"<t:{int(m.changed_at)}:d> {escape(label(words, m, user_id, 0))}" for m in found]
    opening = [
        Button(f"#{match.id}", "replay", (match.id, 0, ""), ButtonStyle.primary) for match in found
    ]
    turns = []
    if page:
        turns.append(Button(words("button-previous"), "history", (user_id, page - 1)))
    if has_more:
        turns.append(Button(words("button-next"), "history", (user_id, page + 1)))
    if own:
        turns.append(Button(words("button-own-errors"), "own-errors"))
    return Post("\n".join(lines), [opening[:4], opening[4:], turns])


def step(
    look: Look,
    match: Match,
    frames: list[Frame],
    index: int,
    user_id: int,
    reasons: Sequence[Reason],
) -> Post:
    """A turn is shown before it is played, with its play as arrows. `reasons` are a mistake's."""
    words, frame, viewer = look.words, frames[index], match.side_of(user_id) or WHITE
    names, entry, played, best = bold_names(words, match), frame.entry, None, None
    is_the_end = _ends_the_match(match, frame)
    lines = [
        *([] if is_the_end else void_lines(words, match)),
        words("replay-title", id=str(match.id), step=index + 1, steps=len(frames)),
        words("review-game", number=frame.state.game_number)
        + " · "
        + words(f"game-{entry.game.key}"),
    ]
    if isinstance(entry, GameResult):
        lines += _ending_lines(words, match, frame, entry)
    elif isinstance(entry, CubeTurned):
        lines.append(f"{DISCS[entry.side]} {cube.turned_line(words, entry, names[entry.side])}")
    else:
        played, text = entry.play, escape(story.play_text(words, entry, viewer))
        lines.append(
            f"{DISCS[entry.side]} {story.turn_line(words, entry, names[entry.side], text)}"
        )
    if (slip := verdicts.cube_moment_in(frame)) and slip.is_mistake:
        lines += ["⚠️ " + reviewing.cube_slip(words, slip), reviewing.cube_reason(words, slip)]
    if moment := verdicts.mistake_in(frame):
        best, game, own = moment.best, entry.game, moment.turn.side == viewer
        lines.append("⚠️ " + words("review-slip", loss=words.number(moment.verdict.loss, 3)))
        lines += [
            *diagrams.legend(look, game, played, best, own=own),
            explain(words, game, reasons, own=own),
        ]
    if match.winner is None and index == len(frames) - 1:
        lines.append(words("review-unfinished"))
    drawn = diagrams.scene(look, frame.board, plain_names(words, match), viewer, played, best)
    return diagrams.post(
        look,
        lines,
        _as_it_ended(words, drawn, match, frame),
        _buttons(look, match, frames, index, user_id),
    )


def animation(language: str, match: Match, frames: list[Frame], viewer: int) -> Post:
    """`frames` are those of one game. This is slow, so it is made in the replay worker."""
    words, last = words_for(language), frames[-1].entry
    names, scenes = plain_names(words, match), []
    for frame in [*frames[: -1 : ceil(len(frames) / _MOST_ANIMATED)], frames[-1]]:
        drawn = scene_of(words, frame.board, names, viewer, mirror=False)
        scenes.append(
            drawn._replace(played=frame.entry.play.steps)
            if isinstance(frame.entry, TurnTaken)
            else drawn
        )
    scenes[-1] = _as_it_ended(words, scenes[-1], match, frames[-1])
    alt = words("replay-alt", number=frames[-1].state.game_number, id=str(match.id))
    lines = [] if _ends_the_match(match, frames[-1]) else void_lines(words, match)
    lines.append(" – ".join(bold_names(words, match)))
    if isinstance(last, GameResult):
        lines += _ending_lines(words, match, frames[-1], last)
    else:
        lines.append(words("review-unfinished"))
    return Post("\n".join(lines), upload=Upload("game.gif", draw_animation(scenes), alt))


def _ends_the_match(match: Match, frame: Frame) -> bool:
    is_last = isinstance(frame.entry, GameResult) and frame.state.seq + 1 == match.seq
    return is_last and match.winner is not None


def _ending_lines(words: Words, match: Match, frame: Frame, result: GameResult) -> list[str]:
    names = bold_names(words, match)
    game = "🏁 " + story.result_line(words, result, names)
    if not _ends_the_match(match, frame):
        return [game]
    if result.is_played_out:
        winner = words("label-winner", name=names[result.winner or WHITE])
        return [game, *verdict_lines(words, match, winner)]
    return [
        *verdict_lines(words, match, *story.forfeit_lines(words, result, names)),
        words("board-score-stood"),
        score_line(names, frame.state.score),
    ]


def _as_it_ended(words: Words, drawn: Scene, match: Match, frame: Frame) -> Scene:
    """A match that ended by a forfeit is shown everywhere at the score where it stood."""
    if not (isinstance(result := frame.entry, GameResult) and _ends_the_match(match, frame)):
        return drawn
    if forfeit := not result.is_played_out:
        stood = zip(drawn.banners, frame.state.score, strict=True)
        white, black = (banner._replace(score=str(points)) for banner, points in stood)
        drawn = drawn._replace(banners=(white, black))
    void = match.unrated == "void"
    return marked(words, drawn, result.winner or WHITE, void=void, forfeit=forfeit)


def _buttons(
    look: Look, match: Match, frames: list[Frame], index: int, user_id: int
) -> list[list[Button]]:
    words, last, here = look.words, len(frames) - 1, (match.id, index)
    targets = {"first": 0, "previous": index - 1, "next": index + 1, "last": last}
    # Two buttons can lead to one step, and Discord wants their ids to differ, so each has its name.
    stepping = [
        Button(
            words(f"button-{name}"),
            "replay",
            (match.id, to, name),
            disabled=to == index or not 0 <= to <= last,
        )
        for name, to in targets.items()
    ]
    is_reviewed = any(frame.verdict for frame in frames)
    has_none = is_reviewed and not verdicts.from_frames(frames, match.winner).mistakes(
        verdicts.sides_for(match, user_id)
    )
    is_result = isinstance(frames[index].entry, GameResult)
    studying = [
        Button(
            words("button-next-mistake"),
            "replay-mistake",
            here,
            ButtonStyle.primary,
            disabled=has_none or not last,
        ),
        Button(words("button-copy"), "replay-copy", here, disabled=is_result),
    ]
    more = [Button(words("button-share-game"), "replay-share", here)] if look.may_attach else []
    if look.has_touch_board:
        more.append(Button(words("button-open"), "open-replay", here))
    if look.has_touch_board and match.side_of(user_id) is not None and not match.is_imported:
        more.append(Button(words("button-share-replay"), "share-replay", (match.id,)))
    return [stepping, studying, more]
