"""Binding an answer to the state that its question described.

A question's button carries a stamp of the facts that it stated. The act works them out again
inside its transaction, and does nothing if they differ.
"""

from zlib import crc32

from bot.service.kernel.refusal import Refusal

UNASKED = 0
"""In place of a stamp: from a caller that asks no question, or a button that has none."""


class OutdatedError(Refusal):
    """What the question said no longer holds, so it has to be asked again."""


def stamp(facts: object) -> int:
    """Of plain values, whose `repr` is the same after a restart."""
    return crc32(repr(facts).encode()) + 1


def check(seen: int, current: int) -> None:
    if seen not in (UNASKED, current):
        raise OutdatedError("question-outdated")
