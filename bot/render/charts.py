"""A line chart in the board's colours, for ratings and for winning chances."""

import io
from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw

from bot.render import paint, png

_WIDTH, _HEIGHT = 720, 400
_LEFT, _RIGHT, _TOP, _BOTTOM = 90, 700, 76, 340
_TITLE_ROOM = _WIDTH - 30


def stacked(charts: Sequence[bytes]) -> bytes:
    """One under another. Discord would crop two pictures to show them side by side."""
    image = paint.mapped(Image.new("RGB", (_WIDTH, _HEIGHT * len(charts))))
    for index, chart in enumerate(charts):
        image.paste(Image.open(io.BytesIO(chart)), (0, _HEIGHT * index))
    return png.encode(image)


def line_chart(
    title: str, values: Sequence[float], levels: Mapping[float, str], marks: Mapping[int, str]
) -> bytes:
    """`levels` label heights, and span the chart. `marks` label indexes of two or more `values`."""
    low, high = min(levels), max(levels)

    def x(index: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * index / (len(values) - 1)

    def y(value: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low)

    def draw(pen: ImageDraw.ImageDraw, scale: int) -> None:
        def line(points: list[tuple[float, float]], colour: paint.Colour, width: int) -> None:
            pen.line([(a * scale, b * scale) for a, b in points], colour, width * scale, "curve")

        faint = paint.blend(paint.GREY, paint.NIGHT, 0.75)
        for level in levels:
            line([(_LEFT, y(level)), (_RIGHT, y(level))], faint, 2)
        for index in marks:
            line([(x(index), _TOP), (x(index), _BOTTOM)], faint, 2)
        line([(x(index), y(value)) for index, value in enumerate(values)], paint.AMBER, 4)
        pen.circle((_RIGHT * scale, y(values[-1]) * scale), 8 * scale, paint.AMBER)

    image = Image.new("RGB", (_WIDTH, _HEIGHT), paint.NIGHT)
    lines = paint.smooth(image.size, draw)
    image.paste(lines, mask=lines)
    _write_title(image, title)
    for level, label in levels.items():
        paint.write(image, (_LEFT - 10, y(level)), label, 25, paint.GREY, align=1)
    free_from = 0.0
    for index, label in marks.items():
        if free_from <= x(index) <= _WIDTH - paint.font(25).getlength(label):
            width = paint.write(image, (x(index), _BOTTOM + 30), label, 25, paint.GREY, align=0)
            free_from = x(index) + width + 8
    return png.encode(paint.mapped(image))


def _write_title(image: Image.Image, title: str) -> None:
    """A long one takes two lines, as type small enough for one could not be read on a phone."""
    words, placed, size = title.split(), {34: title}, 28
    if paint.font(size).getlength(paint.drawable(title)) > _TITLE_ROOM:
        halves = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(len(words)))
        upper, lower = min(halves, key=lambda pair: max(map(paint.font(size).getlength, pair)))
        placed = {20: upper, 50: lower}
        size = min(paint.size_to_fit(line, 26, 18, _TITLE_ROOM) for line in (upper, lower))
    for height, line in placed.items():
        paint.write(image, (_WIDTH / 2, height), line, size, paint.CREAM, room=_TITLE_ROOM)
