"""Reviewing doubles, missed doubles, takes and passes."""

import pytest

from bot import house
from bot.house import CubeAction, CubeVerdict, Score
from bot.locales import words_for
from bot.rules import GAMES
from bot.rules.events import BLACK, WHITE, Conceded, Cubed, Opened, Played, Rolled
from bot.rules.match import MatchState, Terms
from bot.service import turns
from bot.service.ratings import standings
from bot.service.reviews import assessing, queueing, verdicts
from bot.store import decisions
from bot.telling import reviewing
from bot.telling.cube_advice import advice
from tests.support.asking import ALICE, BOB, CAFE

pytestmark = pytest.mark.usefixtures("fake_house")
ENGLISH, TERMS = words_for("en"), Terms("backgammon", 7)
ACTION = CubeAction(True, True, 0.6, 0.8, 1.0, 0.72, 0.2, 0.05, 0.22)
LOSSES = {"roll": 0.125, "double": 0, "take": 0.5, "pass": 0.03125}


@pytest.fixture(autouse=True)
def asked(monkeypatch):
    """Each position, score and act that the house was asked about."""
    questions = []

    def judge_cube(game, position, score, act):
        questions.append((position, score, act))
        best = {"roll": "double", "take": "pass", "pass": "take"}.get(act, act)
        return CubeVerdict(ACTION, best, LOSSES[act], 0.03, 0.6, True, "network")

    monkeypatch.setattr(house, "judge_cube", judge_cube)
    return questions


def events_of(*acts):
    """White opens. Each roll is played at once."""
    state, events = MatchState.begin(TERMS), []
    for event in (Opened((3, 1)), *acts):
        events.append(event)
        if (state := state.after(event)).dice:
            events.append(Played(state.turn().plays()[0].steps))
            state = state.after(events[-1])
    return events


def test_a_roll_is_judged_only_where_a_double_was_possible_and_an_answer_from_the_doublers_side(
    asked,
):
    roll = Rolled((4, 2))
    review = assessing.review(TERMS, events_of(roll, Cubed("double"), Cubed("take"), roll, roll))
    assert [(each.side, each.act, each.state.seq) for each in review.cubes] == [
        (BLACK, "roll", 2),
        (WHITE, "double", 4),
        (BLACK, "take", 5),
        (BLACK, "roll", 8),
    ]
    assert asked[1][:2] == asked[2][:2]
    assert asked[3][1] == Score(7, 7, ("backgammon",), cube=2, owned=True)
    assert [review.cube_errors(side) for side in (WHITE, BLACK)] == [(1, 1, 0), (1, 3, 0.75)]
    assert review.errors(BLACK) == (1, 2, 0.5)
    assert [each.state.seq for each in review.mistakes([BLACK])] == [5, 3, 9, 2, 8]
    assert review.given_away(BLACK) == pytest.approx(0.11)


def test_a_roll_that_was_never_in_doubt_is_no_decision(monkeypatch):
    plain = CubeVerdict(ACTION, "roll", 0, 0, 0.5, False, "network")
    monkeypatch.setattr(house, "judge_cube", lambda *question: plain)
    review = assessing.review(TERMS, events_of(Rolled((4, 2))))
    assert reviewing.side_summary(ENGLISH, review, BLACK)[1] == "No close decision with the cube"


@pytest.mark.parametrize(
    ("ending", "winner"), [((), None), ((Conceded(WHITE, 2),), None), ((Conceded(WHITE, 7),), 1)]
)
def test_a_record_that_stops_early_has_no_winner_and_a_concession_is_no_forfeit(ending, winner):
    review = assessing.review(TERMS, events_of(*ending))
    assert (review.winner, review.forfeit) == (winner, None)
    assert review.whites_chances() == [0.5, 0.75, 0][: 2 + bool(winner)]
    assert ("stops" in reviewing.verdict_line(ENGLISH, review, ("a", "b"))) == (winner is None)


async def test_cube_errors_are_kept_apart_and_become_puzzles_with_their_score(world, rig):
    rig((4, 2), (6, 5), opening=(3, 1))
    await world.begin(game="backgammon", length=7)
    for person, act in (None, None), (BOB, "roll"), (None, None), (ALICE, "double"), (BOB, "take"):
        seq = (await world.match()).seq
        await (world.do(turns.decide, 1, person.user_id, seq, act) if act else world.play())
    await world.play()
    await world.do(turns.resign, 1, BOB.user_id, game_number=None)
    await world.do(queueing.judged, match := await world.match(), BOB.user_id)

    assert (await world.do(verdicts.of, match)).decision_at(5).action == ACTION
    found = await world.do(standings.stats, CAFE.guild_id, BOB.user_id, None, asker=BOB.user_id)
    assert found.accuracy.cube == (1, 2, 0.625)
    assert [found.accuracy.errors] == found.accuracy.trend == [(1, 1, 0.25)]
    everyone = [player.id for player in match.players]
    puzzles = {row.seq: row for row in await decisions.puzzles_of(world.service.db, everyone, 9)}
    assert {seq: (row.dice, row.side, row.cube, row.owned) for seq, row in puzzles.items()} == {
        1: ("3-1", WHITE, 1, None),
        2: ("", BLACK, 1, None),
        3: ("4-2", BLACK, 1, None),
        5: ("", WHITE, 1, None),
        7: ("6-5", WHITE, 2, False),
    }
    assert (puzzles[5].played, puzzles[5].best, puzzles[5].my_need) == ("take", "pass", 7)
    assert puzzles[5].position == puzzles[7].position != str(GAMES["backgammon"].start)


@pytest.mark.parametrize(
    ("double", "no_double", "double_take", "said"),
    [
        (True, 0.6, 0.8, "it is a take: that is worth +0.800 points, against +0.600"),
        (True, 0.9, 1.3, "it is a pass: that is worth +1.000 points, against +0.900"),
        (False, 1.1, 1.9, "Too good to double: playing on for a gammon is worth +1.100"),
        (False, 0.4, 0.2, "Best is no double: rolling on is worth +0.400 points, against +0.200"),
        (False, 0.6, 0.8, "There is no double to be made"),
    ],
)
def test_advice_to_the_side_on_roll_follows_the_figures(double, no_double, double_take, said):
    action = CubeAction(double, double_take < 1, no_double, double_take, *ACTION[4:])
    assert said in advice(ENGLISH, action, 1, for_taker=False)


def test_the_chance_that_a_take_needs_is_given_only_where_it_bears_out_the_advice():
    assert advice(ENGLISH, ACTION, 1, for_taker=True).endswith("this side has 28.0%.")
    passing = ACTION._replace(take=False, double_take=1.2)
    said = "Best is to pass: playing on is worth -1.200 points, against -1.000 for a pass."
    assert advice(ENGLISH, passing, 1, for_taker=True) == said


def test_a_reviews_reason_says_what_a_point_counts_once_the_cube_is_turned():
    roll = Rolled((4, 2))
    review = assessing.review(TERMS, events_of(roll, Cubed("double"), Cubed("take"), roll, roll))
    reasons = [reviewing.cube_reason(ENGLISH, moment) for moment in review.cubes]
    assert ["With the cube at 2" in reason for reason in reasons] == [False, False, False, True]
