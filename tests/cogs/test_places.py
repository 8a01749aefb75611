"""Threads, channels and permissions, and what moderators do to them."""

import pytest

from bot.clock import DAY
from tests.support.cafe import answer, moves, private


@pytest.mark.parametrize("permission", ["create_public_threads", "send_messages_in_threads"])
async def test_without_thread_rights_the_match_plays_in_the_channel(cafe, permission):
    await cafe.deny(**{permission: True})
    await cafe.start()
    assert not cafe.channel.threads
    assert moves(cafe.channel.last_message)


async def test_so_it_does_when_the_server_has_too_many_threads(cafe):
    cafe.env.inject_error("POST", "*/threads", status=400, code=160006)
    await cafe.start()
    assert moves(cafe.channel.last_message)


async def test_a_match_started_in_a_thread_stays_there(cafe):
    await cafe.start()
    thread = await cafe.place()
    await cafe.carol.slash(thread, "play")
    assert (await cafe.match(2)).place == thread.id


async def test_and_moves_to_the_channel_if_that_thread_is_deleted(cafe):
    await cafe.quick_match(cafe.alice, cafe.bob)
    thread = await cafe.place()
    await cafe.carol.slash(thread, "play")
    await cafe.delete(thread.id)
    assert moves(cafe.channel.last_message)


async def test_without_attach_files_the_text_board_is_used(cafe):
    await cafe.start()
    await cafe.deny(attach_files=True)
    await cafe.tap_turn()
    assert "```" in (await cafe.board()).content
    await cafe.env.advance_time(1.6 * DAY)
    assert "```" in (await cafe.board()).content
    assert not (await cafe.board()).attachments


async def test_a_match_goes_on_where_the_bot_may_no_longer_write(cafe):
    await cafe.start()
    await cafe.deny(send_messages=True, send_messages_in_threads=True)
    for _ in range(2):
        await cafe.env.advance_time(600)
        await cafe.tap_turn()
    assert sum((await cafe.state()).rolls) == 3
    assert (await cafe.match()).unseen is None
    assert cafe.job_due("discord") is None


async def test_a_deleted_board_comes_back_with_the_command_or_the_reminder(cafe):
    await cafe.start()
    for bring_back in (cafe.command(cafe.bob, "board"), cafe.env.advance_time(1.6 * DAY)):
        match = await cafe.match()
        await cafe.delete(match.place, await cafe.board_id())
        await bring_back
        assert moves((await cafe.place()).last_message)


@pytest.mark.parametrize("fate", ["deleted", "locked"])
async def test_a_match_moves_to_the_channel_when_its_thread_is_lost(cafe, fate):
    await cafe.start()
    thread_id = (await cafe.match()).thread_id
    await (
        cafe.delete(thread_id) if fate == "deleted" else cafe.change_thread(thread_id, locked=True)
    )
    assert moves(cafe.channel.last_message)
    await cafe.tap_turn()


async def test_so_it_does_when_the_thread_was_locked_unseen(cafe):
    await cafe.start()
    cafe.env.backend.get_thread((await cafe.match()).thread_id).thread_metadata.locked = True
    await cafe.env.advance_time(1.6 * DAY)
    assert moves(cafe.channel.last_message)


async def test_a_tap_in_an_archived_thread_reopens_it_with_a_fresh_board(cafe):
    await cafe.start()
    old = await cafe.board()
    await cafe.change_thread(old.channel.id, archived=True)
    await cafe.tap_turn()
    assert (await cafe.board()).id != old.id
    assert sum((await cafe.state()).rolls) == 2


@pytest.mark.slow
async def test_past_the_cap_on_old_edits_a_fresh_board_is_posted(cafe):
    await cafe.start(clock="none")
    old = await cafe.board()
    cafe.env.inject_error("PATCH", "/channels/*", status=429, code=30046, times=None)
    await cafe.env.advance_time(30 * DAY + 10)
    assert (await cafe.board()).id != old.id
    assert "unrated" in (await cafe.board()).content


async def test_with_its_channel_deleted_a_match_waits_unclocked_until_called_elsewhere(cafe):
    lounge = cafe.guild.create_text_channel("lounge")
    await cafe.start(clock="live")
    await cafe.delete((await cafe.match()).thread_id)
    await cafe.delete(cafe.channel.id)
    asked = len(cafe.env.http_requests)
    await cafe.env.advance_time(3 * DAY)
    assert len(cafe.env.http_requests) - asked < 15
    assert (await cafe.state()).score == (0, 0)

    assert moves(answer(await cafe.alice.slash(lounge, "board")))
    await cafe.env.advance_time(110)
    await cafe.tap_turn()
    assert (await cafe.state()).score == (0, 0)


async def test_someone_left_behind_is_told_of_their_turns_where_they_last_played(cafe, rig):
    rig((3, 1), (4, 2), (6, 5))
    lounge, kitchen = map(cafe.guild.create_text_channel, ("lounge", "kitchen"))
    await cafe.start(clock="live")
    await cafe.delete((await cafe.match()).thread_id)
    await cafe.delete(cafe.channel.id)
    await cafe.bob.slash(lounge, "board")
    assert "**alice** may be unable to see this channel" in (await cafe.board()).content

    await cafe.env.advance_time(3600)
    await cafe.alice.slash(kitchen, "move", play="8/5 6/5")
    await cafe.tap_turn()
    assert f"<@{cafe.alice.id}>, it is your turn in match #1" in kitchen.last_message.content
    await cafe.env.advance_time(125)
    assert (await cafe.state()).score == (0, 2)
    await cafe.alice.slash(kitchen, "board")
    assert (await cafe.match()).place == kitchen.id


@pytest.mark.slow
async def test_a_match_that_can_be_shown_nowhere_ends_unrated(cafe):
    await cafe.start()
    cafe.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    await cafe.env.advance_time(45 * DAY)
    assert (await cafe.match()).status == "abandoned"
    assert cafe.sql("SELECT * FROM jobs") == []


async def test_a_player_who_leaves_the_server_loses_on_time(cafe, rig):
    rig((3, 1))
    await cafe.start(length=1)
    cafe.guild.remove_member(cafe.alice)
    await cafe.env.advance_time(2 * DAY + 10)
    assert "**bob** wins the match against **alice**" in cafe.channel.last_message.content
    assert "1 won, 0 lost" in answer(await cafe.command(cafe.bob, "stats")).content


async def test_another_server_takes_no_moves_and_keeps_its_own_standings(cafe):
    await cafe.quick_match(cafe.alice, cafe.bob)
    await cafe.start()
    elsewhere = cafe.env.create_guild("Elsewhere")
    channel, alice = elsewhere.create_text_channel("general"), elsewhere.add_member(cafe.alice.user)
    assert "no match going" in private(await alice.slash(channel, "resign"))
    assert "bob" not in answer(await alice.slash(channel, "leaderboard")).content


async def test_nobody_loses_on_time_in_a_place_that_their_opponent_chose(cafe, rig):
    rig((3, 1))
    hideout, lounge = map(cafe.guild.create_text_channel, ("hideout", "lounge"))
    await cafe.start(clock="live", length=1)
    await cafe.delete((await cafe.match()).thread_id)
    await cafe.delete(cafe.channel.id)
    await cafe.bob.slash(hideout, "board")
    await cafe.env.advance_time(DAY)
    assert (await cafe.match()).status == "playing"

    assert moves(answer(await cafe.alice.slash(lounge, "board")))
    await cafe.tap_turn()
    await cafe.env.advance_time(DAY)
    assert ((await cafe.match()).status, (await cafe.match()).place) == ("playing", lounge.id)
    board = await cafe.draft()
    await cafe.bob.click(board, label="Undo")
    await cafe.env.advance_time(130)
    assert (await cafe.state()).winner == 0, "once he has tapped there, his clock runs"
