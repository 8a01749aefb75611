"""Which match a person means."""

from bot.service import access
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.store import matches, players
from bot.store.matches import Match, Status


async def matches_of(
    service: Kernel, circle_id: int, user_id: int, status: Status, limit: int = -1
) -> list[Match]:
    """Those of this circle in which it is the person's turn first, and then the latest."""
    player = await players.find(service.db, circle_id, user_id)
    found = await matches.of_players(service.db, [player.id], status, limit) if player else []
    return _own_turn_first(found, user_id)


async def own_matches(
    service: Kernel, user_id: int, status: Status, limit: int = -1
) -> list[Match]:
    """The same from everywhere, which only the person may be shown."""
    player_ids = (await players.everywhere(service.db, user_id)).values()
    return _own_turn_first(await matches.of_players(service.db, player_ids, status, limit), user_id)


async def likely_matches(service: Kernel, circle_id: int, place: int, user_id: int) -> list[Match]:
    """The person's running matches in `place`; with none there, those anywhere in the circle.

    A private one is out of sight and easily forgotten, so it never hides the others.
    """
    mine = await matches_of(service, circle_id, user_id, "playing")
    here = [match for match in mine if match.place == place]
    return mine if all(match.private for match in here) else here


async def waiting_besides(service: Kernel, match: Match, user_id: int) -> list[Match]:
    """A player's other matches in this circle that wait for them, the most urgent first."""
    side = match.side_of(user_id)
    player = None if side is None else match.players[side]
    return await matches.waiting_for(service.db, player.id, match.id) if player else []


async def running_in(service: Kernel, place: int) -> list[Match]:
    """The latest first."""
    return await matches.in_place(service.db, place, "playing")


async def running_under(service: Kernel, circle_id: int, channel_id: int) -> list[Match]:
    """In the channel's threads, the latest first."""
    return await matches.in_threads_of(service.db, circle_id, channel_id)


async def to_look_at(service: Kernel, circle_id: int, place: int, user_id: int) -> Match | None:
    """For someone who names no match: the one in `place`, their own first; else any of theirs."""
    mine = await matches_of(service, circle_id, user_id, "playing")
    ended = await matches.in_place(service.db, place, "finished", 1)
    likely = [match for match in mine if match.place == place and not match.private]
    likely += await running_in(service, place)
    likely += [match for match in ended if match.thread_id]
    likely += sorted(mine, key=lambda match: match.private)
    return next((match for match in likely if match.circle_id == circle_id), None)


async def is_newcomer(service: Kernel, user_id: int) -> bool:
    return await players.is_newcomer(service.db, user_id)


async def by_number(service: Kernel, match_id: int) -> Match | None:
    return await matches.get(service.db, match_id)


async def open_rematch(service: Kernel, original_id: int) -> Match | None:
    return await matches.open_rematch(service.db, original_id)


async def last_finished(service: Kernel, user_id: int, place: int | None) -> Match:
    """The last match of the thread `place`; else the person's last; else the last played there."""
    here = await matches.in_place(service.db, place, "finished", 1) if place else []
    mine = await own_matches(service, user_id, "finished", 1)
    if found := [match for match in here if match.thread_id] or mine or here:
        return found[0]
    raise Refusal("none-finished")


async def last_played(service: Kernel, user_id: int) -> Match:
    """The person's last finished match that did not come as a file."""
    player_ids = (await players.everywhere(service.db, user_id)).values()
    if found := await matches.of_players(service.db, player_ids, "finished", 1, files_too=False):
        return found[0]
    raise Refusal("none-finished")


async def for_person(service: Kernel, circle_id: int, match_id: int, user_id: int) -> Match:
    """Any match that the person may look at from this circle."""
    return access.for_person(await matches.get(service.db, match_id), circle_id, user_id)


async def finished_for(service: Kernel, circle_id: int, match_id: int, user_id: int) -> Match:
    """The same, if it is finished."""
    return _finished(await for_person(service, circle_id, match_id, user_id))


async def finished(service: Kernel, match_id: int) -> Match:
    """For someone who has already been let in to it."""
    if (match := await matches.get(service.db, match_id)) is None:
        raise Refusal("no-such-match")
    return _finished(match)


def _own_turn_first(found: list[Match], user_id: int) -> list[Match]:
    return sorted(found, key=lambda match: match.mover != match.side_of(user_id))


def _finished(match: Match) -> Match:
    if match.status == "damaged":
        raise Refusal("match-damaged")
    if match.status != "finished":
        raise Refusal("not-finished")
    return match
