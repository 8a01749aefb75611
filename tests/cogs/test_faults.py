"""Each fault, with nothing lost."""

import asyncio
import time
from contextlib import contextmanager

import pytest
import simcord

from bot import house, simulator
from bot.clock import HOUR
from bot.rules.events import Forfeited, Played
from bot.service.ratings import standings, tally
from bot.store import database
from cogs.screens.board import BoardScreen
from tests.support.cafe import answer, labels, moves, private


async def rolls(cafe):
    return sum((await cafe.state()).rolls)


def fail(*args, **kwargs):
    raise RuntimeError("out of coffee")


async def test_a_restart_between_any_two_taps_loses_nothing(cafe, rig):
    rig((3, 1), (6, 5))
    card = (await cafe.command(cafe.alice, "challenge", opponent=cafe.bob)).response
    await cafe.restart()
    await cafe.bob.click(card, label="Accept")
    for label in ("8/5", "8/7", "Undo", "6/5", "Confirm"):
        await cafe.restart(crash=True)
        await cafe.alice.click(await cafe.board(), label=label)
    assert "played 17/20 19/20" in (await cafe.board()).content


@pytest.mark.parametrize("move_first", [True, False])
async def test_a_move_racing_a_resignation(cafe, rig, move_first):
    rig((3, 1))
    await cafe.start()
    board, asked = await cafe.draft(), await cafe.command(cafe.bob, "resign")
    racers = [
        cafe.alice.click(board, label="Confirm"),
        cafe.bob.click(asked.response, label="Resign match"),
    ]
    results = await cafe.together(*racers[:: 1 if move_first else -1])
    assert all(result.acknowledged for result in results)
    events = await cafe.events()
    assert events[-1] == Forfeited(1, "resigned-match")
    assert any(isinstance(event, Played) for event in events) == move_first
    assert "Rematch" in labels(await cafe.board())


@pytest.mark.parametrize("move_first", [True, False])
async def test_a_confirm_racing_the_clock_is_played_once(cafe, rig, move_first):
    rig((3, 1))
    await cafe.start(clock="live")
    await cafe.env.advance_time(100)
    board = await cafe.draft()
    await cafe.env.advance_time((await cafe.match()).deadline - cafe.env.now().timestamp() - 2.5)
    with simulator.held_interactions(cafe.env.bot) as held:
        tap = await cafe.alice.click(board, label="Confirm")
    cafe.env.backend.advance_clock(2.6)
    if not move_first:
        await cafe.env.settle()
    simulator.deliver(cafe.env, held)
    await cafe.env.settle()
    played = sum(isinstance(event, Played) for event in await cafe.events())
    assert tap.acknowledged
    assert (played, (await cafe.state()).score) == (1, (0, 0))


@pytest.mark.parametrize("status", [403, 404, 429, 500, 503])
async def test_a_move_made_while_discord_fails_is_kept_and_shown_later(cafe, status):
    await cafe.start(clock="live")
    player, board = await cafe.mover(), await cafe.draft()
    cafe.env.inject_error("*", "*", status=status, times=None)
    before = len(cafe.env.http_requests)
    await player.click(board, label="Confirm")
    assert len(cafe.env.http_requests) - before <= 8
    await cafe.env.advance_time(HOUR)
    assert len(cafe.env.http_requests) - before <= 25, "a retry storm"
    assert (await rolls(cafe), (await cafe.state()).score) == (2, (0, 0))

    cafe.mend()
    await cafe.env.advance_time(cafe.job_due("discord") + 60)
    await cafe.tap_turn()
    assert (await rolls(cafe), (await cafe.state()).score) == (3, (0, 0))


@contextmanager
def failing_call(number, status):
    calls = []

    def sabotage(request):
        calls.append(request)
        if len(calls) == number:
            raise simcord.BackendError(status, 0, "injected")

    with simulator.screening(sabotage):
        yield calls


@pytest.mark.parametrize("status", [403, 404, 429, 503])
@pytest.mark.slow
async def test_any_one_call_of_accepting_or_ending_a_match_may_fail(cafe, status):
    for failing in range(1, 99):
        member = cafe.join(f"player{failing}")
        card = (await cafe.command(member, "challenge")).response
        [(match_id,)] = cafe.sql("SELECT max(id) FROM matches")
        with failing_call(failing, status) as calls:
            await cafe.bob.click(card, label="Accept")
            await cafe.env.advance_time(60)
            assert moves(await cafe.board(match_id))
        await cafe.tap_turn(match_id)
        asked = await cafe.bob.slash(await cafe.place(match_id), "resign")
        with failing_call(failing, status) as later_calls:
            await cafe.bob.click(asked.response, label="Resign match")
            await cafe.env.advance_time(60)
        assert "Rematch" in labels(await cafe.board(match_id))
        if max(len(calls), len(later_calls)) < failing:
            break
    assert 3 < failing < 20
    assert await cafe.standings_equal_a_rebuild()


@pytest.mark.parametrize("status", [403, 404, 429, 503])
async def test_any_one_call_of_a_match_may_fail(cafe, status):
    """Fail the first call of a short match, then the second of the next, and so on to its last."""
    for failing in range(1, 99):
        member = cafe.join(f"player{failing}")
        with failing_call(failing, status) as calls:
            await cafe.command(member, "play", level="beginner")
            if (await cafe.match(failing)).status == "playing":
                await cafe.env.advance_time(60)
                board, turn = await cafe.board(failing), (await cafe.state(failing)).turn()
                await member.click(board, label=moves(board)[0])
                await member.slash(await cafe.place(failing), "move", play=str(turn.plays()[0]))
                await cafe.env.advance_time(60)
        match = await cafe.match(failing)
        assert match.status == ("withdrawn" if failing == 1 else "playing")
        if failing > 1:
            assert (await cafe.state(failing)).rolls[0] >= 2
            await cafe.tap_turn(failing)
        if len(calls) < failing:
            break
    assert 5 < failing < 20


async def test_a_tap_on_a_board_that_fell_behind_brings_it_up_to_date(cafe):
    await cafe.start()
    player, board = await cafe.mover(), await cafe.draft()
    cafe.env.inject_error("*", "*", status=503, times=None)
    await player.click(board, label="Confirm")
    cafe.mend()
    assert (await player.click(board, label="Confirm")).acknowledged
    assert moves(await cafe.board())
    assert await rolls(cafe) == 2


async def test_a_result_that_the_channel_did_not_get_is_sent_again(cafe):
    await cafe.start()
    cafe.env.inject_error("POST", f"/channels/{cafe.channel.id}/messages", status=503)
    await cafe.resign(cafe.bob)
    await cafe.env.advance_time(HOUR)
    assert sum("wins the match" in message.content for message in cafe.channel.history()) == 1


async def test_an_expired_interaction_still_moves_and_shows_the_board(cafe):
    await cafe.start()
    player, board = await cafe.mover(), await cafe.draft()
    with simulator.held_interactions(cafe.env.bot) as held:
        await player.click(board, label="Confirm")
    await cafe.env.advance_time(10)
    before = len(cafe.env.http_requests)
    simulator.deliver(cafe.env, held)
    await cafe.env.settle()
    assert moves(await cafe.board())
    assert await rolls(cafe) == 2
    assert [r.path.split("/")[1] for r in cafe.env.http_requests[before:]] == [
        "interactions",
        "channels",
    ]


async def test_when_the_house_raises_the_move_is_kept_and_it_tries_again(
    cafe, rig, monkeypatch, errors
):
    rig((3, 1), (4, 2))
    await cafe.command(cafe.alice, "play")
    with monkeypatch.context() as broken:
        broken.setattr(house, "choose", fail)
        await cafe.tap_turn()
        assert "house is taking longer" in (await cafe.board()).content
    assert "house job for number 1" in errors.take()
    await cafe.env.advance_time(60)
    assert "rolled 4-2 and played" in (await cafe.board()).content


async def test_a_bot_stopped_on_the_houses_turn_plays_it_on_starting(cafe, rig, monkeypatch):
    rig((3, 1), (4, 2))
    await cafe.command(cafe.alice, "play")
    board = await cafe.draft()

    async def die(job):
        raise asyncio.CancelledError

    monkeypatch.setattr(cafe.service.house_worker, "run", die)
    await cafe.alice.click(board, label="Confirm")
    assert (await cafe.match()).mover == 1
    await cafe.restart(crash=True)
    assert "rolled 4-2 and played" in (await cafe.board()).content


async def test_a_locked_database_gets_an_apology_and_the_tap_works_later(cafe, monkeypatch, errors):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    await cafe.restart()
    await cafe.start(clock="live")
    player, board = await cafe.mover(), await cafe.draft()
    with cafe.locked_database():
        assert "cannot save" in private(await player.click(board, label="Confirm"))
        await cafe.env.advance_time(300)
    assert "locked by another program" in errors.take()
    await cafe.env.advance_time(60)
    await cafe.tap_turn()
    assert (await rolls(cafe), (await cafe.state()).score) == (2, (0, 0))


async def test_a_lock_that_ends_before_the_deadline_costs_no_time(cafe, monkeypatch, errors):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    await cafe.restart()
    await cafe.start(clock="live")
    await cafe.env.advance_time(80)
    player, board = await cafe.mover(), await cafe.draft()
    with cafe.locked_database():
        assert "cannot save" in private(await player.click(board, label="Confirm"))
        await cafe.env.advance_time(35)
    errors.take()
    await cafe.env.advance_time(30)
    assert (await cafe.state()).score == (0, 0)


async def test_a_card_that_a_restore_lost_cannot_accept_the_next_challenge(cafe):
    lost = (await cafe.command(cafe.alice, "challenge")).response
    cafe.sql("DELETE FROM matches")
    cafe.sql("DELETE FROM sqlite_sequence")
    await cafe.command(cafe.bob, "challenge")
    assert "no longer open" in private(await cafe.carol.click(lost, label="Accept"))
    assert (await cafe.match()).status == "offered"


async def test_a_last_board_that_was_not_shown_does_not_send_anyone_to_board(cafe):
    await cafe.start()
    cafe.env.inject_error("*", "/channels/*", status=503, times=None)
    assert answer(await cafe.resign(cafe.bob)).content.endswith("I will try again.")


async def test_a_full_database_takes_nothing_half_way(cafe, errors):
    await cafe.start()
    player, board, before = await cafe.mover(), await cafe.draft(), await cafe.events()
    async with cafe.service.db.transaction() as tx:
        await tx.run("CREATE TABLE ballast (data)")
        await tx.run(
            "CREATE TRIGGER fill AFTER INSERT ON events "
            "BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
        )
        await tx.run("PRAGMA max_page_count = 1")
    match = await cafe.match()
    assert "cannot save" in private(await player.click(board, label="Confirm"))
    assert "disk is full" in errors.take()
    assert (await cafe.events(), await cafe.match()) == (before, match)
    cafe.sql("DROP TRIGGER fill")
    await player.click(board, label="Confirm")
    assert await rolls(cafe) == 2


async def test_an_unexpected_error_gets_an_apology_and_a_traceback_with_the_match(
    cafe, monkeypatch, errors
):
    await cafe.start()
    before = await cafe.events()
    with monkeypatch.context() as broken:
        broken.setattr(tally, "ladders_of", fail)
        assert private(await cafe.resign(cafe.bob)).startswith("Sorry")
    logged = errors.take()
    assert all(part in logged for part in ("Traceback", "out of coffee", "In match 1."))
    assert (await cafe.match()).secret not in logged
    assert await cafe.events() == before, "the last event and the ratings are one transaction"


async def test_one_broken_match_does_not_stop_the_other_clocks(cafe, errors):
    await cafe.start(clock="live", length=1)
    await cafe.start(clock="live", length=1)
    handlers = cafe.service.scheduler.handlers
    tick = handlers["clock"]
    handlers["clock"] = lambda match_id: fail() if match_id == 1 else tick(match_id)
    await cafe.env.advance_time(130)
    assert errors.take().count("clock job for number 1 failed") == 2, "and again after 15 seconds"
    assert (await cafe.match(2)).status == "finished"


async def test_a_board_that_cannot_be_drawn_costs_no_time(cafe, monkeypatch, errors):
    await cafe.start(clock="live")
    player, board = await cafe.mover(), await cafe.draft()
    with monkeypatch.context() as broken:
        broken.setattr(BoardScreen, "post", fail)
        await player.click(board, label="Confirm")
        await cafe.env.advance_time(300)
    assert "out of coffee" in errors.take()
    await cafe.env.advance_time(cafe.job_due("discord") + 110)
    await cafe.tap_turn()
    assert (await rolls(cafe), (await cafe.state()).score) == (3, (0, 0))


async def three_seconds_pass(cafe):
    """While the bot is busy. The simulator then refuses any first response, as Discord would."""
    await asyncio.sleep(0)
    for _ in range(3):
        cafe.env.backend.advance_clock(1.05)
        await asyncio.to_thread(time.sleep, 0.05)


async def test_a_slow_house_is_deferred_while_it_thinks(cafe, rig, monkeypatch):
    rig((3, 1), (4, 2))
    await cafe.command(cafe.alice, "play")
    board, run = await cafe.draft(), cafe.service.house_worker.run

    async def slowly(job):
        await three_seconds_pass(cafe)
        return await run(job)

    monkeypatch.setattr(cafe.service.house_worker, "run", slowly)
    assert (await cafe.alice.click(board, label="Confirm")).acknowledged
    assert "rolled 4-2 and played" in cafe.now(board).content


async def test_a_deferred_command_is_still_public_or_private_as_it_should_be(cafe, monkeypatch):
    ladder_for = standings.ladder_for

    async def slowly(*args):
        await three_seconds_pass(cafe)
        return await ladder_for(*args)

    monkeypatch.setattr(standings, "ladder_for", slowly)
    await cafe.command(cafe.alice, "leaderboard")
    for viewer in (cafe.alice, cafe.bob):
        [message] = cafe.channel.history(viewer=viewer)
        assert "Leaderboard" in message.content
    assert "no such season" in private(await cafe.command(cafe.alice, "leaderboard", season=9))


@pytest.mark.parametrize(
    "name",
    [
        *("@everyone", "**_~|`<@1>`|~_**", "[a](https://a.example)", "discord.gg/abc"),
        *("龍" * 32, "*" * 32, "\u202e```"),
    ],
)
async def test_a_name_is_only_ever_text(cafe, name):
    odd, twin = cafe.join("odd", nick=name), cafe.join("twin", nick=name)
    await cafe.start(odd, twin)
    await cafe.tap_turn()
    await cafe.command(odd, "board", style="text")
    await cafe.command(odd, "matches")
    await cafe.resign(twin)
    for command in ("leaderboard", "stats", "export", "review"):
        assert not answer(await cafe.command(odd, command)).content.startswith("Sorry")
    bodies = [request.json for request in cafe.env.http_requests if isinstance(request.json, dict)]
    sent = [body.get("data", body).get("content", "") for body in bodies]
    assert not any(name in text for text in sent) or name.isalpha()
    assert cafe.pings() == []


async def test_a_challenge_whose_card_never_arrived_is_withdrawn(cafe):
    cafe.env.inject_error("POST", "/interactions/*", status=502)
    assert "did not take" in private(await cafe.command(cafe.alice, "challenge"))
    assert (await cafe.match()).status == "withdrawn"


async def test_if_discord_will_not_say_whether_it_arrived_the_card_is_posted_later(cafe):
    cafe.env.inject_error("*", "*", status=502, times=None)
    await cafe.command(cafe.alice, "challenge")
    cafe.mend()
    await cafe.env.advance_time(20)
    await cafe.bob.click(cafe.channel.last_message, label="Accept")
    assert moves(await cafe.board())


async def test_after_a_long_outage_a_match_is_shown_within_ten_minutes(cafe):
    await cafe.start(clock="live")
    cafe.env.inject_error("*", "*", status=503, times=None)
    await cafe.env.advance_time(3 * HOUR)
    cafe.mend()
    await cafe.env.advance_time(600 + 50)
    assert (await cafe.state()).results, "the reminder got through, and the clock then ran out"
