"""What front ends are given to show, and whom they are to ping."""

from dataclasses import replace

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.rules import GAMES, Step
from bot.rules.backgammon import Cube
from bot.rules.events import Forfeited, Opened, Played, Rolled
from bot.rules.match import MatchState, Terms, fold
from bot.service import boards, challenges, clocks, outbox, views
from bot.service.club import days_off
from bot.service.pairing import Offer
from bot.service.views import BoardView
from bot.store.matches import House
from tests.support.asking import (
    ALICE,
    BOB,
    CAFE,
    CAROL,
)

PORTES = GAMES["portes"]
FIVE_POINT, FOUR_POINT = (Step(8, 5), Step(6, 5)), (Step(8, 4), Step(6, 4))
WHITE_HAS_PLAYED = Opened((6, 1)), Rolled((3, 1)), Played(FIVE_POINT), Rolled((4, 2))
BOTH_HAVE_PLAYED = *WHITE_HAS_PLAYED, Played(FOUR_POINT), Rolled((6, 5))


def board(*events, **fields):
    return BoardView(fold(MatchState.begin(Terms(length=7)), events), **fields)


def test_the_position_is_whites_with_any_draft_made():
    blacks = board(*WHITE_HAS_PLAYED, taps=((Step(8, 4),),))
    assert str(blacks.position) == "24x2 13x5 8x2 6x4 5x2 | 24x2 13x5 8x2 6x5 4"
    assert (blacks.side, blacks.pips(0), blacks.pips(1)) == (1, 163, 163)
    assert [board(*WHITE_HAS_PLAYED).pips(side) for side in (0, 1)] == [163, 167]
    assert board(*WHITE_HAS_PLAYED, stopped=True).position == board(*WHITE_HAS_PLAYED).position
    assert BoardView.of_position(PORTES, PORTES.start, (2, 2)).dice == (2, 2, 2, 2)


def test_the_marked_steps_are_the_drafts_or_else_the_last_plays():
    assert board(*BOTH_HAVE_PLAYED).marked == [(1, step) for step in FOUR_POINT]
    assert board(*BOTH_HAVE_PLAYED, taps=((Step(24, 18),),)).marked == [(0, Step(24, 18))]
    assert board(*BOTH_HAVE_PLAYED, Forfeited(1, "resigned"), Rolled((2, 1))).marked == []


def test_only_a_person_in_a_running_match_has_a_turn():
    assert board(*WHITE_HAS_PLAYED).turn
    for idle in board(*WHITE_HAS_PLAYED, people=(0,)), board(*WHITE_HAS_PLAYED, stopped=True):
        assert (idle.turn, idle.dice, idle.unplayed) == (None, (), ())


def test_each_game_has_a_first_turn_for_each_side():
    assert board(*WHITE_HAS_PLAYED).is_first_turn
    assert not board(*BOTH_HAVE_PLAYED).is_first_turn
    assert board(*BOTH_HAVE_PLAYED, Forfeited(1, "resigned"), Rolled((2, 1))).is_first_turn


def test_a_finished_match_is_the_winners_board_and_keeps_its_last_turn():
    over = board(*BOTH_HAVE_PLAYED, Forfeited(0, "resigned-match"), people=(1,), stopped=True)
    assert (over.side, over.missed_in_this_game) == (1, over.state.log[-2:])


def test_an_earlier_game_is_shown_as_it_ended_with_the_score_then():
    resignations = (Forfeited(side, "resigned") for side in (0, 1, 1))
    now = board(*WHITE_HAS_PLAYED, *resignations, Rolled((2, 1)))
    ends = [now.at_the_end_of(result) for result in now.state.results]
    assert [end.state.score for end in ends] == [(0, 2), (2, 2), (4, 2)]
    assert [end.state.game_number for end in ends] == [1, 2, 3]
    assert [end.state.log[-1] for end in ends] == list(now.state.results)
    assert (ends[0].position, ends[0].stopped) == (board(*WHITE_HAS_PLAYED).position, True)
    assert now.missed_in_this_game == ()


@pytest.mark.parametrize(("later", "pinged"), [(119, None), (120, BOB.user_id), (500, BOB.user_id)])
async def test_the_mover_is_pinged_unless_they_have_just_acted(world, alice_starts, later, pinged):
    await world.begin()
    await world.wait(later)
    await world.play()
    assert (world.shown[-1].to_notify, world.shown[-1].also_to_notify) == (pinged, None)
    assert (await world.view()).to_notify is None


async def test_someone_with_a_page_in_the_circle_is_pinged_only_by_a_reminder(world, alice_starts):
    await world.begin()
    await world.begin(BOB, CAROL, clock="none")
    world.service.listeners.presence.arrive(BOB.user_id, await world.match(2))
    await world.wait(HOUR)
    await world.play()
    assert world.shown[-1].to_notify is None
    await world.wait(36 * HOUR)
    assert (world.shown[-1].to_notify, world.shown[-1].also_to_notify) == (BOB.user_id, None)


async def test_news_is_gathered_while_the_mover_has_the_page_in_view(world, alice_starts):
    await world.begin()
    presence, match = world.service.listeners.presence, await world.match()
    for _ in range(2):
        presence.arrive(BOB.user_id, match)
    presence.leave(BOB.user_id, match)
    assert [presence.delay(replace(match, id=2), 0), presence.delay(match, 0)] == [0, 0]
    await world.wait(HOUR + 4)
    await world.play()
    await world.wait(9)
    assert world.shown[-1].match.mover == 0
    await world.wait(1)
    assert (world.shown[-1].match.mover, world.shown[-1].to_notify) == (1, None)
    assert views.is_here(world.service, match, 1)
    presence.leave(BOB.user_id, match)
    assert not views.is_here(world.service, match, 1)
    assert not presence.is_about(match.black)


async def test_the_waiter_is_pinged_if_a_live_match_waits_for_them(world, rig):
    rig((3, 1), opening=(1, 6))
    await world.do(challenges.make, CAFE, ALICE, Offer(Terms(), "live", BOB))
    await world.wait(2 * MINUTE)
    await world.do(challenges.accept, 1, BOB, 1)
    assert (world.shown[-1].to_notify, world.shown[-1].also_to_notify) == (None, ALICE.user_id)


def test_the_cube_is_shown_only_where_it_can_be_turned():
    def cube(game, length, **changes):
        return BoardView(MatchState.begin(Terms(game, length))._replace(**changes)).cube

    assert [cube("backgammon", length) for length in (1, 2, 3)] == [None, Cube(), Cube()]
    assert [cube("portes", 3), cube("backgammon", 3, crawford=True)] == [None, None]


def test_a_lone_position_is_a_match_to_one_point_and_its_draft_uses_up_dice():
    lone = BoardView.of_position(PORTES, PORTES.start, (3, 1), side=1, taps=((Step(8, 5),),))
    assert (lone.state.terms.length, lone.side, lone.dice, lone.unplayed) == (1, 1, (3, 1), (1,))


def test_a_turn_with_no_move_leaves_the_play_before_it_marked():
    skipped = board(*WHITE_HAS_PLAYED, Played((), forced=True), Rolled((6, 5)), people=(1,))
    assert skipped.marked == [(0, step) for step in FIVE_POINT]


async def test_a_stall_is_told_to_both_and_cannot_be_claimed_in_days_off(world, alice_starts):
    await world.begin(clock="none")
    await world.wait(7 * DAY)
    view, claim_at = world.shown[-1], world.time + 3 * DAY
    assert (view.to_notify, view.also_to_notify) == (ALICE.user_id, BOB.user_id)
    assert (view.claim_at, view.back_at) == (claim_at, None)
    await world.do(days_off.take, ALICE.user_id, 1)
    view = await world.view()
    assert (view.claim_at, view.back_at) == (None, world.time + DAY)
    await world.wait(DAY)
    view = await world.view()
    assert (view.claim_at, view.back_at) == (claim_at + DAY, None)


async def test_blitz_begins_only_with_both_on_their_pages_at_once(world, alice_starts):
    presence = world.service.listeners.presence
    presence.has_pages = True
    match = await world.match(await world.begin(clock="blitz"))
    await world.do(boards.call_up, match, BOB.user_id, CAFE.channel_id)
    assert (await world.match()).timer.awaited == (0, 1)
    for person, awaited in (ALICE, (1,)), (BOB, (0,)), (ALICE, (1,)):
        await world.do(clocks.arrive, 1, person.user_id)
        assert (await world.match()).timer.awaited == awaited
    presence.arrive(ALICE.user_id, match)
    await world.do(clocks.arrive, 1, BOB.user_id)
    assert not (await world.view()).must_open_page


async def test_news_waits_for_the_house_or_the_next_gathering_unless_hurried(world, alice_starts):
    await world.begin()
    presence, match = world.service.listeners.presence, await world.match()
    houses = replace(
        match, seats=(match.white, House("casual")), timer=match.timer._replace(mover=1)
    )
    assert presence.delay(houses, 0) == 5
    for each in houses, replace(match, id=7):
        presence.arrive(ALICE.user_id, each)
    assert [presence.delay(houses, now) for now in (0, 13, 14, 100)] == [14, 1, 15, 4]
    assert presence.delay(replace(match, id=7), 100) == 13
    world.shown.clear()
    await world.do(outbox.hurry, 1)
    assert len(world.shown) == 1
