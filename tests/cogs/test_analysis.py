import re

import pytest

from bot import house, records
from tests.support.cafe import answer, labels, private


async def a_blunder_and_a_good_play(cafe, rig):
    rig((3, 1), (6, 1))
    await cafe.start()
    await cafe.command(cafe.alice, "move", play="6/3 6/5")
    await cafe.command(cafe.bob, "move", play="13/7 8/7")
    await cafe.resign(cafe.bob)


async def test_a_spectator_gets_error_rates_luck_a_chart_and_the_worst_decision(cafe, rig):
    await a_blunder_and_a_good_play(cafe, rig)
    opened = await cafe.carol.click(cafe.channel.last_message, label="Review")
    summary = private(opened)
    assert re.search(r"\*\*alice\*\*\nError rate \*\*\d{3}\.\d\*\* \(beginner\)", summary)
    assert re.search(r"\*\*bob\*\*\nError rate .* in one decision\nLuck \*\*[+-]\d+%", summary)
    assert "Portes: judged by" in summary
    assert "**alice** won by forfeit" in summary
    assert "In game 1, **bob** resigned the match." in summary
    assert cafe.picture(answer(opened)).size == (720, 400)
    assert any("Going over" in repr(request.json) for request in cafe.env.http_requests)

    await cafe.carol.click(opened.response, label="Worst decisions")
    page = answer(opened)
    assert "Played: **6/5 6/3**\n🟦 Best: **8/5 6/5**" in page.content
    assert "The better play makes point 5." in page.content
    assert labels(page) == ["Summary", "Try again", "Share"]


async def test_a_review_is_computed_once_and_counts_once_in_stats(cafe, rig, monkeypatch):
    await a_blunder_and_a_good_play(cafe, rig)
    first, second = await cafe.together(
        *(cafe.command(m, "review") for m in (cafe.alice, cafe.bob))
    )
    monkeypatch.delattr(house, "judge_turn")
    await cafe.restart()
    assert (
        private(first)
        == private(second)
        == private(await cafe.command(cafe.carol, "review", match="#1"))
    )
    assert (
        "(beginner) in one reviewed match"
        in answer(await cafe.command(cafe.alice, "stats")).content
    )


@pytest.mark.parametrize("game", ["plakoto", "fevga"])
async def test_our_own_network_gives_hints_and_reviews_and_is_named_as_the_judge(cafe, game):
    await cafe.command(cafe.alice, "play", game=game)
    for _ in range(5):
        await cafe.tap_turn()
    assert "`2`" in private(await cafe.hint(cafe.alice))
    await cafe.resign(cafe.alice)
    opened = await cafe.command(cafe.alice, "review")
    assert "our own network" in private(opened)
    await cafe.alice.click(opened.response, label="Worst decisions")
    assert "better play" in private(opened)


async def test_a_match_with_no_moves_has_nothing_to_review(cafe):
    await cafe.quick_match(cafe.alice, cafe.bob)
    assert "nothing to review" in private(await cafe.command(cafe.bob, "review"))


async def test_nothing_evaluates_or_reveals_a_match_between_people_until_it_is_over(cafe):
    await cafe.start()
    assert "only for matches against the house" in private(
        await cafe.command(await cafe.mover(), "hint")
    )
    for command in ("review", "export"):
        assert "not been played to its end" in private(
            await cafe.command(cafe.bob, command, match="1")
        )
        assert "no finished match" in private(await cafe.command(cafe.bob, command))


async def test_a_hint_is_private_and_does_not_erase_a_loss(cafe, rig):
    rig((3, 1))
    await cafe.command(cafe.alice, "play")
    hint = private(await cafe.hint(cafe.alice))
    assert re.search(r"`1` \*\*8/5 6/5\*\* · wins 5\d%\n-# gammon: 1\d% for", hint)
    assert "`3`" in hint
    await cafe.resign(cafe.alice)
    assert "casual: **alice** 0–1" in answer(await cafe.command(cafe.alice, "leaderboard")).content
    assert await cafe.standings_equal_a_rebuild()


async def test_a_hint_asks_first_and_keeps_a_win_off_the_leaderboard(cafe, rig):
    rig((2, 1), start="3 2 | 6x15")
    await cafe.command(cafe.alice, "play", length=1)
    asked = await cafe.command(cafe.alice, "hint")
    assert "winning this match will not count" in private(asked)
    await cafe.alice.click(asked.response, label="Keep playing")
    assert not (await cafe.match()).assisted
    await cafe.hint(cafe.alice)
    assert "best plays" in private(await cafe.command(cafe.alice, "hint")), "it asks only once"
    await cafe.play_out()
    assert "the win stays off the leaderboard" in (await cafe.board()).content
    assert "casual" not in answer(await cafe.command(cafe.alice, "leaderboard")).content


async def test_export_attaches_the_last_match_or_a_chosen_one(cafe, rig):
    await a_blunder_and_a_good_play(cafe, rig)
    await cafe.quick_match(cafe.alice, cafe.carol, game="fevga")
    assert answer(await cafe.command(cafe.alice, "export")).attachments[0].filename == "match-2.mat"
    [choice] = await cafe.alice.autocomplete(cafe.channel, "export", "match", "BOB")
    text = cafe.download(
        answer(await cafe.command(cafe.alice, "export", match=choice["value"]))
    ).decode()
    assert (await cafe.match()).secret in text
    assert records.verify(text).state.score == (2, 0)


async def test_a_private_match_is_nobody_elses_to_see(cafe):
    await cafe.alice.user.slash("play")
    asked = await cafe.alice.user.slash("resign")
    await cafe.alice.user.click(asked.response, label="Resign match")
    assert answer(await cafe.alice.user.slash("export")).attachments
    assert "no such match" in private(await cafe.bob.user.slash("export", match="1"))


async def test_the_dice_button_notices_a_tampered_match(cafe):
    await cafe.start()
    await cafe.tap_turn()
    await cafe.resign(cafe.bob)
    cafe.sql("UPDATE matches SET salt = 'another'")
    cafe.locales.users[cafe.alice.id] = "el"
    said = private(await cafe.alice.click(await cafe.board(), label="Check dice"))
    assert "❌" in said
    assert re.findall("[a-z]+", said) == ["bot"], "the cause, in English, goes to the log"


async def test_a_win_by_a_lucky_roll_after_a_poor_play_is_put_down_to_the_dice(cafe, rig):
    rig((2, 1), (2, 1), (6, 6), start="6x2 2 1 | 2x4")
    await cafe.start(length=1)
    await cafe.command(cafe.alice, "move", play="6/3")
    await cafe.command(cafe.bob, "move", play="2/off 2/1")
    assert "**alice** won on the dice" in private(await cafe.command(cafe.bob, "review"))


async def test_resigning_a_lost_game_still_gets_a_verdict_on_the_dice(cafe, rig):
    rig((2, 1), (2, 1), (6, 6), (2, 1), start="6x4 5 2 1 | 3x2 2x4")
    await cafe.start(length=1)
    for player, play in ((cafe.alice, "5/2"), (cafe.bob, "2/off 3/2")):
        await cafe.command(player, "move", play=play)
    await cafe.resign(cafe.bob)
    assert "**alice** won on the dice" in private(await cafe.command(cafe.bob, "review"))


async def test_in_a_race_the_reason_is_never_a_point(cafe, rig):
    rig((4, 3), start="10x2 8x2 6x4 5 4x3 3x3 | 7x3 6x4 5x4 4x4")
    await cafe.start()
    await cafe.command(cafe.alice, "move", play="6/2 5/2")
    await cafe.resign(cafe.bob)
    opened = await cafe.command(cafe.bob, "review")
    await cafe.bob.click(opened.response, label="Mistakes: alice")
    assert "The better play brings more checkers home" in private(opened)


async def test_a_hint_asked_for_at_another_table_asks_first(cafe):
    await cafe.start()
    await cafe.command(cafe.carol, "play")
    asked = await cafe.carol.slash(await cafe.place(1), "hint")
    assert not (await cafe.match(2)).assisted
    await cafe.carol.click(asked.response, label=labels(asked.response)[0])
    await cafe.carol.click(asked.response, label="Show the hint")
    assert "best plays in match 2" in private(asked)
