import re

import pytest

from bot import simulator
from bot.clock import DAY, HOUR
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
    assert cafe.pings() == []


async def test_a_player_who_is_away_gets_a_fresh_board_and_one_ping(cafe):
    await cafe.start()
    old = await cafe.board()
    await cafe.env.advance_time(180)
    await cafe.tap_turn()
    assert cafe.bob.mention in (await cafe.place()).last_message.content
    assert labels(cafe.now(old)) == []
    await cafe.tap_turn()
    await cafe.resign(cafe.alice)
    assert cafe.pings() == [cafe.bob.id]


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
    await cafe.start()
    await cafe.env.advance_time(10.5 * HOUR)
    await cafe.restart(down_for=DAY)
    assert (await score(cafe), await seconds_left(cafe)) == ((0, 0), 37.5 * HOUR)
    assert cafe.alice.id not in cafe.pings()


async def test_after_a_crash_any_doubt_goes_to_the_player(cafe):
    await cafe.start()
    await cafe.env.advance_time(10.5 * HOUR)
    await cafe.restart(down_for=DAY, crash=True)
    assert (await score(cafe), await seconds_left(cafe)) == ((0, 0), 38 * HOUR)


async def test_after_an_outage_longer_than_a_turn_the_turn_is_announced_afresh(cafe):
    await cafe.start(clock="live")
    await cafe.env.advance_time(50)
    await cafe.restart(down_for=3 * DAY)
    assert (await score(cafe), await seconds_left(cafe)) == ((0, 0), 120)
    assert cafe.pings().count(cafe.alice.id) == 1
    await cafe.env.advance_time(130)
    assert await score(cafe) == (0, 2)


async def reconnect(cafe, after):
    simulator.dispatch(cafe.env, "shard_disconnect", 0)
    await cafe.env.advance_time(after)
    simulator.dispatch(cafe.env, "shard_resumed", 0)
    await cafe.env.settle()


async def test_time_without_a_connection_is_charged_to_nobody_even_before_it_is_noticed(cafe):
    await cafe.start(clock="live")
    await cafe.env.advance_time(70)
    requests = len(cafe.env.http_requests)
    await reconnect(cafe, after=40)
    assert len(cafe.env.http_requests) == requests, "a short gap disturbs no board"
    await cafe.env.advance_time(105)
    assert await score(cafe) == (0, 0)
    await cafe.env.advance_time(10)
    assert await score(cafe) == (0, 2)


@pytest.mark.parametrize("hours", [0.25, 30])
async def test_time_that_the_machine_slept_is_charged_to_nobody(cafe, monkeypatch, hours):
    await cafe.start()
    awake, before = cafe.service.now, (await cafe.match()).deadline
    monkeypatch.setattr(cafe.service, "now", lambda: awake() + hours * HOUR)
    await reconnect(cafe, after=5)
    assert (await cafe.match()).deadline - before == pytest.approx(hours * HOUR, abs=70)


async def test_a_reminder_that_fails_once_does_not_restart_the_turn(cafe):
    await cafe.start()
    cafe.env.inject_error("POST", "/channels/*", status=503)
    await cafe.env.advance_time(2 * DAY + 120)
    assert await score(cafe) == (0, 2)
    posts = [r.json for r in cafe.env.http_requests if "⏰" in str(r.json)]
    assert len(posts) == 2
    assert posts[0]["nonce"] == posts[1]["nonce"], "so that Discord can drop a duplicate"


async def test_a_reminder_or_a_repost_keeps_the_taps_made_so_far(cafe):
    await cafe.start(clock="live")
    await cafe.draft()
    for interruption in (cafe.env.advance_time(80), cafe.command(cafe.bob, "board")):
        old = await cafe.board()
        await interruption
        assert (await cafe.board()).id != old.id
        assert labels(await cafe.board()) == ["Undo", "Confirm"]


async def test_the_clock_runs_out_where_the_bot_may_edit_but_not_post(cafe):
    await cafe.start(clock="live", length=1)
    await cafe.deny(send_messages=True, send_messages_in_threads=True)
    await cafe.env.advance_time(130)
    assert "**alice** ran out of time" in (await cafe.board()).content


async def test_an_unanswered_challenge_expires(cafe):
    card = (await cafe.command(cafe.alice, "challenge")).response
    await cafe.env.advance_time(DAY - 10)
    assert "Accept" in labels(card)
    await cafe.env.advance_time(20)
    assert "Nobody took up the challenge from **alice**" in card.content
    assert labels(card) == []


@pytest.mark.slow
async def test_an_idle_match_with_no_clock_that_nobody_claims_expires_unrated(cafe):
    await cafe.start(clock="none")
    await cafe.env.advance_time(29 * DAY)
    assert moves(await cafe.board())
    await cafe.env.advance_time(DAY + 10)
    assert "unrated" in (await cafe.board()).content
    assert cafe.sql("SELECT * FROM results") == []
    assert cafe.pings().count(cafe.alice.id) == 1


async def test_a_rapid_board_shows_both_reserves_and_warns_of_a_low_one(cafe, rig):
    rig((3, 1), (4, 2), (6, 5))
    await cafe.start(clock="rapid", length=1)
    await cafe.env.advance_time(21.5 + 105)
    await cafe.tap_turn()
    assert "Reserves: ⚪ **0:15** · ⚫ **2:00**\n⏳ Time runs out" in (await cafe.board()).content
    await cafe.tap_turn()
    assert "and with it **the whole match**" in (await cafe.board()).content
    await cafe.env.advance_time(45)
    assert "**alice** used up their reserve" in (await cafe.board()).content
