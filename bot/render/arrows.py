"""The marked steps as arrows, drawn straight on the mapped image, which is quickest.

A position in the picture is a complex number, x + yj, so that it can be added and scaled.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.render import paint, sprites, stamps
from bot.render.piles import Pile
from bot.render.scene import Scene, Stack
from bot.render.surface import MIDDLE, WIDTH, Layout
from bot.rules import BAR, OFF

_MOST_STEPS = 4
_SHAFT, _BARB, _HEAD, _OUTLINE = 3.5, 13, 22, 2.2
"""Half the width of the shaft and of the head, the head's length, and the dark edge's width."""
_CHECKER_GAP, _VACANCY_GAP = 18, 9
_DEEPEST = 236
"""An arrow along a row turns back at this depth, short of the dice."""
_SEGMENTS = 12
_SIDE_BY_SIDE = 12 + 14j
_WEIGHTS = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    for t in (n / _SEGMENTS for n in range(_SEGMENTS + 1))
]
"""How much each of a Bézier curve's four points counts, along the curve."""


class End(NamedTuple):
    """What an arrow points from or at, and how far short of it the arrow stops."""

    pile: Pile
    depth: int
    gap: int

    @property
    def at(self) -> complex:
        return complex(self.pile.x, self.pile.y(self.depth))


class Shape(NamedTuple):
    outline: list[float]
    body: list[float]
    shaft: list[complex]


class Arrow(NamedTuple):
    start: End
    end: End
    colour: paint.Colour
    times: int
    aside: complex = 0


def draw(image: Image.Image, scene: Scene, layout: Layout, piles: list[Pile]) -> None:
    """Amber, or red for a hit or a pin. Steps that are alike share an arrow, with a count."""
    steps, arrows = scene.marked[-_MOST_STEPS:], []
    repeats = Counter((side, step.source, step.target) for side, step in steps)
    hits = {(side, step.source, step.target) for side, step in steps if step.hit}
    for (side, source, target), times in repeats.items():
        start, end = (_end(scene, layout, piles, side, point) for point in (source, target))
        colour = paint.RED if (side, source, target) in hits else paint.AMBER
        arrows.append(Arrow(start, end, colour, times))
    if scene.played or scene.best:
        arrows += _plans(scene, layout, piles)
    if arrows:
        _paint(image, arrows, piles)


def _plans(scene: Scene, layout: Layout, piles: list[Pile]) -> list[Arrow]:
    """The played play in amber, the best in blue, and what both do in white."""
    played, best = (Counter(step[:2] for step in steps) for steps in (scene.played, scene.best))
    both, arrows = played & best, []
    for colour, repeats in (
        (paint.BLUE, best - played),
        (paint.AMBER, played - best),
        (paint.CREAM, both),
    ):
        for (source, target), times in repeats.items():
            start = _planned_end(scene, layout, piles, source, leaving=True)
            end = _planned_end(scene, layout, piles, target, leaving=False)
            # One play may make a step more often than the other, which takes two arrows.
            is_second = repeats is not both and (source, target) in both
            arrows.append(Arrow(start, end, colour, times, _SIDE_BY_SIDE if is_second else 0))
    return arrows


def _paint(image: Image.Image, arrows: list[Arrow], piles: list[Pile]) -> None:
    pen, counted = ImageDraw.Draw(image), []
    # Last to first, so that along a chain each head lies over the next arrow's tail.
    for start, end, colour, times, aside in reversed(arrows):
        first, second = _bends(start, end, piles)
        shape = _shape(
            start.at + aside, first + aside, second + aside, end.at + aside, start.gap, end.gap
        )
        pen.polygon(shape.outline, paint.palette_index(paint.NIGHT))
        pen.polygon(shape.body, paint.palette_index(colour))
        if times > 1:
            counted.append((times, _room_for_badge(shape.shaft) or _behind(start, end)))
    for times, at in counted:
        stamps.repeats(times).press(image, at.real, at.imag)


def _planned_end(
    scene: Scene, layout: Layout, piles: list[Pile], point: int, *, leaving: bool
) -> End:
    """The checker that would leave a point or be caught there, or else where one would land."""
    end = _end(scene, layout, piles, scene.mover, point)
    stack = end.pile.stack
    if stack.size and (stack.side == scene.mover) == leaving:
        return End(end.pile, end.pile.top, _VACANCY_GAP)
    return end


def _end(scene: Scene, layout: Layout, piles: list[Pile], side: int, point: int) -> End:
    """The checker that arrived on a point, or else the gap where one stood or touched down."""
    place = scene.place(side, point)
    for pile in piles:
        if pile.place == place and (OFF < place < BAR or pile.stack.side == side):
            break
    else:
        pile = Pile.of(scene, layout, place, Stack(side, 0))
    vacancy = pile.vacancy
    if pile.stack.arrived or vacancy is None:
        return End(pile, pile.top, _CHECKER_GAP)
    return End(pile, vacancy, _VACANCY_GAP)


def _behind(start: End, end: End) -> complex:
    """A place for the count of an arrow that is too short to carry it."""
    away = -24 if end.pile.x > start.pile.x else 24
    x = min(max(start.pile.x + away, 24), WIDTH - 24)
    return complex(x, start.pile.y(min(start.depth + 28, _DEEPEST - 4)))


def _bends(start: End, end: End, piles: list[Pile]) -> tuple[complex, complex]:
    """The curve's two inner points. It crosses the middle, or hops over the piles on its way."""
    first, last = start.pile, end.pile
    lean = (last.x - first.x) / 10
    if first.upper != last.upper:
        return complex(first.x + lean, MIDDLE), complex(last.x - lean, MIDDLE)
    left, right = sorted((first.x, last.x))
    peak = max(start.depth + 4, end.depth + 46)
    for pile in piles:
        if left < pile.x < right and pile.upper == first.upper and pile.height:
            peak = max(peak, pile.top + 36)
    peak = min(peak + (right - left) // 12, _DEEPEST)  # so that a long hop clears a short one
    if first.place == BAR:
        peak -= 18  # under the arrow of a checker that enters and comes back this way
    # Halfway along, the curve is three quarters of the way from its ends to its inner points.
    level = (start.depth + end.depth) / 2
    y = first.y(level + (peak - level) * 4 / 3)
    return complex(first.x + lean, y), complex(last.x - lean, y)


@lru_cache(maxsize=512)
def _shape(a: complex, b: complex, c: complex, d: complex, start_gap: int, end_gap: int) -> Shape:
    """An arrow along the Bézier curve from `a` to `d`."""
    curve = [wa * a + wb * b + wc * c + wd * d for wa, wb, wc, wd in _WEIGHTS]
    curve = _shortened(curve[::-1], start_gap)[::-1]
    shaft = _shortened(curve, end_gap + _HEAD)
    neck = shaft[-1]
    ahead = _unit(d - neck)
    neighbours = zip([shaft[0], *shaft], [*shaft[1:], d], strict=False)
    sideways = [_unit(after - before) * 1j for before, after in neighbours]

    def polygon(grown: float) -> list[float]:
        half, back = _SHAFT + grown, neck - ahead * grown
        spine = [shaft[0] + sideways[0] * 1j * grown, *shaft[1:-1], back]
        barb = ahead * 1j * (_BARB + 1.8 * grown)
        corners = [at + side * half for at, side in zip(spine, sideways, strict=True)]
        corners += [back + barb, neck + ahead * (_HEAD + 2 * grown), back - barb]
        corners += [at - side * half for at, side in zip(spine, sideways, strict=True)][::-1]
        return [part for corner in corners for part in (corner.real, corner.imag)]

    return Shape(polygon(_OUTLINE), polygon(0), shaft)


def _room_for_badge(shaft: list[complex]) -> complex | None:
    """As near halfway as is clear of the dice, the title and the arrow's own ends."""
    halfway = shaft[len(shaft) // 2]
    clear = (
        at
        for at in shaft
        if abs(at.imag - MIDDLE) > sprites.DIE / 2 + 15
        and abs(at - shaft[0]) > 20
        and abs(at - shaft[-1]) > 20
    )
    return min(clear, key=lambda at: abs(at - halfway), default=None)


def _shortened(curve: list[complex], gap: float) -> list[complex]:
    """The curve as far as where it comes within `gap` of its end."""
    end, kept = curve[-1], len(curve) - 1
    while kept > 1 and abs(curve[kept - 1] - end) < gap + 1:
        kept -= 1
    outside, inside = curve[kept - 1], curve[kept]
    far, near = abs(outside - end), abs(inside - end)
    share = (far - gap) / (far - near) if far > gap + 1 else 0.1
    return [*curve[:kept], outside + (inside - outside) * share]


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1
