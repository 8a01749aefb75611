import io

import numpy as np
import pytest

from bot.house import Candidate
from bot.house.engines import own_evaluator
from bot.house.evaluator import POINTS
from bot.house.features import ROLL_ODDS, Traits, encode, to_boards
from bot.house.lookahead import best_by_roll
from bot.house.network import Network
from bot.house.replies import GOES_ON, endings, likely_replies
from bot.rules import GAMES, ROLLS, Turn
from tests.support.positions import RARE, varied_positions

each_game = pytest.mark.parametrize("game", [GAMES[key] for key in RARE], ids=RARE)
PORTES = GAMES["portes"]


class Unscouted:
    """The same network, for which `best_by_roll` asks the rules core for every play."""

    def __init__(self, game):
        self.chances = own_evaluator(game).chances


@each_game
def test_the_replies_and_their_endings_equal_the_rules_core(game):
    no_marks = np.zeros((1, 26, 5), np.float32)
    for position in varied_positions(game):
        found = likely_replies(game, to_boards([position.flipped()]), no_marks, 4096, 1.0)
        for place, roll in enumerate(ROLLS):
            results = Turn(game, position, roll).results
            boards = to_boards(results)
            mine = found.results[found.rolls == place]
            assert sorted(map(bytes, mine)) == sorted(map(bytes, boards)), (position, roll)
            decided = [2 - end.points if (end := game.decided(r)) else GOES_ON for r in results]
            assert endings(boards).tolist() == decided


def test_the_reply_with_the_most_marks_comes_first():
    marks = np.zeros((1, 26, 5), np.float32)
    marks[0, 5, 1] = 1  # For a second checker on 5.
    found = likely_replies(PORTES, to_boards([PORTES.start]), marks, 4, 0.5)
    made = PORTES.parse_play(PORTES.start, (3, 1), "8/5 6/5").result
    assert np.array_equal(found.results[found.rolls == ROLLS.index((3, 1))], to_boards([made]))


@each_game
def test_the_scout_seldom_misses_a_better_reply(game):
    missed = [
        best_by_roll(game, Unscouted(game), position, POINTS)
        - best_by_roll(game, own_evaluator(game), position, POINTS)
        for position in varied_positions(game)[::4]
    ]
    assert -1e-4 < np.mean(ROLL_ODDS @ np.array(missed) @ POINTS) < 0.01


def test_each_roll_of_look_ahead_sees_one_more_turn_exactly():
    def chance_to_win(text, depth):
        return own_evaluator(PORTES).chances([PORTES.parse_position(text)], depth)[0, 1]

    # One checker on 6 is borne off by 27 rolls, and one on 5 by 31. Neither fails twice.
    assert chance_to_win("1 | 6", 1) == pytest.approx(9 / 36, abs=0.01)
    assert chance_to_win("5 | 6", 2) == pytest.approx(9 / 36 * 31 / 36, abs=0.002)


def test_the_inputs_count_shots_and_escapes():
    def traits(text):
        """Of the side that is to roll."""
        row = encode(PORTES, to_boards([PORTES.parse_position(text)]))[0]
        return dict(zip(Traits._fields[:-2], row[2 * 26 * 4 + 36 :], strict=False))

    assert traits("7 | 24")["shots"] == pytest.approx(2 * 17 / 36)
    behind_a_prime = traits("7x2 6x2 5x2 4x2 3x2 2x2 | 24")
    assert (behind_a_prime["rear_escapes"], behind_a_prime["block"]) == (0, 6 * 6 / 18)


def test_a_network_reads_back_as_it_was_written():
    shipped, file = Network.shipped(PORTES), io.BytesIO()
    shipped.write(file)
    file.seek(0)
    read = Network.read(PORTES, file)
    for before, after in zip(shipped.layers + shipped.scout, read.layers + read.scout, strict=True):
        assert np.array_equal(before, after)


def test_a_candidate_names_its_chances():
    candidate = Candidate(None, np.array([0.1, 0.4, 0.05, 0.25, 0.2]), 0)
    assert (candidate.win, candidate.win_gammon, candidate.lose_gammon) == (0.5, 0.1, 0.2)
