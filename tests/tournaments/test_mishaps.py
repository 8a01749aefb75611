"""Check-in, no-shows, people who go, lost messages, and the pace."""

from bot.clock import ARRIVAL, CLOCKS, DAY
from bot.service import privacy, reach
from bot.service.tournaments import directing, results, starting
from tests.support.cafe import private
from tests.support.cup import Cup


async def arrive(cup, match, side):
    await cup.member(match.players[side]).click(await cup.cafe.board(match.id), label="I'm here")


async def test_a_live_tournament_starts_without_those_who_do_not_check_in(cafe):
    cup = await Cup.create(cafe, [cafe.alice, cafe.bob], clock="live", start="in 1h")
    await cafe.env.advance_time(3600 - starting.CHECK_IN + 1)
    [call] = cup.said("time to check in")
    assert cafe.pings() == [cafe.alice.id, cafe.bob.id]
    for member in cafe.alice, cafe.carol:
        await member.click(call, label="Check in")
    await cafe.env.advance_time(starting.CHECK_IN)
    [match] = await cup.running()
    assert (match.white.name, match.black.name) == ("alice", "carol")


async def test_time_in_which_nobody_could_check_in_is_given_back(cafe):
    cup = await Cup.create(cafe, [cafe.alice, cafe.bob, cafe.carol], clock="live")
    await cup.tap(cafe.manager, "Start")
    await cup.tap(cafe.alice, "Check in")
    await cup.tap(cafe.bob, "Check in")
    await cafe.restart(down_for=3600, crash=True)
    await cafe.call(reach.note_unreachable, [cafe.guild.id])
    await cafe.env.advance_time(600)
    await cafe.call(reach.note_reachable, [cafe.guild.id])
    await cafe.env.advance_time(240)
    await cup.tap(cafe.carol, "Check in")
    assert [entrant.seed for entrant in (await cup.read()).entrants] == [1, 2, 3]


async def test_check_in_does_not_run_out_before_the_call_is_delivered(cafe):
    cup = await Cup.create(cafe, 2, clock="live")
    cafe.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await cup.tap(cafe.manager, "Start")
    await cafe.env.advance_time(600)
    cafe.mend()
    await cafe.env.advance_time(700)
    assert cup.said("time to check in")
    assert (await cup.read()).status == "check-in"


async def test_a_tournament_to_which_nobody_comes_ends_with_no_champion(cafe):
    cup = await Cup.started(cafe, 3, clock="live", format="league")
    await cafe.env.advance_time(ARRIVAL + 1)
    assert await cup.podium() == [(1, "p1x1")]
    cup = await Cup.started(cafe, 2, clock="live")
    await cafe.env.advance_time(ARRIVAL + 1)
    assert "no champion" in cup.said("is over")[1].content


async def test_someone_who_left_the_server_holds_up_only_one_round(cafe):
    cup = await Cup.started(cafe, 4, format="league")
    silent, other = await cup.running()
    await cup.decide(other, loser=1)
    gone = silent.player_to_move
    cafe.guild.remove_member(cup.member(gone))
    await cafe.env.advance_time(2 * DAY + 60)
    await cup.play_on()
    theirs = "SELECT count(*) FROM matches WHERE ? IN (white_id, black_id)"
    assert cafe.sql(theirs, gone.id) == [(1,)]


async def test_a_no_show_can_come_back_for_later_rounds(cafe):
    cup = await Cup.started(cafe, 4, format="swiss", clock="live")
    missed, other = await cup.running()
    await arrive(cup, missed, 0)
    await cafe.env.advance_time(ARRIVAL - 60)
    for side in 0, 1:
        await arrive(cup, other, side)
    await cafe.env.advance_time(70)
    await cup.tap(cup.member(missed.black), "I’m back")
    await cup.decide(other, loser=0)
    await cup.wait()
    assert len(await cup.running()) == 2


async def test_leaving_asks_first_and_then_resigns_the_match(cafe):
    cup = await Cup.started(cafe, [cafe.alice, cafe.bob])
    asked = await cup.tap(cafe.alice, "Leave")
    assert "cannot come back" in private(asked)
    assert await cup.running()
    await cafe.alice.click(asked.response, label="Leave the tournament")
    assert await cup.podium() == [(1, "bob")]


async def test_someone_forgotten_is_out_and_nameless_and_a_purge_leaves_nothing(cafe):
    waiting = await Cup.create(cafe, [cafe.alice, cafe.bob])
    cup = await Cup.started(cafe, [cafe.alice, cafe.bob, cafe.carol])
    await cafe.call(privacy.forget, cafe.alice.id)
    await cup.play_on()
    assert await cup.podium() == [(1, "bob"), (3, "carol")]
    assert "alice" not in (await cup.card()).content + (await waiting.card()).content
    assert len((await waiting.read()).entrants) == 1

    await cafe.call(reach.note_removed, cafe.guild.id)
    await cafe.call(privacy.purge, cafe.guild.id)
    for table in "tournaments", "entrants", "fixtures", "tournament_postings":
        assert cafe.sql(f"SELECT * FROM {table}") == []


async def test_a_card_that_is_deleted_or_too_old_to_edit_is_posted_again(cafe):
    cup = await Cup.create(cafe, 2)
    await cup.wait()
    await cafe.delete(cafe.channel.id, (await cup.card()).id)
    second = await cup.card()
    cafe.env.inject_error("PATCH", f"/channels/*/messages/{second.id}", status=400, code=30046)
    await cup.tap(cafe.alice, "Join")
    await cup.wait()
    [third] = cup.said("Tournament #1")
    assert (third.id != second.id, "alice" in third.content) == (True, True)


async def test_a_tournament_whose_channel_is_deleted_goes_on_where_it_is_moved(cafe):
    cup = await Cup.create(cafe, 8, start="in 1m")
    elsewhere = cafe.guild.create_text_channel("elsewhere")
    await cafe.delete(cafe.channel.id)
    await cafe.env.advance_time(600)
    await cafe.manager.slash(elsewhere, "tournament move")
    await cup.play_on()
    assert cafe.sql("SELECT count(*) FROM matches WHERE seq > 0") == [(7,)]
    assert cup.said("is over", elsewhere)


async def test_a_tournament_that_can_be_shown_nowhere_is_cancelled_in_the_end(cafe, monkeypatch):
    monkeypatch.setattr(results, "LONGEST_STALL", 600)
    monkeypatch.setitem(CLOCKS, "daily", CLOCKS["daily"]._replace(offer=600))
    cup = await Cup.create(cafe, 2, start="in 1m")
    await cafe.delete(cafe.channel.id)
    await cafe.env.advance_time(1300)
    assert ((await cup.read()).status, await cup.podium()) == ("cancelled", [])


async def test_matches_are_made_at_a_pace_and_the_cards_edits_are_gathered(cafe):
    cup = await Cup.create(cafe, 12, format="swiss")
    await cup.wait()
    card = await cup.card()
    edits = [r for r in cafe.env.http_requests if r.path.endswith(f"/messages/{card.id}")]
    assert len(edits) == 1
    await cup.tap(cafe.manager, "Start")
    assert len(await cup.running()) == directing.PACE.burst
    await cup.wait(2)
    assert len(await cup.running()) == directing.PACE.burst + 2


async def test_a_match_that_fails_to_be_saved_with_its_fixture_is_not_made(
    cafe, errors, monkeypatch
):
    cup = await Cup.create(cafe, 2)
    with monkeypatch.context() as broken:
        broken.setattr(directing.Director, "_tend_matches", lambda *_: 1 / 0)
        await cup.tap(cafe.manager, "Start")
    assert "ZeroDivisionError" in errors.take()
    await cafe.restart(crash=True)
    await cafe.env.advance_time(60)
    assert cafe.sql("SELECT status FROM matches") == [("playing",)]
