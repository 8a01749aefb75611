"""A board that belongs to no running match, with a play or two drawn on it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.locales import Words
from bot.render import Scene, draw_board
from bot.rules import Game, Play
from bot.rules.events import WHITE
from bot.service.views import BoardView
from bot.store.players import Preferences
from bot.telling.coaching import written
from cogs.screens.names import escape
from cogs.screens.post import Button, Post, Upload
from cogs.screens.scene import alt_text, as_text, scene_of

Rows = Sequence[Sequence[Button]]


class Look(NamedTuple):
    """How a person is shown things, here."""

    words: Words
    preferences: Preferences
    may_attach: bool
    has_touch_board: bool = False

    @property
    def as_picture(self) -> bool:
        return self.may_attach and self.preferences.style == "picture"


def scene(
    look: Look,
    board: BoardView,
    names: tuple[str, str],
    viewer: int,
    played: Play | None = None,
    best: Play | None = None,
) -> Scene:
    """The plays start from the position on the board. If they are the same, only one is drawn."""
    return scene_of(look.words, board, names, viewer, look.preferences.mirror)._replace(
        played=played.steps if played and played != best else (), best=best.steps if best else ()
    )


def loose_scene(
    look: Look,
    board: BoardView,
    played: Play | None = None,
    best: Play | None = None,
    *,
    names: tuple[str, str] | None = None,
) -> Scene:
    """With no score. Without `names`, the mover is "you"."""
    you, opponent = look.words("banner-you"), look.words("banner-opponent")
    names = names or ((you, opponent) if board.side == WHITE else (opponent, you))
    drawn = scene(look, board, names, board.side, played, best)
    white, black = (banner._replace(score="") for banner in drawn.banners)
    return drawn._replace(banners=(white, black))


def legend(
    look: Look, game: Game, played: Play | None, best: Play, *, own: bool = True
) -> list[str]:
    """The plays in words, each with the colour of its arrows."""
    words = look.words

    def text(play: Play) -> str:
        return f"**{escape(written(words, game, play, own=own))}**"

    lines = ["🟦 " + words("review-best", play=text(best))]
    if played and played != best:
        lines.insert(0, "🟨 " + words("review-played", play=text(played)))
        if look.as_picture and {step[:2] for step in played.steps} & {
            step[:2] for step in best.steps
        }:
            lines.append("-# ⬜ " + words("review-both"))
    return lines


def post(look: Look, lines: list[str], drawn: Scene, rows: Rows = ()) -> Post:
    words = look.words
    if look.as_picture:
        return Post(
            "\n".join(lines), rows, Upload("board.png", draw_board(drawn), alt_text(words, drawn))
        )
    return Post("\n".join([*lines, as_text(words, drawn)]), rows)
