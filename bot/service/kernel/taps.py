"""How long the front ends take over each tap, for whoever wants to know."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.service.kernel import timing

observers: list[Callable[[str, float], None]] = []
"""Each is told the front end's name and the seconds."""


@contextmanager
def timed(front_end: str) -> Iterator[None]:
    began = timing.steady()
    try:
        yield
    finally:
        for observe in observers:
            observe(front_end, timing.steady() - began)
