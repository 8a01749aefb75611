"""What a match allows. That follows from how it was made, and whether the house plays in it."""

from typing import Literal, NamedTuple

Origin = Literal["challenge", "queue", "tournament", "invitation", "file"]

FEWEST_PLAYS = 3
"""That each person must have chosen, for a match to be rated."""


class Policy(NamedTuple):
    may_abort: bool
    days_off_count: bool
    warns_of_stalling: bool
    """With no clock, whether a mover who stalls is warned, and can then lose the match."""
    silence_loses: bool
    """Whether others wait for the result, so that whoever stays silent loses with nobody asking."""
    fewest_plays: int = FEWEST_PLAYS


FRIENDLY = Policy(may_abort=True, days_off_count=True, warns_of_stalling=True, silence_loses=False)
TOURNAMENT = FRIENDLY._replace(may_abort=False, days_off_count=False, silence_loses=True)
WITH_THE_HOUSE = FRIENDLY._replace(days_off_count=False, warns_of_stalling=False, fewest_plays=0)


def policy_for(origin: Origin, *, with_the_house: bool) -> Policy:
    if with_the_house:
        return WITH_THE_HOUSE
    return TOURNAMENT if origin == "tournament" else FRIENDLY
