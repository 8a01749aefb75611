"""Which evaluator judges which game."""

import logging
from functools import cache

from bot.house import race_tables
from bot.house.evaluator import Evaluator
from bot.house.lookahead import Lookahead
from bot.house.network import Network
from bot.rules import GAMES, Game

log = logging.getLogger(__name__)


def judged_as(game: Game) -> Game:
    """The game whose evaluator serves: Tavla is judged as Portes, over its own legal plays."""
    return GAMES["portes"] if game.has_bar else game


@cache
def evaluator_for(game: Game) -> Evaluator:
    """bgsage where it can play and is installed; otherwise our own network."""
    return (_sage() if game.has_bar else None) or own_evaluator(game)


@cache
def own_evaluator(game: Game) -> Evaluator:
    return Lookahead(game, Network.shipped(judged_as(game)))


def load_all() -> None:
    """Every evaluator and table, each of which is otherwise loaded when it is first needed."""
    for game in GAMES.values():
        evaluator = evaluator_for(game)
        evaluator.chances([game.start], depth=1)  # bgsage takes more memory at its first search.
        for table in race_tables.TABLES:
            race_tables.load(table, game.may_waste_pips)


@cache
def _sage() -> Evaluator | None:
    try:
        from bot.house.sage import Sage

        return Sage()
    except (ImportError, OSError) as error:
        log.info("bgsage is not available (%s), so our own network plays Portes.", error)
        return None
