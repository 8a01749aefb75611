"""How long a mover is given to see what has happened, before their own time starts.

The page plays it out within these seconds. They are the same for everyone, so a page has no lag
to claim.
"""

from bot.rules.match import Entry, GameResult, MatchState, TurnTaken

LAG = 1
"""For the turn to reach the player, and their play to come back."""
ROLL, STEP, RESULT = 1.0, 0.5, 15.0
TO_READ = 1.5
"""The opening dice, or what was done with the cube."""


def time_to_watch(state: MatchState, before: MatchState) -> float:
    """All that has happened since `before`, and the next roll."""
    news = state.log[len(state.log) - min(state.logged - before.logged, len(state.log)) :]
    return LAG + ROLL + sum(map(_length, news))


def _length(happened: Entry) -> float:
    if isinstance(happened, TurnTaken):
        return ROLL + STEP * max(len(happened.play.steps), 1)
    return RESULT if isinstance(happened, GameResult) else TO_READ
