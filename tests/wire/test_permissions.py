"""A refused permission takes away a nicety, never the match."""

import pytest

from tests.wire.playing import SHORT_CLOCK, challenge
from tests.wire.standin.waiting import until


@pytest.mark.parametrize("right", ["create_public_threads", "send_messages_in_threads"])
async def test_without_a_thread_the_match_is_played_in_the_channel(api, bot, channel, right):
    api.admin.set_rights(channel.server, **{right: False})
    await bot.start()
    match = await challenge(api, bot, channel)
    await match.take_turn()
    assert match.board.channel is channel
    assert [call for call in api.calls if call.status == 403] == []


async def test_once_files_are_refused_the_board_is_text(api, bot, channel):
    await bot.start(SHORT_CLOCK)
    match = await challenge(api, bot, channel, clock="live")
    assert match.board.attachments
    api.admin.set_rights(channel.server, attach_files=False)
    reminder = await until(lambda: match.reminder)
    assert "```" in reminder.content


async def test_where_the_bot_may_not_write_it_plays_through_its_answers(api, bot, channel):
    api.admin.set_rights(channel.server, send_messages=False, send_messages_in_threads=False)
    await bot.start()
    match = await challenge(api, bot, channel)
    await match.take_turn()
    await match.take_turn()
    assert match.events.count("played") >= 2
