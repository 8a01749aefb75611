"""Reading what a page sends. Nothing in it is trusted, not even its shape."""

import json
from typing import Any

from bot.rules import BAR

_MOST_STEPS = 4
_LARGEST_NUMBER = 2**53


class MalformedMessageError(Exception):
    """No page of ours sends such a message."""


class Asked:
    def __init__(self, text: str) -> None:
        try:
            self._fields = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise MalformedMessageError from error
        if not isinstance(self._fields, dict):
            raise MalformedMessageError
        self.type = self.text("type")

    def text(self, name: str) -> str:
        if not isinstance(value := self._fields.get(name), str):
            raise MalformedMessageError
        return value

    def optional_text(self, name: str) -> str | None:
        return None if self._fields.get(name) is None else self.text(name)

    def flag(self, name: str) -> bool:
        return self._fields.get(name) is True

    def optional_flag(self, name: str) -> bool | None:
        return None if self._fields.get(name) is None else self.flag(name)

    def number(self, name: str, most: int = _LARGEST_NUMBER) -> int:
        return _number(self._fields.get(name), most)

    def optional_number(self, name: str, most: int = _LARGEST_NUMBER) -> int | None:
        return None if self._fields.get(name) is None else self.number(name, most)

    def taps(self) -> list[list[tuple[int, int]]]:
        """A draft: groups of steps, each step as its two points."""
        taps = [[_step(step) for step in _list(tap)] for tap in _list(self._fields.get("taps"))]
        if not all(taps):
            raise MalformedMessageError
        return taps

    def moves(self) -> list[tuple[int, int]]:
        return [step for tap in self.taps() for step in tap]


def _number(value: Any, most: int) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise MalformedMessageError
    return value


def _list(value: Any) -> list[Any]:
    if not isinstance(value, list) or len(value) > _MOST_STEPS:
        raise MalformedMessageError
    return value


def _step(value: Any) -> tuple[int, int]:
    if len(_list(value)) != 2:
        raise MalformedMessageError
    return _number(value[0], BAR), _number(value[1], BAR)
