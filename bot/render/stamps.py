"""Parts of the board, already blended with what lies under them and mapped to the palette.

A board is then a few dozen byte copies, with no blending or colour matching left to do.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from bot.render import paint, sprites
from bot.render.paint import Colour
from bot.render.scene import Stack
from bot.render.surface import MIDDLE, POINT_WIDTH, TOP, Layout, wood
from bot.rules import BAR, OFF

COLUMN = POINT_WIDTH, MIDDLE - TOP
"""The size of a point, and of one side's share of the bar or the trays."""
_MOST_DRAWN, _MOST_ON_BAR = 5, 3
_SPACING = 45
_MASK_BY_OPACITY = [0] + [255] * 255
"""By opacity, whether a pixel is stamped."""


class Stamp(NamedTuple):
    pixels: Image.Image
    mask: Image.Image
    size: tuple[int, int]
    """Of the sprite, before its empty margins were trimmed."""
    margins: tuple[int, int]

    @classmethod
    def of(cls, sprite: Image.Image, ground: Image.Image | Colour) -> "Stamp":
        blended = Image.new("RGB", sprite.size)
        blended.paste(ground, (0, 0, *sprite.size))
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
    return Stamp.of(sprites.label(words, size, ink, room), ground)


@cache
def checker(side: int, ground: Colour) -> Stamp:
    return Stamp.of(sprites.checker(side), ground)


@cache
def die(side: int, face: int, *, used: bool) -> Stamp:
    return Stamp.of(sprites.die(side, face, used=used), paint.FIELD)


def column(spot: int, stack: Stack, *, upper: bool) -> Stamp:
    """A spot's checkers and marks, in the upper or the lower half of the board."""
    if spot not in (OFF, BAR):
        # Points of one colour are alike, so the first two of each half stand for them all.
        odd, even = (13, 14) if upper else (1, 2)
        spot = odd if spot % 2 else even
    return _column(spot, stack, upper)


@lru_cache(maxsize=512)
def _column(spot: int, stack: Stack, upper: bool) -> Stamp:
    sprite, (width, height) = Image.new("RGBA", COLUMN), COLUMN
    base, direction = (0, 1) if upper else (height, -1)
    if spot == OFF:
        pieces = _tray(stack)
    elif spot == BAR:
        base, direction = height - base - direction * 60, -direction
        pieces = _pile(stack, _MOST_ON_BAR)
    else:
        pieces = _pile(stack, _MOST_DRAWN)
    for piece, distance in pieces:
        y = base + direction * distance
        sprite.alpha_composite(piece, ((width - piece.width) // 2, y - piece.height // 2))
    layout = Layout(mirror=False)
    left, top = layout.x(spot) - width // 2, TOP if upper else MIDDLE
    return Stamp.of(sprite, wood(layout).crop((left, top, left + width, top + height)))


def _pile(stack: Stack, most: int) -> list[tuple[Image.Image, int]]:
    """Sprites from the bottom up, each with its distance from the base."""
    slots = [sprites.CHECKER // 2 + _SPACING * n for n in range(most)]
    pieces = []
    if stack.pinning:
        pinned, at = 1 - stack.side, slots.pop(0)
        pieces += [(sprites.checker(pinned, plain=True), at), (sprites.padlock(pinned), at)]
    drawn = slots[: stack.size]
    for index, at in enumerate(drawn, start=1):
        counted = index == len(drawn) < stack.size
        arrived = index > len(drawn) - stack.arrived
        pieces.append((sprites.checker(stack.side, arrived=arrived, plain=counted), at))
        if counted:
            pieces.append((sprites.label(str(stack.size), 27, paint.CHECKERS[1 - stack.side]), at))
    pieces += [(sprites.departure_mark(), at) for at in slots[stack.size :][: stack.left]]
    if stack.left and stack.size >= len(slots):
        pieces.append((sprites.departure_mark(13), slots[-1] + 38))
    return pieces


def _tray(stack: Stack) -> list[tuple[Image.Image, int]]:
    checkers = [
        (sprites.borne_off(stack.side, arrived=n >= stack.size - stack.arrived), 9 + 14 * n)
        for n in range(stack.size)
    ]
    return [*checkers, (sprites.label(str(stack.size), 26, paint.CREAM), 20 + 14 * stack.size)]
