"""The release that the networks are measured against, read from this repository's history."""

import io
import runpy
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from bot.house.evaluator import POINTS
from bot.house.features import ROLL_ODDS, Boards, Floats
from bot.house.replies import GOES_ON
from bot.rules import OFF, ROLLS, Game
from tools.training.bits import Ints
from tools.training.selfplay import Choices, every_reply

RELEASE = "aad95ee"
_KEEP, _WINDOW = 4, 0.04
"""Its expert looked one roll ahead for this many plays, within this many points of the best."""
_CHUNK = 1024


@contextmanager
def checkout() -> Iterator[Path]:
    """A temporary folder with that release's `bot` package in it."""
    command = ["git", "-C", str(Path(__file__).parents[1]), "archive", RELEASE, "bot"]
    archive = subprocess.run(command, capture_output=True, check=False)
    if archive.returncode:
        raise SystemExit(f"This needs a clone whose history has {RELEASE}: git fetch --unshallow")
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder)


class EarlierNetwork:
    """That release's weights and inputs, on the compiled move generator.

    A test holds its plays equal to those of the release itself.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        with checkout() as folder:
            self._encode = runpy.run_path(str(folder / "bot/house/features.py"))["encode"]
            with np.load(folder / f"bot/house/weights/{game.key}.npz") as arrays:
                self._layers = [arrays[name] for name in arrays]

    def board_chances(self, boards: Boards) -> Floats:
        chunks = range(0, len(boards), _CHUNK)
        return np.concatenate([self._chances(boards[first : first + _CHUNK]) for first in chunks])

    def expert(self, boards: Boards, dice: Ints) -> Boards:
        """The result of its expert's reply to each board."""
        choices = every_reply(self, boards, dice)
        return choices.results[[self._choose(choices, index) for index in range(len(boards))]]

    def _chances(self, boards: Boards) -> Floats:
        rows = self._encode(self.game, boards)
        *hidden, (last_weights, last_biases) = zip(
            self._layers[::2], self._layers[1::2], strict=True
        )
        for weights, biases in hidden:
            rows = np.maximum(rows @ weights + biases, 0)
        scores = rows @ last_weights + last_biases
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def _choose(self, choices: Choices, index: int) -> int:
        plays = range(choices.starts[index], choices.starts[index + 1])
        values = {play: float(choices.chances[play] @ POINTS) for play in plays}

        def merit(play: int) -> float:
            return values[play] + 1e-4 * int(choices.results[play, 0, OFF])

        ranked = sorted(plays, key=merit, reverse=True)[:_KEEP]
        close = [play for play in ranked if values[play] >= values[ranked[0]] - _WINDOW]
        for play in close:
            if len(close) > 1 and choices.endings[play] == GOES_ON:
                boards = np.repeat(choices.results[play][None], len(ROLLS), axis=0)
                replies = every_reply(self, boards, np.array(ROLLS))
                values[play] = -float(ROLL_ODDS @ replies.chances[replies.best()] @ POINTS)
        return max(close, key=merit)
