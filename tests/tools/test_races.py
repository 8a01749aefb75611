import numpy as np
import pytest

from bot.house import race_tables
from bot.rules import GAMES
from tests.house.test_endings import exact
from tools import race_tables as builder


@pytest.mark.parametrize(("key", "fine"), [("portes", 0), ("tavla", builder.NO_WASTE)])
def test_the_shipped_table_of_bear_offs_is_what_its_builder_makes(key, fine):
    smaller = race_tables.Family([1] * 6, 5)
    sides = np.pad(builder.members(smaller), ((0, 0), (1, 19)))
    shipped = race_tables.finishing(GAMES[key], sides).most
    assert shipped == pytest.approx(
        builder.finishing(smaller, fine).T, abs=1 / race_tables.PRECISION
    )


def test_a_table_gives_back_every_row_that_it_was_shortened_from():
    chances = builder.finishing(race_tables.Family([1] * 6, 5))
    rows = builder.shortened(chances).rows(np.arange(chances.shape[1]))
    assert rows.tolist() == np.rint(chances.T * race_tables.PRECISION).tolist()


@pytest.mark.parametrize("key", ["portes", "tavla"])
@pytest.mark.slow
def test_the_exact_solver_agrees_with_the_rules(key):
    pytest.importorskip("numba")
    from tools.race_solver import Solver

    game, solver = GAMES[key], Solver(no_waste=not GAMES[key].may_waste_pips)
    for text in ("6 4 1 | 5 2", "9 3 | 6 2x2", "5 2x2 | 4 3 1"):
        result = game.parse_position(text)
        assert solver.value(result) == pytest.approx(exact(game, result))
    # Unless the opponent throws a double, 17 rolls bring the last checker home and bear one off.
    assert solver.value(game.parse_position("7 6x14 | 1x3")) == pytest.approx(
        -2 + 30 / 36 * 17 / 36
    )
