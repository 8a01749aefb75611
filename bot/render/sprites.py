"""Checkers, dice and marks, each drawn smooth once."""

from functools import cache

from PIL import Image, ImageDraw

from bot.render.paint import AMBER, CHECKERS, FIELD, NIGHT, RIMS, Colour, blend, lettering, smooth

CHECKER = 48
DIE = 52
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
    mask = lettering(text, size, room)
    sprite = Image.new("RGBA", mask.size, colour)
    sprite.putalpha(mask)
    return sprite


@cache
def checker(side: int, *, arrived: bool = False, plain: bool = False) -> Image.Image:
    """One that has just `arrived` wears a dot, or a ring if it is left `plain` for a number."""

    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        _disc(pen, scale, 23.5, RIMS[side])
        if arrived:
            _disc(pen, scale, 23.5, NIGHT)
            _disc(pen, scale, 22, AMBER)
        _disc(pen, scale, 17.5 if arrived else 21.5, CHECKERS[side])
        if arrived and not plain:
            _disc(pen, scale, 8, NIGHT)
            _disc(pen, scale, 6.5, AMBER)
        elif not plain:
            _disc(pen, scale, 14.5, blend(CHECKERS[side], RIMS[side], 0.25))
            _disc(pen, scale, 13, CHECKERS[side])

    return smooth((CHECKER, CHECKER), draw)


@cache
def departure_mark(radius: int = 21) -> Image.Image:
    """A dashed ring where a checker stood."""

    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        for colour, grown, width in ((NIGHT, 1.2, 6.4), (AMBER, 0, 4)):
            box = [(CHECKER / 2 + sign * (radius + grown)) * scale for sign in (-1, -1, 1, 1)]
            for angle in range(0, 360, 45):
                pen.arc(
                    box, angle - 3 * grown, angle + 27 + 3 * grown, colour, round(width * scale)
                )

    return smooth((CHECKER, CHECKER), draw)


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


@cache
def borne_off(side: int, *, arrived: bool) -> Image.Image:
    """A checker seen from its edge, in the tray."""

    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        rim = AMBER if arrived else RIMS[side]
        box = 0, 0, 38 * scale - 1, 12 * scale - 1
        pen.rounded_rectangle(box, 3 * scale, CHECKERS[side], rim, (3 if arrived else 1) * scale)

    return smooth((38, 12), draw)


def _disc(pen: ImageDraw.ImageDraw, scale: int, radius: float, colour: Colour) -> None:
    pen.circle(((CHECKER * scale - 1) / 2,) * 2, radius * scale, colour)
