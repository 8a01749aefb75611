import doctest
import re
import tomllib
from importlib import import_module
from pathlib import Path

import pytest
from discord.app_commands import Command
from packaging.requirements import Requirement

from bot import config, dice
from bot.clock import DAY
from bot.service.kernel.limits import LIMITS
from bot.store.copies import KEPT_FOR

ROOT = Path(__file__).parents[1]


def public_names():
    names = {"bot.client": ["create_bot"], "bot.cli": ["main"]}
    names["bot.config"] = [
        name
        for name, value in vars(config).items()
        if getattr(value, "__module__", None) == "bot.config" and not name.startswith("_")
    ]
    for file in (ROOT / "bot").rglob("__init__.py"):
        package = ".".join(file.parent.relative_to(ROOT).parts)
        if listed := getattr(import_module(package), "__all__", None):
            names[package] = listed
    return names


def reference_section(heading):
    page = (ROOT / "docs/reference.md").read_text("utf-8")
    return page.partition(f"\n{heading}\n")[2].partition("\n## ")[0]


def described_in(section):
    """The names in code type that begin a paragraph or stand in a table's first column."""
    starts = re.findall(r"^\| `.*?` \||^(?:A )?`\w+", section, re.M)
    return set(re.findall(r"`(\w+)", " ".join(starts)))


@pytest.mark.parametrize("page", ["README.md", "docs/reference.md"])
def test_the_examples_run(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert (failed, bool(tried)) == (0, True)


def test_the_reference_describes_every_public_name():
    for module, names in public_names().items():
        assert set(names) - described_in(reference_section(f"## {module}")) == set(), module


def test_the_dice_recipe_is_ten_lines_and_gives_the_bots_dice():
    [recipe] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/dice.md").read_text("utf-8"), re.S)
    assert len(recipe.splitlines()) <= 10
    names, secret = {}, "c0ffee" * 10
    exec(recipe, names)
    assert names["commitment"](secret) == dice.commitment(secret)
    for number in range(500):
        assert tuple(names["throw"](secret, 42, number)) == dice.roll(secret, "42", number)


def test_every_link_between_pages_leads_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        text = page.read_text("utf-8")
        links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text)
        pictures = [(file, "") for file in re.findall(r'<img src="(.*?)"', text)]
        for file, heading in links + pictures:
            target = page.parent / file if file else page
            assert target.exists(), (page, file)
            assert (
                not heading
                or f"# {heading.replace('-', ' ')}\n" in target.read_text("utf-8").lower()
            )


def test_the_readme_lists_every_page():
    contents = (ROOT / "README.md").read_text("utf-8").partition("\n## Manual\n")[2]
    pages = {page.name for page in (ROOT / "docs").glob("*.md")}
    assert set(re.findall(r"\(docs/(.*?)\)", contents)) == pages


def test_the_architectures_tree_has_every_package():
    tree = (ROOT / "docs/architecture.md").read_text("utf-8").split("```")[1]
    packages = {f.parent.name for top in ("bot", "cogs") for f in (ROOT / top).rglob("__init__.py")}
    assert packages - set(re.findall(r"(\w+)/", tree)) == set()


async def test_the_manual_has_every_command_and_option(cafe):
    pages = [(ROOT / "docs" / name).read_text("utf-8") for name in ("playing.md", "club.md")]
    rows = [row for page in pages for row in page.partition("\n## Commands\n")[2].splitlines()]
    commands = [c for c in cafe.env.bot.tree.walk_commands() if isinstance(c, Command)]
    for command in commands:
        [row] = [row for row in rows if row.startswith(f"| `/{command.qualified_name}` |")]
        assert re.findall(r"`(\w+)`", row.split("|")[2]) == [p.name for p in command.parameters]


@pytest.mark.parametrize(
    ("machine", "wanted"), [("x86_64", True), ("aarch64", False), ("armv7l", False)]
)
def test_bgsage_is_required_only_where_it_has_a_wheel(machine, wanted):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    [bgsage] = [Requirement(line) for line in listed if line.startswith("bgsage")]
    linux = {"platform_machine": machine, "sys_platform": "linux", "python_version": "3.11"}
    assert bgsage.marker.evaluate(linux) == wanted


def test_the_manual_states_each_limit():
    manual = (ROOT / "docs/playing.md").read_text("utf-8")
    stated = re.findall(r"\| (\d+) \| (\d+) seconds? \|", manual)
    assert [(int(burst), int(every)) for burst, every in stated] == list(LIMITS.values())


def test_the_upgrading_page_covers_this_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    page = (ROOT / "docs/upgrading.md").read_text("utf-8")
    assert f"\n## To {version.rpartition('.')[0]}\n" in page


def test_the_manual_states_how_long_backups_are_kept():
    for name in "hosting.md", "upgrading.md":
        page = (ROOT / "docs" / name).read_text("utf-8")
        stated = re.findall(r"(?:copies after \**|kept for |above \| )(\d+) days", page)
        assert set(stated) == {f"{KEPT_FOR / DAY:g}"}
