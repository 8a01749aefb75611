"""What waits for one person: their matches anywhere, and the rest here. Only they may see it."""

from typing import NamedTuple

from bot.rules.events import BLACK
from bot.service import finding
from bot.service.club import days_off
from bot.service.kernel.core import Kernel
from bot.store import players, puzzles, seeks, tournaments
from bot.store.matches import Match
from bot.store.seeks import Seek
from bot.store.tournaments import Tournament


class Agenda(NamedTuple):
    to_play: list[Match]
    """Those that wait for the person to move, or to arrive. The nearest deadline is first."""
    invitations: list[Match]
    others: int
    """How many more of their matches and challenges wait for someone else."""
    check_ins: list[Tournament]
    """Those that they have entered, and must now check in to."""
    seek: Seek | None
    away_until: float | None
    daily_puzzle: str | None
    """The code of the latest, unless they have answered it."""


async def of(service: Kernel, circle_id: int, user_id: int) -> Agenda:
    service.limits.spend(user_id, "standings")
    playing = await finding.own_matches(service, user_id, "playing")
    offered = await finding.own_matches(service, user_id, "offered")
    to_play = [match for match in playing if _waits_for(match, user_id)]
    to_play.sort(key=lambda match: (not match.timer.counts_down, match.timer.deadline or 0))
    invitations = [match for match in offered if match.side_of(user_id) == BLACK]
    queue = await seeks.of_guild(service.db, circle_id)
    return Agenda(
        to_play=to_play,
        invitations=invitations,
        others=len(playing) + len(offered) - len(to_play) - len(invitations),
        check_ins=await _check_ins(service, circle_id, user_id),
        seek=next((seek for seek in queue if seek.player.user_id == user_id), None),
        away_until=(await days_off.allowance(service, user_id)).until,
        daily_puzzle=await _unanswered_puzzle(service, circle_id, user_id),
    )


def _waits_for(match: Match, user_id: int) -> bool:
    side = match.side_of(user_id)
    return side == match.mover or side in match.timer.awaited


async def _check_ins(service: Kernel, circle_id: int, user_id: int) -> list[Tournament]:
    found = []
    for tournament_id in await tournaments.entered_by(service.db, user_id):
        tournament = await tournaments.get(service.db, tournament_id)
        if tournament and (tournament.guild_id, tournament.status) == (circle_id, "check-in"):
            entrant = tournament.entry_of(user_id)
            if entrant and not entrant.checked_in:
                found.append(tournament)
    return found


async def _unanswered_puzzle(service: Kernel, circle_id: int, user_id: int) -> str | None:
    daily = await puzzles.daily(service.db, circle_id)
    player = await players.find(service.db, circle_id, user_id)
    answered = (await puzzles.streak(service.db, player.id)).number if player else 0
    return daily.code if daily.channel_id and answered < daily.number else None
