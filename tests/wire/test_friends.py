"""The one whole match that is quick enough for every run of the tests."""

from tests.wire.playing import challenge
from tests.wire.standin.waiting import until


async def test_friends_play_a_whole_match_in_a_thread_and_the_channel_hears_the_result(
    api, bot, channel
):
    await bot.start()
    match = await challenge(api, bot, channel, clock="live")
    assert match.board.channel.parent is channel
    assert match.board.attachments

    await match.play_out()
    assert (match.status, match.results) == ("finished", [0, 1])
    await until(lambda: "wins the match" in api.world.messages_in(channel)[-1].content)
    assert await bot.stop() == 0
    assert [call for call in api.calls if call.status and call.status >= 400] == []
