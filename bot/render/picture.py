"""A scene as a picture."""

from functools import cache
from itertools import product

from PIL import Image

from bot.render import paint, png, sprites, stamps
from bot.render.scene import Scene
from bot.render.surface import BANNER, HEIGHT, MIDDLE, WIDTH, Layout, empty_board
from bot.rules import BAR, GAMES, OFF
from bot.rules.events import SIDES, WHITE


def draw_board(scene: Scene) -> bytes:
    return png.encode(_compose(scene))


def draw_comparison(first: Scene, second: Scene) -> bytes:
    """Two boards side by side."""
    image = paint.mapped(Image.new("RGB", (2 * WIDTH + 16, HEIGHT), paint.NIGHT))
    image.paste(_compose(first), (0, 0))
    image.paste(_compose(second), (WIDTH + 16, 0))
    return png.encode(image)


@cache
def warm_up() -> None:
    """Draw each empty board, which is slow, so that no player has to wait for it."""
    for game, side, mirror in product(GAMES.values(), SIDES, (False, True)):
        _compose(Scene(game, game.start, side, mirror=mirror))


def _compose(scene: Scene) -> Image.Image:
    layout = Layout(scene.mirror)
    route = tuple(scene.spot(scene.mover, point) for point in range(24, 0, -1))
    image = empty_board(layout, route, scene.mover).copy()
    for spot, stack in scene.stacks():
        # A side waits on the bar beside the quarter where it will enter, and bears off at home.
        if spot == BAR:
            upper = stack.side == WHITE
        elif spot == OFF:
            upper = stack.side != WHITE
        else:
            upper = spot > 12
        y = MIDDLE + stamps.COLUMN[1] / (-2 if upper else 2)
        stamps.column(spot, stack, upper=upper).press(image, layout.x(spot), y)
    _dice(image, (layout.x(3) + layout.x(4)) // 2, scene)
    title = stamps.text(scene.title, 34, paint.FRAME, paint.FIELD, room=230)
    title.press(image, (layout.x(9) + layout.x(10)) / 2, MIDDLE)
    for side in SIDES:
        _banner(image, side, scene)
    return image


def _dice(image: Image.Image, centre: int, scene: Scene) -> None:
    unplayed = list(scene.unplayed)
    for index, face in reversed(list(enumerate(scene.dice))):
        used = face not in unplayed
        if not used:
            unplayed.remove(face)
        x = centre + (index - (len(scene.dice) - 1) / 2) * (sprites.DIE + 8)
        stamps.die(scene.mover, face, used=used).press(image, x, MIDDLE)


def _banner(image: Image.Image, side: int, scene: Scene) -> None:
    (name, note, score), y = scene.banners[side], BANNER // 2
    if side == WHITE:
        y = HEIGHT - y
    if side == scene.mover:
        ink, faint, ground = paint.NIGHT, paint.NIGHT, paint.AMBER
        image.paste(paint.palette_index(ground), (0, y - BANNER // 2, WIDTH, y + BANNER // 2))
    else:
        ink, faint, ground = paint.CREAM, paint.GREY, paint.NIGHT
    stamps.checker(side, ground).press(image, 34, y)
    right = WIDTH - 14
    for words, size, colour in ((score, 34, ink), (note, 25, faint)):
        right -= 22 + stamps.text(words, size, colour, ground).press(image, right, y, align=1)
    room = max(right - 62, 60) // 20 * 20  # in steps, so that the same stamp serves every turn
    stamps.text(name, 31, ink, ground, room).press(image, 68, y, align=0)
