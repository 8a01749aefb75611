"""What can be done with a match in each status."""

from dataclasses import replace
from typing import get_args

from bot.rules.match import MatchState, Terms
from bot.service import (
    Refusal,
    access,
    boards,
    challenges,
    finding,
    invitations,
    pairing,
    starting,
    turns,
    views,
)
from bot.service.club import managing
from bot.service.pairing import Offer
from bot.store.links import Link
from bot.store.matches import Status
from tests.support.asking import ALICE, BOB, CAFE, CAROL

HERE, STATUSES = CAFE.guild_id, get_args(Status)


def answer(check, *arguments):
    try:
        return bool(check(*arguments))
    except Refusal as refusal:
        return refusal.reason


async def refusal(world, *request):
    try:
        await world.do(*request)
    except Refusal as refused:
        return refused.reason
    return None


async def test_each_check_lets_only_its_own_status_through(world):
    playing, state = await world.match(await world.begin()), MatchState.begin(Terms())
    elsewhere = Link(CAROL.user_id, HERE, 555, 1, 0)
    for status in STATUSES:
        match, is_on = replace(playing, status=status), status == "playing"
        why_not = "match-damaged" if status == "damaged" else "match-over"
        assert answer(turns.seat, match, BOB.user_id) == (is_on or why_not)
        assert answer(managing.check_running, match, HERE) == (is_on or "not-running")
        assert turns.is_abortable(match, state) == is_on
        assert views.build(world.service, match, state).board.stopped != is_on
        watching = await refusal(world, boards.call_up, match, CAROL.user_id, CAFE.channel_id)
        assert watching == (None if is_on else "match-over")
        is_finished = status == "finished"
        assert answer(managing.check_voidable, match, HERE) == (is_finished or "not-finished")
        assert access.may_open(elsewhere, match) == is_finished
        assert starting.is_salted_by_a_page(replace(match, private=True)) == (status == "paired")


async def test_a_match_that_ended_with_no_result_can_be_neither_begun_nor_replayed(world):
    await world.do(challenges.make, CAFE, ALICE, Offer(Terms()))
    for status in "aborted", "abandoned", "declined", "expired", "withdrawn":
        world.sql("UPDATE matches SET status = ?", status)
        for reason, *request in [
            ("challenge-closed", challenges.accept, 1, BOB, 1),
            ("challenge-closed", pairing.begin, 1, 1),
            ("challenge-closed", invitations.token_for, 1, ALICE.user_id),
            ("not-finished", challenges.rematch, 1, ALICE),
            ("not-finished", finding.finished, 1),
        ]:
            assert await refusal(world, *request) == reason
    world.sql("UPDATE matches SET status = 'damaged'")
    assert await refusal(world, finding.finished, 1) == "match-damaged"
    assert await refusal(world, finding.finished, 2) == "no-such-match"
