"""The rules of tavli's games and of backgammon: pure functions over frozen values."""

from bot.rules.errors import AmbiguousPlayError, IllegalPlayError, MalformedError, RulesError
from bot.rules.game import Ending, Game, stake
from bot.rules.games import GAMES, ROTATIONS
from bot.rules.notation import Play, write_steps
from bot.rules.position import BAR, CHECKERS, HOME, OFF, ROLLS, Dice, Position, Step, pips
from bot.rules.turn import Turn

__all__ = [
    "BAR",
    "CHECKERS",
    "GAMES",
    "HOME",
    "OFF",
    "ROLLS",
    "ROTATIONS",
    "AmbiguousPlayError",
    "Dice",
    "Ending",
    "Game",
    "IllegalPlayError",
    "MalformedError",
    "Play",
    "Position",
    "RulesError",
    "Step",
    "Turn",
    "pips",
    "stake",
    "write_steps",
]
