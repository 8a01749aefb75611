"""Choosing and judging plays and doubles. The house never sees the dice source."""

from bot.house.cube import CubeAction, CubeVerdict, cube_action, judge_cube
from bot.house.equity import Score
from bot.house.facts import Facts, facts_of
from bot.house.judging import Verdict, judge_turn
from bot.house.levels import LEVELS, best_plays, choose
from bot.house.search import Candidate

__all__ = [
    "LEVELS",
    "Candidate",
    "CubeAction",
    "CubeVerdict",
    "Facts",
    "Score",
    "Verdict",
    "best_plays",
    "choose",
    "cube_action",
    "facts_of",
    "judge_cube",
    "judge_turn",
]
