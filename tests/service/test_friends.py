"""Matches in a chat or with a guest: their clocks, their running score, and no standings."""

from bot.clock import DAY, MINUTE
from bot.rules.match import Terms
from bot.service import challenges, outbox, privacy, ratings
from bot.service.club import managing
from bot.service.pairing import Offer, Venue
from bot.store.matches import House
from tests.support.asking import ALICE, BOB, CAFE, CAROL
from tests.support.friends import CHAT, give_up, with_a_guest


async def test_a_chats_turn_waits_until_it_is_seen_and_then_has_all_its_time(world, alice_starts):
    await world.begin(venue=CHAT)
    world.lost.add(CHAT.channel_id)
    await world.play()
    await world.wait(10 * DAY)
    view = await world.view()
    assert (view.clock_waits, view.board.state.results) == (True, ())
    assert await world.do(outbox.shown, 1, view.match.revision) == world.time + 2 * DAY
    assert not (await world.view()).clock_waits


async def test_only_a_guests_turn_waits_in_a_server_and_it_pings_nobody(world, alice_starts):
    await with_a_guest(world)
    world.lost.add(CAFE.channel_id)
    await world.wait(DAY)
    await world.play()
    view = await world.view()
    assert (view.clock_waits, view.to_notify) == (True, None)
    await world.wait(DAY)
    await world.play()
    view = await world.view()
    assert (view.clock_waits, view.to_notify) == (False, ALICE.user_id)


async def test_a_turn_that_is_never_seen_ends_the_match_with_no_result(world, alice_starts):
    await world.begin(venue=CHAT)
    world.lost.add(CHAT.channel_id)
    await world.play()
    await world.wait(30 * DAY + 1)
    assert (await world.match()).status == "abandoned"


async def test_a_running_score_counts_two_friends_chats_up_to_that_match(world):
    for winner, loser, venue in (
        (ALICE, BOB, CHAT),
        (ALICE, BOB, CAFE),
        (ALICE, CAROL, CHAT),
        (ALICE, BOB, Venue.chat(701, "en")),
        (BOB, ALICE, CHAT),
    ):
        await give_up(world, await world.begin(winner, loser, venue=venue), loser)
        await world.wait(1)
    scores = [(await world.view(match_id)).running_score for match_id in range(1, 6)]
    assert scores == [(1, 0), None, (1, 0), (2, 0), (1, 2)]


async def test_a_guest_keeps_a_running_score_through_a_rematch(world):
    _, guest = await with_a_guest(world)
    await give_up(world, 1, ALICE)
    for person in guest, ALICE:
        await world.do(challenges.rematch, 1, person)
    await give_up(world, 2, ALICE)
    view = await world.view(2)
    assert (view.running_score, view.match.unrated) == ((2, 0), "guest")


async def test_a_voided_match_with_a_guest_leaves_their_running_score(world):
    await with_a_guest(world)
    await give_up(world, 1, ALICE)
    await world.do(managing.void, CAFE.guild_id, 1)
    assert (await world.view()).running_score == (0, 0)


async def test_no_standings_count_them_even_when_worked_out_again(world):
    await world.win(venue=CHAT)
    match_id, guest = await with_a_guest(world)
    await world.play_until(match_id, each_has_chosen=3)
    await give_up(world, match_id, guest)
    assert world.sql("SELECT * FROM standings") == []
    async with world.service.db.transaction() as tx:
        await ratings.rebuild(tx)
    assert world.sql("SELECT * FROM standings") == world.sql("SELECT * FROM results") == []


async def test_a_match_with_the_house_in_a_chat_is_private(world):
    await world.do(challenges.make, CHAT, ALICE, Offer(Terms(), opponent=House("beginner")))
    assert (await world.match()).private


async def test_a_chat_goes_once_everyone_in_it_is_forgotten(world):
    await world.begin(venue=CHAT)
    await world.do(privacy.forget, ALICE.user_id)
    match = await world.match()
    assert (match.winner, match.white.name, match.black.name) == (1, None, "bob")
    await world.do(privacy.forget, BOB.user_id)
    assert [world.sql(f"SELECT * FROM {t}") for t in ("guilds", "matches", "players")] == [[]] * 3


async def test_at_a_live_clock_whoever_has_just_acted_is_taken_to_be_looking(world, alice_starts):
    await world.begin(venue=CHAT, clock="live")
    world.lost.add(CHAT.channel_id)
    await world.play()
    for seconds, waits in (2 * MINUTE - 1, False), (1, True):
        await world.wait(seconds)
        assert (await world.view()).clock_waits == waits
