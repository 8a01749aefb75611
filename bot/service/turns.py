"""What a player can do in a match: draft a play, make it, turn the cube, abort or resign.

`seq` is the state that the player was looking at. Which board or page showed it does not matter.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.clock import DAY
from bot.rules import Play, Step, Turn
from bot.rules.errors import IllegalPlayError
from bot.rules.events import Forfeited, Played
from bot.rules.explaining import why_not
from bot.rules.match import MatchState
from bot.rules.notation import write_steps
from bot.service import views
from bot.service.kernel.core import Kernel
from bot.service.kernel.drafts import Taps
from bot.service.kernel.locked import LockedMatch, unrated_at_the_end
from bot.service.kernel.refusal import Refusal
from bot.service.views import MatchView
from bot.store import matches
from bot.store.matches import Match

MOST_ABORTS = 3
"""For one person in a server, in any 24 hours."""

Moves = Sequence[tuple[int, int]]
"""Steps as a front end knows them: from which point and to which, one die each."""


class AtStake(NamedTuple):
    """What resigning would cost now. A question about it holds for as long as this does."""

    game_number: int
    points: int
    rated: bool


def seat(match: Match, user_id: int) -> int:
    """The person's side in a match that is under way."""
    if (side := match.side_of(user_id)) is None:
        raise Refusal("not-playing")
    if match.status != "playing":
        raise Refusal("match-damaged" if match.status == "damaged" else "match-over")
    return side


def check_to_move(match: Match, state: MatchState, user_id: int, seq: int) -> None:
    side = seat(match, user_id)
    if seq != state.seq:
        raise Refusal("old-board")
    if side != state.mover:
        raise Refusal("not-your-turn")


def turn_for(match: Match, state: MatchState, user_id: int, seq: int) -> Turn:
    """The turn that this person may play now."""
    check_to_move(match, state, user_id, seq)
    if state.cube_choices:
        raise Refusal("answer-first" if state.doubled else "roll-first")
    return state.turn()


async def decide(service: Kernel, match_id: int, user_id: int, seq: int, act: str) -> None:
    """Roll or double; or take or pass."""
    async with service.locked(match_id) as locked:
        check_to_move(locked.match, locked.state, user_id, seq)
        if (chosen := next((c for c in locked.state.cube_choices if c == act), None)) is None:
            raise Refusal("old-board")
        locked.note_presence(seat(locked.match, user_id))
        locked.decide(chosen)


async def draft(
    service: Kernel,
    match_id: int,
    user_id: int,
    seq: int,
    taps: Sequence[Moves],
    *,
    by: object = None,
) -> MatchView:
    """Keep the start of a play, for every front end to show. `by` knows of it already."""
    match, state = await service.read(match_id)
    turn = turn_for(match, state, user_id, seq)
    drafted = as_taps(turn, taps)
    service.drafts.keep(match, drafted)
    for drafter in service.listeners.drafters:
        drafter(match, drafted, by)
    if match.timer.waits_for(match.mover):
        async with service.locked(match_id) as locked:
            locked.note_presence(seat(locked.match, user_id))
        return await views.of(service, match_id)
    # A page sends its own copy again after a restart. A message waits for a tap.
    is_at_risk = by is None and match.timer.control.is_live and complete(state, drafted)
    if match.timer.reminded or match.draft or is_at_risk:
        async with service.locked(match_id, durable=False) as locked:
            turn_for(locked.match, locked.state, user_id, seq)
            locked.keep_draft(drafted)
    return views.build(service, match, state)


async def play(service: Kernel, match_id: int, user_id: int, seq: int, moves: Moves) -> None:
    """Make a whole play. Raises `Refusal`, or `IllegalPlayError` with the rule that it breaks."""
    async with service.locked(match_id) as locked:
        turn = turn_for(locked.match, locked.state, user_id, seq)
        _act(locked, user_id, Played(turn.play(steps_of(turn, moves)).steps))


async def play_text(service: Kernel, match_id: int, user_id: int, seq: int, text: str) -> None:
    """The same from notation, which may be just the rest of a draft. Also raises `RulesError`."""
    async with service.locked(match_id) as locked:
        turn = turn_for(locked.match, locked.state, user_id, seq)
        begun = [step for tap in service.drafts.of(locked.match) for step in tap]
        _act(locked, user_id, Played(_meant(turn, begun, text).steps))


async def explain(
    service: Kernel,
    match_id: int,
    user_id: int,
    seq: int,
    draft: Moves,
    move: tuple[int, int | None],
) -> IllegalPlayError:
    """Why a move after `draft` is not offered. With no target, the checker was only touched."""
    view = await views.of(service, match_id)
    turn = turn_for(view.match, view.board.state, user_id, seq)
    return why_not(turn, steps_of(turn, draft), *move)


def resignation_cost(view: MatchView, user_id: int) -> int:
    return view.board.state.loss_for(seat(view.match, user_id)).points


def at_stake(match: Match, state: MatchState, side: int) -> AtStake:
    rated = not (match.level or unrated_at_the_end(match, state))
    return AtStake(state.game_number, state.loss_for(side).points, rated)


async def resign(
    service: Kernel,
    match_id: int,
    user_id: int,
    *,
    game_number: int | None,
    shown: AtStake | None = None,
) -> None:
    """Give up that game, if it is still the one being played; with None, the whole match.

    It is refused if the cost is no longer the one that the person was `shown`.
    """
    async with service.locked(match_id) as locked:
        side = seat(locked.match, user_id)
        if game_number not in (None, locked.state.game_number):
            raise Refusal("game-over")
        if shown not in (None, at_stake(locked.match, locked.state, side)):
            raise Refusal("stakes-changed")
        _act(locked, user_id, Forfeited(side, "resigned" if game_number else "resigned-match"))


def is_abortable(match: Match, state: MatchState) -> bool:
    """Until both have chosen a play, where the match's policy allows it."""
    return match.status == "playing" and match.policy.may_abort and not state.both_have_played


async def has_aborts_left(service: Kernel, match: Match, side: int) -> bool:
    """Leaving the house, or someone who has not come, is always free."""
    player = match.players[side]
    if player is None or match.level or 1 - side in match.timer.awaited:
        return True
    since = service.now() - DAY
    return await matches.count_aborts(service.db, player.id, since) < MOST_ABORTS


async def abort(service: Kernel, match_id: int, user_id: int) -> None:
    """End a match that has hardly begun, with no result."""
    async with service.locked(match_id) as locked:
        match = locked.match
        side = seat(match, user_id)
        if not is_abortable(match, locked.state):
            raise Refusal("no-abort")
        if not await has_aborts_left(service, match, side):
            raise Refusal("no-aborts-left", most=MOST_ABORTS)
        locked.note_presence(side)
        locked.abort(side)


def as_taps(turn: Turn, taps: Sequence[Moves]) -> Taps:
    """Raises `IllegalPlayError` unless the moves begin a legal play."""
    steps = iter(steps_of(turn, (move for tap in taps for move in tap)))
    return tuple(tuple(next(steps) for _ in tap) for tap in taps)


def complete(state: MatchState, taps: Taps) -> Played | None:
    """The play, if a draft lacks only Confirm. Nothing ever stands in for a cube decision."""
    if not (state.dice and (steps := tuple(step for tap in taps for step in tap))):
        return None
    turn = state.turn()
    return Played(steps) if turn.objection(turn.follow(steps)) is None else None


def _meant(turn: Turn, begun: list[Step], text: str) -> Play:
    """A text that is a whole play means that, whatever has been tapped."""
    try:
        return turn.game.parse_play(turn.position, turn.dice, text)
    except IllegalPlayError as alone:
        if not begun or alone.cause == "other-roll":
            raise
        both = " ".join([text, ";", *(write_steps([step]) for step in begun)])
        try:
            return turn.game.parse_play(turn.position, turn.dice, both)
        except IllegalPlayError as together:
            # Too many moves for the roll were not meant to follow the draft.
            follows = together.cause != "wrong-dice" or alone.cause in ("incomplete", "no-checker")
            raise (together if follows else alone) from None


def _act(locked: LockedMatch, user_id: int, event: Played | Forfeited) -> None:
    locked.note_presence(seat(locked.match, user_id))
    locked.record(event)


def steps_of(turn: Turn, moves: Iterable[tuple[int, int]]) -> list[Step]:
    """The moves as steps, which also know whether they hit. They must begin a legal play."""
    steps, node = [], turn.root
    for move in moves:
        fitting = (edge for edge in turn.legal_edges(node) if edge[0][:2] == tuple(move))
        if (edge := next(fitting, None)) is None:
            raise IllegalPlayError("closed", move=write_steps([Step(*move)]))
        step, node = edge
        steps.append(step)
    return steps
