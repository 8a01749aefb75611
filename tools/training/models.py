"""The networks in PyTorch, on a GPU where there is one."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from bot.house.features import Boards, Floats
from bot.rules import Game
from tools.training.bits import KINDS
from tools.training.inputs import encode_into, input_count

if torch.cuda.is_available():
    DEVICE, _CHUNK = torch.device("cuda"), 16384
    _HALVED = torch.cuda.is_bf16_supported()
else:
    DEVICE, _CHUNK = torch.device("cpu"), 512  # Few enough boards to stay in the cache.
    _HALVED = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
FAST_FLOAT = torch.bfloat16 if _HALVED else torch.float32
"""Hidden layers multiply in 16 bits where the hardware can, which is twice as fast."""
MOMENTUM, DECAY = 0.9, 0.05


class Dense(nn.Module):
    """Dense gated layers, as `bot.house.network` runs them."""

    def __init__(self, sizes: Sequence[int], rng: np.random.Generator) -> None:
        super().__init__()
        self.weights, self.biases = nn.ParameterList(), nn.ParameterList()
        for depth, (before, units) in enumerate(pairwise(sizes), start=2):
            after = units if depth == len(sizes) else 2 * units
            self.weights.append(tensor(rng.normal(0, before**-0.5, (after, before))))
            self.biases.append(tensor(np.zeros(after)))

    def forward(self, rows: Tensor) -> Tensor:
        *hidden, last = zip(self.weights, self.biases, strict=True)
        rows = rows.to(FAST_FLOAT)
        for weights, biases in hidden:
            rows = _gated(rows, weights.to(FAST_FLOAT), biases.to(FAST_FLOAT))
        return nn.functional.linear(rows.float(), *last)

    def layers(self) -> list[Floats]:
        """Each layer's weights followed by its biases, as `Network` takes them."""
        pairs = zip(self.weights, self.biases, strict=True)
        return [part.numpy(force=True).T.copy() for pair in pairs for part in pair]

    def load_layers(self, layers: Sequence[Floats]) -> None:
        self.weights = nn.ParameterList(tensor(weights.T) for weights in layers[::2])
        self.biases = nn.ParameterList(tensor(biases) for biases in layers[1::2])

    @torch.no_grad()
    def move_towards(self, other: "Dense", share: float) -> None:
        for mine, theirs in zip(self.parameters(), other.parameters(), strict=True):
            mine.lerp_(theirs, share)


class Optimiser:
    """Muon for the hidden layers' weights, where it learns faster than Adam; Adam for the rest.

    `torch.optim.Muon` takes the same steps, but always in 16 bits. On a processor that has to
    emulate those, that is most of a run's time.
    """

    def __init__(self, model: Dense, rate: float) -> None:
        *hidden, last = model.weights
        self._rate = rate
        self._momenta = [(weights, torch.zeros_like(weights)) for weights in hidden]
        self._adam = torch.optim.Adam([last, *model.biases], betas=(0.9, 0.99))

    def descend(self, loss: Tensor, pace: float) -> None:
        """One step down `loss`, at a share of the full rate."""
        torch.autograd.backward(loss)
        self._adam.param_groups[0]["lr"] = rate = self._rate * pace
        self._adam.step()
        self._adam.zero_grad()
        with torch.no_grad():
            for weights, momentum in self._momenta:
                momentum.lerp_(weights.grad, 1 - MOMENTUM)
                step = _evened_out(weights.grad.lerp(momentum, MOMENTUM))
                as_large_as_adams = 0.2 * max(weights.shape) ** 0.5
                weights.mul_(1 - rate * DECAY).sub_(step, alpha=rate * as_large_as_adams)
                weights.grad = None


def _evened_out(step: Tensor) -> Tensor:
    """The same directions, with every singular value brought near 1 by Newton and Schulz's rule."""
    if step.shape[0] > step.shape[1]:
        return _evened_out(step.T).T
    step = step.to(FAST_FLOAT)
    step = step / step.norm().clamp(min=1e-7)
    for _ in range(5):
        square = step @ step.T
        # `addmm` rounds once, which matters in 16 bits.
        powers = torch.addmm(square, square, square, beta=-4.775, alpha=2.0315)
        step = torch.addmm(step, powers, step, beta=3.4445)
    return step


class Player:
    """A frozen copy of a network, which judges boards for self-play as fast as it can."""

    def __init__(self, game: Game, model: Dense) -> None:
        self.game = game
        *hidden, self._last = zip(model.weights, model.biases, strict=True)
        self._hidden = [(w.detach().to(FAST_FLOAT), b.detach().to(FAST_FLOAT)) for w, b in hidden]

    @torch.inference_mode()
    def board_chances(self, boards: Boards) -> Floats:
        kind = KINDS[self.game.key]
        # Every pass has the same size, as PyTorch prepares its kernels anew for each size.
        inputs = np.zeros((_CHUNK, input_count(kind)), np.float32)
        scores, (last_weights, last_biases) = [], self._last
        for first in range(0, len(boards), _CHUNK):
            encode_into(kind, boards[first : first + _CHUNK], inputs)
            rows = torch.from_numpy(inputs).to(DEVICE, FAST_FLOAT)
            for weights, biases in self._hidden:
                rows = _gated(rows, weights, biases)
            scores.append(torch.addmm(last_biases[:, None], last_weights, rows.float().T))
        return torch.cat(scores, 1)[:, : len(boards)].softmax(0).T.contiguous().numpy(force=True)


def _gated(rows: Tensor, weights: Tensor, biases: Tensor) -> Tensor:
    gates, values = nn.functional.linear(rows, weights, biases).chunk(2, dim=1)
    return gates.relu() * values


def tensor(array: np.ndarray) -> Tensor:
    return torch.from_numpy(np.ascontiguousarray(array, np.float32)).to(DEVICE)
