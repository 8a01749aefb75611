"""The transaction, and matches whose rows make no sense."""

from contextlib import suppress

import pytest

from bot.service import finding, outbox, turns, views
from bot.service.kernel import taps
from bot.service.kernel.states import States
from tests.support.asking import ALICE, refused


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
    for request in (views.of, 1), (turns.abort, 1, 1), (finding.finished, 1):
        with refused("match-damaged"):
            await world.do(*request)
    assert errors.take().count("Match 1 is damaged") == 1
    view = await world.view()
    assert (view.match.status, view.board.turn) == ("damaged", None)
    with refused("match-damaged"):
        turns.seat(view.match, ALICE.user_id)


async def test_a_match_that_was_set_aside_stays_so(world):
    await world.begin()
    world.sql("UPDATE matches SET status = 'damaged'")
    with refused("match-damaged"):
        await world.service.state_of(await world.match())


async def test_a_match_of_an_earlier_version_goes_on_in_this_one(world):
    await world.begin()
    world.sql("UPDATE matches SET version = 1")
    await world.restart()
    await world.play()
    assert (await world.match()).version == 3


async def test_only_events_that_are_not_folded_yet_are_read(world):
    await world.begin()
    old = await world.view()
    await world.play(turns_in_all=2)
    new = await world.view()
    world.sql("DELETE FROM events WHERE seq <= ?", old.match.seq)
    states = States()
    states.remember(1, old.board.state)
    assert await states.of(world.service.db, new.match) == new.board.state
    world.sql("DELETE FROM events")
    states.remember(1, old.board.state)
    assert await states.of(world.service.db, new.match) == new.board.state


async def test_closing_ends_every_worker(world):
    workers = world.service.player, world.service.reviewer, world.service.clerk
    for worker in workers:
        await worker.run(int)
    await world.restart()
    assert len(set(workers)) == 3
    assert [worker._executor for worker in workers] == [None] * 3


async def test_each_piece_of_news_takes_the_next_revision_and_is_due_at_once(world):
    await world.begin()
    planned = []
    for tell in ["make_news", "restart_turn", "record"] * 2:
        before = (await world.match()).revision
        async with world.service.locked(1) as locked:
            getattr(locked, tell)()
        assert (await world.match()).revision == before + 1
    await world.settle()
    world.service.on_due = planned.append
    await world.do(outbox.hurry, 1)
    assert planned == [world.time]


async def test_a_drafts_age_counts_from_its_last_change(world, alice_starts):
    match, drafts = await world.match(await world.begin()), world.service.drafts
    assert drafts.age(match) is None
    for tapped, seconds in ([[(8, 5)]], 7), ([], 3):
        await world.do(turns.draft, 1, ALICE.user_id, match.seq, tapped)
        world.time += seconds
        assert drafts.age(match) == seconds


async def test_a_tap_is_timed_even_if_it_fails(world, monkeypatch):
    heard = []
    monkeypatch.setattr(taps, "observers", [lambda *told: heard.append(told)])
    with suppress(LookupError), taps.timed("page"):
        world.time += 0.25
        raise LookupError
    assert heard == [("page", 0.25)]
