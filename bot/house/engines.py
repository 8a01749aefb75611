"""Which evaluator judges which game."""

import logging
from functools import cache
from typing import TYPE_CHECKING

from bot.house import race_tables
from bot.house.evaluator import Evaluator
from bot.house.lookahead import Lookahead
from bot.house.network import Network
from bot.house.triples import Triples
from bot.rules import GAMES, Game

if TYPE_CHECKING:
    from bot.house.sage import Sage

log = logging.getLogger(__name__)


def judged_as(game: Game) -> Game:
    """The game whose network serves: Tavla and backgammon are judged as Portes."""
    return GAMES["portes"] if game.has_bar else game


@cache
def evaluator_for(game: Game) -> Evaluator:
    """bgsage where it can play and is installed; otherwise our own network."""
    if game.has_bar and (sage := _sage()):
        return sage.with_triples() if game.has_cube else sage
    return own_evaluator(game)


@cache
def own_evaluator(game: Game) -> Evaluator:
    return Lookahead(game, network_for(game), Triples.shipped() if game.has_cube else None)


@cache
def network_for(game: Game) -> Network:
    return Network.shipped(game) if game is judged_as(game) else network_for(judged_as(game))


def load_all() -> None:
    """Every evaluator and table, each of which is otherwise loaded when it is first needed."""
    for game in GAMES.values():
        evaluator = evaluator_for(game)
        evaluator.chances([game.start], depth=1)  # bgsage takes more memory at its first search.
        if game.has_cube:
            network_for(game)  # Its scout serves every evaluator's cube.
        for table in race_tables.TABLES:
            race_tables.load(table, game.may_waste_pips)


@cache
def _sage() -> "Sage | None":
    try:
        from bot.house.sage import Sage

        return Sage()
    except (ImportError, OSError) as error:
        log.info("bgsage is not available (%s), so our own network plays Portes.", error)
        return None
