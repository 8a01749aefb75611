"""The table and the names that scripts were promised."""

from dataclasses import FrozenInstanceError

import pytest

from bot.clock import DAY, HOUR
from bot.policy import TOURNAMENT
from bot.rules.events import Forfeited
from bot.rules.match import Terms
from bot.service.tournaments import organising
from tests.support.asking import BOB, CAFE


async def test_its_header_tells_what_is_owed_and_due_and_hides_the_secret(world, alice_starts):
    world.lost.add(CAFE.channel_id)
    await world.begin()
    async with world.service.table(1) as table:
        header = table.match
        assert (header.owed, header.failures, header.due_at) == ("news", 0, world.time + 30 * DAY)
        assert (header.side_of(BOB.user_id), header.secret in repr(header)) == (1, False)
        with pytest.raises(FrozenInstanceError):
            header.seq = 0
        await table.amend(owed=None, card_id=4)
        assert (table.match.owed, table.match.due_at) == (None, world.time + 36 * HOUR)
        await table.amend(owed="news", clock="live")
        assert (table.match.revision, table.match.card_id) == (header.revision + 1, 4)
        assert (table.match.clock, table.match.seats) == ("live", header.seats)
        await table.commit(Forfeited(1, "resigned-match"))
        assert table.match.due_at is None


async def test_a_script_can_put_a_match_in_a_tournament(world):
    await world.do(organising.create, CAFE, organising.Plan("Cup", "league", Terms(), "daily"))
    async with world.service.table(await world.begin()) as table:
        await table.amend(tournament_id=1)
    match = await world.match()
    assert (match.origin, match.policy) == ("tournament", TOURNAMENT)


async def test_the_workers_answer_to_their_earlier_names(world):
    service = world.service
    workers = service.house_worker, service.review_worker, service.replay_worker
    assert (service.player, service.reviewer, service.clerk) == workers
    service.player, service.reviewer, service.clerk = swapped = (*workers[1:], workers[0])
    assert (service.house_worker, service.review_worker, service.replay_worker) == swapped
