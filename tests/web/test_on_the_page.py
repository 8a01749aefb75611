"""Drafts that follow each other, the list of plays, banter, rematches and starting a match."""

import pytest

from bot.rules.match import Terms, TurnTaken, history
from bot.service import challenges, links, pairing, turns
from bot.service.kernel.limits import LIMITS
from bot.service.pairing import Offer, Venue
from bot.service.practice import daily
from bot.store.matches import House
from bot.web import relay
from tests.support.cafe import labels
from tests.support.engine import ALICE, BOB, CAFE, CAROL
from tests.web.client import first_play, key_in
from tests.web.test_coach import on_the_page
from tests.web.test_discord import delivered, writes

FEVGA = {"level": "strong", "game": "fevga", "length": 5}


@pytest.fixture(autouse=True)
def _alice_starts(rig):
    rig((3, 1), (6, 5), (4, 2))


async def test_a_draft_reaches_the_movers_other_pages_and_nobody_elses(engine, visit):
    await engine.begin()
    first, second, *others = [await visit(person) for person in (ALICE, ALICE, BOB, CAROL)]
    await second.ask("draft", taps=[[[13, 10]]], act=7)
    await first.ask("draft", taps=[[[8, 5]]], act=8)
    heard = await second.sent("draft")
    assert (heard["taps"], heard["heard"]) == ([[[8, 5]]], 7)
    assert [draft["taps"] for draft in first.all("draft")] == [[[[13, 10]]]]
    for page in others:
        await page.ask("visible", visible=True)
        assert (page.all("draft"), page.state["turn"]["draft"]) == ([], [])


async def test_the_message_follows_a_draft_with_one_edit_and_the_page_its_undo(cafe, open_board):
    await cafe.start()
    alice = await open_board(cafe.alice)
    await delivered(cafe)
    before = writes(cafe)
    for taps in [[[13, 10]]], [], [[[8, 5]]]:
        await alice.ask("draft", taps=taps)
    assert writes(cafe) == before
    for _ in range(2):
        await cafe.env.advance_time(relay.STILL_FOR)
    await delivered(cafe)
    assert writes(cafe) == before + 1
    assert "Undo" in labels(await cafe.board())
    await cafe.alice.click(await cafe.board(), label="Undo")
    assert (await alice.sent("draft"))["taps"] == []


async def test_the_message_still_follows_a_draft_whose_play_was_refused(cafe, open_board):
    await cafe.start()
    alice = await open_board(cafe.alice)
    await delivered(cafe)
    await alice.ask("draft", taps=[[[8, 5]]])
    await alice.ask("play", taps=[[[8, 5]]])
    for _ in range(2):
        await cafe.env.advance_time(relay.STILL_FOR)
    await delivered(cafe)
    assert "Undo" in labels(await cafe.board())


async def test_the_list_has_every_play_of_a_long_game_and_of_the_one_before(engine, visit):
    await engine.begin(game="tavli", length=15, clock="none")
    for number, count in (1, 2), (2, 3), (3, 66):
        for _ in range(count):
            await engine.play_any()
        if number < 3:
            await turns.resign(engine.service, 1, BOB.user_id, game_number=number)
    match, page = await engine.match(), await visit(CAROL)
    whole = list(history(match.terms, await engine.service.events_of(match)))
    for asked, first in (3, 3), (2, 2), (1, 2):
        await page.ask("plays", game=asked)
        story = page.all("plays")[-1]["story"]
        taken = [e for at, e in whole if isinstance(e, TurnTaken) and at.game_number >= first]
        assert [(e["game"], e["near"], e["dice"]) for e in story if e["kind"] == "turn"] == [
            (turn.game.key, turn.side == 0, sorted(turn.dice, reverse=True)) for turn in taken
        ]
        assert [e["number"] for e in story if e["kind"] == "result"] == list(range(first, 3))


async def test_banter_is_between_the_players_who_are_there_and_is_limited(engine, visit):
    await engine.begin()
    alice, carol = await visit(ALICE), await visit(CAROL)
    assert "not on this page" in await alice.refusal("say", phrase="ouch")
    bob = await visit(BOB)
    assert "not playing" in await carol.refusal("say", phrase="ouch")
    await alice.refusal("say", phrase="words of my own")
    for _ in range(LIMITS["banter"].burst):
        await alice.ask("say", phrase="ouch")
    assert "Try again in" in await alice.refusal("say", phrase="laugh")
    await bob.settle()
    assert bob.all("said") == [{"type": "said", "match": 1, "near": False, "phrase": "ouch"}] * 4
    assert carol.all("said") == []


@pytest.mark.parametrize(("who", "status"), [(0, "withdrawn"), (1, "declined")])
async def test_both_pages_see_a_rematch_called_off(engine, visit, who, status):
    await engine.begin()
    await turns.resign(engine.service, 1, BOB.user_id, game_number=None)
    pages, carol = [await visit(ALICE), await visit(BOB)], await visit(CAROL)
    await pages[0].ask("rematch")
    await pages[1].sent("matches", lambda listed: listed["rematch"])
    await carol.refusal("decline")
    await pages[who].ask("decline")
    for page in pages:
        await page.sent("matches", lambda listed: listed["rematch"]["status"] == status)


async def test_a_preference_is_saved_and_reaches_the_persons_other_pages(engine, visit):
    await engine.begin()
    first, second, bob = await visit(ALICE), await visit(ALICE), await visit(BOB)
    await first.ask("prefer", mirror=True)
    assert await second.sent("preferred") == {
        "type": "preferred",
        "mirror": True,
        "confirm": True,
        "autoRoll": False,
    }
    assert (await visit(ALICE)).state["mirror"]
    assert bob.all("preferred") == []


async def starts(cafe, page, match_id, **choice):
    await page.ask("start", **choice)
    await delivered(cafe, match_id)
    assert (await page.sent("started"))["match"] == match_id
    return await cafe.match(match_id)


async def test_even_a_watcher_can_start_with_the_house_once_its_hash_is_shown(cafe, open_board):
    await cafe.start()
    carol = await open_board(cafe.carol)
    watched = await cafe.match(1)
    assert carol.state["thread"].endswith(f"/{cafe.guild.id}/{watched.thread_id}")
    for wrong in {"level": "god"}, {"game": "chess"}, {"length": 0}, {"length": 16}:
        await carol.refusal("start", **FEVGA | wrong)
    match = await starts(cafe, carol, 2, **FEVGA)
    assert (match.level, match.terms[:2], match.white.name) == ("strong", ("fevga", 5), "carol")
    assert match.dice_hash in cafe.reread(watched.channel_id, int(match.salt)).content


async def test_where_matches_may_not_start_the_page_says_so_beforehand(cafe, open_board):
    await cafe.start()
    await cafe.command(cafe.manager, "settings", channel=cafe.guild.create_text_channel("tavli"))
    alice = await open_board(cafe.alice)
    await alice.ask("house")
    assert "other channels" in alice.all("house")[0]["obstacle"]
    assert "other channels" in await alice.refusal("start", **FEVGA)


async def test_a_match_whose_hash_cannot_be_posted_is_called_off_and_says_so(cafe, clients):
    nowhere = Venue(cafe.guild.id, 404, "en")
    page = await clients.with_key(await links.issue(cafe.service, 7, nowhere, None, "dora"))
    assert page.all("no-match")
    await page.ask("start", **FEVGA)
    assert "has not begun" in (await page.sent("refused"))["text"]
    assert cafe.sql("SELECT status, seq FROM matches") == [("withdrawn", 0)]


async def test_an_exercises_link_opens_the_match_that_it_starts_and_no_other(cafe, clients):
    await cafe.command(cafe.alice, "play")
    await cafe.env.advance_time(1)
    page, address = await on_the_page(cafe.alice, await cafe.command(cafe.alice, "learn"), clients)
    await starts(cafe, page, 2, **FEVGA)
    await cafe.start()
    key = key_in(address)
    opened = [await clients.with_key(key, match=number) for number in (1, 2, 3)]
    assert [page.state["match"] for page in opened] == [0, 2, 0]
    assert [listed["match"] for listed in opened[1].all("matches")[-1]["matches"]] == [2]
    await opened[1].refusal("open", match=3)


async def test_an_answer_outlasts_a_reload_and_counts_once(engine, clients):
    await daily.set_channel(engine.service, CAFE.guild_id, CAFE.channel_id, "en")
    puzzle = await daily.upcoming(engine.service, await daily.of_guild(engine.service, 100))
    key = await links.issue_for_exercise(engine.service, ALICE, CAFE, puzzle.code)
    page, second_tab = await clients.with_key(key), await clients.with_key(key)
    await page.ask("play", taps=first_play(page.state))
    counted = engine.sql("SELECT * FROM streaks")
    await second_tab.ask("give-up")
    verdict = page.state["exercise"]["verdict"]
    for other in second_tab, await clients.with_key(key):
        assert other.state["exercise"]["verdict"] == verdict
    assert engine.sql("SELECT * FROM streaks") == counted != []
    await page.ask("go-on")
    assert (await clients.with_key(key)).state["exercise"]["verdict"] is None


@pytest.mark.parametrize("private", [True, False], ids=["in private", "in a chat"])
async def test_where_nothing_can_be_posted_the_page_is_shown_the_hash_and_salts_once(
    engine, visit, private
):
    venue = CAFE if private else Venue.chat(500, "en")
    offer = Offer(Terms(), opponent=House("beginner"), private=private)
    await pairing.begin(
        engine.service, await challenges.make(engine.service, venue, ALICE, offer), 1
    )
    page, bob = await visit(ALICE, venue=venue), await visit(BOB, None)
    await page.ask("start", **FEVGA)
    sealed = await page.sent("sealed")
    await bob.ask("salt", match=2, salt=5)
    match = await engine.match(2)
    assert (sealed["match"], sealed["diceHash"], match.status) == (2, match.dice_hash, "paired")
    for salt in 7, 8:
        await page.ask("salt", match=2, salt=salt)
    assert (await page.sent("started"))["match"] == 2
    assert engine.sql("SELECT CAST(salt AS TEXT) FROM matches WHERE id = 2") == [("7",)]
