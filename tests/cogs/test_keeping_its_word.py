"""A question holds for the state that it described, and a message for the match as it is now."""

import re

import pytest

from bot import cli
from bot.render import draw_animation
from cogs.screens import replays
from tests.support.cafe import answer, buttons, labels, moves, private


def result_post(cafe):
    return next(m for m in cafe.channel.history() if "wins the match" in m.content)


# Resigning


async def test_a_resignation_that_has_become_rated_is_asked_again_and_says_so(cafe):
    await cafe.start()
    asked = (await cafe.command(cafe.bob, "resign")).response
    assert "moves no rating" in asked.content
    await cafe.play_until(3)
    await cafe.bob.click(asked, label="Resign match")
    assert (await cafe.match()).status == "playing"
    assert "you have not resigned" in asked.content
    assert "This match is rated" in asked.content
    await cafe.bob.click(asked, label="Resign match")
    assert (await cafe.match()).winner == 0


async def test_a_play_that_changes_no_cost_asks_nothing_again(cafe):
    await cafe.start()
    asked = (await cafe.command(cafe.bob, "resign")).response
    await cafe.play_until(1)
    await cafe.bob.click(asked, label="Resign game")
    assert (await cafe.match()).winner is None
    assert (await cafe.state()).score == (2, 0)


# Preferences


@pytest.mark.parametrize("confirm", [True, False])
async def test_todays_choice_about_confirm_holds_on_a_board_drawn_before_it(cafe, rig, confirm):
    await cafe.command(cafe.alice, "board", confirm=not confirm)
    rig((2, 1), start="24 20 | 13x13 12x2")
    await cafe.start()
    await cafe.start(opponent=cafe.carol)
    assert "Saved" in private(await cafe.command(cafe.alice, "board", confirm=confirm))
    board = await cafe.board()
    await cafe.alice.click(board, label=moves(board)[0])
    assert (await cafe.state()).chosen[0] == (not confirm)
    assert ("Confirm" in labels(await cafe.board())) == confirm


async def test_a_refused_board_saves_none_of_its_options(cafe, rig):
    rig((3, 1))
    await cafe.start()
    for _ in range(6):
        await cafe.command(cafe.alice, "board")
    assert "a lot at once" in private(await cafe.command(cafe.alice, "board", style="text"))
    assert cafe.sql("SELECT * FROM preferences") == []


# /move


async def test_move_plays_the_one_match_that_waits_and_names_it(cafe, rig):
    rig((3, 1))
    await cafe.command(cafe.manager, "settings", threads=False)
    await cafe.start(cafe.bob, cafe.alice)
    await cafe.start(cafe.alice, cafe.carol)
    said = answer(await cafe.command(cafe.alice, "move", play="8/5 6/5")).content
    assert said.startswith("#2 ")
    assert (await cafe.state(2)).chosen == (1, 0)


@pytest.mark.parametrize("sent", ["value", "name"])
async def test_each_suggestion_names_its_match_and_plays_there(cafe, rig, sent):
    """Discord sends a suggestion's name instead if it is touched after it was picked."""
    rig((3, 1))
    await cafe.start()
    await cafe.start(opponent=cafe.carol)
    offered = await cafe.alice.autocomplete(cafe.channel, "move", "play", "8/5 6/5")
    assert [each["name"] for each in offered[:2]] == ["#2 carol · 8/5 6/5", "#1 bob · 8/5 6/5"]
    await cafe.command(cafe.alice, "move", play=offered[1][sent])
    assert [(await cafe.state(n)).chosen[0] for n in (1, 2)] == [1, 0]


# Cards and results


async def test_the_small_print_waits_behind_details_and_the_secret_until_the_end(cafe):
    card = (await cafe.command(cafe.alice, "challenge", opponent=cafe.bob)).response
    match = await cafe.match()
    assert card.content.splitlines()[-1].startswith("-# ")
    assert match.dice_hash in card.content.splitlines()[-1]
    assert "Rated" not in card.content
    await cafe.bob.click(card, label="Accept")
    told = private(await cafe.carol.click(card, label="Details"))
    assert "Rated, once each side" in told
    assert match.secret not in told
    await cafe.resign(cafe.bob)
    for post in await cafe.board(), result_post(cafe):
        told = private(await cafe.carol.click(post, label="Details"))
        for part in match.secret, (await cafe.match()).salt, "Digest", "chosen 3 plays":
            assert part in told
            assert part not in post.content


async def test_a_forfeit_is_shown_everywhere_at_the_score_where_it_stood(
    cafe, monkeypatch, tmp_path, capsys
):
    drawn = []
    monkeypatch.setattr(replays, "draw_animation", lambda s: drawn.extend(s) or draw_animation(s))
    await cafe.quick_match(cafe.alice, cafe.bob)
    history = (await cafe.command(cafe.bob, "history")).response
    assert "0–0 · lost by forfeit" in history.content
    replay = answer(await cafe.bob.click(history, label="#1"))
    gif = answer(await cafe.bob.click(replay, label="Share this game"))
    for post in await cafe.board(), result_post(cafe), replay, gif:
        assert "by resignation" in post.content
        assert "The score when it stopped:\n⚪ **alice** 0 – 0 **bob** ⚫" in post.content
        assert "2 points" not in post.content
    assert [banner.score for banner in drawn[-1].banners] == ["0", "0"]
    assert drawn[-1].banners[0].note == "wins by forfeit"

    exported = answer(await cafe.command(cafe.bob, "export"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / exported.attachments[0].filename).write_bytes(cafe.download(exported))
    assert cli.main(re.search("```\nportes (.*)", exported.content)[1].split()) == 0
    assert "Final score: 0-0 (forfeit)." in capsys.readouterr().out


async def test_a_voided_result_is_marked_wherever_it_is_told(cafe):
    await cafe.rated_match(cafe.alice, cafe.bob)
    assert "1500 →" in result_post(cafe).content
    await cafe.command(cafe.bob, "review")
    await cafe.restart()
    asked = await cafe.command(cafe.manager, "manage void", match="1")
    await cafe.manager.click(asked.response, label="Void the result")
    for post in await cafe.board(), result_post(cafe):
        assert post.content.startswith("🚫 **A manager has voided this result.**\n~~")
        assert "→" not in post.content
    history = (await cafe.command(cafe.alice, "history")).response
    assert history.content.endswith("· void")
    replay = answer(await cafe.alice.click(history, label="#1"))
    assert "voided" in replay.content
    await cafe.alice.click(replay, label="Last")
    assert "voided" in cafe.now(replay).content
    assert "🏆" not in cafe.now(replay).content
    assert "voided" in private(await cafe.command(cafe.bob, "review"))


async def test_a_long_name_is_cut_with_an_ellipsis(cafe):
    await cafe.start(opponent=cafe.join("k", nick="Konstantinos Papadopoulos Junior"))
    assert "Konstantinos Papadopoul… ·" in private(await cafe.command(cafe.alice, "matches"))
    assert "**Konstantinos Papado…**" in private(await cafe.command(cafe.bob, "lobby"))


async def test_the_text_board_explains_its_marks_once_it_has_any(cafe, rig):
    rig((3, 1))
    await cafe.command(cafe.alice, "board", style="text")
    await cafe.start()
    assert "+ arrived" not in (await cafe.board()).content
    assert "+ arrived here, - left here" in (await cafe.draft()).content


# The lobby


async def test_one_tap_takes_the_terms_on_show_and_no_others(cafe):
    await cafe.command(cafe.alice, "lobby", queue=True, game="fevga")
    lobby = (await cafe.command(cafe.bob, "lobby", clock="live")).response
    await cafe.command(cafe.alice, "lobby", queue=True, game="plakoto", length=5, rated=False)
    assert "no longer wait" in private(await cafe.bob.click(lobby, label="Play alice"))
    await cafe.bob.click(lobby, label="Refresh")
    await cafe.bob.click(lobby, label="Play alice")
    match = await cafe.match()
    assert (match.status, match.terms[:2], match.clock) == ("playing", ("plakoto", 5), "daily")
    assert match.unrated == "chosen"


async def test_someone_who_comes_back_is_paired_at_once(cafe):
    await cafe.command(cafe.alice, "lobby", queue=True)
    await cafe.command(cafe.alice, "away", days=1)
    lobby = (await cafe.command(cafe.bob, "lobby", queue=True)).response
    assert "· busy" in lobby.content
    assert "Play alice" not in labels(lobby)
    assert "Nobody is paired with you" not in lobby.content
    assert "Nobody is paired with you" in (await cafe.command(cafe.alice, "lobby")).response.content
    await cafe.command(cafe.alice, "away", days=0)
    assert (await cafe.match()).status == "playing"
    assert set(cafe.pings()) == {cafe.alice.id, cafe.bob.id}


@pytest.mark.parametrize("order", [1, -1])
async def test_the_queue_takes_an_open_challenge_whichever_came_first(cafe, order):
    steps = [(cafe.alice, "challenge", {"game": "fevga"}), (cafe.bob, "lobby", {"queue": True})]
    for member, command, options in steps[::order]:
        await cafe.command(member, command, **options)
    match = await cafe.match()
    assert (match.status, match.black.name, match.terms.game) == ("playing", "bob", "fevga")
    assert "**alice** plays **bob**" in cafe.reread(cafe.channel.id, match.thread_id).content
    assert (cafe.bob.id in cafe.pings()) == (order == -1)
    assert cafe.sql("SELECT * FROM seeks") == []


@pytest.mark.parametrize("how", ["queue", "card", "lobby"])
async def test_what_waited_in_a_channel_that_is_now_disallowed_starts_in_an_allowed_one(cafe, how):
    den = cafe.guild.create_text_channel("den")
    if how == "queue":
        await cafe.command(cafe.alice, "lobby", queue=True)
    else:
        card = (await cafe.command(cafe.alice, "challenge")).response
    await cafe.command(cafe.manager, "settings", channel=den)
    if how == "queue":
        await cafe.bob.slash(den, "lobby", queue=True)
    elif how == "card":
        await cafe.bob.click(card, label="Accept")
    else:
        await cafe.bob.click((await cafe.bob.slash(den, "lobby")).response, label="Accept #1")
    match = await cafe.match()
    assert (match.status, match.channel_id) == ("playing", den.id)
    assert match.dice_hash in cafe.reread(den.id, match.thread_id).content
    assert moves(await cafe.board())
    if how != "queue":
        assert f"<#{den.id}>" in card.content
        assert buttons(card) == []
