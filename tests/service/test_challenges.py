"""Offering a match, and answering the offer."""

import pytest

from bot.clock import HOUR, MINUTE
from bot.rules.match import Terms
from bot.service import challenges, finding, pairing, settings, turns
from bot.service.pairing import Offer, Person, Venue
from bot.service.postings import Postings
from bot.store.matches import Anyone, House
from tests.support.asking import ALICE, ALICES_DM, BOB, CAFE, CAROL, CROWD, DAVE, TAVERN, refused


async def offer(world, by=ALICE, to=BOB, venue=CAFE, clock="daily"):
    return await world.do(challenges.make, venue, by, Offer(Terms(), clock, to))


async def test_nobody_plays_themselves(world):
    with refused("yourself"):
        await offer(world, CROWD[0], Person(CROWD[0].user_id + 1 - 1, "again"))
    await offer(world, to=Anyone())
    with refused("own-challenge"):
        await world.do(challenges.accept, 1, ALICE, 1)


async def test_only_the_person_challenged_may_answer(world):
    await offer(world, to=CAROL)
    for bystander in BOB, DAVE:
        with refused("not-challenged"):
            await world.do(challenges.accept, 1, bystander, 1)
    with refused("not-challenged"):
        await world.do(challenges.decline, 1, BOB.user_id)
    await world.do(challenges.accept, 1, CAROL, 77)
    match = await world.match()
    assert (match.status, match.salt, match.origin) == ("playing", "77", "challenge")


async def test_an_open_challenge_goes_to_the_first_who_accepts(world):
    await offer(world, to=Anyone())
    await world.do(challenges.accept, 1, CAROL, 1)
    with refused("challenge-closed"):
        await world.do(challenges.accept, 1, BOB, 1)
    assert (await world.match()).black.name == "carol"


@pytest.mark.parametrize(("person", "status"), [(ALICE, "withdrawn"), (BOB, "declined")])
async def test_either_may_turn_it_down(world, person, status):
    await offer(world)
    await world.do(challenges.decline, 1, person.user_id)
    assert (await world.match()).status == status
    with refused("challenge-closed"):
        await world.do(challenges.withdraw, 1, ALICE.user_id)


async def test_only_its_maker_may_withdraw_it(world):
    await offer(world, by=CROWD[0], to=ALICE)
    for other in ALICE, CROWD[1]:
        with refused("not-your-challenge"):
            await world.do(challenges.withdraw, 1, other.user_id)
    await world.do(challenges.withdraw, 1, CROWD[0].user_id)
    view = await world.view()
    assert (view.match.status, view.board.stopped) == ("withdrawn", True)


async def test_an_unanswered_challenge_expires(world):
    await offer(world, clock="live")
    await world.wait(15 * MINUTE - 1)
    assert (await world.match()).status == "offered"
    await world.wait(1)
    assert (await world.match()).status == "expired"


async def test_the_cap_of_ten_counts_challenges_made_in_one_circle_but_not_those_received(world):
    await offer(world, by=BOB, to=ALICE)
    for _ in range(10):
        await offer(world)
    with refused("too-many", most=10):
        await offer(world)
    with refused("too-many"):
        await world.do(challenges.accept, 1, ALICE, 1)
    assert await offer(world, venue=TAVERN) == 12


async def test_the_house_takes_any_challenge(world, alice_starts):
    await offer(world, to=House("expert"), venue=ALICES_DM)
    match = await world.match()
    assert (match.status, match.server_id, match.origin) == ("paired", None, "challenge")
    await world.do(pairing.begin, 1, 5)
    with refused("challenge-closed"):
        await world.do(pairing.begin, 1, 6)
    await world.do(pairing.call_off, 1)
    assert (await world.match()).status == "playing"


async def test_a_match_whose_hash_could_not_be_shown_is_called_off(world):
    await offer(world)
    with refused("challenge-closed"):
        await world.do(pairing.begin, 1, 6)
    await world.do(pairing.call_off, 1)
    assert (await world.match()).status == "withdrawn"


async def test_a_rematch_keeps_the_terms_and_the_thread_and_begins_when_both_ask(world):
    await world.win(game="fevga", length=5, rated=False)
    await Postings(world.service).note_thread(1, 700)
    assert await world.do(challenges.rematch, 1, BOB) == (2, "offered")
    assert world.shown[-1].match.id == 2
    assert await world.do(challenges.rematch, 1, BOB) == (2, "exists")
    assert await world.do(challenges.rematch, 1, ALICE) == (2, "accepted")
    assert await world.do(challenges.rematch, 1, ALICE) == (2, "exists")
    match = await world.do(finding.open_rematch, 1)
    assert (match.terms, match.clock, match.unrated) == (Terms("fevga", 5), "daily", "chosen")
    assert (match.status, match.white.name, match.place) == ("playing", "bob", 700)
    assert match.server_id == CAFE.guild_id


@pytest.mark.parametrize(
    ("asked_in", "channel", "thread"), [(555, 555, None), (800, 800, None), (700, 101, 700)]
)
async def test_a_rematch_is_played_where_it_is_asked_for(world, asked_in, channel, thread):
    await world.win()
    await Postings(world.service).note_thread(1, 700)
    await world.do(challenges.rematch, 1, ALICE, Venue(CAFE.guild_id, asked_in, "el"))
    match = await world.match(2)
    assert (match.channel_id, match.thread_id, match.language) == (channel, thread, "el")
    assert (match.unrated, match.black.name, world.shown[-1].match.id) == (None, "bob", 1)


async def test_a_rematch_is_for_the_players_of_a_finished_match_where_matches_may_start(world):
    with refused("no-such-match"):
        await world.do(challenges.rematch, 1, ALICE)
    await world.begin()
    with refused("not-finished"):
        await world.do(challenges.rematch, 1, ALICE)
    await world.do(turns.resign, 1, BOB.user_id, game_number=None)
    with refused("not-playing"):
        await world.do(challenges.rematch, 1, CAROL)
    await world.do(settings.change_circle, CAFE.guild_id, {}, toggled=999)
    with refused("wrong-channel"):
        await world.do(challenges.rematch, 1, ALICE, CAFE)


@pytest.mark.parametrize("asker", [ALICE, BOB])
@pytest.mark.parametrize(("later", "pings"), [(0, None), (2 * MINUTE, "invited")])
async def test_a_rematch_pings_only_someone_who_has_gone(world, asker, later, pings):
    await world.win()
    await world.wait(HOUR)
    other = BOB if asker == ALICE else ALICE
    async with world.service.locked(1) as locked:
        locked.note_presence(locked.match.side_of(other.user_id))
    await world.wait(later)
    await world.do(challenges.rematch, 1, asker)
    assert (await world.match(2)).pings == pings


@pytest.mark.parametrize(("first", "second"), [(CROWD[0], CROWD[1]), (CROWD[1], CROWD[0])])
async def test_either_player_may_offer_the_rematch_and_only_the_other_accept(world, first, second):
    await world.win(CROWD[0], CROWD[1])
    asked = [await world.do(challenges.rematch, 1, person) for person in (first, first, second)]
    assert [each.outcome for each in asked] == ["offered", "exists", "accepted"]
