import re
from random import Random

import pytest

from bot import dice, records
from bot.rules.events import Cubed, Forfeited, Opened, Played, Rolled
from bot.rules.match import MatchState, Terms
from tests.records.test_records import GNUBG, imported, record
from tests.support.games import SALT, SECRET


def player(seed, *, doubles=0.1, gives_up=lambda state: None):
    """Picks for `record`: now and then a double, taken twice as often as it is passed."""
    random = Random(seed)

    def pick(state):
        if event := gives_up(state):
            return event
        if state.decision == "take":
            return Cubed(random.choice(["take", "take", "pass"]))
        if state.decision == "double" and state.cube.value < 4 and random.random() < doubles:
            return Cubed("double")
        if state.decision == "double":
            return Rolled(dice.roll(SECRET, f"{SALT}{seed}", state.throws))
        return None

    return pick


def backgammon(length, seed, **habits):
    return record(Terms("backgammon", length), seed, pick=player(seed, **habits))


MOMENTS = {
    "at the opening roll": lambda state: state.position == state.game.start,
    "before the roll": lambda state: state.decision == "double",
    "after the roll": lambda state: state.could_have_doubled,
    "when doubled": lambda state: state.doubled,
    "after a take": lambda state: state.cube.value > 1,
}


def given_up(moment, seed, cause="resigned", by_mover=True):
    def gives_up(state):
        if state.game_number == 3:
            return Forfeited(seed % 2, "resigned-match")
        side = state.mover if by_mover else 1 - state.mover
        return Forfeited(side, cause) if MOMENTS[moment](state) else None

    return backgammon(15, seed, doubles=0.5, gives_up=gives_up)


@pytest.fixture(scope="module")
def cubed():
    def scripted(state):
        if state.decision == "double" and state.cube.value == 1:
            return Cubed("double")
        if state.doubled:
            return Cubed("take" if state.game_number == 1 else "pass")
        if state.crawford:
            return Forfeited(state.score.index(6), "resigned")
        return Forfeited(1, "resigned") if state.cube.value > 1 else None

    text, state = backgammon(7, 3, gives_up=scripted)
    assert "Takes" in text
    assert "Drops" in text
    assert any(game.crawford for game in state.results)
    return text, state


def test_a_match_with_the_cube_verifies_and_reads_as_it_was_played(cubed):
    text, state = cubed
    for replayed in (records.verify(text).state, records.read(text).state):
        assert replayed._replace(log=()) == state._replace(log=())
    assert '[Portes Record "3"]' in text


@pytest.mark.parametrize("by_mover", [True, False])
@pytest.mark.parametrize("moment", MOMENTS)
def test_a_forfeit_around_the_cube_leaves_the_later_dice_as_they_were(moment, by_mover):
    text, state = given_up(moment, 1, by_mover=by_mover)
    assert records.verify(text).state._replace(log=()) == state._replace(log=())


def test_a_double_changes_no_roll():
    def rolls(doubles):
        def gives_up(state):
            if state.throws > 12:
                return Forfeited(0, "resigned-match")
            return Cubed("take") if state.doubled else None

        text, _ = backgammon(15, 1, doubles=doubles, gives_up=gives_up)
        assert ("Takes" in text) == bool(doubles)
        assert records.verify(text)
        return re.findall(r"\d\d:", text)[:7]

    assert rolls(1) == rolls(0)


@pytest.mark.parametrize(
    ("kind", "problem"),
    [
        ("dead", "may not double here"),
        ("crawford", "Crawford"),
        ("not theirs", "the cube is not"),
        ("portes", "no cube"),
    ],
)
def test_verify_refuses_a_double_that_was_never_offered(kind, problem):
    length = {"dead": 1, "crawford": 2}.get(kind, 7)
    state = MatchState.begin(Terms("portes" if kind == "portes" else "backgammon", length))
    events = []

    def happen(*new):
        nonlocal state
        for event in new:
            events.append(event)
            state = state.after(event)

    def one_turn():
        while not state.dice:
            throw = dice.roll(SECRET, SALT, state.throws)
            happen(Opened(throw) if state.mover is None else Rolled(throw))
        happen(Played(state.turn().plays()[0].steps))

    one_turn()
    if kind == "crawford":
        happen(Cubed("double"), Cubed("pass"))
        one_turn()
    if kind == "not theirs":
        happen(Cubed("double"), Cubed("take"))
    happen(Cubed("double"), Forfeited(0, "resigned-match"))
    text = records.write(state.terms, events, ("a", "b"), SECRET, SALT)
    with pytest.raises(records.RecordError, match=problem) as refusal:
        records.verify(text)
    line = text[: text.rindex("Doubles")].count("\n") + 1
    assert (refusal.value.cause, refusal.value.line) == ("illegal-double", line)


def scores(state):
    return [(result.winner, result.points) for result in state.results]


@pytest.mark.slow
@pytest.mark.skipif(not GNUBG, reason="GNU Backgammon is not installed")
def test_gnubg_imports_doubles_passes_and_triples_with_the_same_scores(tmp_path):
    seen = set()
    for seed in range(8):
        text, state = backgammon(15, seed, doubles=0.02)
        assert imported(tmp_path, text) == scores(state)
        seen |= {(game.cause == "passed", game.margin, game.cube.value) for game in state.results}
    assert {(True, "single", 1), (False, "backgammon", 1), (False, "backgammon", 2)} <= seen


@pytest.mark.slow
@pytest.mark.skipif(not GNUBG, reason="GNU Backgammon is not installed")
@pytest.mark.parametrize(("cause", "by_mover"), [("clock", True), ("resigned", False)])
@pytest.mark.parametrize("moment", MOMENTS)
def test_gnubg_imports_forfeits_around_the_cube(tmp_path, moment, cause, by_mover):
    for seed in range(3):
        text, state = given_up(moment, seed, cause, by_mover)
        assert imported(tmp_path, text) == scores(state), text
