"""GNU Backgammon as the referee of plays. It is GPL and crashes off the main thread."""

import json
from pathlib import Path

import gnubg

from bot.rules import GAMES, Dice, Game, Position

PORTES = GAMES["portes"]
_CONTENDERS, _WINDOW = 10, 0.2


class Referee:
    """Values in points, without a cube, remembered in a file between runs."""

    def __init__(self, game: Game = PORTES) -> None:
        self._game = game
        self._cache = cache = Path(
            "runs", "referee-triples.json" if game.has_cube else "referee.json"
        )
        self._known: dict[str, float] = json.loads(cache.read_text()) if cache.exists() else {}

    def glance(self, result: Position, plies: int = 0) -> float:
        """The value of a position for the side that just moved."""
        if ending := self._game.decided(result):
            return ending.points
        board = tuple(result.mine[1:]), tuple(result.theirs[1:])
        money = gnubg.cubeinfo(1, -1, 0, 0, (0, 0), 0, 0)
        cubeless_with_pruning = gnubg.evalcontext(0, plies, 1, 1, 0.0)
        chances = gnubg.evaluate(board, money, cubeless_with_pruning)
        win, gammon, triple, lose_gammon, lose_triple, _ = chances
        triples = triple - lose_triple if self._game.has_cube else 0
        return -float(2 * win - 1 + gammon - lose_gammon + triples)

    def value(self, result: Position) -> float:
        """The same at 2-ply."""
        if str(result) not in self._known:
            self._known[str(result)] = self.glance(result, plies=2)
        return self._known[str(result)]

    def losses(self, position: Position, dice: Dice, chosen: list[Position]) -> list[float]:
        """What each chosen result loses against the best of them and of gnubg's own contenders."""
        glances = {p.result: self.glance(p.result) for p in PORTES.legal_plays(position, dice)}
        ranked = sorted(glances, key=lambda result: -glances[result])[:_CONTENDERS]
        contenders = [r for r in ranked if glances[r] > glances[ranked[0]] - _WINDOW]
        best = max(map(self.value, contenders + chosen))
        return [best - self.value(result) for result in chosen]

    def save(self) -> None:
        self._cache.parent.mkdir(exist_ok=True)
        self._cache.write_text(json.dumps(self._known))
