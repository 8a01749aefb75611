"""Which messages show a match, and what happens when their place is lost."""

import pytest

from bot.service.postings import Postings
from bot.store.postings import Posting
from tests.support.asking import ALICE, BOB, CAFE, CAROL, LOUNGE

HERE, THERE = CAFE.channel_id, LOUNGE.channel_id


@pytest.fixture
async def postings(world, alice_starts):
    await world.begin(clock="live")
    return Postings(world.service)


async def test_what_is_noted_is_saved(world, postings):
    await postings.note_card(1, 40)
    await postings.note_card_settled(1)
    await postings.note_announced(1, 60)
    await postings.note_board(1, HERE, 50, None)
    for used in None, 49, 51:
        await postings.note_pictured(1, 7, used)
    expected = Posting(
        1, 40, card_settled=True, board_id=50, announced=True, pictured_seq=7, result_id=60
    )
    assert await postings.of(1) == await Postings(world.service).of(1) == expected
    await postings.note_pictured(1, 9, used=50)
    assert (await postings.of_all([1]))[1].board_id is None


async def test_a_new_board_retires_the_old_and_takes_the_match_with_it(world, postings):
    assert await postings.note_board(1, HERE, 50, None) is None
    assert await postings.note_board(1, HERE, 50, None) is None
    assert await postings.note_board(1, THERE, 40, 50) == (HERE, 50)
    assert (await world.match()).place == THERE
    assert await postings.note_board(1, HERE, 60, 40) == (THERE, 40)
    assert (await world.match()).place == HERE


async def test_of_two_boards_posted_at_once_the_lower_stays(world, postings):
    await postings.note_thread(1, 700)
    await postings.note_board(1, 700, 50, None)
    assert await postings.note_board(1, 700, 49, None) == (700, 49)
    assert await postings.note_board(1, 700, 48, 60) == (700, 48)
    assert await postings.note_board(1, 700, 51, None) == (700, 50)
    assert (await world.match()).thread_id == 700


@pytest.mark.parametrize(("thread", "refuge", "place"), [(700, THERE, HERE), (None, THERE, THERE)])
async def test_a_match_leaves_a_lost_place_with_a_whole_turn(
    world, postings, thread, refuge, place
):
    if thread:
        await postings.note_thread(1, thread)
    await postings.note_board(1, thread or HERE, 50, None)
    await world.wait(60)
    await postings.note_place_lost(thread or HERE, refuge)
    view = await world.view()
    assert (view.match.place, view.deadline) == (place, world.time + 120)
    assert (await postings.of(1)).board_id is None


async def test_a_board_that_lands_in_a_place_that_the_match_has_left_is_retired(world, postings):
    await postings.note_thread(1, 700)
    await postings.note_place_lost(700, None)
    assert await postings.note_board(1, 700, 50, None, was_in=700) == (700, 50)
    assert ((await world.match()).place, (await postings.of(1)).board_id) == (HERE, None)


@pytest.mark.parametrize(("taker", "left", "side"), [(ALICE, BOB, 1), (BOB, ALICE, 0)])
async def test_whoever_is_left_behind_is_told_where_they_act_until_they_find_the_board(
    world, postings, taker, left, side
):
    async def acts(person, place):
        await postings.note_acted_in(await world.match(), person.user_id, place)
        posting = await postings.of(1)
        return posting.left_behind, posting.told_in

    assert await acts(CAROL, THERE) == (None, None)
    await postings.note_taken_away(1, taker.user_id)
    assert await acts(taker, THERE) == (side, None)
    assert await acts(left, THERE) == (side, THERE)
    assert await acts(left, 5) == (side, 5)
    assert await acts(left, HERE) == (None, None)


async def test_a_match_that_is_sent_to_another_channel_needs_new_messages(world, postings):
    await postings.note_card(1, 40)
    assert [await postings.shown_by(place, 40) for place in (HERE, THERE)] == [1, None]
    await postings.note_sent_to(1, THERE)
    assert (await postings.of(1), (await world.match()).place) == (Posting(1), THERE)
