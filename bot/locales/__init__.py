"""Every sentence a player reads: one Fluent file for each language, named by its Discord code."""

import logging
import re
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

log = logging.getLogger(__name__)

ENGLISH = "en"


class Words:
    """One language's catalogue. Call it with a key and the values that the sentence takes."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._bundle.add_resource(FluentResource(source(language)))
        self._cached_format = lru_cache(maxsize=1024)(self._format)

    def __call__(self, key: str, /, **values: str | int) -> str:
        return self._cached_format(key, **values)

    def _format(self, key: str, /, **values: str | int) -> str:
        if not self._bundle.has_message(key) and self.language != ENGLISH:
            return words_for(ENGLISH)(key, **values)
        pattern = self._bundle.get_message(key).value
        text, errors = self._bundle.format_pattern(pattern, values) if pattern else (key, [])
        if errors:
            log.error("The %s sentence %s is faulty: %s", self.language, key, errors)
        return str(text)


@cache
def languages() -> tuple[str, ...]:
    names = (file.name for file in files(__name__).iterdir())
    return tuple(sorted(name.removesuffix(".ftl") for name in names if name.endswith(".ftl")))


def source(language: str) -> str:
    return (files(__name__) / f"{language}.ftl").read_text(encoding="utf-8-sig")


def placeholders(prefix: str) -> dict[str, set[str]]:
    """Each key that begins so, with the names of the values that its sentence takes."""
    entries = re.findall(rf"^({prefix}[\w-]+) =(.*(?:\n +.*)*)", source(ENGLISH), re.MULTILINE)
    return {key: set(re.findall(r"\$(\w+)", text)) for key, text in entries}


def language_of(locale: str) -> str:
    """The closest catalogue to a Discord locale such as `el` or `en-GB`."""
    return next((code for code in (locale, locale.split("-")[0]) if code in languages()), ENGLISH)


def words_for(locale: str) -> Words:
    return _catalogue(language_of(locale))


_catalogue = cache(Words)
