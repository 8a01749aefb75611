from itertools import product

import pytest

from bot.render import draw_board, paint
from bot.render.surface import BOTTOM, MIDDLE, TOP, Layout
from bot.rules import BAR, GAMES, OFF, Step
from bot.rules.events import BLACK, SIDES, WHITE
from tests.render.scenes import amount, around, picture, scene

x = Layout(mirror=False).x


def played(position, *steps, side=WHITE, **details):
    return scene("portes", position, marked=[(side, Step(*step)) for step in steps], **details)


def amber_in_row(image, place, y):
    return amount(image, paint.AMBER, (x(place) - 25, y, x(place) + 25, y + 1))


@pytest.mark.parametrize(("side", "viewer"), list(product(SIDES, SIDES)))
def test_an_arrow_has_its_head_at_the_checker_that_moved(side, viewer):
    position = "9 | 1" if side == WHITE else "1 | 9"
    image = picture(played(position, (13, 9), side=side, viewer=viewer))
    if side == viewer:
        head, tail = amber_in_row(image, 9, BOTTOM - 59), amber_in_row(image, 13, TOP + 59)
    else:
        head, tail = amber_in_row(image, 16, TOP + 59), amber_in_row(image, 12, BOTTOM - 59)
    assert head > 2 * tail > 0


def test_a_chain_touches_down_on_its_way():
    box = around(x(18), TOP + 44, 20)
    assert amount(picture(played("13 | 1", (24, 18), (18, 13))), paint.AMBER, box) > 100
    assert amount(picture(played("13 | 1", (24, 13))), paint.AMBER, box) == 0


def test_a_hit_is_red_and_so_is_the_ring_of_the_checker_that_it_sent_to_the_bar():
    hit, quiet = (picture(played("9 | bar", (13, 9, hits))) for hits in (True, False))
    assert amount(hit, paint.RED, around(x(9), BOTTOM - 60, 20)) > 100
    assert amount(hit, paint.RED, around(x(BAR), BOTTOM - 190, 24)) > 100
    assert amount(quiet, paint.RED) == 0


def test_steps_that_are_alike_share_an_arrow_that_counts_them():
    twice, thrice = (picture(played("13x6 7x6 | 1", *[(13, 7)] * times)) for times in (2, 3))
    between = x(13), MIDDLE - 60, x(8), MIDDLE + 60
    assert twice.crop(between) != thrice.crop(between)


def test_arrows_hide_neither_counts_nor_dice():
    details = {"dice": (6,) * 4, "unplayed": (6,) * 4}
    position = "21 5x9 2 | 1"
    bare = picture(played(position, **details))
    marked = picture(played(position, (6, OFF), (21, 2), **details))
    for box in (around(x(5), BOTTOM - 204, 10), around(x(4) + 55, MIDDLE, 20)):
        assert marked.crop(box) == bare.crop(box)


@pytest.mark.parametrize("key", GAMES)
def test_every_step_can_be_drawn_whatever_stands_at_its_ends(key):
    for side, source in product(SIDES, range(1, BAR + 1)):
        step = Step(source, max(source - 1 - source % 6, OFF))
        shown = scene(key, "6x5 5x6 | 6x5 5x6", marked=[(side, step)] * 2, viewer=BLACK)
        assert draw_board(shown) != draw_board(shown._replace(marked=()))
