import io

import pytest
from PIL import Image

from bot.render import Banner, Scene, draw_board, paint, text_board
from bot.render.surface import BOTTOM, MIDDLE, TOP, Layout
from bot.rules import GAMES
from bot.rules.events import BLACK, WHITE
from tests.render.scenes import picture, scene
from tests.support.games import random_turns

BUSY = Banner("Ἀλέξανδρος Ñandú " * 3, "to play · 360 pips", "14/15")


def die_colours(image, index):
    """The colours at the nine places for a pip, on the left or the right of two dice."""
    x = Layout(mirror=False).x(4) - 5 + 60 * index
    return [image.getpixel((x + dx, MIDDLE + dy)) for dx in (-13, 0, 13) for dy in (-13, 0, 13)]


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
    image, x = picture(pinned), Layout(mirror=False).x(18)
    edges = [image.getpixel((x - 18, TOP + 24 + 45 * place)) for place in range(4)]
    assert edges == [paint.NIGHT, paint.CREAM, paint.CREAM, paint.FIELD]


def test_only_a_pinned_checker_wears_a_padlock():
    on_the_lock = Layout(mirror=False).x(18) - 8, TOP + 29
    pinned = picture(scene("plakoto", "24x13 18x2 | 24x14 7p"))
    free = picture(scene("plakoto", "24x15 | 24x14 7"))
    assert (pinned.getpixel(on_the_lock), free.getpixel(on_the_lock)) == (paint.CREAM, paint.NIGHT)


@pytest.mark.parametrize("mover", [WHITE, BLACK])
@pytest.mark.parametrize("dice", [(6, 1), (5, 2), (4, 3)])
def test_the_dice_show_the_roll_in_the_movers_colour(dice, mover):
    image = picture(scene("portes", mover=mover, dice=dice, unplayed=dice))
    for index, face in enumerate(dice):
        colours = die_colours(image, index)
        assert colours.count(paint.CHECKERS[1 - mover]) == face
        assert colours.count(paint.CHECKERS[mover]) == 9 - face


def test_a_die_that_was_played_fades():
    fresh = picture(scene("portes", dice=(6, 1), unplayed=(6, 1)))
    played = picture(scene("portes", dice=(6, 1), unplayed=(1,)))
    assert die_colours(played, 1) == die_colours(fresh, 1)
    faded = die_colours(played, 0)
    assert not set(faded) & set(paint.CHECKERS)
    assert faded.count(min(faded)) == 6, "its pips still show"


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


@pytest.mark.parametrize("name", ["Καφετζής (μάστορας)", "Καφετζής (προχωρημένος)"])
def test_a_name_shrinks_before_it_is_cut(name):
    def drawn(name):
        banner = Banner(name, "κερδίζει · 360 βήματα", "12")
        return draw_board(scene("portes", banners=(banner, banner)))

    assert drawn(name) != drawn(name[:-1] + "]"), "its last character shows"
