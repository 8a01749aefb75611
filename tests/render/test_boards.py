import io

import pytest
from PIL import Image

from bot.render import Banner, Scene, draw_board, paint, text_board
from bot.render.surface import BOTTOM, TOP, Layout
from bot.rules import GAMES
from bot.rules.events import BLACK, WHITE
from tests.support.games import random_turns

BUSY = Banner("Ἀλέξανδρος Ñandú " * 3, "to play · 360 pips", "14/15")


def scene(key, position=None, **details):
    game = GAMES[key]
    return Scene(game, game.parse_position(position) if position else game.start, **details)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_pictures_stay_small_and_text_stays_narrow(game):
    for number, (_, dice, _, play) in enumerate(random_turns(game, seed=7)):
        marked = [(WHITE, step) for step in play.steps]
        shown = Scene(
            game,
            play.result,
            number % 2,
            dice,
            dice,
            marked,
            (BUSY, BUSY),
            "Plakoto",
            number % 3 == 0,
        )
        assert max(map(len, text_board(shown).splitlines())) <= 32
        if number % 4 == 0:
            assert len(draw_board(shown)) <= 50_000


def test_the_sides_differ_in_greyscale_at_phone_width():
    image = Image.open(io.BytesIO(draw_board(scene("portes")))).convert("L").reduce(2)
    x = Layout(mirror=False).x(6) // 2
    assert image.width == 360
    assert image.getpixel((x, BOTTOM // 2 - 12)) - image.getpixel((x, TOP // 2 + 12)) > 200


def test_the_checkers_stay_put_and_only_the_numbers_change():
    white, black = (text_board(scene("portes", mover=side)).splitlines() for side in (WHITE, BLACK))
    assert [row[4:-4] for row in white] == [row[4:-4] for row in black]
    assert (white[0].split(), black[0].split()) == (
        ["^13", "OOOOO", "XXXXX", "12v"],
        ["v12", "OOOOO", "XXXXX", "13^"],
    )


def test_in_fevga_both_sides_start_on_their_own_24_and_go_the_same_way_round():
    white, black = (text_board(scene("fevga", mover=side)).splitlines() for side in (WHITE, BLACK))
    assert white[-1].startswith("^24 Ox15")
    assert black[0].endswith("Xx15 24v")
    assert [(row[0], row[-1]) for row in white] == [(row[0], row[-1]) for row in black]


def test_a_pinned_checker_is_drawn_under_its_pinners():
    pinned = scene("plakoto", "24x13 18x2 | 24x14 7p")
    assert "^18 (X)OO" in text_board(pinned)
    assert draw_board(pinned) != draw_board(scene("plakoto", "24x13 18x2 | 24x14"))


def test_tall_stacks_differ_by_their_count():
    assert draw_board(scene("portes", "6x8 5x7 | 1")) != draw_board(scene("portes", "6x7 5x8 | 1"))


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Μαρία Ζωή", "Μαρία Ζωή"),
        ("Jose\u0301 Łukasz", "José Łukasz"),
        ("𝓐𝓷𝓷 🎲龍", "Ann"),
        ("ἅγιος", "ἅγιος"),
    ],
)
def test_names_are_drawn_properly_or_not_at_all(name, drawn):
    assert paint.drawable(name) == drawn
