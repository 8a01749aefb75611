"""A match's thread: making it, and what happens when it is archived or locked."""

import pytest

from tests.wire.playing import SHORT_CLOCK, challenge, let_a_turn_run_out
from tests.wire.standin.calls import SEND
from tests.wire.standin.waiting import until
from tests.wire.standin.world import FORUM, PRIVATE_THREAD, PUBLIC_THREAD, TEXT


async def test_each_of_three_matches_in_a_row_gets_a_thread(api, bot, channel):
    await bot.start()
    matches = [await challenge(api, bot, channel) for _ in range(3)]
    assert [match.board.channel.id for match in matches] == [match.card.id for match in matches]


async def test_both_players_are_added_to_their_thread(api, bot, channel):
    await bot.start()
    match = await challenge(api, bot, channel)
    await until(lambda: match.board.channel.members == {player.id for player in match.players})


async def test_a_reminder_reopens_an_archived_thread(api, bot, channel):
    await bot.start(SHORT_CLOCK)
    match = await challenge(api, bot, channel, clock="live")
    thread = match.board.channel
    api.admin.change_thread(thread, archived=True)
    assert (await until(lambda: match.reminder)).channel is thread


async def test_a_match_leaves_its_own_locked_thread_for_the_channel(api, bot, channel):
    await bot.start()
    match = await challenge(api, bot, channel)
    api.admin.change_thread(match.board.channel, archived=True, locked=True)
    await until(lambda: match.board.channel is channel)
    await match.take_turn()


async def test_a_board_that_was_on_its_way_does_not_pull_a_match_back_into_a_locked_thread(
    api, bot, channel
):
    await bot.start()
    late = api.faults.hold_answer(route=SEND)
    match = await challenge(api, bot, channel)
    api.admin.change_thread(match.board.channel, archived=True, locked=True)
    await until(lambda: bot.sql("SELECT thread_id FROM matches") == [None])
    late.end()
    await until(lambda: match.board.channel is channel)
    await match.take_turn()


@pytest.mark.parametrize(
    ("parent_kind", "kind"),
    [(TEXT, PRIVATE_THREAD), (FORUM, PUBLIC_THREAD)],
    ids=["private thread", "forum post"],
)
async def test_a_match_in_a_locked_place_waits_for_a_new_one(api, bot, channel, parent_kind, kind):
    parent = api.admin.add_channel(channel.server, parent_kind)
    place = api.admin.add_thread(parent, kind)
    await bot.start(SHORT_CLOCK)
    match = await challenge(api, bot, place, clock="live")
    mover = match.mover

    def calls_to_the_parent():
        return [call.route for call in api.calls if call.ids.get("channel_id") == parent.id]

    api.admin.change_thread(place, archived=True, locked=True)
    await let_a_turn_run_out(api, bot, channel)
    assert calls_to_the_parent() == []
    assert not match.lost_on_time

    new_place = api.admin.add_channel(channel.server)
    mover.slash(new_place, "board")
    await until(lambda: match.board.channel is new_place)
    await match.take_turn()
    await match.resign(mover, new_place)
    assert (await until(lambda: match.final_board)).channel is new_place
    assert await bot.stop() == 0
    assert calls_to_the_parent() == []
