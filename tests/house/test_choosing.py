import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from bot.house import LEVELS, Score, choose, facts_of, judge_turn
from bot.house.engines import evaluator_for, judged_as, own_evaluator
from bot.house.equity import starter_wins
from bot.house.evaluator import points_of
from bot.house.search import rank
from bot.rules import GAMES, OFF, ROLLS
from bot.service.opponent import depth_under_load
from tests.support.games import random_turns
from tests.support.positions import varied_positions

PORTES = GAMES["portes"]
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@each_game
def test_every_level_plays_legally_and_the_same_way_twice(game):
    for position, dice, plays, _ in list(random_turns(game, seed=9))[::12]:
        for level in LEVELS:
            assert choose(game, position, dice, level) in plays
        assert choose(game, position, dice, "beginner") == choose(game, position, dice, "beginner")


@each_game
@pytest.mark.slow
def test_a_beginner_gives_away_more_than_a_strong_player(game):
    lost = dict.fromkeys(("beginner", "strong"), 0)
    for position, dice, plays, _ in random_turns(game, seed=10, games=3):
        values = {c.play: c.value for c in rank(game, evaluator_for(game), plays, depth=0)}
        for level in lost:
            lost[level] += max(values.values()) - values[choose(game, position, dice, level)]
    assert lost["beginner"] > 2 * lost["strong"]


@pytest.mark.parametrize("judge", [evaluator_for, own_evaluator])
@pytest.mark.parametrize(
    ("dice", "best"),
    [((3, 1), "8/5 6/5"), ((4, 2), "8/4 6/4"), ((6, 1), "13/7 8/7"), ((6, 5), "24/13")],
)
def test_the_expert_knows_the_openings(judge, dice, best):
    assert str(choose(PORTES, PORTES.start, dice, evaluator=judge(PORTES))) == best


def test_the_expert_pins_a_mother():
    plakoto = GAMES["plakoto"]
    position = plakoto.parse_position("18x4 14x5 10x5 7 | 24 20x4 16x5 12x5")
    assert plakoto.decided(choose(plakoto, position, (6, 2)).result) == (2, "mother")


def test_tavla_is_chosen_among_its_own_legal_plays():
    tavla = GAMES["tavla"]
    position = tavla.parse_position("8 6x5 4x4 3x3 2x2 | 20 6x14")
    assert "*/" not in str(choose(tavla, position, (3, 1)))


def test_the_expert_does_not_chase_a_gammon_that_it_does_not_need():
    play = partial(
        choose, PORTES, PORTES.parse_position("4x4 2x4 1x4 | 22x2 6x3 5x2 4x2 3x2 2x2 1x2"), (2, 2)
    )
    assert str(play()) == "2/off(4)"
    assert str(play(score=Score(1, 5))) == "4/2(4)"


def test_the_expert_fights_to_get_one_checker_off_when_that_saves_the_match():
    play = partial(
        choose, PORTES, PORTES.parse_position("24 6x3 5x2 4x2 3x3 2x2 1x2 | 4x2 3x3 2x4"), (5, 4)
    )
    assert play(score=Score(1, 1)).result.mine[24], "it waits for a shot, as a gammon costs nothing"
    assert str(play(score=Score(1, 2))) == "24/15"


def test_the_match_equity_table_is_sound():
    games = ("portes",)
    assert 0.5 < starter_wins(1, 1, games) < 0.55, "starting is worth something"
    for need in range(1, 15):
        for other in range(1, 15):
            here = starter_wins(need, other, games)
            assert (
                starter_wins(need + 1, other, games) < here < starter_wins(need, other + 1, games)
            )
            assert here > 1 - starter_wins(other, need, games)


@pytest.mark.parametrize(
    "arguments",
    [
        (PORTES.start, (0, 7)),
        (PORTES.start, (3, 1), "grandmaster"),
        (PORTES.start._replace(mine=bytes(26)), (3, 1)),
        (GAMES["plakoto"].parse_position("24x14 7p | 24x14 18"), (3, 1)),
        (PORTES.parse_position("6x15 | -"), (3, 1)),
    ],
)
def test_nothing_impossible_reaches_the_engine(arguments):
    with pytest.raises(ValueError, match=r"roll|level|position|over"):
        choose(PORTES, *arguments)


def test_under_load_the_expert_thinks_less():
    class Counting:
        name, stages, depths = "", evaluator_for(PORTES).stages, set()

        def chances(self, results, depth):
            self.depths.add(depth)
            return evaluator_for(PORTES).chances(results, depth)

    for waiting, deepest in ((50, 0), (3, 1), (0, len(Counting.stages))):
        choose(PORTES, PORTES.start, (4, 3), depth=depth_under_load(waiting), evaluator=Counting())
        assert max(Counting.depths) == deepest


def test_luck_is_what_a_roll_adds_to_the_chance_of_winning():
    """27 of the 36 rolls bear off the last checker and win the match. The other 9 lose it."""
    position, misses = PORTES.parse_position("6 | 1"), [(1, 1), (2, 1), (3, 1), (4, 1), (3, 2)]
    for roll in ROLLS:
        play = PORTES.legal_plays(position, roll)[0]
        luck = judge_turn(PORTES, position, roll, play, Score(1, 1)).luck
        assert luck == pytest.approx(-27 / 36 if roll in misses else 9 / 36, abs=0.005), roll


def test_the_facts_of_a_play():
    before = PORTES.parse_position("13x2 8 6x12 | 24 16x2 14 6x11")
    result = PORTES.parse_play(before, (5, 2), "13/11* 13/8").result
    facts = facts_of(PORTES, before, result)
    assert (facts.hits, facts.made, facts.given_up, facts.borne_off) == (1, (8,), (13,), 0)
    six_away = PORTES.parse_position("7 | 24")
    assert facts_of(PORTES, six_away, six_away).shots == 17


@each_game
def test_a_network_sees_a_draw_only_while_both_mothers_can_be_pinned(game):
    positions = varied_positions(judged_as(game))
    draws = own_evaluator(game).chances(positions, 0)[:, points_of(game) == 0].ravel()
    possible = [game.has_pins and bool(p.mine[24] and p.theirs[24]) for p in positions]
    assert (draws > 0).tolist() == possible


@each_game
def test_our_networks_are_small_and_know_a_won_game(game):
    won = game.parse_position("1 | 18x15")
    assert won.mine[OFF] == 14
    assert own_evaluator(game).chances([won], 1)[0] @ points_of(game) > 1.9
    assert all(
        f.stat().st_size <= 2_000_000 for f in Path(__file__).parents[2].glob("bot/house/weights/*")
    )


def test_without_bgsage_our_own_network_plays_portes():
    script = """
import sys; sys.modules["bgsage"] = None
from bot.house import Score, choose, judge_turn
from bot.rules import GAMES
game = GAMES["portes"]
play = choose(game, game.start, (3, 1))
print(play, judge_turn(game, game.start, (3, 1), play, Score(3, 3)).judge)"""
    output = subprocess.check_output(
        [sys.executable, "-c", script], text=True, cwd=Path(__file__).parents[2]
    )
    assert output == "8/5 6/5 network\n"
