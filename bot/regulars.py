"""The demo's other members, who enter its tournament and play their own matches."""

from collections.abc import Collection
from functools import partial

from bot import house
from bot.locales import Words
from bot.rules.events import Played
from bot.rules.match import MatchState, Terms
from bot.service import Service, opponent, outbox, views
from bot.service.pairing import Person, Venue
from bot.service.tournaments import entering, organising
from bot.service.tournaments.formats import KNOCKOUT
from bot.service.tournaments.locked import SHOW_JOB

NAMES = "eleni", "kostas", "maria"
_JOB = "regulars"


async def open_tournament(
    service: Service, venue: Venue, words: Words, regulars: Collection[Person]
) -> int:
    """A knockout of single games, which the regulars have entered. Returns its id."""
    user_ids = {person.user_id for person in regulars}
    outbox.open_outbox(service, _JOB, partial(_play, service, user_ids))
    plan = organising.Plan(words("demo-tournament"), KNOCKOUT, Terms(length=1), "daily")
    tournament_id = await organising.create(service, venue, plan)
    for person in regulars:
        await entering.join(service, venue.guild_id, tournament_id, person)
    await outbox.owe(service, SHOW_JOB, tournament_id)
    return tournament_id


async def _play(service: Service, user_ids: set[int], match_id: int) -> None:
    """Make every play up to a visitor's turn, in one change, so that the page is redrawn once."""
    view = await views.of(service, match_id)
    sides = {view.match.side_of(user_id) for user_id in user_ids} - {None}
    if view.match.mover not in sides:
        return
    async with service.locked(match_id) as locked:
        while locked.match.mover in sides:
            locked.note_presence(locked.match.mover or 0)
            locked.record(_choose(locked.state))


def _choose(state: MatchState) -> Played:
    turn, score = state.turn(), opponent.score_of(state)
    return Played(house.choose(turn.game, turn.position, turn.dice, "beginner", score).steps)
