"""The empty board: where everything lies, the numbers, and the way round.

A place is a point as the side at the bottom numbers it, or the bar, or the trays.
"""

from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.render import paint
from bot.rules import BAR, HOME, OFF

WIDTH, HEIGHT = 720, 716
"""Twice a small phone's width, so that it is sharp there."""
BANNER, LABELS = 52, 32
TOP, BOTTOM = BANNER + LABELS, HEIGHT - BANNER - LABELS
MIDDLE = HEIGHT // 2
POINT_WIDTH, POINT_LENGTH = 50, 220
TRAY = paint.blend(paint.NIGHT, paint.FRAME, 0.5)
_TRAY_WIDTH = 42
_HALF = 6 * POINT_WIDTH
_ROUTE = paint.blend(paint.FRAME, paint.FIELD, 0.5)


class Layout(NamedTuple):
    mirror: bool
    diagonal: bool = False
    """The homes are in opposite corners, so each end has a tray. The unused bar makes room."""

    def x(self, place: int, *, upper: bool = False) -> int:
        """The centre of a place. `upper` chooses between the two trays."""
        edge, bar, tray = (52, 16, 26) if self.diagonal else (10, 50, 30)
        if place == OFF:
            x = tray if self.diagonal and upper else WIDTH - tray
        elif place == BAR:
            x = edge + _HALF + bar // 2
        else:
            column = place - 13 if place > 12 else 12 - place
            x = edge + column * POINT_WIDTH + POINT_WIDTH // 2
            if column >= 6:
                x += bar
        return WIDTH - x if self.mirror else x

    @staticmethod
    def edge(place: int) -> tuple[int, int]:
        """The y of a point's base, and the direction in which it reaches."""
        return (TOP, 1) if place > 12 else (BOTTOM, -1)

    def number_at(self, place: int) -> tuple[int, int]:
        """Where a point's number is written."""
        base, direction = self.edge(place)
        return self.x(place), base - direction * LABELS // 2


@cache
def empty_board(layout: Layout, route: tuple[int, ...]) -> Image.Image:
    """`route` holds the places of the side whose numbers are shown, from its 24 to its 1."""
    image = wood(layout).copy()
    arrow = paint.smooth((WIDTH, 100), lambda pen, scale: _route(pen, scale, layout, route))
    image.paste(arrow, (0, MIDDLE - 50), arrow)
    for number, place in enumerate(reversed(route), start=1):
        colour = paint.AMBER if number <= HOME else paint.CREAM
        paint.write(image, layout.number_at(place), str(number), 26, colour)
    return paint.mapped(image)


@cache
def wood(layout: Layout) -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT), paint.NIGHT)
    image.paste(paint.FRAME, (0, BANNER, WIDTH, HEIGHT - BANNER))
    for upper, top, bottom in ((True, TOP, MIDDLE - 20), (False, MIDDLE + 20, BOTTOM)):
        left = layout.x(OFF, upper=upper) - _TRAY_WIDTH // 2
        image.paste(TRAY, (left, top, left + _TRAY_WIDTH, bottom))
    for place in range(1, BAR):
        point, left = _point(paint.POINTS[place % 2]), layout.x(place) - POINT_WIDTH // 2
        if place > 12:
            image.paste(point, (left, TOP))
        else:
            image.paste(point.transpose(Image.Transpose.FLIP_TOP_BOTTOM), (left, MIDDLE))
    return image


@cache
def _point(colour: paint.Colour) -> Image.Image:
    """One that hangs from the top, on its strip of the field."""

    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        pen.rectangle((0, 0, POINT_WIDTH * scale, MIDDLE * scale), paint.FIELD)
        corners = (2, 0), (POINT_WIDTH - 2, 0), (POINT_WIDTH / 2, POINT_LENGTH)
        pen.polygon([(x * scale, y * scale) for x, y in corners], colour)

    return paint.smooth((POINT_WIDTH, MIDDLE - TOP), draw).convert("RGB")


def _route(pen: ImageDraw.ImageDraw, scale: int, layout: Layout, route: tuple[int, ...]) -> None:
    """A line from the first point, round the far end and into home, faint beside a play's."""
    start, bend, end = (layout.x(place) for place in (route[0], route[11], route[-2]))
    out, back = (50 - 36 * layout.edge(place)[1] for place in (route[0], route[-1]))
    heading = 1 if end > bend else -1
    inner = bend + 36 * heading

    def scaled(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return [(x * scale, y * scale) for x, y in points]

    for x, y in ((start, out), (end - 8 * heading, back)):
        pen.line(scaled((x, y), (inner, y)), _ROUTE, 4 * scale)
    pen.arc(
        scaled((inner - 38, 12), (inner + 38, 88)), 90 * heading, -90 * heading, _ROUTE, 4 * scale
    )
    pen.circle((start * scale, out * scale), 6 * scale, _ROUTE)
    tip, tail = end + 14 * heading, end - 12 * heading
    pen.polygon(scaled((tip, back), (tail, back - 9), (tail, back + 9)), _ROUTE)
