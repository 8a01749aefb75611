"""Imports run one way."""

import ast
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MAY_IMPORT = {
    "rules": set(),
    "locales": set(),
    "house": {"rules"},
    "render": {"rules"},
    "records": {"rules", "dice"},
    "store": {"rules"},
    "service": {"rules", "dice", "house", "records", "store"},
}


def imports(folder):
    for file in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_a_package_imports_only_those_below_it_and_never_discord(package):
    found = list(imports(f"bot/{package}"))
    assert {name[1] for name in found if name[0] == "bot"} <= MAY_IMPORT[package] | {package}
    assert not {name[0] for name in found} & {"discord", "cogs", "tools"}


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


def test_cogs_take_only_types_and_constants_from_the_store():
    names = [name[-1] for name in imports("cogs") if name[:2] == ["bot", "store"]]
    assert names
    assert all(name[0].isupper() for name in names)


@pytest.mark.parametrize("folder", ["cogs", "bot/store", "bot/service"])
def test_nothing_above_the_rules_branches_on_the_game(folder):
    for file in (ROOT / folder).rglob("*.py"):
        nodes = ast.walk(ast.parse(file.read_text("utf-8")))
        texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
        assert not texts & {"plakoto", "fevga", "tavla", "tavli"}, file
