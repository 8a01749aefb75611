"""What the service does when a clock says that something is due."""

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.rules.match import Terms
from bot.service import boards, challenges, clocks, outbox, turns
from bot.service.pairing import Offer
from tests.support.asking import ALICE, BOB, CAFE, CAROL, refused

pytestmark = pytest.mark.usefixtures("alice_starts")
WHOLE_PLAY = [[(8, 5)], [(6, 5)]]


async def results(world):
    return [(r.cause, r.winner) for r in (await world.view()).board.state.results]


async def test_the_mover_is_reminded_once_and_then_loses_the_game(world):
    await world.begin(clock="live")
    await world.wait(119)
    assert [view.to_notify for view in world.shown if view.match.timer.reminded] == [ALICE.user_id]
    assert await results(world) == []
    await world.wait(1)
    assert await results(world) == [("clock", 1)]


@pytest.mark.parametrize("drafted_at", [10, 100])
async def test_a_play_that_lacks_only_confirm_is_made_even_after_a_restart(world, drafted_at):
    await world.begin(clock="live")
    await world.wait(drafted_at)
    await world.do(turns.draft, 1, ALICE.user_id, 2, WHOLE_PLAY)
    await world.wait(110 - drafted_at)
    await world.restart()
    await world.wait(10)
    assert str((await world.view()).board.state.log[-1].play) == "8/5 6/5"


async def test_half_a_play_is_not(world):
    await world.begin(clock="live")
    await world.do(turns.draft, 1, ALICE.user_id, 2, WHOLE_PLAY[:1])
    await world.wait(120)
    assert await results(world) == [("clock", 1)]


async def accept_after_alice_has_gone(world):
    await world.do(challenges.make, CAFE, ALICE, Offer(Terms(), "live", BOB))
    await world.wait(2 * MINUTE)
    await world.do(challenges.accept, 1, BOB, 1)


async def test_a_live_match_that_someone_never_comes_to_is_called_off(world):
    await accept_after_alice_has_gone(world)
    assert world.shown[-1].to_notify == ALICE.user_id
    await world.wait(10 * MINUTE)
    match = await world.match()
    assert (match.status, match.aborted_by, match.timer.awaited) == ("aborted", None, (0,))


async def test_whoever_comes_late_has_a_whole_turn(world):
    await accept_after_alice_has_gone(world)
    await world.wait(9 * MINUTE)
    await world.do(clocks.arrive, 1, ALICE.user_id)
    assert (await world.view()).deadline == world.time + 120


@pytest.mark.parametrize(("plays", "staller", "waiter"), [(0, ALICE, BOB), (1, BOB, ALICE)])
async def test_the_waiter_may_claim_three_days_after_the_weeks_warning(
    world, plays, staller, waiter
):
    await world.begin(clock="none")
    await world.play(turns_in_all=plays)
    with refused("nothing-to-claim"):
        await world.do(clocks.claim, 1, waiter.user_id)
    await world.wait(10 * DAY - 1)
    warning = world.shown[-1]
    assert (warning.to_notify, warning.also_to_notify) == (staller.user_id, waiter.user_id)
    assert warning.claim_at == world.time + 1
    with refused("claim-too-early", when=world.time + 1):
        await world.do(clocks.claim, 1, waiter.user_id)
    await world.wait(1)
    with refused("claim-own-turn"):
        await world.do(clocks.claim, 1, staller.user_id)
    await world.do(clocks.claim, 1, waiter.user_id)
    assert await results(world) == [("stalled", 1 - plays)]
    assert (await world.match()).status == "finished"


async def test_a_claim_makes_a_play_that_lacks_only_confirm(world):
    await world.begin(clock="none")
    await world.do(turns.draft, 1, ALICE.user_id, 2, WHOLE_PLAY)
    await world.wait(11 * DAY)
    await world.do(clocks.claim, 1, BOB.user_id)
    assert (await results(world), (await world.match()).mover) == ([], 1)


async def test_a_match_that_nobody_claims_ends_with_no_result(world):
    await world.begin(clock="none")
    await world.wait(30 * DAY)
    assert (await world.match()).status == "abandoned"
    assert world.sql("SELECT * FROM results") == world.sql("SELECT * FROM jobs") == []


async def test_showing_an_old_board_starts_no_clock_and_showing_one_again_buys_no_time(world):
    world.lost.add(CAFE.channel_id)
    await world.begin(clock="live")
    revision = (await world.match()).revision
    for other in revision - 1, revision + 1:
        assert await world.do(outbox.shown, 1, other) is None
    await world.wait(HOUR)
    deadline = await world.do(outbox.shown, 1, revision)
    await world.wait(20)
    assert await world.do(outbox.shown, 1, revision) == deadline == world.time + 100


async def test_a_spectator_calls_up_a_board_only_where_and_while_it_is_played(world):
    await world.begin()
    match = await world.match()
    await world.do(boards.call_up, match, CAROL.user_id, CAFE.channel_id)
    for elsewhere in 1, 999:
        with refused("not-playing"):
            await world.do(boards.call_up, match, CAROL.user_id, elsewhere)
    await world.do(turns.abort, 1, BOB.user_id)
    for person in ALICE, CAROL:
        with refused("match-over"):
            await world.do(boards.call_up, await world.match(), person.user_id, CAFE.channel_id)


async def test_calling_up_the_board_is_coming_to_a_live_match(world):
    await accept_after_alice_has_gone(world)
    for person, awaited in (CAROL, (0,)), (BOB, (0,)), (ALICE, ()):
        await world.do(boards.call_up, await world.match(), person.user_id, CAFE.channel_id)
        assert (await world.match()).timer.awaited == awaited


async def test_a_deadline_waits_a_second_at_a_time_for_the_answer_to_a_tap(world):
    await world.begin(clock="live")
    await world.wait(118)
    with world.service.answers.awaited(1):
        await world.wait(2)
        assert world.sql("SELECT due_at FROM jobs WHERE kind = 'clock'") == [(world.time + 1,)]
    await world.wait(1)
    assert await results(world) == [("clock", 1)]
