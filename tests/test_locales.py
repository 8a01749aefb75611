import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from bot import locales
from bot.house import LEVELS
from bot.rules import GAMES, ROTATIONS
from bot.rules.errors import CAUSES
from bot.rules.match import OPENINGS
from bot.service.reviews import GRADES
from bot.service.timing import CLOCKS

ROOT = Path(__file__).parents[1]
CODE = "\n".join(f.read_text("utf-8") for d in ("bot", "cogs") for f in (ROOT / d).rglob("*.py"))
LIMITS = {"command": 100, "option": 100, "button": 80, "game": 20, "level": 20, "choice": 100}
LIMITS |= {"clock": 100, "opening": 100, "style": 100, "language": 100, "rules": 950, "board": 400}
each_language = pytest.mark.parametrize("language", locales.languages())


class Placeholders(Visitor):
    def __init__(self, node):
        self.names = set()
        self.visit(node)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


def catalogue(language):
    entries = parse(locales.source(language)).body
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    messages = [entry for entry in entries if isinstance(entry, ast.Message)]
    found = {message.id.name: Placeholders(message).names for message in messages}
    assert len(found) == len(messages), "a key is given twice"
    return found


@each_language
def test_every_language_has_the_same_keys_and_placeholders(language):
    assert catalogue(language) == catalogue("en")


@each_language
def test_every_sentence_formats_and_fits_discord(language):
    for key, names in catalogue(language).items():
        for number in (0, 1, 2, 999):
            text = locales.words_for(language)(key, **dict.fromkeys(names, number))
            assert 0 < len(text) <= LIMITS.get(key.split("-")[0], 1000), key


def test_every_key_that_the_code_uses_is_there():
    used = set(re.findall(r'(?:words|\.tell|phrase)\(\s*"([a-z-]+)"', CODE))
    used |= {f"refused-{reason}" for reason in re.findall(r'Refusal\(\s*"([a-z-]+)"', CODE)}
    families = {
        "cause": set(CAUSES) - {"position", "dice"},
        "game": ROTATIONS,
        "rules": ROTATIONS,
        "gist": GAMES,
        "level": LEVELS,
        "clock": CLOCKS,
        "choice": [*ROTATIONS, *CLOCKS, *OPENINGS],
        "grade": [*GRADES, "beginner"],
        "ended": re.findall(r'Ending\(.*, "([a-z-]+)"\)', CODE),
    }
    used |= {f"{family}-{name}" for family, names in families.items() for name in names}
    assert used - set(catalogue("en")) == set()


def test_no_key_is_left_unused():
    def is_used(key):
        family, _, name = key.partition("-")
        return f'"{key}"' in CODE or (re.search(f'["\']{family}[-"]', CODE) and f'"{name}"' in CODE)

    assert [key for key in catalogue("en") if not is_used(key)] == []


def test_plurals_follow_the_language():
    greek = locales.words_for("el")
    assert greek("record", wins=1, losses=2) == "1 νίκη, 2 ήττες"


@pytest.mark.parametrize(("locale", "language"), [("el", "el"), ("en-GB", "en"), ("ja", "en")])
def test_the_closest_language_is_used(locale, language):
    assert locales.words_for(locale).language == language
