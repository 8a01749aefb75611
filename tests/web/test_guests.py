"""Someone with no Discord account, who comes by an invitation's link."""

import asyncio
import json
import re

import pytest

from bot.clock import DAY, HOUR
from bot.service import Refusal, guests, settings, starting, turns
from bot.store.players import guest_id
from tests.support.engine import ALICE, BOB, CAFE, CAROL
from tests.web.friends import GUEST_KEY, OTHER_KEY, invite, knock, salt_when_paired


@pytest.fixture
async def token(engine, rig):
    rig((3, 1), (6, 5), (4, 2))
    salt_when_paired(engine)
    return await invite(engine)


@pytest.fixture
async def guest(clients, token):
    page = await knock(clients, token, name="Nikos")
    await page.sent("state")
    return page


async def alice_resigns(engine, guest, match_id=1):
    await turns.resign(engine.service, match_id, ALICE.user_id, game_number=None)
    await guest.sent("state", lambda state: state["status"] == "finished")


def names_kept(engine):
    return {name for (name,) in engine.sql("SELECT name FROM players") if name}


async def test_only_the_first_to_give_a_name_takes_the_seat(engine, clients, token):
    look = await knock(clients, token, OTHER_KEY)
    assert (await look.sent("invitation"))["title"] == "alice invites you to tavli!"
    assert (await engine.match()).status == "offered"

    keys = GUEST_KEY, OTHER_KEY
    pages = await asyncio.gather(*(knock(clients, token, key, name=key[0]) for key in keys))
    [seated] = [page for page in pages if page.all("state")]
    [late] = [page for page in pages if page is not seated]
    assert "already taken" in (await late.closed())["text"]
    assert (seated.state["role"], seated.state["playing"]) == ("guest", True)
    assert len(names_kept(engine)) == 2


async def test_a_join_that_is_sent_twice_seats_one_guest_on_both_pages(engine, clients, token):
    for page in await asyncio.gather(*(knock(clients, token, name="Nikos") for _ in range(2))):
        assert (page.is_open, page.all("bye")) == (True, [])
    again = await knock(clients, token, name="Someone else")
    assert again.state["names"] == ["Nikos (guest)", "alice"]


async def test_a_bad_name_or_link_leaves_the_seat_free(engine, clients, token):
    for name in "", "  ", "\u202e\x00", "\u200d", "x" * (guests.LONGEST_NAME + 1):
        page = await knock(clients, token, name=name)
        assert "1 to 24" in (await page.sent("invitation"))["problem"]
    for wrong, key in (token[:-1], GUEST_KEY), ("9" * 30, GUEST_KEY), ("é", GUEST_KEY), (token, ""):
        page = await knock(clients, wrong, key, name="Nikos")
        assert "Ask your friend" in (await page.closed())["text"]
    page = await knock(clients, token, name=" <b>Ni\u202ekos</b>\n@all ")
    assert page.state["names"][0] == "<b>Nikos</b> @all (guest)"


async def test_a_guest_opens_nothing_else_and_is_never_sent_to_discord(engine, clients, guest):
    running, over = await engine.begin(ALICE, BOB), await engine.begin(BOB, CAROL)
    await turns.resign(engine.service, over, BOB.user_id, game_number=None)
    for match_id in running, over, 99:
        await guest.refusal("open", match=match_id)
    await guest.refusal("start", level="beginner", game="portes", length=1)
    direct = await clients.with_key(GUEST_KEY, guest=True, match=running)
    assert "invitation" in (await direct.closed())["text"]
    assert {state["match"] for state in guest.all("state") + direct.all("state")} == {1}
    assert engine.sql("SELECT count(*) FROM matches") == [(3,)]
    sent = json.dumps(guest.messages + direct.messages)
    assert re.findall("bob|carol|iscord| /[a-z]+", sent) == []


async def test_a_guest_comes_back_weeks_later_by_either_link_and_plays(
    engine, clients, token, guest
):
    await guest.leave()
    await engine.play_any()
    engine.sql("UPDATE links SET expires_at = expires_at - ?", 20 * DAY)
    assert (await knock(clients, token)).state["turn"]["choices"]
    page = await clients.with_key(GUEST_KEY, guest=True)
    await page.play()
    assert (await engine.match()).mover == 0


@pytest.mark.parametrize("asker", [0, 1])
async def test_either_may_offer_a_rematch_and_it_is_unrated(engine, visit, guest, asker):
    await alice_resigns(engine, guest)
    pages = await visit(ALICE), guest
    await pages[asker].ask("rematch")
    await pages[1 - asker].sent("matches", lambda listed: listed["rematch"])
    await pages[1 - asker].ask("rematch")
    assert (await engine.reaches(2, status="playing")).unrated
    await guest.ask("open", match=2)
    assert (guest.state["match"], guest.state["playing"]) == (2, True)


async def test_a_guest_sees_the_review(engine, guest):
    await engine.play_any()
    await engine.play_any()
    await alice_resigns(engine, guest)
    await guest.ask("replay")
    review = await guest.sent("review")
    assert "Nikos" in review["summary"]
    assert review["steps"]


async def test_erasing_resigns_and_leaves_no_name_or_key(engine, clients, visit, token, guest):
    alice = await visit(ALICE)
    await alice.refusal("erase")
    await guest.ask("erase")
    assert "have been erased" in (await guest.closed())["text"]
    shown = await alice.sent("state", lambda state: state["status"] == "finished")
    assert "Nikos" not in json.dumps(shown)
    assert names_kept(engine) == {"alice"}
    by_key = await clients.with_key(GUEST_KEY, guest=True)
    for page in by_key, await knock(clients, token, name="Nikos"):
        assert "your friend for a new" in (await page.closed())["text"]


async def test_a_guest_is_erased_seven_days_after_their_last_match(
    engine, visit, guest, monkeypatch
):
    await alice_resigns(engine, guest)
    [(due,)] = engine.sql("SELECT due_at FROM jobs WHERE kind = ?", guests.ERASURE_JOB)
    assert due - engine.service.now() == pytest.approx(7 * DAY, abs=HOUR)
    await guest.ask("rematch")
    await (await visit(ALICE)).ask("rematch")
    await engine.reaches(2, status="playing")
    await guests.erase_if_idle(engine.service, guest_id(1))
    assert "Nikos" in names_kept(engine)

    monkeypatch.setattr(guests, "KEPT_FOR", 0)
    await turns.resign(engine.service, 2, ALICE.user_id, game_number=None)
    assert "have been erased" in (await guest.closed())["text"]
    assert "Nikos" not in names_kept(engine)


async def test_a_match_whose_dice_cannot_be_sealed_is_called_off_and_the_guest_told(
    engine, clients, monkeypatch
):
    monkeypatch.setattr(starting, "PATIENCE", 0)
    token = await invite(engine)
    page = await knock(clients, token, name="Nikos")
    assert "Ask your friend" in (await page.closed())["text"]
    again = await knock(clients, token)
    await again.sent("no-match")
    await again.ask("erase")
    await again.closed()
    assert names_kept(engine) == {"alice"}


async def test_a_managers_switch_stops_new_links_and_those_that_wait(engine, clients, token):
    await settings.change_circle(engine.service, CAFE.guild_id, {"invitations": False})
    with pytest.raises(Refusal, match="invitations-off"):
        await invite(engine)
    page = await knock(clients, token, name="Nikos")
    assert "takes no guests" in (await page.closed())["text"]
    await settings.change_circle(engine.service, CAFE.guild_id, {"invitations": True})
    assert (await knock(clients, token, name="Nikos")).state["playing"]
