"""The right thing to do with the cube, and why. It names nobody, so that anyone may read it."""

from bot.house import CubeAction
from bot.locales import Words

_SEEN = 0.0005
"""The least difference in worth that three decimals show."""


def advice(words: Words, action: CubeAction, cube: int, *, for_taker: bool) -> str:
    """For the side on roll, or for the side that has been doubled. `cube` is as it was before."""
    said = _to_the_taker(words, action) if for_taker else _to_the_doubler(words, action)
    return f"{said} {words('advice-times-cube', cube=cube)}" if cube > 1 else said


def _to_the_doubler(words: Words, action: CubeAction) -> str:
    doubled = min(action.double_take, action.double_pass)
    chances = words(
        "advice-chances", win=_percent(words, action.win), gammon=_percent(words, action.win_gammon)
    )
    if action.double:
        key = "advice-double-take" if action.take else "advice-double-pass"
    elif doubled - action.no_double > _SEEN:
        return f"{words('advice-cannot-double')} {chances}"
    elif action.no_double - action.double_pass > _SEEN:
        key = "advice-too-good"
    else:
        key = "advice-no-double"
    worth = {"doubled": _worth(words, doubled), "waiting": _worth(words, action.no_double)}
    return f"{words(key, **worth)} {chances}"


def _to_the_taker(words: Words, action: CubeAction) -> str:
    worth = words(
        "advice-take" if action.take else "advice-pass",
        taking=_worth(words, -action.double_take),
        passing=_worth(words, -action.double_pass),
    )
    has, needed = _percent(words, 1 - action.win), _percent(words, action.needed)
    # The point where a take begins is an estimate, which is left out where it would not explain.
    if has == needed or (1 - action.win > action.needed) != action.take:
        return worth
    return f"{worth} {words('advice-needed', has=has, needed=needed)}"


def _worth(words: Words, equity: float) -> str:
    return words.number(equity, 3, signed=True)


def _percent(words: Words, share: float) -> str:
    return f"{words.number(100 * max(share, 0), 1)}%"
