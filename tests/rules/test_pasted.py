"""Positions and rolls as people paste them."""

from base64 import b64encode
from itertools import product

import pytest

from bot.rules import GAMES, MalformedError
from bot.rules.errors import PositionError
from bot.rules.events import BLACK, WHITE
from bot.rules.pasted import FieldError, Setting, read_dice, read_pasted, read_setting

START = "24x2 13x5 8x3 6x5 | 24x2 13x5 8x3 6x5"
LOPSIDED = "bar 24 13x4 8x3 6x5 5 | 24 21 13x5 8x2 6x4 5x2"
"""Its identifiers below were read by GNU Backgammon as this position, with 6-2 to play."""
LETTERS = "aa---BD-B---dE---c-eaA--A-"
BOARD = """
 +13-14-15-16-17-18------19-20-21-22-23-24-+     O: Konstantinos
 | X           O    |   | O  O           X |     4 points
 +12-11-10--9--8--7-------6--5--4--3--2--1-+     X: gnubg"""


@pytest.mark.parametrize(
    "text",
    [
        "XGID=-a--aAE-C---eD---b-db---AA:0:0:1:62:0:0:3:0:10",
        "xgid=aa---BD-B---dE---c-eaA--A-:0:0:-1:26:0:0:3:0:10",
        "XGID=-a—aAE-C—-eD—-b-db—-AA:0:0:1:62:0:0:3:0:10",
        '"XGID=-a--aAE-C---eD---b-db---AA:0:0:1:62:0:0:3:0:10".',
        "**XGID=-a--aAE-C---eD---b-db---AA:0:0:1:62:0:0:3:0:10**\u200b",
        "XGID=-a--aAE-C---eD---b-db---AA:0:0:1:62:0:0:3:0:10 X:Player 1 | X   O |   | O",
        "\ufeffsGfwASLQ5+ABUA:cAkLAA\u200bAAAAAA",
        "sGfwASLQ5+ABUA:cAkLAAAAAAAA",
        f"https://example.org/xgid/?xgid=XGID%3D{LETTERS}%3A0%3A0%3A-1%3A26%3A0%3A0%3A3%3A0%3A10&a=1",
        f"https://example.org/?id={LETTERS}%253A0%253A0%253A-1%253A26",
        *(f"XGID={LETTERS}:0:0:{minus}1:26:0:0:3:0:10" for minus in "–—−‑"),
        f"XGID={LETTERS.replace('-', '–')}:0:0:–1:26",
        f"XGID={LETTERS[:9]}\n{LETTERS[9:]}:0:0: -1:26 {BOARD}",
        f"XGID={LETTERS}:0:0:-1:00:0:0:3:0:10 6-2",
        f"GNU Backgammon  Position ID: sGfwASLQ5+ABUA\n Match ID   : cAkLAAAAAAAA{BOARD}",
        "https://example.org/?id=sGfwASLQ5%2BABUA%3AcAkLAAAAAAAA",
        "sGfwASLQ5+ABUA 2-6",
        "Position ID: sGfwASLQ5+ABUA Match ID: cAkLAAAAAAAA",
    ],
)
def test_other_programs_positions_are_read_with_their_dice(text):
    position, dice = read_pasted(text)
    assert (str(position), dice) == (LOPSIDED, (6, 2))


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        (START, None),
        ("24×2, 13 X 5, 8χ3, 6*5|24x2 13x5 8x3 6x5 1 - 6", (6, 1)),
        ("4HPwATDgc/ABMA", None),
        ("4HPwATDgc/ABMA:cAkAAAAAAAAA", None),
        ("4HPwATDgc/ABMA:cIkEAAAAAAAA", (1, 1)),
        ("4HPwATDgc/ABMA:cIkHAAAAAAAA", None),
        ("4HPwATDgc/ABMA:cAkbAAAAAAAA", (6, 6)),
        ("-b----E-C---eE---c-e----B-", None),
        ("-b----E-C---eE---c-e----B-:0:0:1", None),
        ("-b----E-C---eE---c-e----B-:0:0:1:00", None),
        ("-b----E-C---eE---c-e----B-:0:0:1:56", (6, 5)),
    ],
)
def test_the_dice_may_be_left_out(text, dice):
    assert read_pasted(text) == (GAMES["portes"].start, dice)


@pytest.mark.parametrize(
    ("fields", "match_id", "setting"),
    [
        ("1:1:-1:26:2:4:0:7", "EQHrAEAAEAAE", Setting(BLACK, (3, 5), 2, False)),
        ("2:-1:-1:00:0:3:0:11", "AgFgATAAAAAE", Setting(BLACK, (8, 11), 4, True)),
        ("0:0:1:31:6:4:1:7", "8InlAEAAMAAE", Setting(WHITE, (1, 3), crawford=True)),
        ("2:1:1:00:0:0:3:0", "UgkAAAAAAAAA", Setting(WHITE, None, 4, True)),
    ],
)
def test_the_side_the_score_and_the_cube_are_read_as_gnu_backgammon_does(fields, match_id, setting):
    """The match IDs are what it made of the XGIDs."""
    assert read_setting(f"XGID={LETTERS}:{fields}:10") == setting
    assert read_setting(f"sGfwASLQ5+ABUA:{match_id}") == setting


@pytest.mark.parametrize("text", [START, f"XGID={LETTERS}", f"sGfwASLQ5+ABUA{BOARD}"])
def test_checkers_alone_have_no_setting(text):
    assert read_setting(text) is None


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        (":0:0:0:26", "turn"),
        (":0:0:--1:26", "turn"),
        (":0:0:~1:26", "turn"),
        (":0:0", "turn"),
        (";0;0;-1;26", "turn"),
        (":0:2:1:26", "cube"),
        (":13:1:1:26", "cube"),
        (":0:0:1:27", "dice"),
        (":0:0:1:26:2:4", "score"),
        (":0:0:1:26:5:4:0:5", "score"),
        (":0:0:1:26:2:3:1:5", "crawford"),
    ],
)
def test_a_field_that_cannot_be_read_is_named_and_never_guessed(fields, field):
    with pytest.raises(FieldError) as raised:
        read_setting(f"XGID={LETTERS}{fields}")
    assert raised.value.field == field


def test_checkers_that_are_not_listed_are_off():
    assert read_pasted("XGID=-BA-------------------c---").position == (
        GAMES["portes"].parse_position("2 1x2 | 3x3")
    )


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("hello", "sides"),
        ("6 | 6 | 6", "sides"),
        ("6 |", "blank"),
        ("25 | 6", "word"),
        ("0 | 6", "word"),
        ("6 6x2 | 6", "twice"),
        ("6x15 5 | 6", "crowded"),
        ("XGID=-b--", "xgid"),
        ("XGID=Ab----E-C---eE---c-e----A-", "xgid"),
        ("XGID=-a----E-C---eE---c-e----Ba", "xgid"),
        ("XGID=-b----F-C---eE---c-e----B-", "crowded"),
        ("4HPwATDgc/ABM", "gnu"),
        ("//////////////", "gnu"),
        ("AAAAAAAAAAAAgA", "gnu"),
    ],
)
def test_what_is_no_position_names_its_fault(text, fault):
    with pytest.raises(PositionError) as raised:
        read_pasted(text)
    assert raised.value.fault == fault


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("13", (3, 1)),
        ("6 and 5", (6, 5)),
        ("Double 4", (4, 4)),
        ("διπλές 2", (2, 2)),
        ("double 3-3", (3, 3)),
    ],
)
def test_a_roll_is_read_with_the_higher_die_first(text, dice):
    assert read_dice(text) == dice


@pytest.mark.parametrize("text", ["", "4", "123", "70", "1-7", "0-1", "double"])
def test_what_is_no_roll_is_refused(text):
    with pytest.raises(MalformedError):
        read_dice(text)


def gnu_id(position):
    """The waiter's points and then the mover's, as bits from the lowest of each byte."""
    bits = "".join(
        "1" * count + "0" for side in (position.theirs, position.mine) for count in side[1:]
    )
    return b64encode(int(bits[::-1], 2).to_bytes(10, "little")).decode().rstrip("=")


@pytest.mark.parametrize("text", [START, LOPSIDED, "2 1x2 | 3x3", "barx14 1 | barx15", "6 | -"])
def test_any_position_is_read_back_from_its_gnu_id(text):
    position = GAMES["portes"].parse_position(text)
    assert read_pasted(gnu_id(position)).position == position


def test_every_roll_is_read_from_a_match_id():
    for first, second in product(range(8), repeat=2):
        bits = (first << 15 | second << 18 | 0x7FFF | 7 << 21).to_bytes(9, "little")
        dice = read_pasted(f"4HPwATDgc/ABMA:{b64encode(bits).decode()}").dice
        is_roll = {first, second} <= {1, 2, 3, 4, 5, 6}
        assert dice == ((max(first, second), min(first, second)) if is_roll else None)


@pytest.mark.parametrize(
    ("setting", "field"),
    [
        (Setting(needs=(1, 64), cube=4096), None),
        (Setting(needs=(0, 5)), "score"),
        (Setting(needs=(5, 65)), "score"),
        (Setting(cube=0), "cube"),
        (Setting(cube=3), "cube"),
        (Setting(cube=8192), "cube"),
        (Setting(needs=(5, 1), crawford=True), None),
        (Setting(needs=(5, 1), cube=2, crawford=True), "crawford"),
        (Setting(crawford=True), "crawford"),
    ],
)
def test_a_setting_must_be_one_that_a_match_can_come_to(setting, field):
    if field is None:
        assert setting.checked() == setting
    else:
        with pytest.raises(FieldError) as raised:
            setting.checked()
        assert raised.value.field == field


def test_every_field_of_a_setting_is_read_from_its_own_place():
    scores = (0, 0, 0), (7, 2, 4), (16400, 16390, 16385)
    for power, owner, mover, (length, *score) in product((0, 3, 9), (0, 1, 3), (0, 1), scores):
        needs = (length - score[mover], length - score[1 - mover]) if length else None
        owned = {mover: True, 1 - mover: False}.get(owner)
        setting = Setting(WHITE if mover else BLACK, needs, 2**power, owned)
        bits = power | owner << 4 | mover << 6 | 0x1FFF << 8 | length << 21
        bits |= score[0] << 36 | score[1] << 51 | 1 << 66
        match_id = b64encode(bits.to_bytes(9, "little")).decode()
        assert read_setting(f"4HPwATDgc/ABMA:{match_id}") == setting
        fields = power, (-1, 1, 0, 0)[owner], 2 * mover - 1, "D", *score[::-1], 0, length
        assert read_setting(f"XGID={LETTERS}:{':'.join(map(str, fields))}") == setting


def test_an_xgid_that_stops_before_the_score_is_for_money():
    for fields in "1:1:1", "1:1:1:62":
        assert read_setting(f"XGID={LETTERS}:{fields}") == Setting(WHITE, None, 2, owned=True)


def test_each_letter_of_an_xgid_is_a_count_and_both_bars_are_read():
    position = read_pasted("XGID=cO" + "-" * 22 + "l-").position
    assert str(position) == "1x15 | barx3 1x12"
    assert str(read_pasted("XGID=-n" + "-" * 22 + "DK").position) == "barx11 24x4 | 24x14"


def test_a_hyphen_that_became_a_dash_with_its_neighbours_is_spelled_out_again():
    for letters in "-b––E-C—eE—c-e—-B-", "–b——E–C—–eE—–c–e——B–":
        assert str(read_pasted(f"XGID={letters}").position) == START


@pytest.mark.parametrize(
    ("bits", "fault"),
    [
        ("0" * 49 + "1" * 15, None),
        ("0" * 49 + "1" * 16, "crowded"),
        ("0" * 50 + "1", "gnu"),
        ("1" * 31, "gnu"),
    ],
)
def test_a_gnu_id_has_fifty_places_for_thirty_checkers(bits, fault):
    text = b64encode(int(bits[::-1], 2).to_bytes(10, "little")).decode().rstrip("=")
    if fault is None:
        assert str(read_pasted(text).position) == "barx15 | -"
    else:
        with pytest.raises(PositionError) as raised:
            read_pasted(text)
        assert raised.value.fault == fault
