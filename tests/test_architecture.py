"""What `lint-imports` cannot hold. The layers themselves are in `pyproject.toml`."""

import ast
import re
import sys
from importlib import import_module
from pathlib import Path

import pytest

from bot.store import Reader

ROOT = Path(__file__).parents[1]
FRONT_ENDS = ["cogs", "bot/web"]


def imports(folder):
    for file in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_the_rules_use_only_the_standard_library_and_no_chance_clock_or_files():
    outside = {name[0] for name in imports("bot/rules")} - {"bot"}
    assert outside <= sys.stdlib_module_names - {
        "random",
        "secrets",
        "time",
        "datetime",
        "os",
        "pathlib",
        "io",
    }


@pytest.mark.parametrize("folder", FRONT_ENDS)
def test_a_front_end_takes_only_values_and_their_types_from_the_store(folder):
    names = [name for name in imports(folder) if name[:2] == ["bot", "store"]]
    assert names
    for *module, name in names:
        assert name[0].isupper(), f"{name} is a query, or a module of them"
        taken = getattr(import_module(".".join(module)), name)
        assert not (isinstance(taken, type) and issubclass(taken, Reader)), name


@pytest.mark.parametrize("folder", FRONT_ENDS)
def test_a_front_end_opens_no_transaction_and_locks_no_match(folder):
    for file in (ROOT / folder).rglob("*.py"):
        nodes = ast.walk(ast.parse(file.read_text("utf-8")))
        used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        assert not used & {"db", "change", "locked", "within", "table"}, file


@pytest.mark.parametrize("folder", [*FRONT_ENDS, "bot/store", "bot/service"])
def test_nothing_above_the_rules_branches_on_the_game(folder):
    for file in (ROOT / folder).rglob("*.py"):
        nodes = ast.walk(ast.parse(file.read_text("utf-8")))
        texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
        assert not texts & {"plakoto", "fevga", "tavla", "tavli"}, file


@pytest.mark.parametrize("folder", FRONT_ENDS)
def test_a_front_end_spends_none_of_the_services_limits(folder):
    for file in (ROOT / folder).rglob("*.py"):
        assert "service.limits" not in file.read_text("utf-8"), file


def test_the_service_writes_no_markup_of_discords():
    for file in (ROOT / "bot/service").rglob("*.py"):
        assert not re.search("<(t:|#|@)", file.read_text("utf-8")), file


def test_the_service_has_one_steady_clock():
    for file in (*(ROOT / "bot/service").rglob("*.py"), *(ROOT / "cogs").rglob("*.py")):
        reads_it = re.search(r"time\.(monotonic|perf_counter|time)\b", file.read_text("utf-8"))
        assert not reads_it or file.name == "timing.py", file


def test_no_clock_is_known_by_its_name_above_its_own_file():
    for file in (*(ROOT / "bot").rglob("*.py"), *(ROOT / "cogs").rglob("*.py")):
        assert not re.search(r'clock (==|!=|in) \(?"', file.read_text("utf-8")), file
