"""A page that shows a puzzle or a lesson. It is sent as the state of a match with number 0.

The page never names an exercise, as it could then have any position judged. Its link holds one.
"""

from zlib import crc32

from bot.rules import BAR
from bot.rules.explaining import why_not
from bot.service import Refusal, Service, links, turns
from bot.service.practice import exercises, following, puzzles, resuming
from bot.service.practice.exercises import ANALYSIS, DAILY, Exercise
from bot.service.practice.marking import Answer, AnyMarked, Marked
from bot.service.views import BoardView
from bot.telling import coaching
from bot.web import frames, messages, shapes
from bot.web.asking import Asked
from bot.web.frames import Viewer
from bot.web.studying import Analysed
from bot.web.visitor import Visitor

_ABOUT_THE_BOARD = "play", "cube", "give-up", "why", "go-on"
_ONWARD = {
    "another-try": "button-try-again",
    "next-lesson": "button-next-lesson",
    "next-puzzle": "button-next-puzzle",
    "first-game": "button-play-beginner",
    "the-review": "button-puzzle",
}
"""An exercise's link opens no review, so a mistake that has been put right leads to a puzzle."""


class Practice:
    def __init__(self, service: Service, visitor: Visitor, key: str, exercise: Exercise) -> None:
        self._service = service
        self._visitor = visitor
        self._key = key
        self._exercise = exercise
        self._attempt = 0
        self._marked: AnyMarked | None = None

    @classmethod
    async def begin(cls, service: Service, visitor: Visitor, key: str) -> "Practice | Analysed":
        exercise = await exercises.of(service, visitor.link.exercise or "")
        if exercise.kind == ANALYSIS:
            analysed = Analysed(service, visitor, exercise)
            await analysed.refresh()
            return analysed
        practice = cls(service, visitor, key, exercise)
        practice._marked = await resuming.answered(service, visitor.link, exercise)
        await practice.refresh()
        return practice

    async def run(self, asked: Asked) -> None:
        """Drafts and the like need nothing, as only this page shows the position."""
        if asked.type in ("ping", "visible"):
            self._visitor.pulse()
        elif asked.type in _ABOUT_THE_BOARD and asked.number("seq") != self._seq:
            raise Refusal("old-board")
        elif asked.type == "why" and self._exercise.dice:
            turn, target = self._exercise.turn(), asked.optional_number("target", BAR)
            raise why_not(
                turn, turns.steps_of(turn, asked.moves()), asked.number("source", BAR), target
            )
        elif asked.type in ("play", "give-up"):
            await self._answer(asked.moves() if asked.type == "play" else None)
        elif asked.type == "cube":
            await self._answer(asked.text("act"))
        elif asked.type == "go-on":
            await self._go_on()

    async def refresh(self) -> None:
        self._visitor.tell(self._state())

    @property
    def _seq(self) -> int:
        """The same after a reconnection, and another for each link, exercise and attempt."""
        return crc32(f"{self._key} {self._exercise.code} {self._attempt}".encode())

    async def _answer(self, given: Answer) -> None:
        if self._marked is None:
            self._marked = await resuming.answer(self._service, self._key, self._exercise, given)
        await self.refresh()

    async def _go_on(self) -> None:
        service, link = self._service, self._visitor.link
        if self._marked is None:
            return
        whose = link.circle_id, link.user_id
        if following.onward(self._marked) == "the-review":
            exercise = await puzzles.next_for(service, *whose, link.rotation)
        else:
            exercise = await following.exercise_after(service, *whose, self._marked, link.rotation)
        await links.move_on(service, self._key, exercise.code)
        self._attempt = self._attempt + 1 if exercise.code == self._exercise.code else 0
        self._exercise, self._marked = exercise, None
        await self.refresh()

    def _state(self) -> shapes.State:
        exercise, marked, words = self._exercise, self._marked, self._visitor.words
        you, other = words("banner-you"), words("banner-opponent")
        viewer = Viewer(exercise.side, words, (other, you) if exercise.side else (you, other))
        liked = self._visitor.preferences
        state = messages.board_state(self._board(), viewer, liked, playing=True, told=None)
        state["seq"] = self._seq
        if turn := state["turn"]:
            is_first = exercise.lesson is not None and exercise.number == 1
            turn.update({"text": coaching.task(words, exercise), "note": "", "first": is_first})
        state["exercise"] = {
            "title": coaching.title(words, exercise),
            "dice": exercise.dice,
            "mayGiveUp": not (exercise.lesson or marked),
            "giveUpCost": words("give-up-daily" if exercise.kind == DAILY else "give-up-puzzle"),
            "verdict": self._verdict(marked) if marked else None,
        }
        return state

    def _board(self) -> BoardView:
        """A lesson that is done shows the play made. Any other answer is drawn as arrows."""
        exercise, marked = self._exercise, self._marked
        state = exercise.board().state
        if isinstance(marked, Marked) and marked.played and marked.solved and exercise.lesson:
            state = state._replace(position=marked.played.result)
        return BoardView(state, stopped=marked is not None)

    def _verdict(self, marked: AnyMarked) -> shapes.Verdict:
        words, exercise = self._visitor.words, marked.exercise
        notes, arrows = coaching.remarks(words, marked), []
        if isinstance(marked, Marked) and not exercise.lesson:
            best = coaching.written(words, exercise.game, marked.best)
            notes.insert(0, words("review-best", play=best) + ".")
            arrows = frames.arrows(exercise.game, marked.played, marked.best, near=True)
        elif isinstance(marked, Marked) and not marked.solved:
            arrows = frames.arrows(exercise.game, None, marked.best, near=True)
        onward = following.onward(marked)
        return {
            "solved": marked.solved,
            "outcome": coaching.outcome(words, marked),
            "notes": " ".join(notes),
            "arrows": arrows,
            "onward": words(_ONWARD[onward]),
            "firstGame": onward == "first-game",
        }
