"""The house's process stops without dying."""

import os
import re
import signal
import sys

import pytest

from tests.wire.playing import SHORT_CLOCK, let_a_turn_run_out, play_the_house
from tests.wire.standin.waiting import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


async def freeze_the_house(bot, match):
    """Return the ids of the frozen processes."""
    while not bot.workers():
        await match.take_turn()
    await match.take_turn()
    frozen = bot.workers()
    for worker in frozen:
        os.kill(worker, signal.SIGSTOP)
    return frozen


async def test_a_frozen_house_is_logged_and_replaced(api, bot, channel):
    await bot.start(house_timeout=8)
    match = await play_the_house(api, bot, channel)
    frozen, logged = await freeze_the_house(bot, match), len(bot.log)

    # A forced play needs no thought, so it may take a second turn to ask the house.
    while not bot.workers() - frozen:
        await match.take_turn()
    await until(lambda: re.search(r"(WARNING|ERROR) .*house", bot.log[logged:]))
    await until(lambda: not frozen <= bot.workers())


async def test_a_frozen_house_holds_up_no_clock_no_resignation_and_no_shutdown(api, bot, channel):
    await bot.start(SHORT_CLOCK, house_timeout=600)
    match = await play_the_house(api, bot, channel)
    await freeze_the_house(bot, match)
    await match.draft()
    player, place, events = match.mover, match.board.channel, match.events
    player.tap(match.board, "Confirm")
    await until(lambda: match.events != events)

    await let_a_turn_run_out(api, bot, channel)
    await match.resign(player, place)
    assert await bot.stop() == 0
    await until(lambda: not bot.workers())
