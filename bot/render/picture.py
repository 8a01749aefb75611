"""A scene as a picture."""

from PIL import Image

from bot.render import paint, sprites
from bot.render.scene import Scene, Stack
from bot.render.sprites import paste
from bot.render.surface import BANNER, BOTTOM, HEIGHT, MIDDLE, TOP, WIDTH, Layout, empty_board
from bot.rules import BAR, OFF
from bot.rules.events import SIDES, WHITE

_MOST_DRAWN = 5
_SPACING = 45


def draw_board(scene: Scene) -> bytes:
    return paint.png(_compose(scene))


def draw_comparison(first: Scene, second: Scene) -> bytes:
    """Two boards side by side."""
    image = Image.new("RGB", (2 * WIDTH + 16, HEIGHT), paint.NIGHT)
    image.paste(_compose(first), (0, 0))
    image.paste(_compose(second), (WIDTH + 16, 0))
    return paint.png(image)


def _compose(scene: Scene) -> Image.Image:
    layout = Layout(scene.mirror)
    route = tuple(scene.spot(scene.mover, point) for point in range(24, 0, -1))
    image = empty_board(layout, route, scene.mover).copy()
    for spot, stack in scene.stacks():
        x = layout.x(spot)
        if spot == OFF:
            _tray(image, x, stack)
        elif spot == BAR:
            # Each side waits beside the quarter where it will enter.
            direction = -1 if stack.side == WHITE else 1
            _stack(image, x, MIDDLE + direction * 60, direction, stack, most=3)
        else:
            _stack(image, x, *layout.edge(spot), stack, _MOST_DRAWN)
    _dice(image, (layout.x(3) + layout.x(4)) // 2, scene)
    paint.write(
        image, ((layout.x(9) + layout.x(10)) / 2, MIDDLE), scene.title, 34, paint.FRAME, room=230
    )
    for side in SIDES:
        _banner(image, side, scene)
    return image


def _stack(image: Image.Image, x: int, base: int, direction: int, stack: Stack, most: int) -> None:
    slots = [base + direction * (sprites.CHECKER // 2 + _SPACING * n) for n in range(most)]
    if stack.pinning:
        y = slots.pop(0)
        paste(image, sprites.checker(1 - stack.side, plain=True), x, y)
        paste(image, sprites.padlock(1 - stack.side), x, y)
    drawn = slots[: stack.size]
    for index, y in enumerate(drawn, start=1):
        counted = index == len(drawn) < stack.size
        arrived = index > len(drawn) - stack.arrived
        paste(image, sprites.checker(stack.side, arrived=arrived, plain=counted), x, y)
        if counted:
            paint.write(image, (x, y), str(stack.size), 27, paint.CHECKERS[1 - stack.side])
    for y in slots[stack.size :][: stack.left]:
        paste(image, sprites.ghost(), x, y)
    if stack.left and stack.size >= len(slots):
        paste(image, sprites.ghost(13), x, slots[-1] + direction * 38)


def _tray(image: Image.Image, x: int, stack: Stack) -> None:
    base, direction = (BOTTOM, -1) if stack.side == WHITE else (TOP, 1)
    for index in range(stack.size):
        sprite = sprites.borne_off(stack.side, arrived=index >= stack.size - stack.arrived)
        paste(image, sprite, x, base + direction * (9 + 14 * index))
    paint.write(
        image, (x, base + direction * (20 + 14 * stack.size)), str(stack.size), 26, paint.CREAM
    )


def _dice(image: Image.Image, centre: int, scene: Scene) -> None:
    unplayed = list(scene.unplayed)
    for index, face in reversed(list(enumerate(scene.dice))):
        used = face not in unplayed
        if not used:
            unplayed.remove(face)
        x = centre + (index - (len(scene.dice) - 1) / 2) * (sprites.DIE + 8)
        paste(image, sprites.die(scene.mover, face, used=used), x, MIDDLE)


def _banner(image: Image.Image, side: int, scene: Scene) -> None:
    banner, lit = scene.banners[side], side == scene.mover
    top = HEIGHT - BANNER if side == WHITE else 0
    y, ink = top + BANNER // 2, paint.NIGHT if lit else paint.CREAM
    if lit:
        image.paste(paint.AMBER, (0, top, WIDTH, top + BANNER))
    paste(image, sprites.checker(side), 34, y)
    right = WIDTH - 14 - paint.write(image, (WIDTH - 14, y), banner.score, 34, ink, align=1)
    right -= 22 + paint.write(
        image, (right - 22, y), banner.note, 25, ink if lit else paint.GREY, align=1
    )
    paint.write(image, (68, y), banner.name, 31, ink, align=0, room=max(right - 84, 60))
