"""Whole matches, with what happens to a bot and its connection along the way."""

from copy import copy

import pytest

from tests.wire.playing import challenge, next_taps, play_the_house
from tests.wire.standin.waiting import until


@pytest.mark.parametrize("in_a_dm", [False, True])
async def test_a_whole_match_against_the_house(api, bot, channel, in_a_dm):
    await bot.start()
    match = await play_the_house(api, bot, api.admin.add_dm() if in_a_dm else channel)
    await match.play_out()
    assert (match.status, len(match.results)) == ("finished", 1)
    assert await bot.stop() == 0
    assert [call for call in api.calls if call.status and call.status >= 400] == []


@pytest.mark.parametrize("ending", ["stop", "kill"])
async def test_a_board_from_before_a_restart_plays_on(api, bot, channel, ending):
    await bot.start()
    match = await challenge(api, bot, channel, clock="live")
    await match.take_turn()
    await match.draft()
    events = match.events
    await getattr(bot, ending)()

    await bot.start()
    assert match.events == events
    await match.play_out()
    assert match.results == [0, 1]


async def test_a_tap_during_a_dropped_connection_counts_once_it_is_resumed(api, bot, channel):
    await bot.start()
    match = await challenge(api, bot, channel, clock="live")
    await match.draft()
    seen, shard = copy(match.board), api.gateway.shard_of(channel.server)

    shard.drop()
    match.mover.tap(seen, "Confirm")
    shard.restore()
    await until(lambda: match.board.buttons != seen.buttons)
    assert (shard.logins, shard.resumes) == (1, 1)
    await match.take_turn()


async def test_a_match_plays_on_after_a_lost_session(api, bot, channel):
    await bot.start()
    match = await challenge(api, bot, channel, clock="live")
    await match.take_turn()
    shard = api.gateway.shard_of(channel.server)

    shard.drop(resumable=False)
    lost = match.mover.tap(match.board, next_taps(match.board)[0])
    shard.restore()
    await until(lambda: shard.logins == 2)
    await match.take_turn()
    assert lost.response is None
