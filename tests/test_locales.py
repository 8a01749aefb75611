from typing import get_args

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from bot import locales
from bot.clock import CLOCKS
from bot.house import LEVELS
from bot.house.lessons import LESSONS
from bot.house.phases import PHASES
from bot.records.errors import Cause
from bot.rules import GAMES, ROTATIONS
from bot.rules.errors import CAUSES, FAULTS
from bot.rules.events import CubeAct, CubeChoice
from bot.rules.match import FORFEITS, OPENINGS
from bot.service.banter import PHRASES
from bot.service.reviews.verdicts import GRADES
from bot.service.tournaments.situations import Situation
from tests.support.wording import hyphenated_texts, keys_asked_for

FAMILIES = {
    "button": ["first", "last", "decline", "withdraw"],
    "button-cube": get_args(CubeChoice),
    "card": ["declined", "withdrawn", "expired"],
    "cause": set(CAUSES) - {"position"},
    "choice": [*ROTATIONS, *CLOCKS, *OPENINGS],
    "clock": CLOCKS,
    "ended": [*FORFEITS, "passed", "conceded"],
    "story-cube": get_args(CubeAct),
    "exercise": ["again", "own", "stock", "daily", "lesson", "analysis"],
    "fault": FAULTS,
    "file": get_args(Cause),
    "game": ROTATIONS,
    "gist": GAMES,
    "grade": [*GRADES, "beginner"],
    "judge": ["bgsage", "network"],
    "language": ["automatic"],
    "lesson": {
        each.name + end for game in LESSONS.values() for each in game for end in ("", "-done")
    },
    "level": LEVELS,
    "notation": ["bar", "off"],
    "phase": PHASES,
    "rules": ROTATIONS,
    "situation": get_args(Situation),
    "story-one-die": ["bar", "blocked", "incomplete"],
    "style": ["picture", "text"],
    "unrated": ["chosen", "repeat", "barred", "short", "void", "chat", "guest"],
    "verdict": ["forfeit", "skill", "both", "dice", "neither", "skill-alone", "dice-alone"],
    "web-banter": PHRASES,
}
"""Keys that the code builds from parts, as in `words(f"game-{key}")`."""
BUILT_KEYS = {f"{family}-{name}" for family, names in FAMILIES.items() for name in names}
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
    assert (keys_asked_for() | BUILT_KEYS) - set(catalogue("en")) == set()


def test_no_key_is_left_unused():
    """A key that the code builds from parts belongs in `FAMILIES`."""
    assert set(catalogue("en")) - keys_asked_for() - BUILT_KEYS - hyphenated_texts() == set()


def test_plurals_follow_the_language():
    greek = locales.words_for("el")
    assert greek("record", wins=1, losses=2) == "1 νίκη, 2 ήττες"


@pytest.mark.parametrize(("locale", "language"), [("el", "el"), ("en-GB", "en"), ("ja", "en")])
def test_the_closest_language_is_used(locale, language):
    assert locales.words_for(locale).language == language
