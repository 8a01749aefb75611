"""A tap for the current turn counts, from whichever board."""

from copy import copy

from tests.wire.playing import challenge
from tests.wire.standin.waiting import until


async def replace_the_board(match):
    old = match.board
    match.waiter.slash(old.channel, "board")
    await until(lambda: match.board not in (old, None))


async def test_the_waiting_player_cannot_void_taps_by_asking_for_the_board(api, bot, channel):
    await bot.start()
    match = await challenge(api, bot, channel, clock="live")
    played, tapped = match.events.count("played"), None
    while tapped != "Confirm":
        seen = copy(match.board)
        await replace_the_board(match)
        tapped = await match.tap(seen)
    await until(lambda: match.events.count("played") > played)
    await until(lambda: len(match.boards) == 1)
