"""The plays of a match's latest games, which can be looked back at while it goes on."""

from bot.rules.events import Event
from bot.rules.match import CubeTurned, Entry, MatchState, TurnTaken
from bot.service.kernel.core import Kernel


async def since(
    service: Kernel, match_id: int, user_id: int, game_number: int
) -> tuple[MatchState, list[Entry]]:
    """The match as it stands, and its turns and results from the start of a game.

    That game is the present one or the one before, so a long match costs no more than a short one.
    """
    service.limits.spend(user_id, "plays")
    match, now = await service.read(match_id)
    events = (await service.events_of(match))[: now.seq]
    first = min(max(game_number, now.game_number - 1, 1), now.game_number)
    happenings: list[Entry] = []
    for number in range(first, now.game_number + 1):
        happenings += _turns_of(now, number, events)
        happenings += now.results[number - 1 : number]
    return now, happenings


def _turns_of(now: MatchState, number: int, events: list[Event]) -> list[Entry]:
    state, earlier = MatchState.begin(now.terms), now.results[: number - 1]
    if earlier:
        state = state._replace(seq=earlier[-1].seq, results=earlier).at_the_next_game()
    turns: list[Entry] = []
    for event in events[state.seq :]:
        state = state._replace(log=()).after(event)
        turns += [entry for entry in state.log if isinstance(entry, TurnTaken | CubeTurned)]
        if len(state.results) == number:
            break
    return turns
