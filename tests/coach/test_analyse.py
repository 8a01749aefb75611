import re

import pytest

from bot.house.phases import phase_of
from bot.locales import languages, words_for
from bot.rules import GAMES
from bot.rules.backgammon import Cube
from bot.rules.events import BLACK, WHITE, Cubed
from bot.rules.match import MatchState, Terms
from bot.rules.pasted import read_pasted
from bot.service.opponent import score_of
from bot.telling import copied
from tests.support.cafe import answer, private

START = "24x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5"
XGID = "XGID=aa---BD-B---dE---c-eaA--A-"
RACE = "XGID=-----A---------------a----"


@pytest.mark.parametrize(
    ("position", "dice"),
    [
        (START, "3-1"),
        ("`24×2, 13 X 5, 8χ3, 6*5|24x2 13x5 8x3 6x5`", "1 and 3"),
        ("4HPwATDgc/ABMA", "31"),
        ("Start", "31"),
        ("start 3-1", None),
        ("4HPwATDgc/ABMA 3-1", None),
        (f"{START} 6-5", "31"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:65:0:0:3:0:10", "3,1"),
    ],
)
async def test_the_best_plays_come_with_their_chances_and_a_board(cafe, position, dice):
    said = await cafe.command(
        cafe.alice, "analyse", position=position, **({"dice": dice} if dice else {})
    )
    assert "`1` **8/5 6/5** · wins 5" in private(said)
    assert "`5`" in private(said)
    assert answer(said).attachments


@pytest.mark.parametrize(
    ("text", "clean", "game"),
    [
        ("start · 3-1 · Fevga", "24x15 | 24x15", "fevga"),
        ("ΑΡΧΗ\u200b · ΠΛΑΚΩΤΟ · 3-1", "24x15 | 24x15", "plakoto"),
        ("\u200e24x13 11 9 | 24x13 11 9 · 3-1 · Φευγα.", "24x13 11 9 | 24x13 11 9", "fevga"),
        ("ΜΠΑΡΑ 6x14 | 6x15 · 3-1", "bar 6x14 | 6x15", "portes"),
    ],
)
async def test_a_position_as_people_type_it_reads_as_the_clean_one(cafe, text, clean, game):
    wanted = await cafe.command(cafe.alice, "analyse", position=clean, dice="31", game=game)
    assert "`1`" in private(wanted)
    assert private(await cafe.command(cafe.bob, "analyse", position=text)) == private(wanted)


async def test_a_draw_is_not_left_to_look_like_a_loss(cafe):
    said = await cafe.command(cafe.alice, "analyse", position="24p 10x13 7 | 24 12x13 1", dice="42")
    assert "wins 0% · draws 100%" in private(said)


async def test_a_pin_means_plakoto_and_a_blocked_roll_says_so(cafe):
    said = await cafe.command(cafe.alice, "analyse", position="10p | 24x14 15", dice="21")
    assert "**Plakoto**" in private(said)
    assert "no move is possible" in private(said)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"position": "24x2 13x5"}, "two sides"),
        ({"position": "24x16 | 6"}, "more than 15"),
        ({"position": "@everyone | 6"}, "cannot read @\u200beveryone in"),
        ({"position": "13 13 | 6"}, "13 is listed twice"),
        ({"position": "13 | 12"}, "Both sides stand on point 13"),
        ({"position": "bar | 6", "game": "fevga"}, "Fevga has no bar"),
        ({"position": "6 | -"}, "already over"),
        ({"position": "XGID=-b----E-C"}, "XGID is not whole"),
        ({"position": "4HPwATDgc/AB"}, "has 14 characters"),
        ({"position": "backgammonrule"}, "has 14 characters"),
        ({"position": START, "dice": "7-1"}, "cannot read 7-1 as a roll"),
        ({"position": "XGID=-b----E-C---eE---c-e----B---:0:0:1:31"}, "XGID is not whole"),
        ({"position": "start · 3-1 · Gulbara"}, "do not know the game"),
        ({"position": f"{XGID}:0:0:2:26:0:0:3:0:10"}, "whose turn"),
        ({"position": f"{XGID}:0:0:-1:B:0:0:3:0:10"}, "beavers"),
        ({"position": f"{XGID}:0:0:-1:26:7:0:0:7:10"}, "cannot use the score"),
        ({"position": f"{XGID}:1:1:-1:26:0:0:0:7:10", "game": "portes"}, "only Backgammon"),
        ({"position": "start · 3-1 · score 2-4"}, "one thing twice"),
        ({"position": "start · cube 3"}, "cannot read the cube"),
        ({"position": f"{'7' * 3000}y | 6"}, "cannot read 777"),
    ],
)
async def test_bad_input_gets_its_cause(cafe, options, cause):
    given = {name: value for name, value in ({"dice": "31"} | options).items() if value}
    assert cause in private(await cafe.command(cafe.alice, "analyse", **given))


async def test_a_turn_that_is_waiting_is_refused_from_anywhere_until_it_is_played(cafe, rig):
    rig((3, 1), (6, 5), (4, 2))
    await cafe.start()
    await cafe.tap_turn()
    waiting = await cafe.state()
    line = copied.line(words_for("en"), waiting)
    for asked in (
        await cafe.command(cafe.carol, "analyse", position=line),
        await cafe.alice.user.slash("analyse", position=line, game="tavla"),
    ):
        assert "waiting to be played" in answer(asked).content
    assert "`1`" in private(await cafe.command(cafe.bob, "analyse", position=line, dice="11"))
    await cafe.tap_turn()
    assert "`1`" in private(await cafe.command(cafe.bob, "analyse", position=line))


def state_in(match, game, **changes):
    position = GAMES[game].parse_position("13 6x14 | 8 5x14")
    return MatchState(Terms(match, 7), GAMES[game], position, mover=BLACK, score=(2, 6))._replace(
        **changes
    )


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    "state",
    [
        state_in("fevga", "fevga", dice=(5, 2)),
        state_in("tavli", "portes", dice=(5, 2), mover=WHITE),
        state_in("backgammon", "backgammon", dice=(1, 1), crawford=True),
        state_in("backgammon", "backgammon", score=(1, 0), cube=Cube(4, BLACK)),
        state_in("backgammon", "backgammon", dice=(6, 1), cube=Cube(2, WHITE)),
    ],
)
def test_the_score_the_cube_and_the_side_travel_with_a_copied_position(state, language):
    asked = copied.read(copied.line(words_for(language), state))
    assert (asked.game, asked.position, asked.dice) == (state.game, state.position, state.dice)
    assert (asked.side, asked.score) == (state.mover, score_of(state))


def test_a_double_on_offer_is_copied_as_the_doubler_saw_it():
    before = state_in("backgammon", "backgammon", score=(1, 0), cube=Cube(2, BLACK))
    words = words_for("en")
    assert copied.line(words, before.after(Cubed("double"))) == copied.line(words, before)


def test_the_letters_of_bar_in_an_id_are_left_as_they_are():
    assert copied.read("BArAAAAAAAAAAA").position == read_pasted("BArAAAAAAAAAAA").position


async def test_the_best_play_is_for_the_score_and_the_screen_says_which(cafe):
    line = "bar 13 11 9 6 4x2 3 2x2 1x5 | 4x2 3x2 2 · 5-2 · Portes"
    for_points = private(await cafe.command(cafe.alice, "analyse", position=line))
    assert "Judged for points" in for_points
    assert "triple" not in for_points
    at_score = await cafe.command(cafe.alice, "analyse", position=f"{line} · Black · needs 3:1")
    assert "⚫ to play" in private(at_score)
    assert "White needs 1, Black 3" in private(at_score)
    assert "You" not in answer(at_score).attachments[0].description
    points = [
        float(re.search(r"(\S+) points", each)[1]) for each in (for_points, private(at_score))
    ]
    assert points[1] > points[0] + 0.1, "a gammon costs no more when any loss ends the match"


async def test_an_xgids_score_and_cube_are_used_and_triples_shown(cafe):
    said = await cafe.command(cafe.alice, "analyse", position=f"{XGID}:1:1:-1:26:2:4:0:7:10")
    assert "**Backgammon**: ⚫ to play" in private(said)
    assert "White needs 5, Black 3. White has the cube, at 2." in private(said)
    assert "triple: " in private(said)


@pytest.mark.parametrize(
    ("position", "told"),
    [
        (f"{RACE}:0:0:1:00:0:0:0:0:10", "⚫ Best is to pass"),
        (f"{RACE}:1:1:1:D:0:0:0:7:10", "each such point counts 2 times"),
        (f"{RACE}:1:-1:1:00:0:0:0:0:10", "no double to make"),
        (f"{RACE}:0:0:1:00:0:6:1:7:10", "Crawford game"),
        ("5 | 1 · Portes", "⚪ On roll · wins 86%"),
    ],
)
async def test_with_no_roll_it_gives_the_cubes_action_or_else_the_chances(cafe, position, told):
    assert told in private(await cafe.command(cafe.alice, "analyse", position=position))


async def test_a_hint_at_backgammon_is_for_the_checkers_or_for_the_cube(cafe, rig):
    rig((3, 1), (4, 2))
    await cafe.command(cafe.alice, "play", level="beginner", game="backgammon", length=5)
    assert "triple: " in private(await cafe.hint(cafe.alice))
    await cafe.tap_turn()
    assert (await cafe.state()).decision == "double"
    said = private(await cafe.command(cafe.alice, "hint"))
    assert "Best is no double" in said
    assert "White needs 5, Black 5. The cube is at 1" in said


@pytest.mark.parametrize(
    ("game", "position", "turns", "phase"),
    [
        ("portes", START, 5, "opening"),
        ("portes", START, 6, "middle"),
        ("portes", "12 6x14 | 12 6x14", 9, "race"),
        ("portes", "6x15 | 24 6x14", 9, "bear-off"),
        ("fevga", "12 6x14 | 12 6x14", 9, "race"),
        ("fevga", "14 6x14 | 1x15", 9, "middle"),
        ("plakoto", "10p 6x14 | 15 6x14", 9, "middle"),
    ],
)
def test_the_stages_of_a_game(game, position, turns, phase):
    assert phase_of(GAMES[game], GAMES[game].parse_position(position), turns) == phase
