"""No match waits on another, and a slow call costs no player any time."""

import asyncio
import time
from copy import copy

from tests.wire.playing import SHORT_CLOCK, challenge, next_taps
from tests.wire.standin.calls import RESPOND, SEND
from tests.wire.standin.waiting import until

LONGER_THAN_ANY_TEST = 600


async def test_a_hung_call_does_not_hold_up_the_clock_of_another_match(api, bot, channel):
    await bot.start(SHORT_CLOCK, call_timeout=LONGER_THAN_ANY_TEST)
    stuck = await challenge(api, bot, channel, clock="live")
    hang = api.faults.stall(route=SEND, channel=stuck.board.channel)
    await until(lambda: hang.struck)

    other = await challenge(api, bot, channel, clock="live")
    await until(lambda: other.reminder)
    await until(lambda: other.lost_on_time)
    assert not stuck.lost_on_time


async def test_a_hung_call_is_given_up_and_made_again(api, bot, channel):
    await bot.start(SHORT_CLOCK, call_timeout=2)
    match = await challenge(api, bot, channel, clock="live")
    hang = api.faults.stall(route=SEND, channel=match.board.channel, times=1)
    await until(lambda: match.reminder)
    assert [call.status for call in hang.struck] == [None]

    hang.end()
    await until(lambda: hang.struck[0].status)
    assert len([message for message in match.messages if "⏰" in message.content]) == 1


async def test_two_taps_whose_answers_cross_leave_the_later_on_the_board(api, bot, channel):
    """The first takes effect last, and is answered first."""
    await bot.start()
    match = await challenge(api, bot, channel)
    await until(lambda: not match.is_being_shown)
    seen, mover = copy(match.board), match.mover
    first, second = next_taps(seen)[:2]
    slow_in = api.faults.stall(route=RESPOND, times=1)
    mover.tap(seen, first)
    await until(lambda: slow_in.struck)
    slow_out = api.faults.hold_answer(route=RESPOND, times=1)
    mover.tap(seen, second)
    drafted = await until(lambda: match.board.buttons != seen.buttons and dict(match.board.buttons))

    slow_in.end()
    await until(lambda: slow_in.struck[0].status)
    await asyncio.sleep(0.2)
    slow_out.end()
    await until(lambda: match.board.buttons == drafted)


async def test_a_flood_of_commands_does_not_hold_up_the_reminder_of_another_match(
    api, bot, channel
):
    await bot.start(SHORT_CLOCK)
    flooded = await challenge(api, bot, channel, clock="live")
    api.latency = 0.5
    member, place = flooded.waiter, flooded.board.channel
    for _ in range(120):
        member.slash(place, "board")
        await asyncio.sleep(0.01)

    other = await challenge(api, bot, api.admin.add_channel(channel.server), clock="live")
    # Served one after another, the commands would take two minutes.
    await until(lambda: other.reminder)


async def test_giving_up_during_a_global_rate_limit_does_not_block_later_calls(api, bot, channel):
    await bot.start(SHORT_CLOCK, call_timeout=2)
    match = await challenge(api, bot, channel, clock="live")
    api.limits.block_globally(seconds=8)
    await until(lambda: match.reminder)
    await until(lambda: any(call.status == 429 for call in api.calls))

    elsewhere = api.admin.add_channel()
    later = await challenge(api, bot, elsewhere)
    assert later.board.channel.parent is elsewhere


async def test_a_warning_is_counted_from_the_delivery_of_the_reminder(api, bot, channel):
    await bot.start(SHORT_CLOCK, call_timeout=LONGER_THAN_ANY_TEST)
    warning = SHORT_CLOCK["reminder"]
    match = await challenge(api, bot, channel, clock="live")
    slow = api.faults.stall(route=SEND, channel=match.board.channel)
    await until(lambda: slow.struck)
    await asyncio.sleep(warning * 0.75)
    slow.end()

    reminder = await until(lambda: match.reminder)
    await until(lambda: match.lost_on_time)
    # A busy machine can only make this longer.
    assert time.monotonic() - reminder.posted_at > warning * 0.9
