"""The plain facts of a play, from which a review explains why another was better."""

from typing import NamedTuple

from bot.rules import BAR, OFF, ROLLS, Game, Position, Turn
from bot.rules.position import outside_home


class Facts(NamedTuple):
    hits: int
    """Checkers hit or pinned; negative if pins were given up."""
    made: tuple[int, ...]
    given_up: tuple[int, ...]
    """These two name only points that an opposing checker has yet to pass."""
    brought_home: int
    """In a race; 0 while the sides can still get in each other's way."""
    borne_off: int
    shots: int
    """How many of the opponent's 36 rolls can hit or pin next turn."""


def facts_of(game: Game, before: Position, result: Position) -> Facts:
    rearmost = max((point for point in range(1, BAR + 1) if result.theirs[point]), default=0)
    contested = [point for point in range(1, BAR) if game.facing(point) < rearmost]
    racing = not any(result.mine[point] for point in (*contested, BAR))

    def held(position: Position) -> set[int]:
        return {point for point in contested if position.mine[point] >= game.holders}

    def caught(position: Position) -> int:
        return position.theirs[BAR] + position.their_pins.bit_count()

    reply = result.flipped()
    shots = sum(
        1 + (high != low)
        for high, low in ROLLS
        if not game.decided(result)
        and any(
            after.theirs[BAR] > reply.theirs[BAR] or after.their_pins & ~reply.their_pins
            for after in Turn(game, reply, (high, low)).results
        )
    )
    return Facts(
        hits=caught(result) - caught(before),
        made=tuple(sorted(held(result) - held(before))),
        given_up=tuple(sorted(held(before) - held(result))),
        brought_home=outside_home(before.mine) - outside_home(result.mine) if racing else 0,
        borne_off=result.mine[OFF] - before.mine[OFF],
        shots=shots,
    )
