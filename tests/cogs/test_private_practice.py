"""A private match is shown through its player's own taps, and to nobody else."""

import pytest

from bot import dice
from bot.clock import HOUR
from bot.rules.match import Terms
from bot.service import Refusal, challenges, links, opponent, starting, turns
from bot.service.pairing import Person, Venue
from bot.service.reviews import queueing
from bot.store.reviews import Request
from cogs.plumbing.interactions import reply
from tests.support.cafe import answer, buttons, labels, moves, private
from tests.support.released import tap_posted


@pytest.fixture(autouse=True)
def nothing_reaches_the_channel(cafe):
    yield
    assert [r.path for r in cafe.env.http_requests if r.path.startswith("/channels/")] == []


async def practise(cafe, **options):
    """Its card and its first board."""
    sent = await cafe.command(cafe.alice, "play", private=True, level="beginner", **options)
    return sent.response.message, answer(sent)


async def tap_turn(cafe, board):
    while offered := moves(cafe.now(board)):
        await cafe.alice.click(cafe.now(board), label=offered[0])
    return await cafe.alice.click(cafe.now(board), label="Confirm")


async def play_on_the_page(service, user_id):
    match, state = await service.read(1)
    steps = [step[:2] for step in state.turn().plays()[0].steps]
    await turns.play(service, 1, user_id, match.seq, steps)
    await opponent.replied(service, 1)


async def resign(cafe, what="Resign match"):
    asked = await cafe.command(cafe.alice, "resign")
    return asked.response, await cafe.alice.click(asked.response, label=what)


async def test_it_is_played_to_its_end_and_again_with_nothing_in_public(cafe, rig):
    rig((2, 1), (2, 1), (6, 5), start="6 5 | 6x5 5x5")
    card, board = await practise(cafe, length=1)
    match = await cafe.match()
    assert dice.commitment(match.secret) in card.content
    assert match.salt == str(card.id)
    await tap_turn(cafe, board)
    assert "**alice** wins the match" in cafe.now(board).content
    again = await cafe.alice.click(cafe.now(board), label="Rematch")
    assert (await cafe.match(2)).private
    assert all(m.flags.ephemeral for m in (card, board, again.response.message, answer(again)))
    assert "already begun" in private(await cafe.alice.click(cafe.now(board), label="Rematch"))
    assert cafe.sql("SELECT * FROM standings") == []


async def test_the_salt_is_no_placeholder_that_was_there_before_the_hash(cafe, monkeypatch):
    send = reply.Reply.send

    async def late(self, post, **options):
        await self.defer()
        return await send(self, post, **options)

    monkeypatch.setattr(reply.Reply, "send", late)
    sent = await cafe.command(cafe.alice, "play", private=True)
    match, card = await cafe.match(), sent.followups[-2].message
    assert match.dice_hash in card.content
    assert match.salt == str(card.id)


async def test_the_button_starts_one_even_where_no_public_match_may(cafe):
    await cafe.command(cafe.manager, "settings", channel=cafe.guild.create_text_channel("den"))
    started = await tap_posted(cafe, cafe.alice, "Play", "practice:beginner:fevga")
    assert "**Fevga** · game 1 · first to 1" in private(started)


async def test_its_board_outlives_a_restart_and_its_token(cafe, rig):
    rig((3, 1))
    _, board = await practise(cafe)
    await cafe.restart(down_for=HOUR)
    await tap_turn(cafe, board)
    assert (await cafe.state()).chosen[0] == 1
    assert "**alice** to play" in cafe.now(board).content


async def test_a_dismissed_board_is_called_up_from_any_channel(cafe, rig):
    rig((3, 1))
    _, board = await practise(cafe)
    await cafe.delete(cafe.channel.id, board.id)
    again = await cafe.alice.slash(cafe.guild.create_text_channel("other"), "board")
    assert "**alice** to play **3-1**" in private(again)
    typed = await cafe.command(cafe.alice, "move", play="8/5 6/5")
    assert "**alice** to play" in private(typed)
    assert labels(again.response) == []


@pytest.mark.parametrize("idle", [0, HOUR])
async def test_a_play_on_the_touch_board_shows_at_once_or_else_at_the_next_tap(cafe, rig, idle):
    rig((3, 1), (6, 5), (4, 2))
    _, board = await practise(cafe)
    await cafe.env.advance_time(idle)
    await cafe.call(play_on_the_page, cafe.alice.id)
    if idle:
        assert "to play **3-1**" in cafe.now(board).content
        await cafe.alice.click(board, label=moves(board)[0])
    assert "to play **4-2**" in cafe.now(board).content


async def test_the_touch_boards_rematch_waits_for_its_own_players_salt_and_needs_no_token(cafe):
    await practise(cafe)
    await resign(cafe)
    await cafe.env.advance_time(HOUR)
    await cafe.call(challenges.rematch, 1, Person(cafe.alice.id, "alice"))
    for salter, value in (cafe.bob, 6), (cafe.alice, 7), (cafe.alice, 8):
        await cafe.call(starting.salt, 2, salter.id, value)
    again = await cafe.match(2)
    assert (again.private, again.status, again.salt) == (True, "playing", "7")


async def test_a_new_match_from_its_touch_board_is_private_too(cafe):
    await practise(cafe)
    key = await cafe.call(links.issue, cafe.alice.id, Venue(cafe.guild.id, cafe.channel.id, ""), 1)
    link = await cafe.call(links.redeem, key)
    await cafe.call(starting.with_the_house, link, "en", Terms(), "beginner")
    await cafe.call(starting.salt, 2, cafe.alice.id, 7)
    second = await cafe.match(2)
    assert (second.private, second.status) == (True, "playing")


async def test_a_games_last_picture_stays_and_the_next_game_follows(cafe):
    await practise(cafe, length=5)
    question, tapped = await resign(cafe, "Resign game")
    assert "wins game 1" in question.content
    assert buttons(question) == []
    assert "game 2" in private(tapped)


async def test_nobody_else_finds_it_while_it_runs_or_afterwards(cafe):
    await practise(cafe)
    assert "no match going" in private(await cafe.command(cafe.bob, "board"))
    assert "alice" not in private(await cafe.command(cafe.bob, "lobby"))
    assert "no such match" in private(await cafe.command(cafe.manager, "manage end", match="1"))
    await resign(cafe)
    for command in "review", "export":
        assert "no such match" in private(await cafe.command(cafe.bob, command, match="1"))
    assert "no finished match" in private(await cafe.command(cafe.bob, "review"))
    assert "#1" not in private(await cafe.command(cafe.bob, "history", member=cafe.alice))
    assert "· private" in private(await cafe.command(cafe.alice, "history"))
    assert "Here is match 1" in private(await cafe.command(cafe.alice, "export", match="1"))
    with pytest.raises(Refusal, match="not-yours-to-open"):
        await cafe.call(links.issue, cafe.bob.id, Venue(cafe.guild.id, cafe.channel.id, "en"), 1)


async def test_a_review_that_outlasts_its_command_is_not_announced(cafe):
    await practise(cafe)
    await resign(cafe)
    request = Request(1, cafe.alice.id, cafe.channel.id, "en")
    await cafe.call(queueing.note_request, request, "review-notice", 0)
    await cafe.env.advance_time(1)
    assert cafe.sql("SELECT * FROM review_requests") == []
