"""Learning by self-play: a position should be worth the average of what the best replies leave.

Each round takes one position from each table and works out that average over all 21 rolls. To keep
it cheap, the network judges only the replies that the scout lists, and the scout learns from the
network's choices in turn.
"""

from copy import deepcopy

import numpy as np
from torch import Tensor
from torch.nn.functional import cross_entropy

from bot.house.evaluator import POINTS
from bot.house.features import PINNED, ROLL_ODDS, WIDTH, Boards, Floats
from bot.house.network import MARKS, Network
from bot.house.replies import GOES_ON
from bot.rules import BAR, ROLLS, Game
from tools.training.bits import KINDS, Ints
from tools.training.inputs import encode, input_count
from tools.training.models import Dense, Optimiser, Player, tensor
from tools.training.moves import deadlocks
from tools.training.selfplay import Choices, Judge, every_roll, fresh_boards, likely_replies

HIDDEN, SCOUT_HIDDEN = (192, 128, 64), (96, 96)
TABLES = 1024
"""Games in play at once."""
OPENING_ROUNDS = 600
"""The first rounds of a run take one roll instead of 21: rough, but several times as fast."""
MEMORY = 128
"""The most rounds that are learnt from. Early targets go stale fast, so it grows from 4."""
BATCH, BATCHES_A_ROUND = 3072, 3
FIRST_RATE, REFINING_RATE, SCOUT_RATE = 6e-3, 2e-3, 4e-3
AVERAGING = 0.3
"""How far the network that plays moves towards the one that learns, each round."""

SHORT_LIST = 2, 1.0
"""How many replies to a roll are judged at most, and within how many marks of the first."""
LONG_LIST = 6, 5.0
"""The same for the turn that explores."""
SCOUT_LIST = 8
"""The replies from which the scout learns."""
SCOUT_SHARPNESS = 100
"""Marks for each point of equity."""
EXPLORING, EXPLORATION_NOISE = 0.5, 0.1
"""The share of positions that follow a noisy choice, so that second-best plays are learnt too."""
WANDERING = 0.03
"""The share that follow a play at random, which leads to positions that good play never shows."""

_MARKED = np.array(
    [[n >= 1, n >= 2, n >= 3, max(n - 3, 0), 0] for n in range(PINNED)] + [[0] * MARKS], np.float32
)
"""How many times a point earns each of its marks, by its count."""


class Learner:
    """A training run's whole state, so that pickling it is a checkpoint."""

    def __init__(self, game: Game, rounds: int, seed: int, *, refine: bool = False) -> None:
        """Start from random weights or, to `refine` them, from the shipped ones."""
        self.game, self.kind = game, KINDS[game.key]
        self.rng = np.random.default_rng(seed)
        self.rounds, self.round, self.games = rounds, 0, 0
        inputs = input_count(self.kind)
        self.model = Dense((inputs, *HIDDEN, len(POINTS)), self.rng)
        self.scout = Dense((inputs, *SCOUT_HIDDEN, (BAR + 1) * MARKS), self.rng)
        self.opening_rounds = min(OPENING_ROUNDS, rounds // 4)
        if refine:
            shipped = Network.shipped(game)
            self.model.load_layers(shipped.layers)
            self.scout.load_layers(shipped.scout)
            self.opening_rounds = 0
        self.average = deepcopy(self.model)
        self.optimiser = Optimiser(self.model, REFINING_RATE if refine else FIRST_RATE)
        self.scout_optimiser = Optimiser(self.scout, REFINING_RATE if refine else SCOUT_RATE)
        self.boards = fresh_boards(game, TABLES)
        self.seen = np.zeros((MEMORY, TABLES, 2, WIDTH), np.uint8)
        self.targets = np.zeros((MEMORY, TABLES, len(POINTS)), np.float32)

    @property
    def network(self) -> Network:
        return Network(self.game, self.average.layers(), self.scout.layers())

    def imitate(self, teacher: Judge) -> None:
        """An opening round in which `teacher` plays, and its judgement of each reply is learnt."""
        marks, dice = self._marks(), self._throw()
        choices = likely_replies(teacher, self.boards, dice, marks.numpy(force=True), SCOUT_LIST)
        self._remember(teacher.board_chances(self.boards))
        self.scout_optimiser.descend(_scouting_loss(marks, choices), self._pace())
        batch = self.rng.integers(len(choices.results), size=BATCH)
        self._learn(choices.results[batch], choices.chances[batch])
        self._learn(*self._recall())
        self._explore(teacher, choices, dice)
        self.average.move_towards(self.model, AVERAGING)

    def play_round(self) -> None:
        player, opening = Player(self.game, self.average), self.round < self.opening_rounds
        marks, dice = self._marks(), self._throw()
        plain_marks = marks.numpy(force=True)
        choices = likely_replies(player, self.boards, dice, plain_marks, SCOUT_LIST)
        if opening:
            chances = choices.chances[choices.best()]
        else:
            chances = self._after_every_roll(player, plain_marks)
        self._remember(chances[:, ::-1])

        self.scout_optimiser.descend(_scouting_loss(marks, choices), self._pace())
        if not opening:
            # Play two more turns: positions that lie apart teach more than neighbours do.
            for keep, margin in (SHORT_LIST, LONG_LIST):
                best = choices.best()
                self._move_on(choices.results[best], choices.endings[best])
                plain_marks, dice = self._marks().numpy(force=True), self._throw()
                choices = likely_replies(player, self.boards, dice, plain_marks, keep, margin)
        self._explore(player, choices, dice)

        for _ in range(1 if opening else BATCHES_A_ROUND):
            self._learn(*self._recall())
        self.average.move_towards(self.model, AVERAGING)

    def _marks(self) -> Tensor:
        marks: Tensor = self.scout(tensor(encode(self.kind, self.boards)))
        return marks.reshape(TABLES, BAR + 1, MARKS)

    def _throw(self) -> Ints:
        return self.rng.integers(1, 7, (TABLES, 1, 2))

    def _after_every_roll(self, player: Player, marks: Floats) -> Floats:
        """The replier's chances at each table, averaged over the rolls."""
        rolls = every_roll(TABLES)
        replies = likely_replies(player, self.boards, rolls, marks, *SHORT_LIST)
        return ROLL_ODDS @ replies.chances[replies.best()].reshape(TABLES, len(ROLLS), -1)

    def _explore(self, player: Judge, choices: Choices, dice: Ints) -> None:
        """Play the turn that leads to the next round's positions."""
        exploring = np.repeat(self.rng.random(TABLES) < EXPLORING, np.diff(choices.starts))
        noise = self.rng.standard_normal(len(exploring), np.float32) * EXPLORATION_NOISE
        chosen = choices.best(np.where(exploring, noise, 0))
        results, endings = choices.results[chosen], choices.endings[chosen]

        tables = self.rng.choice(TABLES, round(WANDERING * TABLES), replace=False)
        random_marks = self.rng.standard_normal((len(tables), BAR + 1, MARKS), np.float32)
        wandering = likely_replies(player, self.boards[tables], dice[tables], random_marks, 1)
        results[tables], endings[tables] = wandering.results, wandering.endings
        self._move_on(results, endings)

    def _move_on(self, results: Boards, endings: Ints) -> None:
        over = endings != GOES_ON
        over[deadlocks(self.kind, results)] = True
        results[over] = fresh_boards(self.game, 1)
        self.boards = results
        self.games += int(over.sum())

    def _remember(self, targets: Floats) -> None:
        """Keep what the tables' positions are worth, and count the round."""
        self.seen[self.round % MEMORY] = self.boards
        self.targets[self.round % MEMORY] = targets
        self.round += 1

    def _recall(self) -> tuple[Boards, Floats]:
        """A batch of recent positions, and their targets."""
        span = min(4 + self.round // 60, MEMORY, self.round)
        rounds = (self.round - 1 - self.rng.integers(span, size=BATCH)) % MEMORY
        tables = self.rng.integers(TABLES, size=BATCH)
        return self.seen[rounds, tables], self.targets[rounds, tables]

    def _learn(self, boards: Boards, targets: Floats) -> None:
        scores = self.model(tensor(encode(self.kind, boards)))
        # With the endings as rows, the softmax runs along long vectors, which is much faster.
        loss = cross_entropy(scores.T[None], tensor(targets.T[None]))
        self.optimiser.descend(loss, self._pace())

    def _pace(self) -> float:
        """The share of the full learning rate: it warms up, holds, and falls in the second half."""
        return min(self.round / 30, 1, 2.01 - 2 * self.round / self.rounds)


def _scouting_loss(marks: Tensor, choices: Choices) -> Tensor:
    """How far the scout's order of each table's replies is from the network's."""
    places = choices.starts[:-1, None] + np.arange(SCOUT_LIST)
    padding = tensor(np.where(places < choices.starts[1:, None], 0, -1e4))
    places = np.minimum(places, len(choices.results) - 1)
    results = choices.results[places]
    earned = _MARKED.take(results[:, :, 0, : BAR + 1], axis=0)
    # The last mark is for leaving no opposing blot on a point. Only a hit or a pin changes that.
    earned[:, :, 1:BAR, -1] = results[:, :, 1, BAR - 1 : 0 : -1] != 1
    totals = (tensor(earned) * marks[:, None]).sum((2, 3))
    values = tensor((choices.chances @ POINTS)[places])
    return cross_entropy(totals + padding, (SCOUT_SHARPNESS * values + padding).softmax(1))
