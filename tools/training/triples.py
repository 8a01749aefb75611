"""Learning backgammon's triples by self-play, with the shipped Portes network as it is."""

import numpy as np
from torch.nn.functional import binary_cross_entropy_with_logits

from bot.house.features import Boards, Floats
from bot.house.network import MARKS, Network
from bot.house.replies import GOES_ON
from bot.house.triples import INPUTS, Triples, are_possible, inputs
from bot.rules import BAR, GAMES, OFF
from tools.training.bits import PORTES
from tools.training.inputs import encode
from tools.training.models import Dense, Optimiser, Player, tensor
from tools.training.selfplay import fresh_boards, likely_replies

HIDDEN = 48, 24
TABLES = 2048
RATE = 4e-3
REPLIES = 40, 1.0
"""How many replies to a roll are judged at most, and within how many marks of the first."""
NOISE = 0.05
"""On the choice of the play that is made, so that the results of poorer plays are learnt too."""
LOOMING = 6
"""Against so many checkers off, every reply is judged: the scout never runs from a triple."""
FIRST_GUESS = -3.0
"""The log-odds that a gammon is a triple."""
_GAME = GAMES["portes"]


class TripleLearner:
    """A position's shares should be those that the best reply leaves. Pickles as a checkpoint."""

    def __init__(self, rounds: int, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.rounds, self.round, self.games = rounds, 0, 0
        self.model = Dense((INPUTS, *HIDDEN, 2), self.rng)
        self.model.biases[-1].data += FIRST_GUESS
        self.optimiser = Optimiser(self.model, RATE)
        portes = Network.shipped(_GAME)
        self.judge, self.scout = Dense((), self.rng), Dense((), self.rng)
        self.judge.load_layers(portes.layers)
        self.scout.load_layers(portes.scout)
        self.boards = fresh_boards(_GAME, TABLES)

    @property
    def network(self) -> Triples:
        return Triples(self.model.layers())

    def play_round(self) -> None:
        self.round += 1
        scores = self.scout(tensor(encode(PORTES, self.boards)))
        marks = scores.reshape(TABLES, BAR + 1, MARKS).numpy(force=True)
        marks[are_possible(self.boards)[:, 0] & (self.boards[:, 0, OFF] >= LOOMING)] = 0
        player, dice = Player(_GAME, self.judge), self.rng.integers(1, 7, (TABLES, 1, 2))
        choices = likely_replies(player, self.boards, dice, marks, *REPLIES)
        gammons, shares = choices.chances[:, [0, -1]], self.network.shares(choices.results)
        won, lost = (gammons * shares).T
        best = choices.best(won - lost)
        self._learn(self.boards, shares[best, ::-1], gammons[best, ::-1])

        made = choices.best(won - lost + NOISE * self.rng.standard_normal(len(won), np.float32))
        self.boards = choices.results[made]
        over = (choices.endings[made] != GOES_ON) | ~are_possible(self.boards).any(axis=1)
        self.boards[over] = fresh_boards(_GAME, 1)
        self.games += int(over.sum())

    def _learn(self, boards: Boards, shares: Floats, gammons: Floats) -> None:
        """A share counts for as much as its gammon is likely."""
        scores, weights = self.model(tensor(inputs(boards))), gammons * are_possible(boards)
        loss = binary_cross_entropy_with_logits(scores, tensor(shares), tensor(weights))
        self.optimiser.descend(loss, min(self.round / 30, 1, 2.01 - 2 * self.round / self.rounds))
