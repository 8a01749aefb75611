"""An answer given on the touch board is kept with its link, so that a reload counts nothing."""

import json

from bot.service import links
from bot.service.kernel.core import Kernel
from bot.service.pairing import Person, Venue
from bot.service.practice import marking
from bot.service.practice.daily import Counted
from bot.service.practice.exercises import Exercise
from bot.service.practice.marking import Answer, AnyMarked
from bot.store.links import Link
from bot.store.puzzles import Streak


async def answer(service: Kernel, key: str, exercise: Exercise, given: Answer) -> AnyMarked:
    """Mark it and keep it, unless another tab has answered first."""
    link = await links.redeem(service, key)
    if earlier := await answered(service, link, exercise):
        return earlier
    marked = await marking.answer(service, *_who(link), exercise, given)
    kept = {"code": exercise.code, "moves": given, "streak": marked.streak}
    await links.keep_answer(service, key, exercise.code, json.dumps(kept))
    return marked


async def answered(service: Kernel, link: Link, exercise: Exercise) -> AnyMarked | None:
    """The link's answer to this exercise, as it was marked, if it has one."""
    kept = json.loads(link.answer or "{}")
    if kept.get("code") != exercise.code:
        return None
    marked = await marking.answer(service, *_who(link), exercise, kept["moves"], counts=False)
    if kept["streak"]:
        streak, counts = kept["streak"]
        marked = marked._replace(streak=Counted(Streak(*streak), counts))
    return marked


def _who(link: Link) -> tuple[Venue, Person]:
    return Venue(link.circle_id, link.channel_id, ""), Person(link.user_id, "")
