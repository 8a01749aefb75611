"""From a match's events to its review, with no database and no worker."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from bot import house
from bot.rules.events import WHITE, CubeChoice, Event
from bot.rules.match import CubeTurned, MatchState, Terms, TurnTaken, fold, history
from bot.service.opponent import score_of
from bot.service.reviews.replays import Frame, framed
from bot.service.reviews.verdicts import Review, from_frames
from bot.store.reviews import JudgedTurn

Question = Callable[[], JudgedTurn]
"""The house's work on one decision. It can be sent to another process."""


def review(
    terms: Terms,
    events: Sequence[Event],
    watch: Callable[[list[Question]], Iterable[Question]] = iter,
) -> Review:
    """Judge a whole match here and now. `watch` may be a progress bar, such as `tqdm`."""
    entries = list(history(terms, events))
    judged = [ask() for ask in watch(questions(framed(entries)))]
    return from_frames(framed(entries, judged), fold(MatchState.begin(terms), events).winner)


def questions(frames: list[Frame]) -> list[Question]:
    """One for each decision, in the order in which `framed` takes their answers."""
    found: list[Question] = []
    for frame in frames:
        if isinstance(frame.entry, CubeTurned):
            found.append(partial(_judge_cube, frame.state, frame.entry.act))
        elif isinstance(frame.entry, TurnTaken):
            if frame.state.could_have_doubled:
                found.append(partial(_judge_cube, frame.before_the_roll, "roll"))
            found.append(partial(_judge_turn, frame.state, frame.entry))
    return found


def on_roll(state: MatchState) -> MatchState:
    """As the side on roll sees it, before any double that waits for an answer."""
    if not state.doubled:
        return state
    doubler = 1 - (state.mover or WHITE)
    return state._replace(mover=doubler, position=state.seen_by(doubler), doubled=False)


def _judge_turn(state: MatchState, turn: TurnTaken) -> JudgedTurn:
    best, loss, cost, luck, chance, judge = house.judge_turn(
        turn.game, turn.before, turn.dice, turn.play, score_of(state)
    )
    return JudgedTurn(str(best), loss, cost, luck, chance, judge)


def _judge_cube(state: MatchState, act: CubeChoice) -> JudgedTurn:
    before = on_roll(state)
    action, best, loss, cost, chance, is_close, judge = house.judge_cube(
        before.game, before.position, score_of(before), act
    )
    return JudgedTurn(best, loss, cost, 0, chance, judge, tuple(action), is_close)
