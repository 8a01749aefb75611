"""The empty board: where everything lies, the numbers, and the way the mover goes."""

from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.render import paint
from bot.rules import BAR, HOME, OFF
from bot.rules.events import WHITE

WIDTH, HEIGHT = 720, 716
"""Twice a small phone's width, so that it is sharp there."""
BANNER, LABELS = 52, 32
TOP, BOTTOM = BANNER + LABELS, HEIGHT - BANNER - LABELS
MIDDLE = HEIGHT // 2
POINT_WIDTH, POINT_LENGTH = 50, 220
_EDGE, _BAR_WIDTH, _TRAY_WIDTH = 10, 50, 44
_HALF = 6 * POINT_WIDTH


class Layout(NamedTuple):
    mirror: bool

    def x(self, spot: int) -> int:
        """The centre of one of White's points, the bar or the trays."""
        if spot == OFF:
            x = WIDTH - 8 - _TRAY_WIDTH // 2
        elif spot == BAR:
            x = _EDGE + _HALF + _BAR_WIDTH // 2
        else:
            column = spot - 13 if spot > 12 else 12 - spot
            x = _EDGE + column * POINT_WIDTH + POINT_WIDTH // 2
            if column >= 6:
                x += _BAR_WIDTH
        return WIDTH - x if self.mirror else x

    @staticmethod
    def edge(spot: int) -> tuple[int, int]:
        """The y of a point's base, and the direction in which it reaches."""
        return (TOP, 1) if spot > 12 else (BOTTOM, -1)


@cache
def empty_board(layout: Layout, route: tuple[int, ...], side: int) -> Image.Image:
    """`route` holds White's numbers for the points of `side`, from its 24 to its 1."""
    image = wood(layout).copy()
    arrow = paint.smooth((WIDTH, 100), lambda pen, scale: _arrow(pen, scale, layout, route, side))
    image.paste(arrow, (0, MIDDLE - 50), arrow)
    for label, spot in enumerate(reversed(route), start=1):
        base, direction = layout.edge(spot)
        colour = paint.AMBER if label <= HOME else paint.CREAM
        paint.write(image, (layout.x(spot), base - direction * LABELS / 2), str(label), 26, colour)
    return paint.mapped(image)


@cache
def wood(layout: Layout) -> Image.Image:
    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        def rectangle(
            left: float, top: float, right: float, bottom: float, colour: paint.Colour
        ) -> None:
            pen.rectangle(
                (left * scale, top * scale, right * scale - 1, bottom * scale - 1), colour
            )

        rectangle(0, 0, WIDTH, HEIGHT, paint.NIGHT)
        rectangle(0, BANNER, WIDTH, HEIGHT - BANNER, paint.FRAME)
        tray, reach = layout.x(OFF), _TRAY_WIDTH // 2 - 1
        for top, bottom in ((TOP, MIDDLE - 20), (MIDDLE + 20, BOTTOM)):
            rectangle(
                tray - reach, top, tray + reach, bottom, paint.blend(paint.NIGHT, paint.FRAME, 0.5)
            )
        for spot in range(1, BAR):
            x, (base, direction) = layout.x(spot), layout.edge(spot)
            top, bottom = sorted((base, MIDDLE))
            rectangle(x - POINT_WIDTH / 2, top, x + POINT_WIDTH / 2, bottom, paint.FIELD)
            corners = (x - 23, base), (x + 23, base), (x, base + direction * POINT_LENGTH)
            pen.polygon([(a * scale, b * scale) for a, b in corners], paint.POINTS[spot % 2])

    return paint.smooth((WIDTH, HEIGHT), draw).convert("RGB")


def _arrow(
    pen: ImageDraw.ImageDraw, scale: int, layout: Layout, route: tuple[int, ...], side: int
) -> None:
    """A line from the mover's first point, round the far end, and into their home."""
    start, bend, end = (layout.x(spot) for spot in (route[0], route[11], route[-2]))
    out, back = (50 - 36 * layout.edge(spot)[1] for spot in (route[0], route[-1]))
    heading = 1 if end > bend else -1
    colour = paint.CREAM if side == WHITE else paint.blend(paint.NIGHT, paint.FIELD, 0.25)
    inner = bend + 36 * heading

    def scaled(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return [(x * scale, y * scale) for x, y in points]

    for x, y in ((start, out), (end - 8 * heading, back)):
        pen.line(scaled((x, y), (inner, y)), colour, 4 * scale)
    pen.arc(
        scaled((inner - 38, 12), (inner + 38, 88)), 90 * heading, -90 * heading, colour, 4 * scale
    )
    pen.circle((start * scale, out * scale), 6 * scale, colour)
    tip, tail = end + 14 * heading, end - 12 * heading
    pen.polygon(scaled((tip, back), (tail, back - 12), (tail, back + 12)), colour)
