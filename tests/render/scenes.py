"""Scenes to draw, and ways to read a picture back."""

import io

from PIL import Image

from bot.render import Scene, draw_board
from bot.rules import GAMES


def scene(key, position=None, **details):
    game = GAMES[key]
    return Scene(game, game.parse_position(position) if position else game.start, **details)


def picture(shown):
    return Image.open(io.BytesIO(draw_board(shown))).convert("RGB")


def amount(image, colour, box=None):
    """How many pixels have that colour."""
    return sum(count for count, found in image.crop(box).getcolors() if found == colour)


def around(x, y, reach):
    return x - reach, y - reach, x + reach, y + reach
