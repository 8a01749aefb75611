"""The colours, the palette that holds their blends, and the lettering."""

import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]

NIGHT: Colour = (28, 24, 24)
FRAME: Colour = (72, 44, 28)
FIELD: Colour = (208, 168, 116)
POINTS: tuple[Colour, Colour] = ((152, 72, 48), (56, 112, 116))
CHECKERS: tuple[Colour, Colour] = ((252, 248, 236), NIGHT)
RIMS: tuple[Colour, Colour] = (FRAME, (200, 192, 180))
CREAM = CHECKERS[0]
GREY = RIMS[1]
AMBER: Colour = (252, 196, 40)
RED: Colour = (232, 28, 36)
BLUE: Colour = (72, 176, 252)

_BLENDS = [
    *((ink, ground) for ink in (CREAM, NIGHT, AMBER, FRAME, GREY) for ground in (FIELD, *POINTS)),
    *((ink, ground) for ink in (CREAM, AMBER, GREY) for ground in (NIGHT, FRAME)),
    *((FIELD, point) for point in POINTS),
    *((RED, ground) for ground in (CREAM, NIGHT, FRAME)),
    (CREAM, AMBER),
    (NIGHT, FRAME),
    (BLUE, NIGHT),
]
"""The pairs of colours that meet at a smooth edge. The palette holds the shades between them."""
_SHADES = 4
_SMOOTHING = 4
_STRIP = 32


def blend(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def smooth(size: tuple[int, int], draw: Callable[[ImageDraw.ImageDraw, int], None]) -> Image.Image:
    """Draw larger, by the scale that `draw` is given, and shrink, as Pillow's edges are jagged."""
    image = Image.new("RGBA", (size[0] * _SMOOTHING, size[1] * _SMOOTHING))
    draw(ImageDraw.Draw(image), _SMOOTHING)
    shrunk = Image.new("RGBA", size)
    for top in range(0, size[1], _STRIP):  # Shrinking makes a copy, which for a chart is 18 MB.
        strip = image.crop((0, top * _SMOOTHING, image.width, (top + _STRIP) * _SMOOTHING))
        shrunk.paste(strip.reduce(_SMOOTHING), (0, top))
    return shrunk


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    path = files("font_roboto") / "files" / "Roboto-Bold.ttf"
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


def drawable(text: str) -> str:
    """What the font can draw of a text: Latin, Greek and Cyrillic. The rest is left out."""
    letters = (c if _has_glyph(c) else _plainer(c) for c in unicodedata.normalize("NFKC", text))
    return " ".join("".join(letters).split())


def write(
    image: Image.Image,
    at: tuple[float, float],
    text: str,
    size: int,
    colour: Colour,
    align: float = 0.5,
    room: int = 1000,
) -> int:
    """Write a line, centred in height, and return its width. `align` is 0 for left, 1 for right."""
    mask = lettering(text, size, room)
    image.paste(colour, (round(at[0] - mask.width * align), round(at[1] - mask.height / 2)), mask)
    return mask.width


def mapped(image: Image.Image) -> Image.Image:
    """One fixed palette makes a file a third of the size, in a tenth of the time."""
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def palette_index(colour: Colour) -> int:
    return mapped(Image.new("RGB", (1, 1), colour)).tobytes()[0]


@cache
def _palette() -> Image.Image:
    shades = (blend(*pair, step / _SHADES) for pair in _BLENDS for step in range(_SHADES + 1))
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in dict.fromkeys(shades) for channel in colour])
    return image


def size_to_fit(text: str, size: int, smallest: int, room: int) -> int:
    """The largest size, from `size` down to `smallest`, at which a line needs no cutting."""
    text = drawable(text)
    while size > smallest and font(size).getlength(text) > room:
        size -= 1
    return size


def lettering(text: str, size: int, room: int) -> Image.Image:
    """A line as a mask, cut short if it is wider than `room`."""
    text = drawable(text)
    while font(size).getlength(text) > room and len(text) > 1:
        text = text[:-2] + "…"
    mask = Image.new("L", (int(font(size).getlength(text)) + 2, size * 3 // 2))
    ImageDraw.Draw(mask).text((1, mask.height // 2), text, 255, font(size), "lm")
    return mask


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    def shape(text: str) -> bytes:
        return bytes(font(24).getmask(text))

    return character.isprintable() and shape(character) != shape("\uffff")


def _plainer(character: str) -> str:
    return "".join(filter(_has_glyph, unicodedata.normalize("NFD", character)[:1]))
