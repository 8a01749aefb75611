"""Results, warnings and standings say only what is so."""

import re

import pytest

from bot import cli
from tests.support.cafe import answer, private


async def test_the_reminder_says_what_is_really_at_stake(cafe, rig):
    rig((3, 1), (3, 1), (3, 1))
    await cafe.start(clock="live", length=7)
    await cafe.env.advance_time(100)
    assert "and with it this game" in (await cafe.board()).content
    await cafe.env.advance_time(25)
    await cafe.tap_turn()
    await cafe.env.advance_time(100)
    assert "and with it **the whole match**" in (await cafe.board()).content
    await cafe.env.advance_time(25)
    text = (await cafe.board()).content
    assert text.startswith("🏆 **bob** wins the match against **alice** on time.")


async def test_a_first_time_out_that_would_decide_the_match_is_warned_of_too(cafe):
    await cafe.start(clock="live", length=1)
    await cafe.env.advance_time(100)
    assert "**the whole match**" in (await cafe.board()).content


async def test_the_digest_under_the_result_is_the_one_that_verify_checks(cafe, tmp_path, capsys):
    await cafe.start()
    await cafe.tap_turn()
    await cafe.resign(cafe.bob)
    shown = re.search(r"Digest of the plays: `(.*)`", await cafe.details(await cafe.board()))[1]
    record = tmp_path / "match.mat"
    record.write_bytes(cafe.download(answer(await cafe.command(cafe.bob, "export"))))
    assert cli.main(["verify", str(record), "--digest", shown.lower()]) == 0
    said = capsys.readouterr().out
    assert f"Digest: {shown}" in said
    assert "Not proven: the names" in said
    assert "Not proven: that these are the plays" not in said
    assert cli.main(["verify", str(record), "--digest", "AAAA-AAAA-AAAA-AAAA"]) == 1


async def test_one_roll_is_not_all_the_rolls(cafe):
    await cafe.quick_match(cafe.alice, cafe.bob)
    told = private(await cafe.alice.click(await cafe.board(), label="Check dice"))
    assert "the one roll follows" in told


async def new_season(cafe):
    asked = await cafe.command(cafe.manager, "settings", new_season=True)
    await cafe.manager.click(asked.response, label="Start the new season")


async def test_a_closed_season_invites_nobody_and_a_veteran_is_not_a_newcomer(cafe):
    await cafe.rated_match(cafe.alice, cafe.bob)
    await new_season(cafe)
    old = answer(await cafe.command(cafe.carol, "leaderboard", season=1)).content
    assert "**alice**" in old
    assert "join" not in old
    stats = answer(await cafe.command(cafe.alice, "stats")).content
    assert "No match against a person in season 2 yet" in stats


async def test_there_is_no_medal_without_a_win(cafe):
    await cafe.rated_match(cafe.alice, cafe.bob)
    ladder = answer(await cafe.command(cafe.carol, "leaderboard")).content
    assert "🥇 **alice**" in ladder
    assert "`2` **bob**" in ladder


async def test_a_forgotten_champion_keeps_an_old_seasons_gold(cafe):
    await cafe.rated_match(cafe.alice, cafe.bob)
    await new_season(cafe)
    asked = await cafe.command(cafe.alice, "forget")
    await cafe.alice.click(asked.response, label="Forget me")
    old = answer(await cafe.command(cafe.bob, "leaderboard", season=1)).content
    assert "🥇 **Former player**" in old
    assert "alice" not in old


async def test_nobody_is_compared_with_themselves(cafe):
    await cafe.rated_match(cafe.alice, cafe.bob)
    told = private(await cafe.command(cafe.alice, "stats", versus=cafe.alice))
    assert "two different players" in told


async def test_a_match_with_no_moves_does_not_count_as_reviewed(cafe):
    await cafe.quick_match(cafe.alice, cafe.bob)
    assert "nothing to review" in private(await cafe.command(cafe.alice, "review"))
    assert "reviewed" not in answer(await cafe.command(cafe.alice, "stats")).content
    assert cafe.sql("SELECT count(*) FROM error_totals") == [(0,)]


@pytest.mark.parametrize("game", ["portes", "plakoto"])
async def test_a_greek_match_has_no_english_and_the_house_has_its_article(cafe, rig, game):
    cafe.locales.everyone = cafe.locales.guild = "el"
    rig((2, 1), (6, 5), (2, 1), start="6x2 5 4 2 | 6x5 5x5", game=game)
    await cafe.command(cafe.alice, "play", game=game, length=1)
    seen = []

    async def turn(match_id):
        board = await cafe.board()
        seen.extend([board.content, *(b.label for row in board.components for b in row.children)])
        await cafe.tap_turn()

    await cafe.play_out(turn=turn)
    text = "\n".join([*seen, (await cafe.board()).content])
    assert "Ο **Καφετζής (μέτριος)** έφερε" in text
    assert "/έξω" in text
    assert set(re.findall("[a-z]{3,}", re.sub("`.*?`", "", text))) <= {"alice", "rules"}
