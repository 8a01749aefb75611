"""Errors from Discord, including those that come after it did what was asked."""

import pytest

from tests.wire.playing import (
    SHORT_CLOCK,
    Match,
    answer_to,
    challenge,
    let_a_turn_run_out,
    newcomer,
    play_the_house,
)
from tests.wire.standin.calls import RESPOND, SEND, START_THREAD
from tests.wire.standin.waiting import until


def told_already_acknowledged(api):
    return any(call.route == RESPOND and call.status == 400 for call in api.calls)


@pytest.mark.parametrize("when", ["before the retry", "after the retry"])
async def test_a_challenge_card_that_discord_took_before_a_502_works(api, bot, channel, when):
    await bot.start()
    white, black = newcomer(api), newcomer(api)
    api.faults.fail(502, after_taking_effect=True, route=RESPOND, times=1)
    card = await answer_to(white.slash(channel, "challenge", opponent=black))
    if when == "after the retry":
        await until(lambda: told_already_acknowledged(api))

    black.tap(card, "Accept")
    match = Match(api, bot, card, white, black)
    await until(lambda: told_already_acknowledged(api))
    await until(lambda: match.status == "playing")
    await match.begun()
    await match.take_turn()


async def test_a_house_card_that_discord_took_before_a_502_gets_its_board(api, bot, channel):
    await bot.start()
    api.faults.fail(502, after_taking_effect=True, route=RESPOND, times=1)
    match = await play_the_house(api, bot, channel)
    assert told_already_acknowledged(api)
    await match.take_turn()


async def test_a_board_that_discord_took_before_a_503_is_posted_once(api, bot, channel):
    await bot.start()
    # discord.py would retry a 502 by itself. After a 503 the second attempt is ours.
    fault = api.faults.fail(503, after_taking_effect=True, route=SEND, times=1)
    match = await challenge(api, bot, channel)
    await until(lambda: any(call.route == SEND and call.status == 200 for call in api.calls))
    assert (len(fault.struck), len(api.world.messages_in(match.board.channel))) == (1, 1)
    await match.take_turn()


async def test_a_thread_that_discord_made_before_a_502_is_used(api, bot, channel):
    await bot.start()
    api.faults.fail(502, after_taking_effect=True, route=START_THREAD, times=1)
    match = await challenge(api, bot, channel)
    assert match.board.channel.id == match.card.id


async def test_nobody_loses_on_time_while_their_reminder_cannot_be_posted(api, bot, channel):
    await bot.start(SHORT_CLOCK)
    match = await challenge(api, bot, channel, clock="live")
    outage = api.faults.fail(503, channel=match.board.channel)
    await let_a_turn_run_out(api, bot, channel)
    await until(lambda: outage.struck)
    assert not match.lost_on_time

    outage.end()
    await until(lambda: match.reminder, seconds=60)
    await until(lambda: match.lost_on_time)


async def test_a_move_during_an_outage_is_kept_and_shown_afterwards(api, bot, channel):
    await bot.start()
    match = await challenge(api, bot, channel)
    await match.draft()
    mover, outage = match.mover, api.faults.fail(503)
    mover.tap(match.board, "Confirm")
    await until(lambda: outage.struck and "played" in match.events)

    outage.end()
    await until(lambda: "Confirm" not in match.board.buttons, seconds=60)
    await match.take_turn()
