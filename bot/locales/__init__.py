"""Every sentence a player reads: Fluent files, each named by a language's Discord code.

A language's catalogue is `en.ftl`, say, with any parts such as `en.club.ftl`.
"""

import logging
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from babel.lists import format_list
from babel.numbers import format_decimal
from fluent.runtime import FluentBundle, FluentResource

log = logging.getLogger(__name__)

ENGLISH = "en"


class HouseName(str):
    """The house's name. A sentence can ask `WHO($name)`, to give it an article or a case."""


class Words:
    """One language's catalogue. Call it with a key and the values that the sentence takes."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], {"WHO": _who}, use_isolating=False)
        self._bundle.add_resource(FluentResource(source(language)))
        self._cached_format = lru_cache(maxsize=8192, typed=True)(self._format)

    def __call__(self, key: str, /, **values: str | int) -> str:
        return self._cached_format(key, **values)

    def number(self, value: float, places: int = 0, *, signed: bool = False) -> str:
        pattern = "0." + "0" * places if places else "0"
        pattern = f"+{pattern};-{pattern}" if signed else pattern
        return format_decimal(round(value, places) + 0.0, pattern, locale=self._locale)

    def listed(self, items: Iterable[object]) -> str:
        """With "and" before the last, so that two numbers cannot be read as one."""
        return format_list([str(item) for item in items], locale=self._locale)

    def notation(self, play: str) -> str:
        """A play or a position with this language's words for the bar and for bearing off."""
        return re.sub(r"\b(bar|off)(?![a-wyz])", lambda word: self(f"notation-{word[0]}"), play)

    @property
    def _locale(self) -> str:
        return self.language.replace("-", "_")

    def _format(self, key: str, /, **values: str | int) -> str:
        if not self._bundle.has_message(key) and self.language != ENGLISH:
            return words_for(ENGLISH)(key, **values)
        pattern = self._bundle.get_message(key).value
        text, errors = self._bundle.format_pattern(pattern, values) if pattern else (key, [])
        if errors:
            log.error("The %s sentence %s is faulty: %s", self.language, key, errors)
        return str(text)


def _who(name: object) -> Any:
    """Fluent selects by a plain string too, though its annotations do not say so."""
    return "house" if isinstance(name, HouseName) else "person"


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted({name.split(".")[0] for name in _file_names()}))


def source(language: str) -> str:
    parts = (name for name in _file_names() if name.split(".")[0] == language)
    return "\n".join((files(__name__) / name).read_text(encoding="utf-8-sig") for name in parts)


def _file_names() -> list[str]:
    return sorted(file.name for file in files(__name__).iterdir() if file.name.endswith(".ftl"))


def placeholders(prefix: str) -> dict[str, set[str]]:
    """Each key that begins so, with the names of the values that its sentence takes."""
    entries = re.findall(rf"^({prefix}[\w-]+) =(.*(?:\n +.*)*)", source(ENGLISH), re.MULTILINE)
    return {key: set(re.findall(r"\$(\w+)", text)) for key, text in entries}


@lru_cache(maxsize=64)
def language_of(locale: str) -> str:
    """The closest catalogue to a Discord locale such as `el` or `en-GB`."""
    return next((code for code in (locale, locale.split("-")[0]) if code in languages()), ENGLISH)


def words_for(locale: str) -> Words:
    return _catalogue(language_of(locale))


_catalogue = cache(Words)
