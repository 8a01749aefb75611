"""Keys to the touch board."""

from dataclasses import replace

from bot.clock import DAY
from bot.rules.match import Terms
from bot.service import access, challenges, links, turns
from bot.service.pairing import Offer
from bot.service.postings import Postings
from bot.store.matches import House
from tests.support.asking import ALICE, ALICES_DM, BOB, CAFE, CAROL, LOUNGE, TAVERN, refused


async def test_a_key_lasts_a_day_and_only_its_hash_is_kept(world):
    key = await world.do(links.issue, ALICE.user_id, CAFE, None)
    assert len(key) == 43
    assert key not in str(world.sql("SELECT * FROM links"))
    with refused("link-dead"):
        await world.do(links.redeem, key + "\ud800")
    await world.wait(DAY - 1)
    assert (await world.do(links.redeem, key)).user_id == ALICE.user_id
    for _ in range(2):
        world.time += 1
        with refused("link-dead"):
            await links.redeem(world.service, key)
    await world.settle()
    assert world.sql("SELECT * FROM links") == []


async def test_a_key_that_thirty_newer_ones_displace_is_dead_and_its_pages_are_told(world):
    revoked = []
    world.service.listeners.revokers.append(revoked.append)
    bobs, first = [await world.do(links.issue, p.user_id, CAFE, None) for p in (BOB, ALICE)]
    for _ in range(29):
        world.time += 10
        await links.issue(world.service, ALICE.user_id, TAVERN, None)
    link = await world.do(links.redeem, first)
    assert revoked == []
    await world.do(links.issue, ALICE.user_id, CAFE, None)
    assert revoked == [link.id]
    with refused("link-dead"):
        await world.do(links.redeem, first)
    assert await world.do(links.redeem, bobs)
    await world.wait(DAY)
    assert sorted(revoked) == list(range(1, 33))


async def test_a_player_gets_a_key_anywhere_and_a_watcher_where_it_is_played(world):
    await world.begin()
    match = await world.match()
    assert all(links.may_issue(ALICE.user_id, at, match) for at in (LOUNGE, TAVERN, ALICES_DM))
    assert links.may_issue(CAROL.user_id, CAFE, match)
    for person, venue in (CAROL, TAVERN), (CAROL, LOUNGE):
        with refused("not-yours-to-open"):
            await world.do(links.issue, person.user_id, venue, 1)


async def test_a_watchers_key_opens_one_match_while_it_is_in_view_or_finished(world):
    for _ in range(3):
        await world.begin()
    link = await world.do(links.redeem, await world.do(links.issue, CAROL.user_id, CAFE, 2))
    assert [access.may_open(link, await world.match(n)) for n in (1, 2, 3)] == [False, True, False]
    await Postings(world.service).note_board(2, LOUNGE.channel_id, 1, None)
    assert not access.may_open(link, await world.match(2))
    assert not access.may_open(link, replace(await world.match(2), status="aborted"))
    await world.do(turns.resign, 2, BOB.user_id, game_number=None)
    assert access.may_open(link, await world.match(2))


async def test_a_key_to_an_exercise_moves_on_and_keeps_its_rotation(world):
    key = await world.do(links.issue_for_exercise, ALICE, CAFE, "first", "tavli")
    await world.do(links.move_on, key, "second")
    link = await world.do(links.redeem, key)
    assert (link.exercise, link.rotation) == ("second", "tavli")


async def test_a_key_to_an_exercise_opens_only_ones_own_later_matches_with_the_house(world):
    async def with_the_house(person):
        return await world.do(
            challenges.make, CAFE, person, Offer(Terms(), "none", House("casual"))
        )

    await with_the_house(ALICE)
    await world.wait(1)
    key = await world.do(links.issue_for_exercise, ALICE, CAFE, "lesson.portes.hit")
    for person in ALICE, BOB:
        await with_the_house(person)
    await world.begin()
    link = await world.do(links.redeem, key)
    opens = [access.may_open(link, await world.match(n)) for n in (1, 2, 3, 4)]
    assert (opens, access.may_open(link, None)) == ([False, True, False, False], False)
