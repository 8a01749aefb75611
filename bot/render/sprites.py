"""Checkers, dice and marks, each drawn smooth once."""

from functools import cache

from PIL import Image, ImageDraw

from bot.render import paint
from bot.render.paint import AMBER, CHECKERS, CREAM, FIELD, NIGHT, RED, RIMS, Colour, blend, smooth

CHECKER = 48
DIE = 52
CUBE = 46
TAG = 110, 32
_PIPS = {
    1: [4],
    2: [2, 6],
    3: [2, 4, 6],
    4: [0, 2, 6, 8],
    5: [0, 2, 4, 6, 8],
    6: [0, 2, 3, 5, 6, 8],
}
"""Places on a three-by-three grid, row by row."""


def label(text: str, size: int, colour: Colour, room: int = 1000) -> Image.Image:
    mask = paint.lettering(text, size, room)
    sprite = Image.new("RGBA", mask.size, colour)
    sprite.putalpha(mask)
    return sprite


@cache
def checker(side: int, *, ring: Colour | None = None, plain: bool = False) -> Image.Image:
    """A `ring` points it out. It is left `plain` to carry a number, a letter or a padlock."""

    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        _disc(pen, scale, 23.5, NIGHT if ring else RIMS[side])
        if ring:
            _disc(pen, scale, 22, ring)
            _disc(pen, scale, 17.5, NIGHT)
        _disc(pen, scale, 16.5 if ring else 21.5, CHECKERS[side])
        if not plain and not ring:
            _disc(pen, scale, 14.5, blend(CHECKERS[side], RIMS[side], 0.25))
            _disc(pen, scale, 13, CHECKERS[side])

    return smooth((CHECKER, CHECKER), draw)


@cache
def count(side: int, size: int) -> Image.Image:
    """The face of the checker that carries a tall stack's number."""
    sprite = smooth((CHECKER, CHECKER), lambda pen, scale: _disc(pen, scale, 15.5, CHECKERS[side]))
    return _written_on(sprite, label(str(size), 27, CHECKERS[1 - side]))


@cache
def departure_mark() -> Image.Image:
    """A dashed ring where a checker stood."""

    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        for colour, grown, width in ((NIGHT, 1, 5), (AMBER, 0, 3)):
            box = [(CHECKER / 2 + sign * (20 + grown)) * scale for sign in (-1, -1, 1, 1)]
            for angle in range(0, 360, 45):
                pen.arc(box, angle - 3 * grown, angle + 25 + 3 * grown, colour, width * scale)

    return smooth((CHECKER, CHECKER), draw)


def repeats(times: int) -> Image.Image:
    """For an arrow that several checkers followed."""
    return _written_on(_plate((42, 30), AMBER, NIGHT), label(f"×{times}", 26, NIGHT))


def mother_tag(words: str, side: int, *, pinned: bool) -> Image.Image:
    """In her own colour, or in red once she is pinned."""
    ground, ink = (RED, CREAM) if pinned else (CHECKERS[side], CHECKERS[1 - side])
    room = TAG[0] - 10
    size = paint.size_to_fit(words, 26, 18, room)
    return _written_on(_plate(TAG, ground, CREAM), label(words, size, ink, room))


@cache
def padlock(side: int) -> Image.Image:
    """To lay over a pinned checker of that side."""

    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        ink = CHECKERS[1 - side]
        pen.rounded_rectangle(
            [n * scale for n in (16, 9, 32, 32)], 8 * scale, None, ink, 7 * scale // 2
        )
        pen.rounded_rectangle([n * scale for n in (12, 20, 36, 37)], 3 * scale, ink)
        pen.ellipse([n * scale for n in (21, 25, 27, 32)], CHECKERS[side])

    return smooth((CHECKER, CHECKER), draw)


@cache
def die(side: int, face: int, *, used: bool) -> Image.Image:
    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        body, pip, edge = CHECKERS[side], CHECKERS[1 - side], NIGHT
        if used:
            body, pip = blend(body, FIELD, 0.75), blend(pip, FIELD, 0.75)
            edge = blend(edge, FIELD, 0.5)
        pen.rounded_rectangle(
            (0, 0, DIE * scale - 1, DIE * scale - 1), 10 * scale, body, edge, 2 * scale
        )
        for place in _PIPS[face]:
            x, y = (DIE / 2 + 13 * (step - 1) for step in (place % 3, place // 3))
            pen.circle((x * scale, y * scale), 5.2 * scale, pip)

    return smooth((DIE, DIE), draw)


def cube(value: int, *, offered: bool) -> Image.Image:
    size, body = (DIE + 12, AMBER) if offered else (CUBE, CHECKERS[0])

    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        box = 0, 0, size * scale - 1, size * scale - 1
        pen.rounded_rectangle(box, 6 * scale, body, NIGHT, 2 * scale)

    return _written_on(smooth((size, size), draw), label(str(value), size * 2 // 3, NIGHT, size))


@cache
def borne_off(side: int, *, arrived: bool) -> Image.Image:
    """A checker seen from its edge, in the tray."""

    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        rim = AMBER if arrived else RIMS[side]
        box = 0, 0, 38 * scale - 1, 12 * scale - 1
        pen.rounded_rectangle(box, 3 * scale, CHECKERS[side], rim, (3 if arrived else 1) * scale)

    return smooth((38, 12), draw)


def _plate(size: tuple[int, int], colour: Colour, rim: Colour) -> Image.Image:
    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        box = 0, 0, size[0] * scale - 1, size[1] * scale - 1
        pen.rounded_rectangle(box, 9 * scale, colour, rim, 2 * scale)

    return smooth(size, draw)


def _written_on(sprite: Image.Image, words: Image.Image) -> Image.Image:
    corner = (sprite.width - words.width) // 2, (sprite.height - words.height) // 2
    sprite.alpha_composite(words, corner)
    return sprite


def _disc(pen: ImageDraw.ImageDraw, scale: int, radius: float, colour: Colour) -> None:
    pen.circle(((CHECKER * scale - 1) / 2,) * 2, radius * scale, colour)
