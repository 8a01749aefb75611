"""Train one game's network by self-play. Run it again to resume from its checkpoint."""

import argparse
import pickle
from pathlib import Path

import numpy as np
from tqdm import tqdm

from bot.rules import GAMES
from tools.training.learner import Learner
from tools.training.moves import KINDS

ROUNDS_A_CHECKPOINT = 1000


def train(game: str, rounds: int, seed: int, folder: Path, *, refine: bool = False) -> Path:
    """Train to the end, or on from the checkpoint in `folder`, and return the weights' path."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint = folder / f"{game}-{rounds}-{seed}{'-refined' * refine}.pickle"
    weights = folder / f"{game}.npz"
    if checkpoint.exists():
        learner: Learner = pickle.loads(checkpoint.read_bytes())
    else:
        learner = Learner(GAMES[game], rounds, seed, refine=refine)

    with tqdm(total=rounds, initial=learner.round, desc=game, unit="round", mininterval=5) as bar:
        while learner.round < rounds:
            learner.play_round()
            bar.update()
            if learner.round % ROUNDS_A_CHECKPOINT == 0 or learner.round == rounds:
                np.savez_compressed(weights, *learner.network.layers)
                partial = checkpoint.with_suffix(".partial")
                partial.write_bytes(pickle.dumps(learner))
                partial.replace(checkpoint)
                bar.set_postfix(games=learner.games)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=KINDS)
    parser.add_argument("--rounds", type=int, default=50_000, help="of 1,024 turns each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=Path("runs"))
    parser.add_argument("--refine", action="store_true", help="start from the shipped weights")
    options = parser.parse_args()
    weights = train(
        options.game, options.rounds, options.seed, options.folder, refine=options.refine
    )
    print(f"To ship these weights, copy {weights} into bot/house/weights/.")


if __name__ == "__main__":
    main()
