"""The stages of a game."""

from bot.rules import BAR, Game, Position
from bot.rules.position import outside_home

PHASES = ("opening", "middle", "race", "bear-off")
OPENING_TURNS = 6
"""For each side."""


def rearmost(side: bytes) -> int:
    """The highest point that a side stands on, the bar included; 0 when all are off."""
    return len(side.rstrip(b"\0")) - 1


def is_race(game: Game, position: Position) -> bool:
    """Whether neither side can hinder the other any more. All the games are then alike."""
    if position.my_pins or position.their_pins or position.mine[BAR] or position.theirs[BAR]:
        return False
    mine, theirs = rearmost(position.mine), rearmost(position.theirs)
    return all(game.facing(point) > theirs for point in range(1, mine + 1))


def phase_of(game: Game, position: Position, turns_before: int) -> str:
    """For the mover, who has had so many turns in this game."""
    if not outside_home(position.mine):
        return "bear-off"
    if is_race(game, position):
        return "race"
    return "opening" if turns_before < OPENING_TURNS else "middle"
