"""Whose review is judged next, and remembering who still has to be told that theirs is ready."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.service.reviews import judging, verdicts
from bot.store import matches
from bot.store import reviews as stored
from bot.store.matches import Match
from bot.store.reviews import Request

MOST_EACH = 2
"""Reviews that one person may be waiting for."""
MOST_IN_ALL = 20


@contextmanager
def admitted(service: Kernel, user_id: int) -> Iterator[None]:
    """Take up a place in the queue, or raise a `Refusal` if there is none."""
    study = service.study
    if study.waiting[user_id] >= MOST_EACH:
        raise Refusal("reviews-pending", most=MOST_EACH)
    if study.waiting.total() >= MOST_IN_ALL:
        raise Refusal("reviews-full")
    study.waiting += Counter([user_id])
    try:
        yield
    finally:
        study.waiting -= Counter([user_id])


async def judged(service: Kernel, match: Match, user_id: int) -> None:
    """Wait until the match's review is stored. It is judged once, however many ask.

    First come, first served, but each person stands in the line for one review at a time.
    """
    study = service.study
    async with study.people(user_id), study.matches(match.id):
        if await verdicts.is_stored(service, match.id):
            return
        async with study.judges:
            try:
                await judging.judge(
                    service, match, lambda share: study.progress.update({match.id: share})
                )
            finally:
                study.progress.pop(match.id, None)


async def note_request(service: Kernel, request: Request, kind: str, delay: float) -> int:
    """Save who is waiting, with a job of that kind to tell them. Returns the job's subject."""
    async with service.change(durable=False) as change:
        request_id = await stored.add_request(change.tx, request)
        change.plan(kind, request_id, change.now + delay)
    return request_id


async def requests(service: Kernel, user_id: int, match_id: int) -> list[int]:
    waiting = await stored.all_requests(service.db)
    return [
        n for n, asked in waiting.items() if (asked.user_id, asked.match_id) == (user_id, match_id)
    ]


async def take_up_requests(service: Kernel, kind: str) -> None:
    """At start-up, no command is waiting for any of them, so their jobs need not wait either."""
    if waiting := await stored.all_requests(service.db):
        async with service.change(durable=False) as change:
            for request_id in waiting:
                change.plan(kind, request_id, change.now)


async def open_request(service: Kernel, request_id: int) -> tuple[Request, Match]:
    """Raises `Refusal` if it has been answered, or the person or the match is gone."""
    request = (await stored.all_requests(service.db)).get(request_id)
    if request and (match := await matches.get(service.db, request.match_id)):
        return request, match
    raise Refusal("no-such-match")


async def close_request(service: Kernel, kind: str, request_id: int) -> None:
    async with service.change(durable=False) as change:
        await stored.delete_request(change.tx, request_id)
        change.plan(kind, request_id, None)
