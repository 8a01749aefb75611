"""A tournament's bracket or table, in lettering that can be read at half size, as on a phone."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.render import paint, png
from bot.render.shortening import shortened

_WIDTH, _MARGIN, _TOP = 720, 8, 104
_LETTERS, _SMALLEST_LETTERS = 24, 22
_ROW, _BOX_GAP, _COLUMN_GAP = 30, 8, 14
_MOST_IN_A_COLUMN = 8
"""Pairs. A round with more is drawn in two halves that face each other."""
_LONGEST_TABLE = 16
"""Rows. A longer table is drawn in two halves, with only its first two figures."""
_FAINT = paint.blend(paint.GREY, paint.NIGHT, 0.5)


class Entry(NamedTuple):
    """A player's line in a bracket or a table."""

    name: str = ""
    figures: Sequence[str] = ()
    bright: bool = False
    faded: bool = False
    struck: bool = False
    number: int = 0
    """Whose line it is, such as their seed. Names that have one are kept distinct when cut."""


class Round(NamedTuple):
    heading: str
    pairs: Sequence[tuple[Entry, Entry]]


def draw_bracket(title: str, rounds: Sequence[Round], key: str = "") -> bytes:
    """Each round has half the pairs of the one before. Only the first few that fit are drawn."""
    halved = len(rounds[0].pairs) > _MOST_IN_A_COLUMN
    rounds = rounds[: 2 if halved else 4]
    halves = 2 if halved else 1
    columns = halves * len(rounds)
    width = (_WIDTH - 2 * _MARGIN - (columns - 1) * _COLUMN_GAP) // columns
    height = len(rounds[0].pairs) // halves * (2 * _ROW + _BOX_GAP)
    image = _sheet(title, height, key)
    entries = [entry for each in rounds for pair in each.pairs for entry in pair]
    letters = paint.font(_LETTERS)
    widest = max(sum(letters.getlength(figure) + 4 for figure in e.figures) for e in entries)
    names = _names(entries, width - 10 - widest)
    for half in range(halves):
        for number, (heading, pairs) in enumerate(rounds):
            column = columns - 1 - number if half else number
            left = _MARGIN + column * (width + _COLUMN_GAP)
            _write(image, (left + width / 2, _TOP - 22), heading, paint.GREY, 0.5, width)
            count = len(pairs) // halves
            for index, pair in enumerate(pairs[half * count : (half + 1) * count]):
                middle = round(_TOP + height * (index + 0.5) / count)
                if number:
                    edge = left + width if half else left
                    _join(image, edge, middle, height // count // 4, 1 if half else -1)
                _draw_pair(image, pair, names, left, middle, width)
    return png.encode(paint.mapped(image))


def draw_table(
    title: str, headings: Sequence[str], entries: Sequence[Entry], key: str = ""
) -> bytes:
    """The rows are numbered from 1. Each has a figure for each heading."""
    halves = 2 if len(entries) > _LONGEST_TABLE else 1
    shown, step, row = (2, 50, _ROW) if halves == 2 else (len(headings), 74, _ROW + 8)
    count = -(-len(entries) // halves)
    width = (_WIDTH - 2 * _MARGIN - (halves - 1) * _COLUMN_GAP) // halves
    image = _sheet(title, count * row, key)
    room = width - 44 - shown * step
    names = _names(entries, room)
    for half in range(halves):
        left = _MARGIN + half * (width + _COLUMN_GAP)
        centres = [left + width - step * (shown - index - 0.5) for index in range(shown)]
        for centre, heading in zip(centres, headings, strict=False):
            _write(image, (centre, _TOP - 22), heading, paint.GREY, 0.5, step)
        for index, entry in enumerate(entries[half * count : (half + 1) * count]):
            top = _TOP + index * row
            if index % 2 == 0:
                image.paste(paint.FRAME, (left, top, left + width, top + row))
            y, ink = top + row / 2, _ink(entry)
            _write(image, (left + 34, y), str(half * count + index + 1), paint.GREY, 1, 34)
            _write_name(image, (left + 44, y), entry, names, room)
            for centre, figure in zip(centres, entry.figures, strict=False):
                _write(image, (centre, y), figure, ink if centre == centres[0] else paint.GREY)
    return png.encode(paint.mapped(image))


def _sheet(title: str, height: int, key: str) -> Image.Image:
    """With any key to its marks at the foot."""
    foot = _ROW + _MARGIN if key else 0
    image = Image.new("RGB", (_WIDTH, _TOP + height + foot + _MARGIN), paint.NIGHT)
    _write(image, (_WIDTH / 2, image.height - _MARGIN - _ROW / 2), key, paint.GREY)
    size = paint.size_to_fit(title, 30, _SMALLEST_LETTERS, _WIDTH - 30)
    paint.write(image, (_WIDTH / 2, 34), title, size, paint.CREAM, room=_WIDTH - 30)
    return image


def _draw_pair(
    image: Image.Image,
    pair: tuple[Entry, Entry],
    names: dict[int, str],
    left: int,
    middle: int,
    width: int,
) -> None:
    image.paste(paint.FRAME, (left, middle - _ROW, left + width, middle + _ROW))
    for entry, y in zip(pair, (middle - _ROW / 2, middle + _ROW / 2), strict=True):
        ink, room = _ink(entry), width - 10
        for figure in entry.figures:
            room -= _write(image, (left + width - 4, y), figure, ink, 1) + 2
        _write_name(image, (left + 5, y), entry, names, room)


def _names(entries: Iterable[Entry], room: float) -> dict[int, str]:
    """By number, so that a player is written the same way in every round."""
    whole = {entry.number: paint.drawable(entry.name) for entry in entries if entry.number}
    return shortened(whole, lambda text: paint.font(_SMALLEST_LETTERS).getlength(text) <= room)


def _write_name(
    image: Image.Image, at: tuple[int, float], entry: Entry, names: dict[int, str], room: int
) -> None:
    ink, (left, y) = _ink(entry), at
    width = _write(image, at, names.get(entry.number, entry.name), ink, 0, room)
    if entry.struck:
        image.paste(ink, (left, round(y), left + width, round(y) + 2))


def _join(image: Image.Image, edge: int, middle: int, reach: int, direction: int) -> None:
    """The fork from a pair's edge to the two pairs that lead to it."""
    fork, far = edge + direction * _COLUMN_GAP // 2, edge + direction * _COLUMN_GAP
    above, below = middle - reach, middle + reach
    pen = ImageDraw.Draw(image)
    pen.line([(far, above), (fork, above), (fork, below), (far, below)], _FAINT, 2)
    pen.line([(fork, middle), (edge, middle)], _FAINT, 2)


def _ink(entry: Entry) -> paint.Colour:
    if entry.bright:
        return paint.AMBER
    return paint.blend(paint.GREY, paint.FRAME, 0.25) if entry.faded else paint.CREAM


def _write(
    image: Image.Image,
    at: tuple[float, float],
    text: str,
    colour: paint.Colour,
    align: float = 0.5,
    room: int = _WIDTH,
) -> int:
    size = paint.size_to_fit(text, _LETTERS, _SMALLEST_LETTERS, room)
    return paint.write(image, at, text, size, colour, align, room)
