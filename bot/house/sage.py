"""The bgsage engine as an evaluator. It takes impossible boards silently: pass checked ones."""

from collections.abc import Sequence
from copy import copy

import bgsage.weights
import numpy as np

from bot.house.evaluator import Stage
from bot.house.features import Floats
from bot.house.triples import with_triples
from bot.rules import BAR, OFF, Position


class Sage:
    name = "bgsage"
    stages: tuple[Stage, ...] = (Stage(keep=8, window=0.12), Stage(keep=4, window=0.04))
    _counts_triples = False

    def __init__(self) -> None:
        # Importing bgsage has prepared the way for its compiled half. Its Python analyser cannot
        # rank on the Portes scale or at a score, so the strategies are used directly.
        import bgbot_cpp as engine

        weights = bgsage.weights.default_weights()
        networks = weights.strategy_type, weights.weight_paths_list, weights.hidden_sizes_list
        self._bearoffs = engine.BearoffDB()
        if not self._bearoffs.load(bgsage.weights.bearoff_db_path()):
            raise OSError("bgsage's bear-off database did not load")
        self._base = engine.create_strategy(*networks)
        self._by_depth = [engine.BearoffStrategy(self._base, self._bearoffs)]
        for depth in (1, 2):
            # bgsage counts the play itself, so its "1 ply" is no look-ahead.
            self._by_depth.append(engine.create_multipy(*networks, n_plies=depth + 1))
            engine.multipy_set_bearoff_db(self._by_depth[-1], self._bearoffs)
            self._by_depth[-1].set_cache_enabled(False)
        # What a search leaves in bgsage's inner cache could colour the next one. A strategy's
        # `clear_cache` empties it, but also takes 34 MB for an outer cache that is not needed.
        # A rollout can empty just the inner one. This one is never run, so five networks will do.
        self._cache_emptier = engine.create_rollout(
            "5nn", weights.weight_paths_list[:5], weights.hidden_sizes_list[:5]
        )

    def with_triples(self) -> "Sage":
        """The same engine, loaded only once, for backgammon."""
        twin = copy(self)
        twin._counts_triples = True
        return twin

    def chances(self, results: Sequence[Position], depth: int) -> Floats:
        strategy = self._by_depth[depth]
        rows, triples = [], []
        for result in results:
            board = signed_board(result)
            figures = strategy.evaluate_board(board, board)["probs"]
            win, win_gammon, win_triple, lose_gammon, lose_triple = figures
            triples.append((win_triple, lose_triple))
            win_gammon = 0 if result.theirs[OFF] else win_gammon
            lose_gammon = 0 if result.mine[OFF] else lose_gammon
            rows.append((win_gammon, win - win_gammon, 0, 1 - win - lose_gammon, lose_gammon))
        if depth:
            self._cache_emptier.clear_internal_caches()
        chances = np.array(rows, np.float32)
        if not self._counts_triples:
            return chances
        shares = np.array(triples, np.float32) / chances[:, [0, -1]].clip(min=1e-9)
        return with_triples(chances, shares.clip(0, 1))


def signed_board(position: Position) -> list[int]:
    """bgsage's board: the opponent's bar, 24 points with the opponent negative, the mover's bar."""
    mine, theirs = position.mine, position.theirs
    return [theirs[BAR], *(mine[p] - theirs[25 - p] for p in range(1, BAR)), mine[BAR]]
