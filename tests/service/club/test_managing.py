"""What a server's managers can do."""

import pytest

from bot.clock import HOUR, MINUTE
from bot.rules.match import Terms
from bot.service import challenges, pairing
from bot.service.club import managing
from bot.service.pairing import Offer, Venue
from bot.service.ratings import standings
from bot.store.matches import House
from bot.store.standings import Ladder
from tests.support.asking import ALICE, BOB, CAFE, TAVERN, refused

HERE = CAFE.guild_id


async def test_running_matches_are_listed_with_the_longest_idle_first(world):
    for _ in range(3):
        await world.begin()
        await world.wait(1)
    await world.play(1)
    assert [match.id for match in await world.do(managing.running, HERE)] == [2, 3, 1]


async def test_a_match_is_ended_with_no_result_and_nobody_to_blame(world):
    await world.do(challenges.make, CAFE, ALICE, Offer(Terms(), "live", BOB))
    await world.wait(5 * MINUTE)
    await world.do(challenges.accept, 1, BOB, 1)
    await world.do(managing.end, HERE, 1)
    match = await world.match()
    assert (match.status, match.aborted_by, match.timer.awaited) == ("aborted", None, ())
    with refused("not-running"):
        await world.do(managing.end, HERE, 1)


@pytest.mark.parametrize("side", [0, 1])
async def test_an_award_is_rated_as_a_resignation_is(world, side):
    await world.play_until(await world.begin(), each_has_chosen=3)
    await world.do(managing.award, HERE, 1, side)
    view = await world.view()
    assert (view.match.winner, view.board.state.results[0].cause) == (side, "awarded")
    assert view.ratings[side][1] > 1500


async def test_a_match_with_the_house_is_neither_awarded_nor_unrated(world, alice_starts):
    await world.do(challenges.make, CAFE, ALICE, Offer(Terms(), "none", House("expert")))
    await world.do(pairing.begin, 1, 1)
    with refused("award-house"):
        await world.do(managing.award, HERE, 1, 0)
    await world.do(managing.restrict, HERE, ALICE, barred=True, unlisted=None)
    assert (await world.match()).unrated is None


async def test_a_manager_cannot_reach_another_servers_match(world):
    await world.begin(venue=TAVERN)
    await world.win(venue=TAVERN)
    for act, *arguments in (managing.end, 1), (managing.award, 1, 0), (managing.void, 2):
        with refused("no-such-match"):
            await world.do(act, HERE, *arguments)


async def test_a_finished_match_is_voided_once_and_then_shows_no_ratings(world):
    await world.begin()
    await world.win()
    await world.win(rated=False)
    with refused("not-finished"):
        await world.do(managing.void, HERE, 1)
    await world.do(managing.void, HERE, 2)
    with refused("void-already"):
        await world.do(managing.void, HERE, 2)
    assert world.shown[-1].match.unrated == "void"
    assert (await world.view(2)).ratings == ()
    assert [match.id for match in await world.do(managing.voidable, HERE)] == [3]


async def test_barring_unrates_the_members_open_matches_here_and_later_ones(world):
    for options in {}, {"rated": False}, {"venue": TAVERN}, {"venue": Venue(5, 6, "en")}:
        await world.begin(**options)
    await world.do(managing.restrict, HERE, BOB, barred=True, unlisted=None)
    assert world.shown[-1].match.unrated == "barred"
    await world.begin()
    await world.do(managing.restrict, HERE, BOB, barred=False, unlisted=None)
    await world.begin()
    unrated = [(await world.match(n)).unrated for n in range(1, 7)]
    assert unrated == ["barred", "chosen", None, None, "barred", None]


async def test_a_restriction_leaves_the_other_as_it_was(world):
    await world.begin()
    assert await world.do(managing.restrict, HERE, BOB, barred=None, unlisted=True) == (False, True)
    assert (await world.match()).unrated is None
    await world.do(managing.restrict, HERE, BOB, barred=True, unlisted=None)
    with refused("no-change"):
        await world.do(managing.restrict, HERE, BOB, barred=None, unlisted=True)
    assert await world.do(managing.restricted, HERE) == [("bob", (True, True))]


async def test_an_unlisted_member_is_off_the_leaderboard_while_their_rating_goes_on(world):
    await world.do(managing.restrict, HERE, ALICE, barred=None, unlisted=True)
    await world.win()
    board = await world.do(standings.leaderboard, Ladder(HERE, 1), 0, ALICE.user_id)
    assert ([rung.name for rung in board.rungs], board.is_unlisted) == (["bob"], True)
    await world.do(managing.restrict, HERE, ALICE, barred=None, unlisted=False)
    board = await world.do(standings.leaderboard, Ladder(HERE, 1), 0, ALICE.user_id)
    assert (board.own.rank, board.is_unlisted) == (1, False)


async def test_a_manager_is_told_of_a_match_that_has_stood_still_for_over_an_hour(world):
    match = await world.match(await world.begin())
    for seconds, is_idle in (0, False), (HOUR, False), (1, True):
        await world.wait(seconds)
        assert (await world.do(managing.stakes, match)).is_idle == is_idle
    await world.play_until(1, each_has_chosen=3)
    assert await world.do(managing.stakes, await world.match()) == (
        (0, 0),
        False,
        True,
        None,
        False,
    )
