"""Clocks with a free delay each turn, and a reserve for the match."""

import asyncio

import pytest

from bot import records
from bot.clock import HOUR
from bot.rules.match import Terms
from bot.service import Refusal, challenges, clocks, exports, outbox, settings, turns
from bot.service.club import lobby
from bot.service.pairing import Offer
from bot.service.tournaments import organising
from bot.store.seeks import Wish
from tests.support.engine import ALICE, BOB, CAFE

FIRST_TURN = 1 + 1.5 + 1
"""Seconds for the network, the opening dice and the roll."""
AFTER_TWO_STEPS = 1 + (1 + 2 * 0.5) + 1
ON_BUTTONS = 12 + 6


@pytest.fixture(autouse=True)
def _alice_to_move(rig):
    rig((3, 1), (4, 2), (6, 5), (2, 1))


async def reserves(world):
    return (await world.view()).reserves


async def time_left(world):
    return (await world.match()).timer.deadline - world.time


async def unshown(world, clock="rapid"):
    """A match to 3 whose messages do not get through."""
    world.service.listeners.presence.has_pages = True
    world.lost.add(CAFE.channel_id)
    await world.begin(clock=clock)
    for person in ALICE, BOB:
        if clock == "blitz":
            world.service.listeners.presence.arrive(person.user_id, await world.match())
        await world.do(clocks.arrive, 1, person.user_id)
    return await world.match()


async def test_only_what_a_turn_takes_beyond_its_free_seconds_is_charged(world):
    await world.begin(clock="rapid", length=5)
    await world.wait(FIRST_TURN + ON_BUTTONS + 30)
    await world.play()
    await world.wait(AFTER_TWO_STEPS + ON_BUTTONS)
    await world.play()
    assert await reserves(world) == (570, 600)
    assert await time_left(world) == AFTER_TWO_STEPS + ON_BUTTONS + 570


async def test_an_empty_reserve_loses_the_whole_match_and_its_record_says_so(world):
    await world.begin(clock="rapid", length=5)
    await world.wait(FIRST_TURN + ON_BUTTONS + 599.9)
    assert (await world.match()).status == "playing"
    await world.wait(0.1)
    match = await world.match()
    assert (match.winner, await reserves(world)) == (1, (0, 600))
    record = await exports.record_of(world.service, match, 1, ("a", "b"))
    assert '[Portes Record "3"]' in record
    assert records.verify(record).state.results[-1].cause == "reserve"


@pytest.mark.parametrize("undone", [False, True])
async def test_a_complete_draft_on_the_buttons_outlasts_a_restart(world, undone):
    await world.begin(clock="rapid")
    seq = (await world.match()).seq
    await world.do(turns.draft, 1, ALICE.user_id, seq, [[(8, 5)], [(6, 5)]])
    if undone:
        await world.do(turns.draft, 1, ALICE.user_id, seq, [[(8, 5)]])
    await world.restart()
    await world.wait(1)
    await world.wait(await time_left(world) + 1)
    assert (await world.match()).winner == (1 if undone else None)


async def test_a_complete_draft_is_played_instead_and_leaves_only_the_free_seconds(world):
    await world.begin(clock="rapid", length=1)
    await turns.draft(world.service, 1, ALICE.user_id, 2, [[(8, 5)], [(6, 5)]])
    await world.wait(FIRST_TURN + ON_BUTTONS + 120)
    await world.play()
    assert (await reserves(world), await time_left(world)) == (
        (0, 120),
        AFTER_TWO_STEPS + ON_BUTTONS,
    )


async def test_forced_turns_and_a_games_result_are_watched_for_free(world, rig):
    rig((6, 5), (2, 1), (4, 3), start="13x2 6x2 5x2 4x2 3x2 2x2 1x3 | bar 6x14")
    await world.begin(clock="rapid", length=5)
    await world.do(turns.play_text, 1, ALICE.user_id, 2, "13/7 13/8")
    assert await time_left(world) == AFTER_TWO_STEPS + 1.5 + ON_BUTTONS + 600
    await world.do(turns.resign, 1, BOB.user_id, game_number=1)
    assert await time_left(world) == 1 + 15 + 1 + ON_BUTTONS + 600


async def test_nobody_is_charged_until_the_turn_is_shown(world):
    await unshown(world)
    await world.wait(HOUR)
    await world.play()
    assert await reserves(world) == (360, 360)


@pytest.mark.parametrize("down_for", [1, HOUR])
async def test_after_a_restart_the_turn_starts_afresh_with_time_to_come_back(world, down_for):
    await world.begin(clock="rapid")
    await world.wait(100)
    await world.restart(down_for)
    assert await time_left(world) == 120 + 6 + 360


async def test_a_page_in_view_starts_the_clock_with_no_word_from_it(world):
    outbox.sent_to_page(world.service, await unshown(world, "blitz"), in_view=True)
    await world.settle()
    assert (await world.match()).timer.is_running
    assert await time_left(world) == FIRST_TURN + 8 + 60


async def test_being_sent_the_turn_again_or_shown_its_message_adds_nothing(world):
    match = await unshown(world)
    for _ in range(2):
        outbox.sent_to_page(world.service, match, in_view=True)
        await world.wait(5)
    await world.do(outbox.shown, 1, match.revision)
    assert await time_left(world) == FIRST_TURN + 12 + 360 - 10


async def test_a_page_that_says_it_is_hidden_holds_the_clock_only_so_long(world, monkeypatch):
    monkeypatch.setattr(outbox, "HIDDEN_PAGE_PATIENCE", 0.2)
    outbox.sent_to_page(world.service, await unshown(world), in_view=False)
    await asyncio.sleep(0)
    assert not (await world.match()).timer.is_running
    await world.settle()
    assert (await world.match()).timer.is_running


async def test_a_slow_answer_to_a_tap_costs_its_first_second_and_never_the_match(world):
    await world.begin(clock="rapid", length=1)
    await world.wait(await time_left(world) - 5)
    match = await world.match()
    async with clocks.sparing(world.service, match), clocks.sparing(world.service, match):
        await world.wait(30)
    assert await time_left(world) == 4
    await world.wait(4)
    assert (await world.match()).winner == 1


async def test_blitz_waits_for_both_to_come_though_they_have_just_acted(world):
    world.service.listeners.presence.has_pages = True
    await world.begin(clock="blitz")
    await world.wait(300)
    view = await world.view()
    assert (view.must_open_page, view.reserves) == (True, (60, 60))


@pytest.mark.parametrize(
    ("use_case", "arguments"),
    [
        (challenges.make, (CAFE, ALICE, Offer(Terms(), "blitz"))),
        (lobby.join, (CAFE, ALICE, Wish(None, None, "blitz", True), bool)),
        (organising.create, (CAFE, organising.Plan("Cup", "swiss", Terms(), "blitz"))),
        (settings.change_circle, (CAFE.guild_id, {"clock": "blitz"})),
    ],
)
async def test_blitz_cannot_be_chosen_with_no_touch_board(world, use_case, arguments):
    with pytest.raises(Refusal, match="needs-touch-board"):
        await world.do(use_case, *arguments)


async def test_a_page_that_was_sent_an_older_turn_starts_no_clock(world):
    older = await unshown(world)
    await world.play()
    outbox.sent_to_page(world.service, older, in_view=True)
    await world.settle()
    assert not (await world.match()).timer.is_running


async def test_a_slow_answer_is_given_back_only_to_a_live_turn_that_is_still_the_same(world):
    for clock, plays in ("daily", 0), ("live", 1):
        match = await world.match(await world.begin(clock=clock))
        async with clocks.sparing(world.service, match):
            await world.wait(5)
            await world.play(match.id, plays)
            timer = (await world.match(match.id)).timer
        assert (await world.match(match.id)).timer == timer
