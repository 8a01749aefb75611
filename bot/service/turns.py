"""Playing: a person's turn, the house's reply, a hint, and resigning."""

from functools import partial

from bot import house
from bot.house import Candidate, Score
from bot.rules import Play, Turn, stake
from bot.rules.events import BLACK, WHITE, Event, Forfeited, Played
from bot.rules.match import MatchState
from bot.service.refusal import Refusal
from bot.service.table import Table


def seat(table: Table, user_id: int) -> int:
    """The person's side in a match that is under way."""
    if (side := table.match.side_of(user_id)) is None:
        raise Refusal("not-playing")
    if table.match.status != "playing":
        raise Refusal("match-over")
    return side


def turn_for(table: Table, user_id: int, seq: int) -> Turn:
    """The turn that this person may play now. `seq` is the state that they were looking at."""
    side = seat(table, user_id)
    if seq != table.state.seq:
        raise Refusal("old-board")
    if side != table.state.mover:
        raise Refusal("not-your-turn")
    return table.state.turn()


async def play(table: Table, chosen: Play) -> None:
    """Record the mover's play, which must come from `turn_for`."""
    await _act(table, table.state.mover, Played(chosen.steps))


def house_to_play(table: Table) -> bool:
    return table.match.level is not None and table.match.mover == BLACK


async def let_house_play(table: Table) -> None:
    """Play the house's turns until a person has a choice to make."""
    worker = table.service.player
    while house_to_play(table) and (level := table.match.level):
        state, turn = table.state, table.state.turn()
        think = partial(house.choose, state.game, turn.position, turn.dice, level, score_of(state))
        chosen = await worker.run(partial(think, depth=depth_under_load(worker.waiting)))
        await table.commit(Played(turn.play(chosen.steps).steps))


def depth_under_load(waiting: int) -> int | None:
    """With a queue, the expert looks less far ahead instead of making people wait."""
    return None if waiting < 2 else 1 if waiting < 6 else 0


async def hint(table: Table, user_id: int, seq: int) -> list[Candidate]:
    """The best plays. Against the house only, and the match is marked as assisted first."""
    seat(table, user_id)
    if table.match.level is None:
        raise Refusal("no-hints")
    turn = turn_for(table, user_id, seq)
    think = partial(house.best_plays, turn.game, turn.position, turn.dice, score_of(table.state))
    candidates = await table.service.player.run(think)
    await table.amend(assisted=True)
    return candidates


def resignation_cost(table: Table, user_id: int) -> int:
    return stake(table.state.seen_by(seat(table, user_id)).mine)


async def resign(table: Table, user_id: int, *, game_number: int | None) -> None:
    """Give up that game, if it is still the one being played; with None, the whole match."""
    side = seat(table, user_id)
    if game_number not in (None, table.state.game_number):
        raise Refusal("game-over")
    await _act(table, side, Forfeited(side, "resigned" if game_number else "resigned-match"))


def score_of(state: MatchState) -> Score:
    """The score as the mover sees it."""
    side, length = state.mover or WHITE, state.terms.length
    return Score(length - state.score[side], length - state.score[1 - side], state.upcoming)


async def _act(table: Table, side: int | None, event: Event) -> None:
    acted_at = "white_acted_at" if side == WHITE else "black_acted_at"
    await table.commit(event, **{acted_at: table.service.now()})
