"""Hits and pins that the better play makes or keeps."""

from collections.abc import Iterator

from bot.house.reasons.board import START, caught, pins
from bot.house.reasons.reason import Choice, Kind, Reason, highest_first
from bot.rules import BAR

_MOTHER_POINT = BAR - START
_MOTHER_WEIGHT = 2.0


def hit_reasons(choice: Choice) -> Iterator[Reason]:
    best = caught(choice.game, choice.before, choice.best)
    played = caught(choice.game, choice.before, choice.played)
    weight = sum(map(_hit_worth, best)) - sum(map(_hit_worth, played))
    only_best, only_played = highest_first(best - played), highest_first(played - best)
    if best and not played:
        yield Reason(Kind.HITS, weight, only_best)
    elif len(best) == 2 and len(played) == 1 and not only_played:
        yield Reason(Kind.HITS_MORE, weight, only_best)
    elif len(best) > len(played):
        yield Reason(Kind.HITS, max(weight, _hit_worth(0)), highest_first(best))
    elif len(only_best) == len(only_played) == 1 and only_best > only_played:
        yield Reason(Kind.HITS_FURTHER, weight, only_best, only_played)


def pin_reasons(choice: Choice) -> Iterator[Reason]:
    old, best, played = (pins(choice.game, p) for p in (choice.before, choice.best, choice.played))
    if _MOTHER_POINT in best - played:
        kind = Kind.KEEPS_MOTHER_PINNED if _MOTHER_POINT in old else Kind.PINS_MOTHER
        yield Reason(kind, _MOTHER_WEIGHT, (_MOTHER_POINT,))
        return
    new, rival = best - played - old, played - best - old
    weight = sum(map(_pin_worth, new)) - sum(map(_pin_worth, rival))
    if len(new) == len(rival) == 1 and weight > 0:
        yield Reason(Kind.PINS_FURTHER, 2 * weight, tuple(new), tuple(rival))
    elif len(new) == 1 and not rival and len(played - old) == 1:
        yield Reason(Kind.PINS_MORE, weight, tuple(new))
    elif len(new) > len(rival):
        yield Reason(Kind.PINS, weight, highest_first(best - old))
    if kept := (old & best) - played:
        released = (old & played) - best
        weight = sum(map(_pin_worth, kept)) - sum(map(_pin_worth, released))
        yield Reason(Kind.KEEPS_PIN, weight, highest_first(kept))


def _hit_worth(point: int) -> float:
    """A hit takes half a roll, and as many pips as the number of the point."""
    return 0.12 + 0.012 * point


def _pin_worth(point: int) -> float:
    """The further a checker is from its home, the longer the pin can be held."""
    return 0.12 + 0.02 * (BAR - point)
