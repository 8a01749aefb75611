"""The games by their stable keys, and the rotations that a match can be played in."""

from bot.rules.backgammon import Backgammon
from bot.rules.fevga import Fevga
from bot.rules.game import Game
from bot.rules.plakoto import Plakoto
from bot.rules.portes import Portes
from bot.rules.tavla import Tavla

GAMES: dict[str, Game] = {
    game.key: game for game in (Portes(), Plakoto(), Fevga(), Tavla(), Backgammon())
}

ROTATIONS: dict[str, tuple[Game, ...]] = {
    **{key: (game,) for key, game in GAMES.items()},
    "tavli": (GAMES["portes"], GAMES["plakoto"], GAMES["fevga"]),
}
