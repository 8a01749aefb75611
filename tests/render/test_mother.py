import pytest

from bot.render import draw_board, paint, text_board
from bot.render.surface import BANNER, TOP, WIDTH
from bot.rules.events import BLACK
from tests.render.scenes import amount, picture, scene

ALONE, PINNED = "24 13x14 | 24x15", "24p 13x14 | 24x13 1x2"
CORNER = WIDTH - 110, BANNER, WIDTH, TOP


@pytest.mark.parametrize(
    ("key", "position", "labelled"),
    [
        ("plakoto", ALONE, True),
        ("plakoto", "24x15 | 24 13x14", True),
        ("plakoto", PINNED, True),
        ("plakoto", "24x2 13x13 | 24x15", False),
        ("plakoto", "24x13 18x2 | 24x14 7p", False),
        ("portes", ALONE, False),
    ],
)
def test_only_a_last_checker_on_its_24_in_a_game_with_pins_is_a_mother(key, position, labelled):
    bare, named = scene(key, position), scene(key, position, mother="μάνα")
    assert (draw_board(bare) != draw_board(named)) == labelled
    assert text_board(named).endswith("M: μάνα") == labelled
    assert "M" not in text_board(bare)


def test_her_label_turns_red_when_she_is_pinned():
    alone, pinned = (scene("plakoto", position, mother="mother") for position in (ALONE, PINNED))
    assert amount(picture(alone), paint.CREAM, CORNER) > 1500
    assert amount(picture(alone), paint.RED) == 0
    assert amount(picture(pinned), paint.RED, CORNER) > 1500
    assert "^24 O=M" in text_board(alone)
    assert "^24 (M!)XX" in text_board(pinned)


def test_her_label_follows_her_when_the_board_is_turned_and_mirrored():
    image = picture(scene("plakoto", PINNED, mother="μάνα", viewer=BLACK, mirror=True))
    assert amount(image, paint.RED, (0, image.height - TOP, 112, image.height - BANNER)) > 1500
