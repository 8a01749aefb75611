"""Fevga's own fight: rolls denied to the opponent, and room to move."""

from collections.abc import Iterator

from bot.house.reasons.board import POINTS, START, closed, in_the_way, longest_row, wall
from bot.house.reasons.holding import SHORTEST_WALL, wall_worth
from bot.house.reasons.reason import Choice, Kind, Reason
from bot.house.reasons.rolls import THROWS, NextRolls
from bot.rules import Position

_CLEARLY_MORE_ROLLS = 4
_ROLL_WORTH = 0.008


def blocking_reasons(choice: Choice) -> Iterator[Reason]:
    if _start_is_held(choice, choice.played) and not _start_is_held(choice, choice.best):
        yield Reason(Kind.FREES_START, 0.2, (START,))
        return
    game, results = choice.game, (choice.best, choice.played)
    best, played = (NextRolls(game, result.flipped()).cut_short() for result in results)
    if best - played >= _CLEARLY_MORE_ROLLS:
        yield Reason(Kind.BLOCKS_ROLLS, _ROLL_WORTH * (best - played), best=best, played=played)
    best, played = (THROWS - NextRolls(game, result).cut_short() for result in results)
    if best - played >= _CLEARLY_MORE_ROLLS:
        yield Reason(Kind.KEEPS_ROOM, _ROLL_WORTH / 2 * (best - played), best=best, played=played)
    yield from _split_wall(choice)


def _start_is_held(choice: Choice, position: Position) -> bool:
    return bool(choice.game.held(position, position)[0])


def _split_wall(choice: Choice) -> Iterator[Reason]:
    """A point that only the better play holds, and that would lengthen the opponent's wall."""
    game, theirs = choice.game, choice.played.flipped()
    standing = len(wall(game, theirs))
    for point in POINTS:
        gap = game.facing(point)
        if not choice.best.mine[point] or choice.played.mine[point]:
            continue
        held = {p for p in closed(game, theirs) | {gap} if in_the_way(game, theirs, p)}
        row = longest_row(game, held)
        reachable = any(theirs.mine[gap + 1 :])
        if gap in row and len(row) >= SHORTEST_WALL and len(row) > standing and reachable:
            weight = wall_worth(len(row)) * 0.7 - wall_worth(standing) / 2
            yield Reason(Kind.SPLITS_WALL, weight, (point,), played=len(row))
