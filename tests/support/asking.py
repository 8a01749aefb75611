"""Who asks the service for things, where, and how it says no."""

from contextlib import contextmanager

import pytest

from bot.service import Refusal
from bot.service.pairing import Person, Venue
from tests.support.engine import ALICE, BOB, CAFE, CAROL

__all__ = ["ALICE", "BOB", "CAFE", "CAROL"]

DAVE = Person(4, "dave")
CROWD = [Person(10**17 + n, f"guest {n}") for n in range(65)]
LOUNGE = CAFE._replace(channel_id=555)
TAVERN = Venue(guild_id=2000, channel_id=2001, language="el")
ALICES_DM = Venue(ALICE.user_id, channel_id=901, language="en", direct=True)


@contextmanager
def refused(reason, **details):
    with pytest.raises(Refusal) as raised:
        yield
    assert raised.value.reason == reason
    assert raised.value.details.items() >= details.items()


def moves_of(play):
    return [step[:2] for step in play.steps]
