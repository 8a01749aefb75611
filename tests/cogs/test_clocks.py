import re

import pytest

from bot import simulator
from bot.service.timing import DAY, HOUR
from tests.support.cafe import labels, moves


async def seconds_left(cafe):
    shown = re.search(r"<t:(\d+):R>", (await cafe.board()).content)
    return pytest.approx(int(shown[1]) - cafe.env.now().timestamp(), abs=5)


async def score(cafe):
    return (await cafe.state()).score


@pytest.fixture(autouse=True)
def _alice_starts(rig):
    rig((3, 1))


async def test_a_watching_player_gets_an_edit_and_no_ping(cafe):
    await cafe.start()
    first = await cafe.board()
    await cafe.tap_turn()
    assert (await cafe.board()).id == first.id
    assert cafe.pings() == [cafe.bob.id], "only the challenge itself"


async def test_a_player_who_is_away_gets_a_fresh_board_and_one_ping(cafe):
    await cafe.start()
    old = await cafe.board()
    await cafe.env.advance_time(180)
    await cafe.tap_turn()
    assert cafe.bob.mention in (await cafe.place()).last_message.content
    assert labels(cafe.now(old)) == []
    await cafe.tap_turn()
    await cafe.resign(cafe.alice)
    assert cafe.pings() == [cafe.bob.id, cafe.bob.id]


@pytest.mark.parametrize(
    ("clock", "turn", "warning"), [("live", 120, 45), ("daily", 2 * DAY, 12 * HOUR)]
)
async def test_one_reminder_comes_and_then_the_game_is_lost(cafe, clock, turn, warning):
    await cafe.start(clock=clock)
    assert await seconds_left(cafe) == turn
    await cafe.env.advance_time(turn - warning + 10)
    assert "⏰" in (await cafe.board()).content
    await cafe.env.advance_time(warning - 20)
    assert (cafe.pings().count(cafe.alice.id), await score(cafe)) == (1, (0, 0))
    await cafe.env.advance_time(20)
    assert "**alice** ran out of time" in (await cafe.board()).content
    assert await score(cafe) == (0, 2)


async def test_running_out_twice_in_a_row_loses_the_match(cafe):
    await cafe.start(clock="live", length=15)
    await cafe.env.advance_time(125)
    await cafe.tap_turn()
    await cafe.env.advance_time(125)
    assert "twice in a row" in (await cafe.board()).content
    assert "**bob** wins the match" in cafe.channel.last_message.content


async def test_posting_the_board_again_buys_no_time(cafe):
    await cafe.start(clock="live")
    await cafe.env.advance_time(60)
    await cafe.command(cafe.alice, "board")
    assert await seconds_left(cafe) == 60


async def test_time_that_the_bot_was_down_is_charged_to_nobody(cafe):
    await cafe.start(clock="live")
    await cafe.env.advance_time(50)
    await cafe.restart(down_for=3 * DAY)
    assert (await score(cafe), await seconds_left(cafe)) == ((0, 0), 70)
    await cafe.env.advance_time(80)
    assert await score(cafe) == (0, 2)


async def test_after_a_crash_any_doubt_goes_to_the_player(cafe):
    await cafe.start()
    await cafe.env.advance_time(10.5 * HOUR)
    await cafe.restart(down_for=5 * DAY, crash=True)
    assert (await score(cafe), await seconds_left(cafe)) == ((0, 0), 38 * HOUR)


async def test_time_without_a_connection_is_charged_to_nobody(cafe):
    await cafe.start(clock="live")
    await cafe.env.advance_time(30)
    simulator.dispatch(cafe.env, "shard_disconnect", 0)
    await cafe.env.advance_time(HOUR)
    simulator.dispatch(cafe.env, "shard_resumed", 0)
    await cafe.env.settle()
    assert (await score(cafe), await seconds_left(cafe)) == ((0, 0), 90)


async def test_an_unanswered_challenge_expires(cafe):
    card = (await cafe.command(cafe.alice, "challenge")).response
    await cafe.env.advance_time(DAY - 10)
    assert "Accept" in labels(card)
    await cafe.env.advance_time(20)
    assert "expired" in card.content
    assert labels(card) == []


async def test_an_idle_match_with_no_clock_expires_unrated(cafe):
    await cafe.start(clock="none")
    await cafe.env.advance_time(29 * DAY)
    assert moves(await cafe.board())
    await cafe.env.advance_time(DAY + 10)
    assert "unrated" in (await cafe.board()).content
    assert cafe.sql("SELECT * FROM results") == []
    assert cafe.alice.id not in cafe.pings()
