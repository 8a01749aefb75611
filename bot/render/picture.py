"""A scene as a picture."""

import io
from collections.abc import Sequence
from functools import cache
from itertools import product

from PIL import Image

from bot.render import arrows, paint, png, sprites, stamps
from bot.render.piles import Pile, piles_of
from bot.render.scene import Scene, ShownCube
from bot.render.surface import BANNER, HEIGHT, MIDDLE, WIDTH, Layout, empty_board
from bot.rules import BAR, GAMES
from bot.rules.events import SIDES

_FRAME_MILLISECONDS = 900
_CUBE_FROM_EDGE = BANNER + sprites.CUBE // 2 + 4


def draw_board(scene: Scene) -> bytes:
    return png.encode(_compose(scene))


def draw_comparison(first: Scene, second: Scene) -> bytes:
    """Two boards side by side."""
    image = paint.mapped(Image.new("RGB", (2 * WIDTH + 16, HEIGHT), paint.NIGHT))
    image.paste(_compose(first), (0, 0))
    image.paste(_compose(second), (WIDTH + 16, 0))
    return png.encode(image)


def draw_animation(scenes: Sequence[Scene]) -> bytes:
    """A GIF of half the size, which rests on its last board."""
    frames = [paint.mapped(_compose(scene).convert("RGB").reduce(2)) for scene in scenes]
    durations = [_FRAME_MILLISECONDS] * (len(frames) - 1) + [5 * _FRAME_MILLISECONDS]
    output = io.BytesIO()
    frames[0].save(
        output, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0
    )
    return output.getvalue()


@cache
def warm_up() -> None:
    """Draw each empty board, which is slow, so that no player has to wait for it."""
    # A viewer of either colour gets the empty board that White gets as the mover.
    for game, side, mirror in product(GAMES.values(), SIDES, (False, True)):
        _compose(Scene(game, game.start, side, mirror=mirror))


def _compose(scene: Scene) -> Image.Image:
    layout = Layout(scene.mirror, diagonal=scene.game.facing(1) == 13)
    route = tuple(range(24, 0, -1))
    if scene.numbered_side != scene.near_side:
        route = tuple(map(scene.game.facing, route))
    image = empty_board(layout, route).copy()
    title = stamps.text(scene.title, 34, paint.FRAME, paint.FIELD, room=230)
    title.press(image, (layout.x(9) + layout.x(10)) / 2, MIDDLE)
    piles = piles_of(scene, layout)
    for pile in piles:
        stamps.column(pile).press(image, pile.x, pile.y(stamps.COLUMN[1] / 2))
    arrows.draw(image, scene, layout, piles)
    # What has to be read goes over the arrows.
    for pile in piles:
        if pile.overflows:
            stamps.count(pile.stack.side, pile.stack.size).press(image, pile.x, pile.y(pile.top))
        if pile.stack.mother:
            _mother_tag(image, scene, layout, pile)
    _dice(image, (layout.x(3) + layout.x(4)) // 2, scene)
    if scene.cube:
        _cube(image, layout, scene, scene.cube)
    for side in SIDES:
        _banner(image, side, scene)
    return image


def _mother_tag(image: Image.Image, scene: Scene, layout: Layout, pile: Pile) -> None:
    """It takes in her point's number and the corner beside it, where no checker can be."""
    stack, number = pile.stack, scene.number(pile.place)
    _, y = layout.number_at(pile.place)
    if scene.mirror:
        words, x, align = f"{stack.mother} {number}", 2, 0
    else:
        words, x, align = f"{number} {stack.mother}", WIDTH - 2, 1
    side = 1 - stack.side if stack.pinning else stack.side
    stamps.mother_tag(words, side, pinned=stack.pinning).press(image, x, y, align)


def _dice(image: Image.Image, centre: int, scene: Scene) -> None:
    unplayed = list(scene.unplayed)
    for index, face in reversed(list(enumerate(scene.dice))):
        used = face not in unplayed
        if not used:
            unplayed.remove(face)
        x = centre + (index - (len(scene.dice) - 1) / 2) * (sprites.DIE + 8)
        stamps.die(scene.mover, face, used=used).press(image, x, MIDDLE)


def _cube(image: Image.Image, layout: Layout, scene: Scene, cube: ShownCube) -> None:
    """On the bar, at its owner's end or in the middle; or, on offer, where the dice would be."""
    x, y = layout.x(BAR), MIDDLE
    if cube.offered:
        x = (layout.x(3) + layout.x(4)) // 2
    elif cube.owner is not None:
        y = HEIGHT - _CUBE_FROM_EDGE if cube.owner == scene.near_side else _CUBE_FROM_EDGE
    stamps.cube(cube.value, offered=cube.offered).press(image, x, y)


def _banner(image: Image.Image, side: int, scene: Scene) -> None:
    (name, note, score), y = scene.banners[side], BANNER // 2
    if side == scene.near_side:
        y = HEIGHT - y
    if side == scene.mover:
        ink, faint, ground = paint.NIGHT, paint.NIGHT, paint.AMBER
        image.paste(paint.palette_index(ground), (0, y - BANNER // 2, WIDTH, y + BANNER // 2))
    else:
        ink, faint, ground = paint.CREAM, paint.GREY, paint.NIGHT
    stamps.checker(side, ground).press(image, 34, y)
    right = WIDTH - 14
    for words, size, colour in ((score, 34, ink), (note, 25, faint)):
        right -= 22 + stamps.press_figures(image, words, size, colour, ground, right, y)
    room = max(right - 62, 60) // 20 * 20  # in steps, so that the same stamp serves every turn
    stamps.text(name, 31, ink, ground, room).press(image, 68, y, align=0)
