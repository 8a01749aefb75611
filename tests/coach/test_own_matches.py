"""Matches that people bring as files."""

import pytest

from bot.clock import DAY
from bot.service import Refusal, challenges, sharing
from bot.service.pairing import Person
from bot.service.reviews import importing, queueing
from tests.support.cafe import answer, buttons, labels, private
from tests.support.coached import slips, tap
from tests.support.match_file import MATCH, bring, take_side, to_length


async def test_a_file_is_reviewed_for_the_side_chosen_even_after_a_restart(cafe):
    asked = await bring(cafe, cafe.alice)
    assert "first to 17 · unfinished" in private(asked)
    assert labels(answer(asked)) == ["Maria", "Nikos"]
    await cafe.restart()
    reviewed = await take_side(cafe.alice, asked, "Nikos")
    summary = private(reviewed)
    assert "⚪ **Maria**" in summary
    assert "⚫ **alice**" in summary
    assert "stops before the end" in summary
    assert labels(answer(reviewed)) == ["Worst decisions", "Mistakes: Maria", "Replay"]
    worst = await cafe.alice.click(answer(reviewed), label="Worst decisions")
    assert "**alice** passed" in private(worst)

    listed = await cafe.command(cafe.alice, "history")
    assert "Maria · Backgammon\u00a00–1 · unfinished · from a file" in private(listed)
    opened = await cafe.alice.click(listed.response, label="#1")
    last = await tap(cafe.alice, opened, "Last")
    assert "**Maria**" in last.content
    assert not [label for label in labels(last) if "Share" in label]
    puzzle = await cafe.command(cafe.alice, "puzzle")
    assert "match 1" in private(puzzle)


@pytest.mark.slow
async def test_nobody_else_learns_of_it_and_no_figure_counts_it(cafe):
    await take_side(cafe.alice, await bring(cafe, cafe.alice), "Maria")
    for other in (cafe.bob, cafe.manager):
        refused = await cafe.command(other, "review", match="1")
        assert private(refused) == private(await cafe.command(other, "review", match="99"))
        with pytest.raises(Refusal, match="import-gone"):
            await cafe.call(importing.take_side, 1, other.id, 1)
    listed = await cafe.command(cafe.bob, "history", member=cafe.alice)
    assert "no finished match" in private(listed)
    for table in ("results", "standings", "error_totals"):
        assert cafe.sql(f"SELECT * FROM {table}") == []
    assert cafe.sql("SELECT * FROM players WHERE guild_id = ?", cafe.guild.id) == []


async def test_it_has_no_record_rematch_or_link_and_export_passes_over_it(cafe, rig):
    await slips(cafe, rig)
    await bring(cafe, cafe.alice)
    await cafe.call(importing.take_side, 2, cafe.alice.id, 0)
    assert "came from a file" in private(await cafe.command(cafe.alice, "export", match="2"))
    assert answer(await cafe.command(cafe.alice, "export")).attachments[0].filename == "match-1.mat"
    with pytest.raises(Refusal, match="imported-is-private"):
        await cafe.call(sharing.choose, 2, cafe.alice.id, linked=True)
    with pytest.raises(Refusal, match="imported-is-private"):
        await cafe.call(challenges.rematch, 2, Person(cafe.alice.id, "alice"))


@pytest.mark.slow
async def test_the_same_match_makes_no_copy_and_can_change_sides(cafe):
    await take_side(cafe.alice, await bring(cafe, cafe.alice), "Maria")
    again = await bring(cafe, cafe.alice, f'; [Site "Elsewhere"]\n{MATCH}'.encode("utf-16"))
    assert "it is match 1" in private(again)
    assert "⚫ **alice**" in private(await take_side(cafe.alice, again, "Nikos"))
    assert cafe.sql("SELECT count(*) FROM matches") == [(1,)]
    own = "SELECT played FROM decisions JOIN players p ON p.id = player_id WHERE user_id"
    assert ("pass",) in cafe.sql(own)
    assert ("double",) not in cafe.sql(own)


async def test_a_person_brings_so_many_a_day_and_the_oldest_makes_room(cafe, monkeypatch):
    monkeypatch.setattr(importing, "MOST_A_DAY", 2)
    monkeypatch.setattr(importing, "MOST_KEPT", 2)
    first = await bring(cafe, cafe.alice, MATCH.replace("Maria", "Oldest"))
    await bring(cafe, cafe.alice, to_length(5))
    assert "2 files a day" in private(await bring(cafe, cafe.alice, to_length(7)))
    cafe.sql("UPDATE matches SET offered_at = offered_at - ?", DAY)
    assert "oldest file, match 1" in private(await bring(cafe, cafe.alice, to_length(7)))
    assert cafe.sql("SELECT id FROM matches") == [(2,), (3,)]
    assert cafe.sql("SELECT * FROM players WHERE name = 'Oldest'") == []
    assert "no longer have that match" in private(await take_side(cafe.alice, first, "Oldest"))


async def test_a_large_file_is_refused_before_it_is_fetched(cafe, monkeypatch):
    monkeypatch.delattr("discord.Attachment.read")
    refused = await bring(cafe, cafe.alice, b" " * (importing.LARGEST_FILE + 1))
    assert "up to 250 kB" in private(refused)


async def test_any_other_file_gets_its_cause_and_line_in_the_persons_language(cafe, monkeypatch):
    illegal = MATCH.replace("13/9", "13/8")
    assert "line 5: that play is against" in private(await bring(cafe, cafe.alice, illegal))
    assert "not text" in private(await bring(cafe, cafe.alice, b"\x89PNG\0" + bytes(range(256))))
    monkeypatch.setattr(importing, "MOST_TURNS", 3)
    assert "up to 3 turns" in private(await bring(cafe, cafe.alice))
    cafe.locales.users[cafe.bob.id] = "el"
    assert "γραμμή 5: αυτή η κίνηση" in private(await bring(cafe, cafe.bob, illegal))
    assert cafe.sql("SELECT * FROM players") == []


async def test_a_file_cannot_ask_about_a_position_that_its_owner_is_playing(cafe, rig, monkeypatch):
    monkeypatch.setattr(importing, "_COMMON_TURNS", 1)
    rig((3, 1), (4, 2))
    await cafe.start()
    await cafe.alice.slash(await cafe.place(), "move", play="13/9")
    assert "on your board in match 1" in private(await bring(cafe, cafe.bob))
    assert "Which side" in private(await bring(cafe, cafe.carol))


async def test_names_from_a_file_stay_text(cafe):
    asked = await bring(cafe, cafe.alice, MATCH.replace("Nikos", "@everyone_*x*"))
    await cafe.call(importing.take_side, 1, cafe.alice.id, 0)
    for text in (private(asked), private(await cafe.command(cafe.alice, "history"))):
        assert "@\u200beveryone\\_\\*x\\*" in text


@pytest.mark.slow
async def test_forgetting_deletes_it_whole_with_its_names(cafe):
    await take_side(cafe.alice, await bring(cafe, cafe.alice), "Maria")
    await bring(cafe, cafe.alice, to_length(5))
    asked = await cafe.command(cafe.alice, "forget")
    assert "The 2 matches that you brought" in private(asked)
    await cafe.alice.click(asked.response, custom_id=buttons(asked.response)[0].custom_id)
    for table in ("imports", "matches", "events", "reviews", "decisions", "players"):
        assert cafe.sql(f"SELECT * FROM {table}") == []


async def test_a_record_from_export_can_be_brought_by_anyone(cafe, rig):
    await slips(cafe, rig)
    record = cafe.download(answer(await cafe.command(cafe.alice, "export")))
    assert labels(answer(await bring(cafe, cafe.carol, record))) == ["alice", "bob"]
    await cafe.call(importing.take_side, 2, cafe.carol.id, 1)
    listed = private(await cafe.command(cafe.carol, "history"))
    assert "alice · Portes\u00a00–0 · lost by forfeit · from a file" in listed


async def test_sides_cannot_change_under_a_review(cafe):
    await bring(cafe, cafe.alice)
    await cafe.call(importing.take_side, 1, cafe.alice.id, 0)
    with queueing.admitted(cafe.service, cafe.alice.id), pytest.raises(Refusal, match="in-review"):
        await cafe.call(importing.take_side, 1, cafe.alice.id, 1)
