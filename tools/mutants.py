"""Break the service and the rules in small ways, and count the breaks that their own tests catch.

    pip install -e ".[test,mutants]"
    python -m tools.mutants --sample 200 --seed 3

The mutants are an even sample of all that cosmic-ray makes, outside type annotations. Each meets
only its own package's tests that reach its statement, in a copy of the source. It needs `fork`.
"""

import argparse
import ast
import os
import re
import resource
import shutil
import signal
import sys
from collections.abc import Iterator
from contextlib import chdir
from importlib import import_module
from importlib.util import cache_from_source
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest
from cosmic_ray import plugins
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from coverage import Coverage, CoverageData

ROOT = Path(__file__).parents[1]
PACKAGES = ["rules", "service"]
TOO_SLOW = ["a_whole_match_with_the_house", "every_plays_text", "outside_engine", "state_machine"]
ANY_TEST = "tests/test_dice.py"
"""For a mutant that no test reaches, and that may yet break the imports."""
LIBRARIES = ["aiosqlite", "discord", "loky", "networkx", "numpy", "PIL.Image", "simcord"]
"""Imported once, before any fork."""
PATIENCE, MEMORY = 20, 4 * 2**30
"""A test that takes more seconds or more bytes has caught its mutant."""

Reach = dict[str, dict[int, list[str]]]
"""By file and line, the tests that run it."""


class Mutant(NamedTuple):
    file: str
    line: int
    operator: str
    occurrence: int


class Watcher:
    """A pytest plug-in that limits each test's time, and tells `coverage` which one is running."""

    def __init__(self, coverage: Coverage | None) -> None:
        self._coverage = coverage

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        if self._coverage:
            signal.alarm(0)
            self._coverage.switch_context(nodeid)
        else:
            signal.alarm(PATIENCE)


def mutants_of(file: str) -> Iterator[Mutant]:
    text = Path(file).read_text("utf-8")
    nodes, annotations = list(ast_nodes(get_ast(text))), set(_annotated(text))
    for name, operator in _OPERATORS.items():
        starts = (start for node in nodes for start, _ in operator.mutation_positions(node))
        for occurrence, (line, column) in enumerate(starts):
            if (line, column) not in annotations:
                yield Mutant(file, line, name, occurrence)


def passes(arguments: list[str], *, measuring: bool = False) -> bool:
    """Run pytest in a process of its own, which imports the source afresh."""
    sys.stdout.flush()
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    status = 1
    try:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        signal.alarm(3 * PATIENCE)
        coverage = Coverage(include=[f"bot/{name}/*" for name in PACKAGES]) if measuring else None
        if coverage:
            coverage.start()
        else:
            for stream in (sys.stdout, sys.stderr):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        options = [
            "-xq",
            "-p",
            "no:cacheprovider",
            "--disable-warnings",
            f"--tb={'short' if measuring else 'no'}",
        ]
        status = pytest.main([*options, "--basetemp=temp", *arguments], [Watcher(coverage)])
        if coverage:
            coverage.save()
        sys.stdout.flush()
    finally:
        os._exit(status)


def measure_reach(packages: list[str], files: list[str]) -> Reach:
    folders = [f"tests/{name}" for name in packages]
    if not passes([*folders, "-k", f"not ({' or '.join(TOO_SLOW)})"], measuring=True):
        sys.exit("The tests fail with no mutant.")
    data = CoverageData()
    data.read()
    return {file: data.contexts_by_lineno(str(Path(file).resolve())) for file in files}


def tests_for(mutant: Mutant, reach: Reach) -> list[str]:
    """Those that run its statement; or, if that runs on import, a use of the name it defines."""
    lines = Path(mutant.file).read_text("utf-8").splitlines()
    statements = (n for n in ast.walk(ast.parse("\n".join(lines))) if isinstance(n, ast.stmt))
    *_, statement = (each for each in statements if mutant.line in _lines_of(each))
    found = {test for line in _lines_of(statement) for test in reach[mutant.file].get(line, ())}
    if isinstance(statement, ast.Assign | ast.AnnAssign | ast.ClassDef) and found == {""}:
        names = re.findall(r"\w+", re.split("[=:(]", lines[statement.lineno - 1])[0])
        for file, by_line in reach.items():
            text = Path(file).read_text("utf-8").splitlines()
            for line, tests in by_line.items():
                if file == mutant.file or set(names) & set(re.findall(r"\w+", text[line - 1])):
                    found.update(tests)
    area = Path(mutant.file).relative_to("bot")
    # The likeliest to catch it come first: those of its own module, and then of its folder.
    return sorted(
        (test for test in found if test.startswith(f"tests/{area.parts[0]}/")),
        key=lambda test: (
            f"/test_{area.name}" not in test,
            not test.startswith(f"tests/{area.parent}/"),
            "test_properties" in test,
            test,
        ),
    )


def survives(mutant: Mutant, tests: list[str]) -> bool:
    """If it does, it is printed."""
    path = Path(mutant.file)
    original = path.read_text("utf-8")
    broken = mutate_code(original, _OPERATORS[mutant.operator], mutant.occurrence)
    _rewrite(path, broken)
    survived = passes(tests or [ANY_TEST])
    _rewrite(path, original)
    if survived:
        print(f"{mutant.file}:{mutant.line} {mutant.operator}, past {len(tests)} tests")
        print(f"    {broken.splitlines()[mutant.line - 1].strip()}")
    return survived


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sample", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--packages", nargs="+", choices=PACKAGES, default=PACKAGES)
    options = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for library in LIBRARIES:
        import_module(library)
    with TemporaryDirectory() as copy, chdir(copy):
        for folder in ("bot", "cogs", "tests", "tools"):
            shutil.copytree(ROOT / folder, folder)
        sys.dont_write_bytecode, sys.pycache_prefix = False, f"{copy}/bytecode"
        shutil.copy(ROOT / "pyproject.toml", copy)
        files = sorted(str(p) for name in options.packages for p in Path("bot", name).rglob("*.py"))
        population = [mutant for file in files for mutant in mutants_of(file)]
        sample = sorted(Random(options.seed).sample(population, options.sample))
        reach = measure_reach(options.packages, files)
        caught = sum(not survives(mutant, tests_for(mutant, reach)) for mutant in sample)
    print(f"Caught {caught} of {len(sample)} ({caught / len(sample):.1%}), from {len(population)}.")


_OPERATORS = {
    name.removeprefix("core/"): plugins.get_operator(name)()
    for name in sorted(plugins.operator_names())
    if not plugins.get_operator(name).arguments()
}


def _annotated(text: str) -> Iterator[tuple[int, int]]:
    """Each line and column that is inside a type annotation."""
    for node in ast.walk(ast.parse(text)):
        if hint := getattr(node, "annotation", None) or getattr(node, "returns", None):
            for line in range(hint.lineno, hint.end_lineno + 1):
                start = hint.col_offset if line == hint.lineno else 0
                end = hint.end_col_offset if line == hint.end_lineno else 100
                yield from ((line, column) for column in range(start, end))


def _lines_of(statement: ast.stmt) -> range:
    first = min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))
    return range(first, (statement.end_lineno or first) + 1)


def _rewrite(path: Path, text: str) -> None:
    """Python would take the old bytecode for a file of the same size and second."""
    path.write_text(text, "utf-8")
    Path(cache_from_source(str(path))).unlink(missing_ok=True)


if __name__ == "__main__":
    main()
