"""A replay link names its maker, and the other player only with their consent."""

import pytest

from bot.clock import DAY
from bot.service import guests, privacy, sharing
from tests.support.asking import ALICE, BOB, CAROL, refused
from tests.support.friends import give_up, share, with_a_guest


@pytest.fixture
async def token(world):
    await give_up(world, await world.begin(), BOB)
    return await share(world, 1, ALICE)


async def shown(world, token):
    match = (await world.do(sharing.read, token)).match
    assert all(player.user_id is None or player.is_guest for player in match.players)
    return [player.name for player in match.players]


async def test_the_other_player_is_named_only_while_they_consent(world, token):
    await world.do(sharing.choose, 1, ALICE.user_id, consents=True)
    assert await shown(world, token) == ["alice", ""]
    await world.do(sharing.choose, 1, BOB.user_id, consents=True)
    assert await shown(world, token) == ["alice", "bob"]
    await world.do(sharing.choose, 1, BOB.user_id, consents=False)
    assert await shown(world, token) == ["alice", ""]


async def test_whites_consent_names_them_in_blacks_link(world, token):
    await world.do(sharing.choose, 1, ALICE.user_id, consents=True)
    assert await shown(world, await share(world, 1, BOB)) == ["alice", "bob"]


async def test_making_ones_own_link_is_no_consent(world, token):
    assert await shown(world, await share(world, 1, BOB)) == ["", "bob"]
    assert await shown(world, token) == ["alice", ""]


async def test_a_link_stays_the_same_until_it_is_withdrawn_and_never_comes_back(world, token):
    told = []
    world.service.listeners.unsharers.append(told.append)
    await world.do(sharing.choose, 1, BOB.user_id, linked=False)
    assert (await share(world, 1, ALICE), told) == (token, [])
    await world.do(sharing.choose, 1, ALICE.user_id, linked=False)
    assert (await share(world, 1, ALICE) != token, told) == (True, [1])
    for dead in token, "", "é":
        with refused("replay-gone"):
            await world.do(sharing.read, dead)


@pytest.mark.parametrize("leaver", [ALICE, BOB])
async def test_it_dies_with_either_players_forget(world, token, leaver):
    await world.do(privacy.forget, leaver.user_id)
    with refused("replay-gone"):
        await world.do(sharing.read, token)
    with refused("rival-forgotten"):
        await share(world, 1, BOB if leaver == ALICE else ALICE)


async def test_it_dies_when_a_guest_erases_their_name(world):
    _, guest = await with_a_guest(world)
    await give_up(world, 1, guest)
    token = await share(world, 1, ALICE)
    await world.do(guests.erase, guest.user_id)
    with refused("replay-gone"):
        await world.do(sharing.read, token)


async def test_it_outlasts_a_guests_seven_days_without_their_name(world):
    _, guest = await with_a_guest(world)
    await give_up(world, 1, guest)
    await world.do(sharing.choose, 1, guest.user_id, consents=True)
    token = await share(world, 1, ALICE)
    assert await shown(world, token) == ["alice", "Yiayia"]
    await world.wait(7 * DAY + 1)
    assert await shown(world, token) == ["alice", ""]
    assert await share(world, 1, ALICE) == token


async def test_a_guest_cannot_share_once_their_inviter_is_forgotten(world):
    _, guest = await with_a_guest(world)
    await world.do(privacy.forget, ALICE.user_id)
    with refused("rival-forgotten"):
        await share(world, 1, guest)


async def test_each_player_is_told_whether_the_other_is_named_and_pages_hear_of_it(world, token):
    told = []
    world.service.listeners.unsharers.append(told.append)
    with refused("not-yours-to-share"):
        await share(world, 1, CAROL)
    for consents, changes in (True, 1), (True, 1), (False, 2):
        bobs = await world.do(sharing.choose, 1, BOB.user_id, consents=consents)
        alices = await world.do(sharing.choose, 1, ALICE.user_id)
        assert (bobs.names_rival, alices.names_rival, len(told)) == (False, consents, changes)
    assert alices.own.token == token
    assert len(token) == 32
    shared = await world.do(sharing.read, token)
    assert (shared.side, [player.id for player in shared.match.players]) == (0, [0, 0])
