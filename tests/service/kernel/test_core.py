"""The transaction, and matches whose rows make no sense."""

import pytest

from bot.service import finding, turns, views
from tests.support.asking import ALICE, CAFE, refused


async def test_watchers_hear_of_what_is_saved_without_the_secret_and_of_nothing_else(world):
    await world.begin()
    heard = []
    world.service.listeners.watchers.append(heard.append)

    async def abort_and_fail():
        async with world.service.locked(1) as locked:
            locked.abort()
            raise KeyError

    with pytest.raises(KeyError, match="In match 1"):
        await abort_and_fail()
    async with world.service.locked(1):
        pass
    assert (heard, (await world.match()).status) == ([], "playing")
    revision = (await world.match()).revision
    await world.play()
    match, state = heard[0].latest
    assert (match.secret, match.seq, match.revision) == ("", state.seq, revision + 1)


async def test_an_older_header_gets_its_own_state(world):
    await world.begin()
    old = await world.view()
    await world.play(turns_in_all=2)
    assert await world.service.state_of(old.match) == old.board.state
    assert len(await world.service.events_of(old.match)) == old.match.seq


async def test_a_match_that_does_not_exist_is_refused(world):
    with refused("no-such-match"):
        await world.view(1)
    with refused("no-such-match"):
        await world.do(turns.abort, 1, ALICE.user_id)


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM events WHERE seq = 2",
        "UPDATE events SET data = '[' WHERE seq = 2",
        "UPDATE matches SET version = 99",
        "UPDATE matches SET clock = 'hourglass'",
        "UPDATE matches SET game = 'chess'",
        "UPDATE matches SET mover = 1",
        "UPDATE matches SET seq = 1",
    ],
)
async def test_a_damaged_match_is_set_aside_and_logged_once(world, alice_starts, errors, damage):
    await world.begin()
    world.sql(damage)
    await world.restart()
    for request in (views.of, 1), (turns.abort, 1, 1), (finding.finished, CAFE.guild_id, 1):
        with refused("match-damaged"):
            await world.do(*request)
    assert errors.take().count("Match 1 is damaged") == 1
    view = await world.view()
    assert (view.match.status, view.board.turn) == ("damaged", None)
    with refused("match-damaged"):
        turns.seat(view.match, ALICE.user_id)
