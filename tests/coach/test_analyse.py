import pytest

from bot.house.phases import phase_of
from bot.rules import GAMES
from tests.support.cafe import answer, private

START = "24x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5"


@pytest.mark.parametrize(
    ("position", "dice"),
    [
        (START, "3-1"),
        ("`24×2, 13 X 5, 8χ3, 6*5|24x2 13x5 8x3 6x5`", "1 and 3"),
        ("4HPwATDgc/ABMA", "31"),
        ("Start", "31"),
        (f"{START} 6-5", "31"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:65:0:0:3:0:10", "3,1"),
    ],
)
async def test_the_best_plays_come_with_their_chances_and_a_board(cafe, position, dice):
    said = await cafe.command(cafe.alice, "analyse", position=position, dice=dice)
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
        ({"position": START, "dice": None}, "no roll in it"),
    ],
)
async def test_bad_input_gets_its_cause(cafe, options, cause):
    given = {name: value for name, value in ({"dice": "31"} | options).items() if value}
    assert cause in private(await cafe.command(cafe.alice, "analyse", **given))


async def test_a_turn_that_is_waiting_is_refused_from_anywhere_until_it_is_played(cafe, rig):
    rig((3, 1), (6, 5))
    await cafe.start()
    for asked in (
        await cafe.command(cafe.carol, "analyse", position=START, dice="1-3"),
        await cafe.alice.user.slash("analyse", position="4HPwATDgc/ABMA", dice="31", game="tavla"),
    ):
        assert "waiting to be played" in answer(asked).content
    assert "`1`" in private(await cafe.command(cafe.bob, "analyse", position=START, dice="42"))
    await cafe.tap_turn()
    assert "`1`" in private(await cafe.command(cafe.bob, "analyse", position=START, dice="31"))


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
