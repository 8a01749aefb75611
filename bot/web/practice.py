"""A page that shows a puzzle or a lesson. It is sent as the state of a match with number 0.

The page never names an exercise, as it could then have any position judged. Its link holds one.
"""

from zlib import crc32

from bot.rules import BAR
from bot.rules.explaining import why_not
from bot.rules.match import Terms
from bot.service import Refusal, Service, exercises, links, marking, puzzles, turns
from bot.service.exercises import AGAIN, Exercise
from bot.service.marking import Marked
from bot.service.pairing import Person, Venue
from bot.telling import coaching
from bot.web import frames
from bot.web.asking import Asked
from bot.web.frames import Json
from bot.web.visitor import Visitor


class Practice:
    def __init__(self, service: Service, visitor: Visitor, key: str, exercise: Exercise) -> None:
        self._service = service
        self._visitor = visitor
        self._key = key
        self._exercise = exercise
        self._attempt = 0
        self._marked: Marked | None = None

    @classmethod
    async def begin(cls, service: Service, visitor: Visitor, key: str) -> "Practice":
        exercise = await exercises.of(service, visitor.link.guild_id, visitor.link.exercise or "")
        practice = cls(service, visitor, key, exercise)
        await practice.refresh()
        return practice

    async def run(self, asked: Asked) -> None:
        """Drafts and the like need nothing, as only this page shows the position."""
        if asked.type in ("ping", "visible"):
            self._visitor.pulse()
        elif asked.type in ("play", "give-up", "why", "go-on") and asked.number("seq") != self._seq:
            raise Refusal("old-board")
        elif asked.type == "why":
            turn, target = self._exercise.turn(), asked.optional_number("target", BAR)
            raise why_not(
                turn, turns.steps_of(turn, asked.moves()), asked.number("source", BAR), target
            )
        elif asked.type in ("play", "give-up"):
            await self._answer(asked.moves() if asked.type == "play" else None)
        elif asked.type == "go-on":
            await self._go_on()

    async def refresh(self) -> None:
        self._visitor.tell(self._state())

    @property
    def _seq(self) -> int:
        """The same after a reconnection, and another for each link, exercise and attempt."""
        return crc32(f"{self._key} {self._exercise.code} {self._attempt}".encode())

    async def _answer(self, moves: turns.Moves | None) -> None:
        if self._marked is None:
            link = self._visitor.link
            venue, person = Venue(link.guild_id, link.channel_id, ""), Person(link.user_id, "")
            self._marked = await marking.answer(self._service, venue, person, self._exercise, moves)
        await self.refresh()

    async def _go_on(self) -> None:
        exercise, link = self._exercise, self._visitor.link
        if self._marked is None:
            return
        if exercise.lesson:
            exercise = (exercise.following or exercise) if self._marked.solved else exercise
        elif exercise.kind != AGAIN:
            game = exercise.game.key if exercise.kind == exercises.STOCK else ""
            exercise = await puzzles.next_for(self._service, link.guild_id, link.user_id, game)
        await links.move_on(self._service, self._key, exercise.code)
        self._attempt = self._attempt + 1 if exercise.code == self._exercise.code else 0
        self._exercise, self._marked = exercise, None
        await self.refresh()

    def _state(self) -> Json:
        exercise, marked, words = self._exercise, self._marked, self._visitor.words
        game, liked = exercise.game, self._visitor.preferences
        position = exercise.position
        if marked and marked.played and marked.solved and exercise.lesson:
            position = marked.played.result
        turn = {
            "near": True,
            "note": "",
            "dice": exercise.dice,
            "text": coaching.task(words, exercise),
            "first": exercise.lesson is not None and exercise.number == 1,
            "choices": frames.choices(exercise.turn()),
            "draft": [],
        }
        return {
            "type": "state",
            "asked": True,
            "match": 0,
            "seq": self._seq,
            "revision": 0,
            "status": "exercise",
            "playing": True,
            "mirror": liked.mirror,
            "confirm": liked.confirm,
            "colour": frames.COLOURS[exercise.side],
            "names": [words("banner-you"), words("banner-opponent")],
            "score": [0, 0],
            "shownScore": [0, 0],
            "length": 1,
            "games": {game.key: frames.describe_game(words, Terms(game.key), game, is_over=True)},
            "game": game.key,
            "gameNumber": 1,
            "board": frames.board(game, position, exercise.side),
            "story": [],
            "told": 0,
            "turn": None if marked else turn,
            "stake": None,
            "abortable": False,
            "ending": None,
            "diceHash": "",
            "pulse": {"type": "pulse", "match": None},
            "exercise": {
                "title": coaching.title(words, exercise),
                "dice": exercise.dice,
                "mayGiveUp": not (exercise.lesson or marked),
                "verdict": self._verdict(marked) if marked else None,
            },
        }

    def _verdict(self, marked: Marked) -> Json:
        words, exercise, best = self._visitor.words, marked.exercise, marked.best
        notes, arrows = coaching.remarks(words, marked), []
        if not exercise.lesson:
            notes.insert(
                0, words("review-best", play=coaching.written(words, exercise.game, best)) + "."
            )
            arrows = frames.arrows(exercise.game, marked.played, best, near=True)
        elif not marked.solved:
            arrows = frames.arrows(exercise.game, None, best, near=True)
        if exercise.kind != AGAIN and not exercise.lesson:
            onward = words("button-next-puzzle")
        elif not marked.solved:
            onward = words("button-try-again")
        else:
            onward = words("button-next-lesson") if exercise.following else ""
        if exercise.lesson and not onward:
            notes.append(words("exercise-ready-in-discord"))
        return {
            "solved": marked.solved,
            "outcome": coaching.outcome(words, marked),
            "notes": " ".join(notes),
            "arrows": arrows,
            "onward": onward,
        }
