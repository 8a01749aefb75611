"""Waiting for a review."""

from contextlib import ExitStack

from bot.service.reviews import queueing
from bot.store.reviews import Request
from tests.support.asking import ALICE, CROWD, refused


async def test_each_may_wait_for_two_and_twenty_wait_in_all(world):
    with ExitStack() as places:

        def wait(person):
            places.enter_context(queueing.admitted(world.service, person.user_id))

        for person in CROWD[:10] * 2:
            wait(person)
        with refused("reviews-pending", most=2):
            wait(CROWD[0])
        with refused("reviews-full"):
            wait(ALICE)
    assert not world.service.study.waiting


async def test_whoever_waits_is_told_after_a_delay_or_at_the_next_start(world):
    told = []

    async def tell(request_id):
        request, match = await queueing.open_request(world.service, request_id)
        told.append((request.user_id, match.id))
        await queueing.close_request(world.service, "tell", request_id)

    world.service.scheduler.handlers["tell"] = tell
    await world.win()
    for user_id, delay in (1, 60), (2, 600), (3, 600):
        await world.do(queueing.note_request, Request(1, user_id, 101, "en"), "tell", delay)
    assert await world.do(queueing.requests, 2, 1) == [2]
    await world.do(queueing.close_request, "tell", 3)
    for seconds, expected in (59, []), (1, [(1, 1)]):
        await world.wait(seconds)
        assert told == expected
    await world.do(queueing.take_up_requests, "tell")
    assert told == [(1, 1), (2, 1)]
    with refused("no-such-match"):
        await world.do(queueing.open_request, 1)
