"""Every program under `tools` runs from its command line at a tiny size, so that none can rot."""

import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pytest

from tools import corpus

ROOT = Path(__file__).parents[2]
REAL_GAMES, HISTORY, LINUX = "the real games", "the repository's history", "Linux"
CUBE_CASES = "the cube decisions"


class Run(NamedTuple):
    command: str
    prints: str
    """A pattern, in which # stands for a figure."""
    needs: tuple[str, ...] = ()
    """Modules, or one of the names above."""


RUNS = [
    Run("arena plakoto duel 4 --players glance random", "# ± # without the luck", ("numba",)),
    Run("arena plakoto rollouts 2", "loss from # ± # to # ± #", ("numba",)),
    Run("arena plakoto time 2", r"now: # ms mean.*\n\w+: # ms mean", ("numba", HISTORY)),
    Run("arena plakoto review 1", r"now: # s\n\w+: # s", ("numba", HISTORY)),
    Run("board --tiny", "\ncrowd +now *\n  .* #"),
    Run("conformance --games 2", r"[1-9]\d+ passed, 0 failed", (REAL_GAMES,)),
    Run("cube --size 2", "network expert +loses # ± # +# ms", (CUBE_CASES,)),
    Run("endings plakoto --count 1", "(plakoto, .*: mean #, worst #.*\n){3}", ("numba",)),
    Run("load --tiny", "\nmemory +now *\n  .* #"),
    Run("match_equity", r"\*\*7\*\*( \| #){7}", ("numba",)),
    Run("match_equity --measure plakoto --games 8", r'"plakoto": \((#, ){4}#\)', ("numba",)),
    Run("match_equity backgammon", r"\*\*7\*\*( \| #){7}", ("numba",)),
    Run("match_equity --measure backgammon", "WINS = #, #, #\nOPENING_SWING = #", ("numba",)),
    Run("memory --tiny", "review worker +# MB.*\n +all( +# MB){3}", (LINUX,)),
    Run("mutants --packages rules --sample 2", "Caught # of 2", ("cosmic_ray", "coverage", LINUX)),
    Run("puzzles plakoto --count 1 --folder .", "plakoto.tsv: 1 puzzles"),
    Run("race_tables --tiny --file races.npz", "races.npz: # bytes"),
    Run("reasons --count 2", "(.*: 0 false claims; #% are only.*\n){4}"),
    Run(
        "review_accuracy --games 1 --turns 8",
        "correlation #\nmeans: ours #, gnubg's #",
        ("gnubg", REAL_GAMES),
    ),
    Run("strength --decisions 2", "expert +loses # ± # +# ms", ("gnubg", "bgsage", REAL_GAMES)),
    Run(
        "strength --game backgammon --decisions 2",
        "expert +loses #",
        ("gnubg", "bgsage", REAL_GAMES),
    ),
    Run("taps --games 2", "With Confirm: # taps.*\nWithout: # taps", (REAL_GAMES,)),
    Run("tournament --players 4", "Matches made +3\n(.*\n)*.*to the podium, s +#"),
    Run("train backgammon --rounds 1", "copy .*backgammon.npz", ("numba", "torch")),
    Run("train plakoto --rounds 1", "copy .*plakoto.npz", ("numba", "torch")),
]
STARTED_BY = {
    "board.bare": "board",
    "board.parts": "board",
    "board.server": "board",
    "loading.parts": "load",
    "memory.seeding": "memory",
    "stopwatch": "arena",
}
"""The programs that are only a part of another, and so run when it does."""


def is_at_hand(need):
    if need == REAL_GAMES:
        return corpus.is_available()
    if need == CUBE_CASES:
        return (corpus.DATA / "cube_cases.jsonl.gz").exists()
    if need == HISTORY:
        asked = subprocess.run(["git", "cat-file", "-e", "aad95ee"], cwd=ROOT, capture_output=True)
        return asked.returncode == 0
    return sys.platform == "linux" if need == LINUX else find_spec(need) is not None


def test_every_program_has_a_tiny_run():
    programs = {
        ".".join(path.relative_to(ROOT / "tools").with_suffix("").parts).removesuffix(".__main__")
        for path in ROOT.glob("tools/**/*.py")
        if path.stem == "__main__" or '__name__ == "__main__"' in path.read_text("utf-8")
    }
    assert {STARTED_BY.get(name, name) for name in programs} == {
        run.command.split()[0] for run in RUNS
    }


@pytest.mark.slow
@pytest.mark.parametrize("run", RUNS, ids=lambda run: run.command)
def test_a_program_runs_at_a_tiny_size_and_prints_its_figures(run, tmp_path):
    if missing := [need for need in run.needs if not is_at_hand(need)]:
        pytest.skip(f"needs {' and '.join(missing)}")
    settings = {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", "OPENBLAS_NUM_THREADS": "1"}
    if REAL_GAMES in run.needs:
        settings["PORTES_GAMES"] = str(corpus.source().resolve())
    ended = subprocess.run(
        [sys.executable, "-m", *f"tools.{run.command}".split()],
        cwd=tmp_path,
        env=os.environ | settings,
        capture_output=True,
        encoding="utf-8",
        timeout=900,
    )
    assert ended.returncode == 0, ended.stdout + ended.stderr
    assert re.search(run.prints.replace("#", r"-?\d[\d,.]*"), ended.stdout), ended.stdout
