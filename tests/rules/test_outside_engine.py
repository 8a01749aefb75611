import pytest

from bot.rules import GAMES
from tests.support.games import random_turns

gnubg = pytest.importorskip("gnubg_nn", reason="gnubg-nn comes with the dev extra")


def test_legal_plays_agree_with_gnubg_on_random_games():
    for position, dice, plays, _ in random_turns(GAMES["portes"], seed=5, games=30):
        keys = gnubg.moves([list(position.theirs[1:]), list(position.mine[1:])], *dice)
        theirs = {tuple(map(tuple, gnubg.board_from_position_key(key))) for key in keys}
        ours = {(tuple(p.result.theirs[1:]), tuple(p.result.mine[1:])) for p in plays if p.steps}
        assert ours == theirs, (position, dice)
