"""What a page asks about a turn that it studies.

It never names a position. It names a step of a finished match, or its link holds one.
"""

from collections.abc import Awaitable

from bot.house.worker import WorkerError
from bot.locales import Words
from bot.rules import BAR, RulesError
from bot.rules.explaining import why_not
from bot.service import Refusal, Service, turns
from bot.service.kernel.study import Weighed
from bot.service.practice import analysis, studying
from bot.service.practice.exercises import Exercise
from bot.service.practice.studying import Question
from bot.service.reviews.verdicts import severity
from bot.service.views import BoardView
from bot.store import StorageError
from bot.telling import coaching, reasons
from bot.telling.analysis import banners, judged_for
from bot.web import frames, messages, shapes
from bot.web.asking import Asked
from bot.web.frames import Viewer
from bot.web.visitor import Visitor

COMMANDS = "best", "choices", "cost", "hindrance"


def answer(service: Service, visitor: Visitor, asked: Asked, question: Question, side: int) -> None:
    """`side` sits at the bottom. Moves come and go in the mover's own numbers."""
    ticket, near = asked.number("ticket"), question.side == side
    if asked.type == "choices":
        choices = frames.choices(question.turn())
        visitor.tell({"type": "choices", "ticket": ticket, "choices": choices})
    elif asked.type == "hindrance":
        turn, move = question.turn(), asked.number("source", BAR)
        steps = turns.steps_of(turn, asked.moves())
        raise why_not(turn, steps, move, asked.optional_number("target", BAR))
    else:
        thought = (
            _best(service, visitor, question, ticket, near)
            if asked.type == "best"
            else _cost(service, visitor, question, asked.moves(), ticket, near)
        )
        service.scheduler.spawn(_tell(visitor, asked.type, thought))


class Analysed:
    """A page whose link holds a position from /analyse. It is a replay of one unplayed turn."""

    def __init__(self, service: Service, visitor: Visitor, exercise: Exercise) -> None:
        self._service = service
        self._visitor = visitor
        self._exercise = exercise
        self._dice = exercise.turn().dice

    async def run(self, asked: Asked) -> None:
        if asked.type in ("ping", "visible"):
            self._visitor.pulse()
        elif asked.type in COMMANDS:
            shown = self._exercise
            question = Question(shown.game, shown.position, self._dice, shown.side, shown.score)
            answer(self._service, self._visitor, asked, question, shown.side)

    async def refresh(self) -> None:
        visitor, words, shown = self._visitor, self._visitor.words, self._exercise
        viewer = Viewer(shown.side, words, banners(words, shown.score, shown.side))
        board = BoardView(shown.board().state, stopped=True)
        state = messages.board_state(board, viewer, visitor.preferences, playing=True, told=None)
        state["exercise"] = {
            "title": coaching.title(words, shown),
            "dice": self._dice,
            "mayGiveUp": False,
            "giveUpCost": "",
            "verdict": None,
        }
        turn: shapes.TurnTaken = {
            "kind": "turn",
            "game": shown.game.key,
            "near": True,
            "forced": False,
            "dice": self._dice,
            "board": state["board"],
            "steps": [],
            "play": "",
            "text": judged_for(words, shown.game, shown.score, shown.side),
        }
        visitor.tell(state)
        visitor.tell({"type": "replay", "match": 0, "games": state["games"], "story": [turn]})


async def _tell(visitor: Visitor, what: str, thought: Awaitable[shapes.Message]) -> None:
    """In the background, as the house thinks only in its spare time."""
    try:
        visitor.tell(await thought)
    except (Refusal, RulesError, StorageError, WorkerError) as error:
        visitor.refuse(what, error)


async def _best(
    service: Service, visitor: Visitor, question: Question, ticket: int, near: bool
) -> shapes.Best:
    ranking = await studying.best(service, visitor.user_id, question)
    plays = [_option(visitor.words, question, each, near) for each in ranking]
    at_score = question.score and not analysis.is_for_money(question.score)
    basis = visitor.words("study-for-score" if at_score else "study-for-points")
    return {"type": "best", "ticket": ticket, "plays": plays, "basis": basis}


async def _cost(
    service: Service,
    visitor: Visitor,
    question: Question,
    moves: turns.Moves,
    ticket: int,
    near: bool,
) -> shapes.Cost:
    words, game = visitor.words, question.game
    own, best, why = await studying.cost(service, visitor.user_id, question, moves)
    play, notes = own.candidate.play, []
    if play == best:
        outcome = words("exercise-best")
    else:
        loss = words.number(own.loss, 3)
        outcome = (
            words("exercise-missed", loss=loss) if severity(own.loss) else words("exercise-as-good")
        )
        notes.append(words("review-best", play=coaching.written(words, game, best, own=near)) + ".")
    if why:
        notes.append(reasons.explain(words, game, why, own=near))
    return {
        "type": "cost",
        "ticket": ticket,
        "own": _option(words, question, own, near),
        "outcome": outcome,
        "notes": " ".join(notes),
        "arrows": frames.arrows(game, play, best, near=near),
    }


def _option(words: Words, question: Question, weighed: Weighed, near: bool) -> shapes.Option:
    candidate, loss = weighed
    written = coaching.written(words, question.game, candidate.play, own=near)
    return {
        "play": written or words("analysis-no-move"),
        "win": coaching.percent(candidate.win),
        "gammons": (
            coaching.percent(candidate.win_gammon),
            coaching.percent(candidate.lose_gammon),
        ),
        "loss": words.number(loss, 3),
        "severity": severity(loss),
        "played": candidate.play == question.played,
        "arrows": frames.arrows(question.game, None, candidate.play, near=near),
    }
