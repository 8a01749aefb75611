"""Parts of the board, already blended with what lies under them and mapped to the palette.

A board is then a few dozen byte copies, with no blending or colour matching left to do.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from bot.render import paint, piles, sprites
from bot.render.paint import Colour
from bot.render.piles import Pile
from bot.render.scene import Stack
from bot.render.surface import MIDDLE, POINT_WIDTH, TOP, Layout, wood
from bot.rules import BAR, OFF

COLUMN = POINT_WIDTH, MIDDLE - TOP
"""The size of a point, and of one side's share of the bar or the trays."""
_MARGINS = 2
"""The pixels that `paint.lettering` leaves beside a line."""
_MASK_BY_OPACITY = [0] + [255] * 255
"""By opacity, whether a pixel is stamped."""


class Stamp(NamedTuple):
    pixels: Image.Image
    mask: Image.Image | None
    """None if its ground is exactly what it will cover, which makes it much quicker to press."""
    size: tuple[int, int]
    """Of the sprite, before its empty margins were trimmed."""
    margins: tuple[int, int]

    @classmethod
    def of(cls, sprite: Image.Image, ground: Colour) -> "Stamp":
        blended = Image.new("RGB", sprite.size, ground)
        blended.paste(sprite, sprite)
        box = sprite.getbbox() or (0, 0, 1, 1)
        mask = sprite.crop(box).getchannel("A").point(_MASK_BY_OPACITY, "1")
        return cls(paint.mapped(blended.crop(box)), mask, sprite.size, box[:2])

    def press(self, image: Image.Image, x: float, y: float, align: float = 0.5) -> int:
        """Put it on a mapped image, centred in height, and return its width."""
        (width, height), (left, top) = self.size, self.margins
        corner = round(x - width * align) + left, round(y - height / 2) + top
        image.paste(self.pixels, corner, self.mask)
        return width


@lru_cache(maxsize=1024)
def text(words: str, size: int, ink: Colour, ground: Colour, room: int = 1000) -> Stamp:
    """A line too long for its `room` shrinks, by up to a third, before it is cut."""
    size = paint.size_to_fit(words, size, size * 2 // 3, room)
    return Stamp.of(sprites.label(words, size, ink, room), ground)


def press_figures(
    image: Image.Image, words: str, size: int, ink: Colour, ground: Colour, right: int, y: int
) -> int:
    """A line whose numbers change with each move, and so is pressed a digit at a time.

    Lettering it afresh would take longer than all the rest of the board. Returns its width.
    """
    width = 0
    for piece, space in reversed(re.findall(r"([0-9]|[^0-9]*[^0-9 ])( ?)", words)):
        width += len(space) * size // 4
        stamp = text(piece, size, ink, ground)
        width += stamp.press(image, right - width, y, align=1) - _MARGINS
    return width + _MARGINS


@cache
def checker(side: int, ground: Colour) -> Stamp:
    return Stamp.of(sprites.checker(side), ground)


@cache
def die(side: int, face: int, *, used: bool) -> Stamp:
    return Stamp.of(sprites.die(side, face, used=used), paint.FIELD)


@lru_cache(maxsize=32)
def cube(value: int, *, offered: bool) -> Stamp:
    return Stamp.of(sprites.cube(value, offered=offered), paint.FIELD if offered else paint.FRAME)


@cache
def count(side: int, size: int) -> Stamp:
    return Stamp.of(sprites.count(side, size), paint.CHECKERS[side])


@cache
def repeats(times: int) -> Stamp:
    return Stamp.of(sprites.repeats(times), paint.FIELD)


@lru_cache(maxsize=64)
def mother_tag(words: str, side: int, *, pinned: bool) -> Stamp:
    return Stamp.of(sprites.mother_tag(words, side, pinned=pinned), paint.FRAME)


def column(pile: Pile) -> Stamp:
    """A pile's checkers and marks, without the count of a tall one."""
    place = pile.place
    if place not in (OFF, BAR):
        # Points of one colour are alike, so the first two of each half stand for them all.
        odd, even = (13, 14) if pile.upper else (1, 2)
        place = odd if place % 2 else even
    return _column(place, pile.stack, pile.upper)


@lru_cache(maxsize=512)
def _column(place: int, stack: Stack, upper: bool) -> Stamp:
    pieces = _tray(stack) if place == OFF else _checkers(stack, piles.slots(place))
    width, height = COLUMN
    left, top = Layout(mirror=False).x(place) - width // 2, TOP if upper else MIDDLE
    image = wood(Layout(mirror=False)).crop((left, top, left + width, top + height))
    boxes = []
    for piece, depth in pieces:
        x, y = (width - piece.width) // 2, (depth if upper else height - depth) - piece.height // 2
        image.paste(piece, (x, y), piece)
        boxes.append((x, y, x + piece.width, y + piece.height))
    lefts, tops, rights, bottoms = zip(*boxes or [(0, 0, 0, 0)], strict=True)
    box = min(lefts), min(tops), max(rights), max(bottoms)
    return Stamp(paint.mapped(image.crop(box)), None, COLUMN, box[:2])


def _checkers(stack: Stack, slots: tuple[int, ...]) -> list[tuple[Image.Image, int]]:
    """Sprites from the bottom up, each with its depth."""
    pieces = []
    if stack.pinning:
        pinned, alarm = 1 - stack.side, paint.RED if stack.mother else None
        pieces.append((sprites.checker(pinned, ring=alarm, plain=True), slots[0]))
        pieces.append((sprites.padlock(pinned), slots[0]))
        slots = slots[1:]
    lone_mother = bool(stack.mother) and not stack.pinning
    drawn = slots[: stack.size]
    for from_top, depth in reversed(list(enumerate(reversed(drawn)))):
        ring = None
        if from_top < stack.hit:
            ring = paint.RED
        elif from_top < stack.arrived:
            ring = paint.AMBER
        plain = lone_mother or (from_top == 0 and stack.size > len(drawn))
        pieces.append((sprites.checker(stack.side, ring=ring, plain=plain), depth))
    if lone_mother:
        initial = sprites.label(stack.mother[0].upper(), 28, paint.CHECKERS[1 - stack.side])
        pieces.append((initial, slots[0]))
    pieces += [(sprites.departure_mark(), depth) for depth in slots[stack.size :][: stack.left]]
    return pieces


def _tray(stack: Stack) -> list[tuple[Image.Image, int]]:
    checkers = [
        (sprites.borne_off(stack.side, arrived=n >= stack.size - stack.arrived), 9 + piles.EDGE * n)
        for n in range(stack.size)
    ]
    total = sprites.label(str(stack.size), 26, paint.CREAM)
    return [*checkers, (total, piles.tray_count_depth(stack.size))]
