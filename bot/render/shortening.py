"""Cutting names to fit a column, so that those which begin alike can still be told apart."""

from collections import Counter
from collections.abc import Callable, Mapping

_TELLING = 2
"""How many letters are shown from where two names first differ."""


def shortened(names: Mapping[int, str], fits: Callable[[str], bool]) -> dict[int, str]:
    """By the same numbers. Names that would still look the same get theirs in front."""
    short = {number: _apart(name, set(names.values()), fits) for number, name in names.items()}
    uses = Counter(short.values())
    return {
        number: text if uses[text] == 1 else _cut(f"#{number} {names[number]}", fits)
        for number, text in short.items()
    }


def _apart(name: str, everyone: set[str], fits: Callable[[str], bool]) -> str:
    """Its end is left out; or, if that is what tells it from another, its middle."""
    if fits(name):
        return name
    shared = max((_shared(name, other) for other in everyone - {name}), default=0)
    if len(plain := _cut(name, fits)) - 1 > shared or not shared:
        return plain
    word = name.rfind(" ", 0, shared + 1) + 1
    for start in range(max(word, 2), min(shared + 1, len(name))):
        text = _cut(f"{name[0]}…{name[start:]}", fits)
        if text[2:].startswith(name[start : shared + _TELLING].rstrip()):
            fuller = (f"{name[:end].rstrip()}…{name[start:]}" for end in range(start - 1, 1, -1))
            return next(filter(fits, fuller), text)
    return plain


def _shared(one: str, other: str) -> int:
    """How many letters they begin with in common."""
    return next(n for n in range(len(one), -1, -1) if other.startswith(one[:n]))


def _cut(text: str, fits: Callable[[str], bool]) -> str:
    shorter = (text[:length].rstrip() + "…" for length in range(len(text) - 1, 0, -1))
    return text if fits(text) else next(filter(fits, shorter), "…")
