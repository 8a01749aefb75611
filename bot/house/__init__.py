"""Choosing and judging plays. The house sees a position and a roll, never the dice source."""

from bot.house.equity import Score
from bot.house.facts import Facts, facts_of
from bot.house.judging import Verdict, judge_turn
from bot.house.levels import LEVELS, best_plays, choose
from bot.house.search import Candidate

__all__ = [
    "LEVELS",
    "Candidate",
    "Facts",
    "Score",
    "Verdict",
    "best_plays",
    "choose",
    "facts_of",
    "judge_turn",
]
