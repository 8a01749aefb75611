"""Calling a match's board up again."""

from bot.service import access, clocks, opponent, turns, views
from bot.service.kernel.core import Kernel
from bot.service.kernel.refusal import Refusal
from bot.store.matches import Match


async def call_up(service: Kernel, match: Match, user_id: int, place: int) -> None:
    """Anyone may where it is played. A player may from anywhere, and has then come to it."""
    side = access.for_person(match, match.circle_id, user_id).side_of(user_id)
    if side is not None or match.place != place:
        turns.seat(match, user_id)
    elif match.status != "playing":
        raise Refusal("match-over")
    service.limits.spend(user_id, "board")
    if match.timer.waits_for(side) and not views.must_open_page(service, match):
        await clocks.arrive(service, match.id, user_id)
    if match.house_to_move:
        await opponent.nudge(service, match.id)
