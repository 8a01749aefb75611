"""Train one game's network by self-play. Run it again to resume from its checkpoint."""

import argparse
import pickle
from pathlib import Path

import torch
from tqdm import tqdm

from bot.rules import GAMES
from tools.earlier import RELEASE, EarlierNetwork
from tools.training.bits import KINDS
from tools.training.learner import Learner
from tools.training.triples import TripleLearner

ROUNDS_A_CHECKPOINT = 250


def train(
    game: str, rounds: int, seed: int, folder: Path, *, refine: bool = False, imitate: bool = False
) -> Path:
    """Train to the end, or on from the checkpoint in `folder`, and return the weights' path."""
    folder.mkdir(parents=True, exist_ok=True)
    run = f"{game}-{rounds}-{seed}"
    if refine:
        run += "-refined"
    if imitate:
        run += "-imitating"
    checkpoint = folder / f"{run}.checkpoint"
    weights = folder / f"{game}.npz"
    if checkpoint.exists():
        learner: Learner | TripleLearner = pickle.loads(checkpoint.read_bytes())
    elif GAMES[game].has_cube:
        learner = TripleLearner(rounds, seed)
    else:
        learner = Learner(GAMES[game], rounds, seed, refine=refine)
    teacher = EarlierNetwork(GAMES[game]) if imitate else None

    with tqdm(total=rounds, initial=learner.round, desc=game, unit="round", mininterval=5) as bar:
        while learner.round < rounds:
            if teacher and isinstance(learner, Learner) and learner.round < learner.opening_rounds:
                learner.imitate(teacher)
            else:
                learner.play_round()
            bar.update()
            if learner.round % ROUNDS_A_CHECKPOINT == 0 or learner.round == rounds:
                _write(learner, weights)
                partial = checkpoint.with_suffix(".partial")
                partial.write_bytes(pickle.dumps(learner))
                partial.replace(checkpoint)
                bar.set_postfix(games=learner.games)
    _write(learner, weights)  # If this run had already ended, another may have replaced them.
    return weights


def _write(learner: Learner | TripleLearner, weights: Path) -> None:
    with weights.open("wb") as file:
        learner.network.write(file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[*KINDS, "backgammon"], help="backgammon: its triples")
    parser.add_argument("--rounds", type=int, default=8000, help="each a turn at every table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=Path("runs"))
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--refine", action="store_true", help="start from the shipped weights")
    start.add_argument("--imitate", action="store_true", help=f"first learn from {RELEASE}")
    options = parser.parse_args()
    if options.rounds < 1 or options.seed < 0:
        parser.error("--rounds must be at least 1, and --seed at least 0")
    if options.game not in KINDS and (options.refine or options.imitate):
        parser.error("the triples are always learnt afresh")
    torch.set_flush_denormal(True)  # Tiny chances would otherwise slow the processor down.
    weights = train(
        options.game,
        options.rounds,
        options.seed,
        options.folder,
        refine=options.refine,
        imitate=options.imitate,
    )
    print(f"To ship these weights, copy {weights} into bot/house/weights/.")


if __name__ == "__main__":
    main()
