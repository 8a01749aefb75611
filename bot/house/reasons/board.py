"""What can be read off one position, for the mover and in the mover's numbers."""

from bot.house.phases import rearmost
from bot.rules import BAR, HOME, Game, Position

POINTS = range(1, BAR)
START = 24
FAR_HOME = range(19, BAR)
"""The opponent's home in Portes, where the mover's checkers are back checkers."""
QUARTER = 6


def in_the_way(game: Game, position: Position, point: int) -> bool:
    """Whether an opposing checker has yet to pass one of the mover's points."""
    return game.facing(point) < rearmost(position.theirs)


def pins(game: Game, position: Position) -> set[int]:
    """The points on which the mover pins a checker."""
    return {point for point in POINTS if position.their_pins >> game.facing(point) & 1}


def closed(game: Game, position: Position) -> set[int]:
    """The mover's points on which the opponent may not land."""
    held = {point for point in POINTS if position.mine[point] >= game.holders}
    return held | pins(game, position)


def blots(game: Game, position: Position) -> set[int]:
    """The mover's lone, free checkers that an opposing checker has yet to pass."""
    lone = {p for p in POINTS if position.mine[p] == 1 and not position.my_pins >> p & 1}
    return {p for p in lone - closed(game, position) if in_the_way(game, position, p)}


def caught(game: Game, before: Position, result: Position) -> set[int]:
    """The points on which a play hit a checker, or made a pin that was not there before."""
    if game.has_pins:
        return pins(game, result) - pins(game, before)
    return {p for p in POINTS if result.theirs[game.facing(p)] < before.theirs[game.facing(p)]}


def longest_row(game: Game, points: set[int]) -> tuple[int, ...]:
    """The longest unbroken row among the mover's `points`, in the order the opponent meets them."""
    longest: tuple[int, ...] = ()
    row: tuple[int, ...] = ()
    for point in map(game.facing, reversed(POINTS)):
        row = (*row, point) if point in points else ()
        longest = max(longest, row, key=len)
    return longest


def wall(game: Game, position: Position) -> tuple[int, ...]:
    """The mover's longest row of closed points with an opposing checker behind it."""
    return longest_row(game, {p for p in closed(game, position) if in_the_way(game, position, p)})


def behind(game: Game, position: Position, point: int, reach: int = BAR) -> int:
    """How many opposing checkers are coming up to a point, from at most `reach` pips away."""
    theirs = game.facing(point)
    return sum(position.theirs[theirs + 1 : theirs + 1 + reach])


def pips_to_home(side: bytes) -> int:
    """The fewest pips that bring every checker home."""
    return sum((point - HOME) * side[point] for point in range(HOME + 1, BAR + 1))


def crossings_to_home(side: bytes) -> int:
    """How many times checkers must still cross from one quarter of the board to the next."""
    return sum((point - 1) // QUARTER * side[point] for point in range(1, BAR + 1))
