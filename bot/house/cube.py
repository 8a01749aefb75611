"""Doubling, taking and passing: the house's own decisions, and its judgement of other people's."""

from random import Random
from typing import Literal, NamedTuple, get_args

import numpy as np

from bot.house import cube_model
from bot.house.cube_model import Outlook, Wager
from bot.house.cube_search import BREADTHS, Prospects, look_ahead
from bot.house.cube_table import for_money
from bot.house.engines import evaluator_for
from bot.house.equity import Score, match_chance, wager_at
from bot.house.evaluator import Evaluator
from bot.house.features import to_boards
from bot.house.levels import check_level, check_position
from bot.rules import Game, Position

Act = Literal["roll", "double", "take", "pass"]

CLOSE = 0.16
"""Not doubling counts as a decision if doubling would lose less, as in GNU Backgammon."""
_FAR_FROM_CLOSE = 0.35, 0.24
"""By depth, how much a double must seem to lose for a review to look no further."""
_TIE = 1e-5
_FAVOURITE = 0.58
"""No level is tempted into a double with less chance to win."""


class CubeAction(NamedTuple):
    """The equities and the chances are those of the side on roll, scaled so that a pass is 1."""

    double: bool
    take: bool
    no_double: float
    double_take: float
    double_pass: float
    win: float
    win_gammon: float
    """With triples, as is `lose_gammon`."""
    lose_gammon: float
    needed: float
    """The taker's least chance to win for a take, with each side's share of gammons as it is."""


class CubeVerdict(NamedTuple):
    """`loss` is on the scale of `action`. `cost` and `chance` are match-winning chances."""

    action: CubeAction
    best: Act
    loss: float
    cost: float
    chance: float
    """For whoever decided, after what they did."""
    is_close: bool
    """Whether it counts in an error rate: any double or answer, and a roll that was in doubt."""
    judge: str


class Nerve(NamedTuple):
    """How a level misjudges the cube, in points."""

    lateness: float
    """What a double must seem to gain."""
    noise: float
    worst_error: float


NERVES = {
    "beginner": Nerve(lateness=0.15, noise=0.3, worst_error=0.45),
    "casual": Nerve(lateness=0.08, noise=0.18, worst_error=0.3),
    "strong": Nerve(lateness=0.03, noise=0.08, worst_error=0.15),
}
"""`tools.cube` measures them."""


def cube_action(
    game: Game,
    position: Position,
    score: Score | None,
    cube: int = 1,
    owned: bool = False,
    *,
    level: str = "expert",
    depth: int | None = None,
    evaluator: Evaluator | None = None,
) -> CubeAction:
    """Whether the first side of `position` doubles before it rolls, and whether the other takes.

    It is the same every time for the same arguments. Without a `score` the game is for money.
    `owned` is false in the middle; with neither it nor `cube`, the cube is that of `score`. A side
    that may not double does not. Raises `ValueError` for a game without a cube, an unknown level,
    or an impossible position, score or cube.
    """
    check_level(level)
    if cube < 1 or cube & (cube - 1):
        raise ValueError(f"The cube must be a power of 2, not {cube}.")
    if score and (cube > 1 or owned):
        score = score._replace(cube=cube, owned=owned or None)
    wager = wager_at(score) if score else for_money(cube, owned or None)
    _check(game, position)
    deepest = len(BREADTHS) if level == "expert" else 1
    depth = deepest if depth is None else min(depth, deepest)
    action = _action(game, evaluator or evaluator_for(game), position, wager, depth)
    if level == "expert":
        return action
    return _misjudged(action, wager, NERVES[level], Random(f"{position} {wager.cube}"))


def judge_cube(game: Game, position: Position, score: Score, act: Act) -> CubeVerdict:
    """`position` and `score` are the doubler's, before the double, even for a take or a pass."""
    if act not in get_args(Act):
        raise ValueError(f"The act must be one of {', '.join(get_args(Act))}, not {act!r}.")
    _check(game, position)
    evaluator, wager = evaluator_for(game), wager_at(score)
    for depth, far in enumerate(_FAR_FROM_CLOSE if act == "roll" else ()):
        action = _action(game, evaluator, position, wager, depth)
        if _gain(action) < -far or not wager.may_double:
            break
    else:
        action = _action(game, evaluator, position, wager, len(BREADTHS))

    equities: dict[Act, float]
    is_answer = act in ("take", "pass")
    if is_answer:
        equities = {"take": action.double_take, "pass": action.double_pass}
        best: Act = "take" if action.take else "pass"
    else:
        equities = {"roll": action.no_double, "double": action.no_double + _gain(action)}
        best = "double" if action.double else "roll"
    sign = -1 if is_answer else 1
    chance, at_best = (match_chance(game, score, equities[each]) for each in (act, best))
    return CubeVerdict(
        action=action,
        best=best,
        loss=max(sign * (equities[best] - equities[act]), 0),
        cost=max(sign * (at_best - chance), 0),
        chance=1 - chance if is_answer else chance,
        is_close=act != "roll" or (wager.may_double and _gain(action) > -CLOSE),
        judge=evaluator.name,
    )


def _check(game: Game, position: Position) -> None:
    if not game.has_cube:
        raise ValueError(f"There is no cube in {game.key}.")
    check_position(game, position)


def _action(
    game: Game, evaluator: Evaluator, position: Position, wager: Wager, depth: int
) -> CubeAction:
    found = look_ahead(game, evaluator, position, wager, depth)
    no_double, double_take = wager.scaled(np.array([found.no_double, found.double_take])).tolist()
    # Where doubling changes nothing, a person still cashes, or turns a cube that costs nothing.
    least_gain = -_TIE if double_take >= 1 or wager.doubles_for_free else _TIE
    return CubeAction(
        double=wager.may_double and min(double_take, 1) - no_double > least_gain,
        take=double_take < 1,
        no_double=no_double,
        double_take=double_take,
        double_pass=1.0,
        win=min(float(found.chances[:3].sum()), 1),
        win_gammon=float(found.chances[:2].sum()),
        lose_gammon=float(found.chances[-2:].sum()),
        needed=_needed(position, wager, found),
    )


def _needed(position: Position, wager: Wager, found: Prospects) -> float:
    """By the model, moved to agree with the look-ahead, so that it never belies the verdict."""
    outlook = Outlook.of(found.chances[None], cube_model.efficiency_of(to_boards([position])))
    wins = np.append(np.linspace(0, 1, 201), outlook.win)
    equities = cube_model.estimate(outlook._replace(win=wins), wager.doubled())
    target = wager.after(1) + equities[-1] - found.double_take
    return 1 - float(np.interp(target, np.sort(equities), np.sort(wins)))


def _gain(action: CubeAction) -> float:
    """What doubling adds, against the better answer."""
    return min(action.double_take, action.double_pass) - action.no_double


def _misjudged(action: CubeAction, wager: Wager, nerve: Nerve, random: Random) -> CubeAction:
    double, take = action.double, action.take
    hope, fear = random.gauss(-nerve.lateness, nerve.noise), random.gauss(0, nerve.noise)
    is_a_choice = wager.may_double and not wager.doubles_for_free
    if is_a_choice and abs(_gain(action)) < nerve.worst_error:
        double = _gain(action) + hope > 0 and (double or action.win > _FAVOURITE)
    # A pass must not give up the match, nor a take play on with next to no chance.
    is_a_choice = wager.my_need > wager.cube and action.win < 0.95
    if is_a_choice and abs(action.double_take - action.double_pass) < nerve.worst_error:
        take = action.double_take + fear < action.double_pass
    return action._replace(double=double, take=take)
