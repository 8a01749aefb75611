"""Friends' DMs, group DMs and servers that lack the app, where the bot has only tokens.

The `bot` fixture fails any test in which a channel route is called there.
"""

import asyncio
from copy import copy

import aiohttp
import pytest

from tests.web.client import Clients, free_port, key_in
from tests.wire.playing import Match, answer_to, newcomer, next_taps
from tests.wire.standin.application_routes import BY_A_PERSON, BY_A_SERVER
from tests.wire.standin.calls import EDIT_ORIGINAL, OPEN_DM, RESPOND, SEND
from tests.wire.standin.people import AMONG_FRIENDS
from tests.wire.standin.waiting import until
from tests.wire.standin.world import DM, GROUP_DM, TEXT

A_MOMENT = 0.001
"""For `present_for`, so that someone who has just tapped is soon taken to have left."""
CLOCK_WAITS = "The clock starts once"


@pytest.fixture
async def open_page(bot):
    """Turns the touch board on, and opens it by a board's button."""
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    bot.settings |= {"PORTES_URL": url, "PORTES_LISTEN": f"127.0.0.1:{port}"}
    async with aiohttp.ClientSession() as http:
        clients = Clients(http, url)

        async def as_person(person, board):
            offer = await private_answer(person.tap(board, "Open board"))
            page = await clients.with_key(key_in(offer.components[0]["components"][0]["url"]))
            await page.sent("state")
            return page

        yield as_person
        for client in clients.made:
            await client.leave()


async def private_answer(interaction):
    return await until(lambda: next((m for m in interaction.messages if m.private), None))


async def showing(interaction, label):
    return await until(lambda: next((m for m in interaction.messages if label in m.buttons), None))


async def offer(api, bot, kind=DM, **terms):
    """White has installed the app. Black has no commands."""
    white, black = newcomer(api), newcomer(api)
    terms = {"length": 1, "game": "portes", "clock": "daily"} | terms
    asked = white.slash(api.admin.add_chat(white, kind), "challenge", **terms)
    match = Match(api, bot, await showing(asked, "Accept"), white, black)
    await until(lambda: bot.sql("SELECT 1 FROM postings WHERE card_id = ?", int(match.card.id)))
    return match


async def begin(api, bot, kind=DM, **terms):
    match = await offer(api, bot, kind, **terms)
    match.players[1].tap(match.card, "Accept")
    await match.begun()
    await noted(bot, match)
    return match


async def noted(bot, match):
    """Until the bot has had Discord's answer about the board, and so knows its id."""
    query = "SELECT board_id FROM postings WHERE match_id = ?"
    await until(lambda: bot.sql(query, match.id) == [int((match.final_board or match.board).id)])


async def resign(match, player, what):
    """By buttons. A full keypad leaves Resign to the Options."""
    options = await showing(player.tap(match.board, "Options"), "Resign")
    player.tap(options, "Resign")
    await until(lambda: what in options.buttons)
    player.tap(options, what)


async def ask_for_dms(person, card):
    return await private_answer(person.tap(card, "DM me my turns"))


def dms_to(api, person):
    return api.world.messages_in(api.channels.dm_with(person.id))


def clock_runs(bot, match):
    return bot.sql("SELECT unseen FROM matches WHERE id = ?", match.id) == [None]


async def test_friends_finish_a_match_in_their_dm_across_a_restart_and_play_again(api, bot):
    await bot.start()
    command = api.application.command("challenge")
    assert BY_A_PERSON in command["integration_types"]
    assert AMONG_FRIENDS in command["contexts"]
    assert "tick User Install" not in bot.log
    match = await begin(api, bot)
    white, friend = match.players
    await match.take_turn()
    await match.draft()
    assert await bot.stop() == 0
    api.interactions.age_tokens()

    await bot.start()
    await match.play_out()
    await noted(bot, match)
    result = match.final_board
    assert {message.channel for message in match.messages} == {match.card.channel}

    again = Match(api, bot, await showing(friend.tap(result, "Rematch"), "Accept"), white, friend)
    await until(lambda: bot.sql("SELECT 1 FROM postings WHERE card_id = ?", int(again.card.id)))
    white.tap(again.card, "Accept")
    await again.begun()
    await noted(bot, again)
    await again.take_turn()
    await resign(again, friend, "Resign match")
    second = await until(lambda: again.final_board)
    (winner,) = bot.sql("SELECT winner FROM matches WHERE id = ?", match.id)
    # Whoever offers a rematch is its White.
    assert f"** {winner} – {2 - winner} **" in second.content
    assert bot.sql("SELECT won FROM results") == []
    assert "→" not in result.content + second.content
    review = await private_answer(friend.tap(second, "Review"))
    await until(lambda: review.attachments)

    options = await showing(friend.tap(second, "Options"), "Forget me")
    friend.tap(options, "Forget me")
    await until(lambda: "Cancel" in options.buttons)
    friend.tap(options, "Forget me")
    await until(lambda: "I no longer know you" in options.content)
    assert bot.sql("SELECT id FROM players WHERE user_id = ?", int(friend.id)) == []
    assert [call for call in api.calls if call.status and call.status >= 400] == []


async def test_a_third_member_of_a_group_can_watch_but_not_act(api, bot, open_page):
    await bot.start()
    match, third = await begin(api, bot, GROUP_DM), newcomer(api)
    await match.draft()
    events, buttons = match.events, match.board.buttons
    for label in "Confirm", "Undo", "Resign":
        refusal = await private_answer(third.tap(match.board, label))
        assert "You are not playing" in refusal.content
    options = await showing(third.tap(match.board, "Options"), "Forget me")
    assert "Resign" not in options.buttons

    called_up = await answer_to(third.tap(match.card, "Show board"))
    assert (called_up.private, called_up.buttons) == (False, buttons)
    page = await open_page(third, called_up)
    assert "You are not playing" in await page.refusal("resign")
    assert match.events == events

    await resign(match, match.mover, "Resign match")
    result = await until(lambda: match.final_board)
    assert "not playing" in (await private_answer(third.tap(result, "Rematch"))).content
    assert bot.sql("SELECT id FROM matches") == [match.id]


async def test_careless_taps_and_typed_commands_leave_one_board_at_the_foot(api, bot):
    await bot.start(present_for=A_MOMENT)
    match = await begin(api, bot, length=5)
    (white, _), chat = match.players, match.card.channel

    async def has_one_board():
        def public():
            return [message for message in api.world.messages_in(chat) if not message.private]

        await until(lambda: match.boards == public()[-1:])
        await noted(bot, match)

    early, mover = copy(match.board), match.mover
    await match.draft()
    seen = copy(match.board)
    for _ in range(2):
        mover.tap(seen, "Confirm")
    await until(lambda: match.mover is not mover)
    await has_one_board()
    assert match.events.count("played") == 1

    await private_answer(mover.tap(early, next_taps(early)[0]))
    await has_one_board()
    await answer_to(white.slash(chat, "board"))
    await has_one_board()

    while match.mover is not white:
        await match.take_turn()
        await has_one_board()
    await match.draft()
    play = match.board.content.split("Your play: **")[1].split("**")[0].replace("\\", "")
    played = match.events.count("played")
    moved = await answer_to(white.slash(chat, "move", play=play))
    assert (moved.private, match.events.count("played") > played) == (False, True)
    await has_one_board()

    await resign(match, white, "Resign game")
    await until(lambda: "game 2" in match.board.content.lower())
    await has_one_board()
    [picture] = [m for m in match.messages if "🏁" in m.content and not m.buttons]
    assert picture.attachments

    practice = white.slash(chat, "play", length=1)
    await until(lambda: any(map(next_taps, practice.messages)))
    assert all(message.private for message in practice.messages)


async def test_a_server_that_lacks_the_app_is_a_chat_and_may_keep_it_private(api, bot):
    await bot.start()
    match = await begin(api, bot, TEXT)
    white, friend = match.players
    await match.take_turn()
    assert match.board.channel is match.card.channel
    assert bot.sql("SELECT id FROM guilds WHERE id = ?", int(match.card.channel.server.id)) == []

    for player in match.players:
        player.rights.use_external_apps = False
    await match.take_turn()
    refusal = await answer_to(white.slash(match.card.channel, "challenge"))
    assert "only you would see" in refusal.content
    await resign(match, friend, "Resign match")
    await until(lambda: match.final_board)


async def test_a_tap_shows_what_happened_while_no_token_lived(api, bot, open_page):
    await bot.start({"offer": 2})
    match = await begin(api, bot)
    first, second = match.mover, match.waiter
    page = await open_page(first, match.board)
    await page.play()
    await until(lambda: match.mover is second)

    page = await open_page(second, match.board)
    stall = api.faults.stall(route=EDIT_ORIGINAL)
    lapsed = await offer(api, bot, clock="live")
    api.interactions.age_tokens()
    stall.end()
    stale = copy(match.board)
    await page.play()
    await until(lambda: match.events.count("played") >= 2 and lapsed.status == "expired")
    await page.leave()
    assert (match.board.buttons, "Accept" in lapsed.card.buttons) == (stale.buttons, True)

    second.tap(match.board, "Options")
    await until(lambda: match.board.buttons != stale.buttons)
    lapsed.players[1].tap(lapsed.card, "Accept")
    await until(lambda: "Nobody took up" in lapsed.card.content and not lapsed.card.buttons)

    withdrawn = await offer(api, bot)
    seen = copy(withdrawn.card)
    withdrawn.players[0].tap(seen, "Withdraw")
    await until(lambda: not withdrawn.card.buttons)
    refusal = await private_answer(withdrawn.players[1].tap(seen, "Accept"))
    assert ("no longer open" in refusal.content, withdrawn.card.buttons) == (True, {})


async def test_a_slow_redraw_does_not_leave_the_board_a_step_behind(api, bot):
    await bot.start()
    match = await begin(api, bot)
    await until(lambda: not match.is_being_shown)
    mover, untouched = match.mover, dict(match.board.buttons)
    # Two taps cross, so the bot draws the board once more.
    late = api.faults.hold_answer(route=RESPOND, times=1)
    slow = api.faults.stall(route=EDIT_ORIGINAL, times=1)
    seen = copy(match.board)
    label = await match.tap(seen)
    second = mover.tap(seen, label)
    await until(lambda: any(call.token == second.token and call.status for call in api.calls))
    late.end()
    await until(lambda: slow.struck)

    mover.tap(match.board, "Undo")
    await until(lambda: match.board.buttons == untouched)
    await asyncio.sleep(0.2)
    slow.end()
    await until(lambda: slow.struck[0].status)
    await until(lambda: match.board.buttons == untouched)


async def test_a_clock_runs_only_for_someone_who_has_seen_their_turn_or_was_told(api, bot):
    await bot.start(present_for=A_MOMENT)
    match = await begin(api, bot)
    assert "once its player has seen it" in match.card.content
    first, second = match.mover, match.waiter
    await match.take_turn()
    await noted(bot, match)
    waiting = first.tap(match.board, "Options")
    await private_answer(waiting)
    assert (CLOCK_WAITS in match.board.content, clock_runs(bot, match)) == (True, False)
    assert [call for call in api.calls if call.route == OPEN_DM] == []
    second.tap(match.board, "Options")
    await until(lambda: clock_runs(bot, match) and "Time runs out" in match.board.content)

    told = await offer(api, bot)
    for player in told.players:
        assert "I will tell you by DM" in (await ask_for_dms(player, told.card)).content
    told.players[1].tap(told.card, "Accept")
    await told.begun()
    first, second = told.mover, told.waiter
    await told.draft()
    greetings = len(dms_to(api, second))
    await told.tap()
    [message] = await until(lambda: dms_to(api, second)[greetings:])
    assert f"Your turn against **{first.name}**" in message.content
    await until(lambda: clock_runs(bot, told) and "Time runs out" in told.board.content)

    api.channels.close_dms(first.id)
    while told.mover is second:
        await told.take_turn()
    wanted = "SELECT turn_dms FROM preferences WHERE user_id = ?"
    await until(lambda: not any(bot.sql(wanted, int(first.id))))
    assert (CLOCK_WAITS in told.board.content, clock_runs(bot, told)) == (True, False)
    assert [call.route for call in api.calls if call.status == 403] == [SEND]
    assert "will not let me DM you" in (await ask_for_dms(first, told.card)).content

    live = await offer(api, bot, clock="live")
    challenger, friend = live.players
    await ask_for_dms(challenger, live.card)
    friend.tap(live.card, "Accept")
    await until(lambda: "is starting" in dms_to(api, challenger)[-1].content)


async def test_with_user_install_off_the_commands_still_sync_and_the_log_says_what_to_tick(
    api, bot
):
    api.application.installs = {BY_A_SERVER}
    await bot.start()
    challenge = api.application.command("challenge")
    assert BY_A_PERSON not in challenge["integration_types"]
    assert AMONG_FRIENDS not in challenge["contexts"]
    assert "tick User Install" in bot.log
