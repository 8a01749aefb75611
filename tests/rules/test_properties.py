import pickle
from contextlib import suppress
from random import Random

import pytest

from bot.rules import GAMES, RulesError
from tests.support.games import random_turns

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def test_checkers_are_conserved_and_positions_read_back(game):
    for _, _, plays, play in random_turns(game, seed=1, games=10):
        assert all(sum(p.result.mine) == sum(p.result.theirs) == 15 for p in plays)
        assert len({p.result for p in plays}) == len(plays)
        assert game.parse_position(str(play.result)) == play.result


def test_every_plays_text_parses_back_to_it(game):
    for position, dice, plays, _ in random_turns(game, seed=2, games=2):
        for play in plays[:: len(plays) // 50 + 1]:
            assert game.parse_play(position, dice, str(play)) == play


def test_random_legal_play_always_ends(game):
    turns = random_turns(game, seed=3, games=25)
    assert sum(game.decided(play.result) is not None for *_, play in turns) == 25


def test_any_text_gives_a_legal_play_or_a_value_error(game):
    random, accepted = Random(4), 0
    scraps = [*"0123456789//-*(), ²٣\0\n", "bar", "off", "(2)", "24/", " to "]
    for position, dice, plays, play in random_turns(game, seed=4, games=2):
        for _ in range(8):
            text = list(str(play))
            for _ in range(random.randrange(4)):
                text.insert(random.randint(0, len(text)), random.choice(scraps))
            with suppress(RulesError):
                assert game.parse_play(position, dice, "".join(text)) in plays
                accepted += 1
    assert accepted


def test_a_game_is_still_the_same_game_in_another_process(game):
    assert {pickle.loads(pickle.dumps(game)), game} == {game}
    assert len(set(GAMES.values())) == len(GAMES)
