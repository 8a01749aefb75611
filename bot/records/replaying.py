"""A record's claims as the events of a match: every play and double legal, every score right."""

from collections.abc import Callable

from bot.records.errors import Cause, RecordError
from bot.records.reading import Claim, CubeCall, GameBegins, GameEnds, Moves, Scores
from bot.records.writing import SIDE_NAMES
from bot.rules import Dice, RulesError
from bot.rules.events import WHITE, Conceded, Cubed, Event, Forfeited, Opened, Played, Rolled
from bot.rules.match import MatchState, Terms
from bot.rules.matching import find_play


class Replay:
    """With `roll`, which gives throw number n, the record is ours and nothing is taken on trust.

    Without it, the file's word stands on the dice, on resignations and on doubling a dead cube.
    """

    def __init__(self, terms: Terms, roll: Callable[[int], Dice] | None = None) -> None:
        self.state = self._before = MatchState.begin(terms)
        self.events: list[Event] = []
        self.game: int | None = None
        """The number of the game whose lines are being read."""
        self._roll = roll
        self._line = 0
        self._unplayed: int | None = None
        """The line of a roll that has no play. Only the end of the game may follow."""

    def check(self, line: int, claim: Claim) -> None:
        self._line, state = line, self.state
        match claim:
            case GameBegins(number):
                if self.game or state.winner is not None or number != state.game_number:
                    raise self._error("out-of-turn", f"game {number} cannot begin here")
                self.game, self._unplayed = number, None
            case Scores(score) if score != state.score:
                raise self._error("score", "the score is {} to {}".format(*state.score))
            case Moves():
                self._move(claim)
            case CubeCall():
                self._cube(claim)
            case Forfeited():
                self._catch_up()
                self._add(claim)
            case GameEnds():
                self._end(claim)

    def _move(self, claim: Moves) -> None:
        self._expect(claim.side)
        if self.state.doubled:
            raise self._error("illegal-double", "the double has not been answered")
        if self.state.dice is None:
            self._throw(claim)
        turn = self.state.turn()
        if sorted(claim.dice) != sorted(turn.dice):
            rolls = *turn.dice, *claim.dice
            raise self._error("altered", "the secret gives {}-{} here, not {}-{}".format(*rolls))
        # Sites write a roll that was given up on just as they write one that cannot be played.
        is_left_blank = not (claim.text or self._roll) and turn.plays()[0].steps
        if claim.text is None or is_left_blank:
            self._unplayed = self._line
            return
        try:
            play = find_play(turn, claim.text)
        except RulesError as error:
            raise self._error("illegal-play", str(error)) from error
        self._add(Played(play.steps, forced=len(turn.results) == 1))

    def _throw(self, claim: Moves) -> None:
        high, low = max(claim.dice), min(claim.dice)
        if self.state.mover is not None:
            self._add(Rolled(self._roll(self.state.throws) if self._roll else claim.dice))
        elif high == low:
            raise self._error("variant", "a game of backgammon cannot open with equal dice")
        else:
            self._add(Opened((high, low) if claim.side == WHITE else (low, high)))

    def _cube(self, claim: CubeCall) -> None:
        self._expect(claim.side)
        if problem := self._objection(claim):
            raise self._error("illegal-double", problem)
        self._add(Cubed(claim.act))

    def _objection(self, claim: CubeCall) -> str | None:
        state, name = self.state, SIDE_NAMES[claim.side]
        if claim.act != "double":
            return None if state.doubled else "there is no double to answer"
        objections = (
            (not state.game.has_cube, "this game has no cube"),
            (state.doubled, "the double has not been answered"),
            (state.crawford, "nobody may double in the Crawford game"),
            (state.cube.owner == 1 - claim.side, f"the cube is not {name}'s"),
            (state.mover is None or state.dice is not None, f"{name} may not double here"),
            (claim.value != 2 * state.cube.value, f"the cube is at {state.cube.value}"),
        )
        return next((problem for applies, problem in objections if applies), None)

    def _end(self, claim: GameEnds) -> None:
        is_given_up = not self._roll and self.game == len(self.state.results) + 1
        if is_given_up and claim.winner is not None and claim.points:
            self._add(Conceded(1 - claim.winner, claim.points))
        if self.game != len(self.state.results):
            raise self._error("score", "the game has not ended here")
        result = self.state.results[-1]
        if claim.winner is not None and not self._roll and self._is_discounted(claim):
            # The last play would score in full, so the site's word takes its place.
            self.events.pop()
            self.state = self._before
            self._add(Conceded(1 - claim.winner, claim.points))
        elif claim != (result.winner, result.points):
            raise self._error("score", "that is not how the game ended")
        self.game = None

    def _is_discounted(self, claim: GameEnds) -> bool:
        """Galaxy may count no more than the match's length, and no gammon with an unturned cube."""
        result, before = self.state.results[-1], self._before
        if result.winner is None or claim.winner != result.winner or claim.points >= result.points:
            return False
        is_enough = before.score[result.winner] + claim.points >= before.terms.length
        return is_enough or claim.points == result.cube.value == 1

    def _expect(self, side: int) -> None:
        self._catch_up()
        if self._unplayed:
            problem = "this roll has no play, yet the game goes on"
            raise RecordError(self._unplayed, problem, "missing-play")
        if self.state.mover not in (None, side):
            raise self._error("out-of-turn", f"it is not {SIDE_NAMES[side]}'s turn")

    def _catch_up(self) -> None:
        """Throws our dice wherever nobody has a choice first."""
        if self.state.winner is not None or self.game != self.state.game_number:
            raise self._error("out-of-turn", "no game is being played here")
        while self._roll and not self.state.dice:
            if (throw := self.state.next_automatic(self._roll)) is None:
                break
            self._add(throw)

    def _add(self, event: Event) -> None:
        self.events.append(event)
        self._before, self.state = self.state, self.state.after(event)

    def _error(self, cause: Cause, problem: str) -> RecordError:
        return RecordError(self._line, problem, cause)
