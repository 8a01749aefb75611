"""A challenge made into a link, and the guest who comes by it."""

import asyncio

import pytest

from bot.clock import DAY, MINUTE
from bot.locales import words_for
from bot.rules.match import Terms
from bot.service import Refusal, challenges, guests, invitations, links, privacy, settings, starting
from bot.service.club import lobby
from bot.service.pairing import Offer
from bot.store.seeks import Wish
from bot.telling.labels import label
from tests.support.asking import ALICE, ALICES_DM, BOB, CAFE, TAVERN, refused
from tests.support.friends import CHAT, give_up, invite, key_to, with_a_guest


def names(world):
    return {name for (name,) in world.sql("SELECT name FROM players WHERE name IS NOT NULL")}


async def test_looking_at_a_link_takes_no_seat_and_of_two_visitors_one_gets_it(world):
    _, token = await invite(world)
    seen = await world.do(invitations.look, token)
    assert (seen.status, seen.secret) == ("offered", "")
    first, second = await asyncio.gather(
        guests.join(world.service, token, "Yiayia", key_to(1)),
        guests.join(world.service, token, "Pappous", key_to(2)),
        return_exceptions=True,
    )
    assert (first, second.reason) == (1, "invitation-taken")
    assert names(world) == {"alice", "Yiayia"}
    with refused("link-dead"):
        await world.do(links.redeem, key_to(2))


async def test_a_link_that_is_altered_withdrawn_or_expired_seats_nobody(world):
    (_, standing), (second, withdrawn) = await invite(world), await invite(world)
    await world.do(challenges.withdraw, second, ALICE.user_id)
    for token in "", "1", standing[:-1], standing + "é", "9" * 30, "2" + standing[1:], withdrawn:
        with refused("invitation-closed"):
            await world.do(guests.join, token, "Yiayia", key_to(1))
    await world.wait(DAY + 1)
    with refused("invitation-closed"):
        await world.do(guests.join, standing, "Yiayia", key_to(1))


async def test_a_guests_name_has_1_to_24_letters(world):
    _, token = await invite(world)
    for name in "", "x" * 25:
        with refused("guest-name"):
            await world.do(guests.join, token, name, key_to(1))
    assert await world.do(guests.join, token, "x" * 24, key_to(1)) == 1


async def test_only_the_challenger_gets_the_link_and_then_no_member_gets_the_seat(world):
    world.service.listeners.presence.has_pages = True
    await world.do(challenges.make, CAFE, ALICE, Offer(Terms(), "daily"))
    with refused("not-your-invitation"):
        await world.do(invitations.token_for, 1, BOB.user_id)
    token = await world.do(invitations.token_for, 1, ALICE.user_id)
    assert await world.do(invitations.token_for, 1, ALICE.user_id) == token
    with refused("not-challenged"):
        await world.do(challenges.accept, 1, BOB, salt=1)
    await world.do(lobby.join, CAFE, BOB, Wish(None, None, "daily", False), lambda channel: True)
    assert (await world.match()).black is None


async def test_a_link_needs_the_touch_board(world):
    with refused("links-need-touch-board"):
        await world.do(challenges.make, CAFE, ALICE, Offer(Terms(), by_link=True))


async def test_five_links_may_wait_in_all_places_together(world):
    for venue in CAFE, CAFE, TAVERN, CHAT, ALICES_DM:
        match_id, _ = await invite(world, venue=venue)
    with refused("too-many-invitations", most=5):
        await invite(world, venue=TAVERN)
    await world.do(challenges.withdraw, match_id, ALICE.user_id)
    assert (await invite(world, venue=TAVERN))[0] == 6


async def test_after_ten_links_there_is_one_every_ten_minutes(world):
    for _ in range(10):
        await world.do(challenges.withdraw, (await invite(world))[0], ALICE.user_id)
    with refused("slow-down"):
        await invite(world)
    await world.wait(10 * MINUTE)
    assert (await invite(world))[0] == 11


async def test_a_managers_switch_stops_links_and_rematches_but_no_running_match(world):
    running, guest = await with_a_guest(world)
    _, waiting = await invite(world)
    await world.do(settings.change_circle, CAFE.guild_id, {"invitations": False})
    with refused("invitations-off"):
        await invite(world)
    with refused("invitations-off"):
        await world.do(guests.join, waiting, "Pappous", key_to(2))
    await world.play(running, 2)
    await give_up(world, running, guest)
    with refused("invitations-off"):
        await world.do(challenges.rematch, running, guest)
    assert (await invite(world, venue=TAVERN))[0] == 3


async def test_a_guest_starts_no_match_with_the_house(world):
    await with_a_guest(world)
    link = await world.do(links.redeem, key_to(1))
    with pytest.raises(Refusal):
        await world.do(starting.with_the_house, link, "en", Terms(), "beginner")


async def test_a_guest_is_kept_while_they_play_and_seven_days_after_their_last_match(world):
    _, guest = await with_a_guest(world, clock="none")
    await give_up(world, 1, guest)
    await world.wait(6 * DAY)
    for person in ALICE, guest:
        await world.do(challenges.rematch, 1, person)
    await world.wait(5 * DAY)
    await give_up(world, 2, ALICE)
    await world.wait(7 * DAY - 1)
    assert (await world.do(links.redeem, key_to(1))).user_id == guest.user_id
    await world.wait(2)
    assert names(world) == {"alice"}
    with refused("link-dead"):
        await world.do(links.redeem, key_to(1))


async def test_a_rematch_offer_that_lapses_does_not_keep_a_guest_for_ever(world):
    _, guest = await with_a_guest(world)
    await give_up(world, 1, guest)
    await world.wait(7 * DAY - MINUTE)
    await world.do(challenges.rematch, 1, ALICE)
    await world.wait(8 * DAY + MINUTE)
    assert names(world) == {"alice"}


async def test_a_guest_who_erases_their_name_resigns_and_loses_their_key(world):
    _, guest = await with_a_guest(world)
    with pytest.raises(Refusal):
        await world.do(guests.erase, ALICE.user_id)
    await world.do(guests.erase, guest.user_id)
    assert ((await world.match()).winner, names(world)) == (0, {"alice"})
    with refused("link-dead"):
        await world.do(links.redeem, key_to(1))


async def test_forget_closes_a_persons_links_and_erases_the_guests_of_their_dm(world):
    await with_a_guest(world, venue=ALICES_DM)
    _, waiting = await invite(world)
    await world.do(privacy.forget, ALICE.user_id)
    assert (names(world), world.sql("SELECT * FROM links")) == (set(), [])
    with refused("invitation-closed"):
        await world.do(guests.join, waiting, "Pappous", key_to(2))


async def test_a_guests_key_is_64_hexadecimal_digits(world):
    _, token = await invite(world)
    for key in "a" * 63, "a" * 65, "g" * 64:
        with refused("invitation-closed"):
            await world.do(guests.join, token, "Yiayia", key)
    assert len(token) == len("1-") + 32


@pytest.mark.parametrize("language", ["en", "el"])
async def test_no_name_is_long_enough_to_hide_that_it_is_a_guests(world, language):
    match_id, token = await invite(world)
    await world.do(guests.join, token, "W" * 24, key_to(1))
    match, words = (await world.service.read(match_id))[0], words_for(language)
    for reader in ALICE, BOB:
        assert words("guest", name="W…") in label(words, match, reader.user_id, world.time)
