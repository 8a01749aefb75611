"""Points, anchors and walls that the better play makes or keeps."""

from collections.abc import Iterator

from bot.house.reasons.board import FAR_HOME, START, behind, closed, in_the_way, pins, wall
from bot.house.reasons.reason import Choice, Kind, Reason, highest_first
from bot.rules import Position

SHORTEST_WALL = 4
_WALL_WORTH = {4: 0.09, 5: 0.18}
_FULL_WALL_WORTH = 0.35

_PORTES_WORTH = {1: 0.02, 2: 0.04, 3: 0.07, 4: 0.12, 5: 0.15, 6: 0.16, 7: 0.11, 8: 0.09, 9: 0.06}
_PORTES_WORTH |= {18: 0.09, 19: 0.12, 20: 0.15, 21: 0.14, 22: 0.1, 23: 0.06, 24: 0.03}
_OUTFIELD_WORTH = 0.045


def point_reasons(choice: Choice) -> Iterator[Reason]:
    """Only when the better play's points are worth more, all told, than the other play's."""
    game = choice.game
    old, best, played = (closed(game, p) for p in (choice.before, choice.best, choice.played))
    pinned = pins(game, choice.best) | pins(game, choice.played)
    gained = {p for p in best - played - pinned if in_the_way(game, choice.best, p)}
    lost = {p for p in played - best - pinned if in_the_way(game, choice.played, p)}

    def worth(points: set[int], position: Position) -> float:
        return sum(_point_worth(choice, position, point) for point in points)

    margin = worth(gained, choice.best) - worth(lost, choice.played)
    if margin <= 0:
        return
    for points, rivals, new in (
        (gained - old, lost - old, True),
        (gained & old, lost & old, False),
    ):
        if not points:
            continue
        weight = (margin + min(margin * 3, worth(points, choice.best))) / 2
        weight = min(weight, worth(points, choice.best))
        if game.has_bar and (anchors := points & set(FAR_HOME)):
            yield Reason(Kind.MAKES_ANCHOR if new else Kind.KEEPS_ANCHOR, weight, (min(anchors),))
        elif len(points) == len(rivals) == 1:
            taking = Kind.TAKES_INSTEAD if game.holders == 1 else Kind.MAKES_INSTEAD
            yield Reason(taking if new else Kind.KEEPS_INSTEAD, weight, (*points,), (*rivals,))
        else:
            taking = Kind.TAKES if game.holders == 1 else Kind.MAKES
            yield Reason(taking if new else Kind.KEEPS, weight, highest_first(points))


def wall_reasons(choice: Choice) -> Iterator[Reason]:
    game = choice.game
    best, played = wall(game, choice.best), wall(game, choice.played)
    if len(best) < SHORTEST_WALL or len(best) <= len(played):
        return
    if set(best) <= closed(game, choice.played):
        return
    kind = Kind.KEEPS_WALL if set(best) <= closed(game, choice.before) else Kind.BUILDS_WALL
    weight = wall_worth(len(best)) - wall_worth(len(played)) / 2
    yield Reason(kind, weight, tuple(reversed(best)), best=len(best), played=len(played))


def wall_worth(length: int) -> float:
    return _WALL_WORTH.get(length, _FULL_WALL_WORTH) if length >= SHORTEST_WALL else 0


def _point_worth(choice: Choice, position: Position, point: int) -> float:
    """In Portes, by its place; otherwise by how many checkers it stands in front of."""
    game = choice.game
    if game.has_bar:
        return _PORTES_WORTH.get(point, _OUTFIELD_WORTH)
    if game.has_pins and point == START:
        return 0
    near, all_told = behind(game, position, point, reach=6), behind(game, position, point)
    worth = 0.025 + 0.004 * min(near, 8) + 0.002 * all_told
    return worth / 2 if point <= 2 else worth
