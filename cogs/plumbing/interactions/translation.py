"""Command descriptions and choices from the catalogues, in every language that has one."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from bot.locales import ENGLISH, language_of, words_for

T = TypeVar("T")


def phrase(key: str) -> locale_str:
    return locale_str(words_for(ENGLISH)(key), key=key)


def described(**keys: str) -> Callable[[T], T]:
    """Describe each named option with the catalogue's `option-<key>`."""
    return app_commands.describe(**{name: phrase(f"option-{key}") for name, key in keys.items()})


def choices(kind: str, values: Iterable[str]) -> list[Choice[str]]:
    """Each value under the name that the catalogue has as `<kind>-<value>`."""
    return [Choice(name=phrase(f"{kind}-{value}"), value=value) for value in values]


class Translator(app_commands.Translator):
    """Names of commands and options stay English, so that help given in any language works."""

    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if "key" not in string.extras or language_of(locale.value) == ENGLISH:
            return None
        return words_for(locale.value)(string.extras["key"])
