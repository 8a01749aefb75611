from itertools import product

import pytest

from bot.render import draw_board, paint, text_board, warm_up
from bot.render.surface import BANNER, BOTTOM, HEIGHT, TOP, WIDTH, Layout, empty_board
from bot.rules import GAMES
from bot.rules.events import BLACK, SIDES, WHITE
from tests.render.scenes import picture, scene

EVERY_VIEW = pytest.mark.parametrize(
    ("key", "viewer", "mirror"), list(product(GAMES, SIDES, (False, True)))
)


@EVERY_VIEW
def test_the_viewers_home_is_at_the_bottom_on_the_chosen_side(key, viewer, mirror):
    shown = scene(key, "2x3 | 2x3", mover=1 - viewer, viewer=viewer, mirror=mirror)
    x = Layout(mirror, diagonal=key == "fevga").x(2)
    assert (x < WIDTH / 2) == mirror
    assert picture(shown).getpixel((x, BOTTOM - 24)) == paint.CHECKERS[viewer]
    row, checkers = text_board(shown).splitlines()[11], "OX"[viewer] * 3
    assert row.startswith(f"v 2 {checkers}") if mirror else row.endswith(f"{checkers} 2 v")


@EVERY_VIEW
def test_with_a_viewer_the_mover_changes_only_the_lit_banner(key, viewer, mirror):
    own, other = (scene(key, mover=s, viewer=viewer, mirror=mirror) for s in (viewer, 1 - viewer))
    board = 0, BANNER, WIDTH, HEIGHT - BANNER
    assert text_board(own) == text_board(other)
    assert picture(own).crop(board) == picture(other).crop(board)
    assert picture(own).getpixel((2, HEIGHT - 2)) == picture(other).getpixel((2, 2)) == paint.AMBER


@pytest.mark.parametrize(("viewer", "mirror"), list(product(SIDES, (False, True))))
def test_in_fevga_each_tray_is_beside_its_owners_home(viewer, mirror):
    position = "1x2 | 1x15" if viewer == BLACK else "1x15 | 1x2"
    far = picture(scene("fevga", position, viewer=viewer, mirror=mirror))
    near = picture(scene("fevga", position, viewer=1 - viewer, mirror=mirror))
    ends = [(26, 77), (WIDTH - 26, WIDTH - 77)]
    if mirror:
        ends.reverse()
    for image, (tray, last_point), y in ((far, ends[0], TOP + 23), (near, ends[1], BOTTOM - 23)):
        colours = {image.getpixel((x, y)) for x in (tray, last_point)}
        assert colours == {paint.CHECKERS[1 - viewer]}


def test_no_view_waits_for_an_empty_board_after_warming_up():
    empty_board.cache_clear()
    warm_up.cache_clear()
    warm_up()
    drawn = empty_board.cache_info().misses
    for key, viewer, mirror in product(GAMES, (None, WHITE, BLACK), (False, True)):
        draw_board(scene(key, mover=BLACK, viewer=viewer, mirror=mirror))
    assert empty_board.cache_info().misses == drawn
