"""A link is a key: whose it is, what it opens, and when it dies."""

import json
import logging
from base64 import urlsafe_b64decode
from urllib.parse import urlsplit

import pytest

from bot import dice
from bot.rules.match import Terms
from bot.service import Refusal, challenges, links, privacy, turns
from bot.service.pairing import Offer, Venue
from tests.support.engine import ALICE, BOB, CAFE, CAROL
from tests.web.client import first_play

ELSEWHERE = Venue(guild_id=200, channel_id=201, language="en")
BACK_ROOM = CAFE._replace(channel_id=102)
NOT_YOURS = "cannot be opened from here"


@pytest.fixture(autouse=True)
async def _alice_to_move(engine, rig):
    rig((3, 1))
    await engine.begin()


@pytest.fixture
async def key(engine):
    return await links.issue(engine.service, ALICE.user_id, CAFE, 1)


async def is_told_to_get_a_new_link(page):
    bye = await page.closed()
    return "Tap Open board" in bye["text"] and not bye["retry"]


async def test_each_key_is_256_new_bits(engine, key):
    another = await links.issue(engine.service, ALICE.user_id, CAFE, 1)
    assert key != another
    assert len(urlsafe_b64decode(key + "=")) == 32


async def test_a_key_that_is_altered_in_any_way_opens_nothing(engine, clients, key):
    ((stored,),) = engine.sql("SELECT key_hash FROM links")
    for altered in "", key[:-1], key + "A", key.swapcase(), f" {key}", "\ud800", "%", stored:
        page = await clients.with_key(altered)
        assert await is_told_to_get_a_new_link(page)
        assert len(page.messages) == 1
    assert (await clients.with_key(key)).state["playing"]


async def test_a_dead_link_is_explained_in_the_language_of_the_page(clients):
    assert "σύνδεσμος" in (await (await clients.with_key("", language="el")).closed())["text"]


async def test_a_key_expires_even_before_its_row_is_deleted(engine, clients, key):
    engine.sql("UPDATE links SET expires_at = expires_at - ?", links.LIFE)
    page = await clients.with_key(key)
    assert await is_told_to_get_a_new_link(page)
    assert not page.all("state")


async def test_it_expires_under_an_open_page_too(engine, clients, key, monkeypatch):
    page = await clients.with_key(key)
    later = engine.service.now() + links.LIFE
    with monkeypatch.context() as patch:
        patch.setattr(engine.service, "now", lambda: later)
        await page.play()
        assert await is_told_to_get_a_new_link(page)
    assert (await engine.match()).seq == page.state["seq"]


async def test_only_a_persons_newest_links_live(engine, clients, key, monkeypatch):
    monkeypatch.setattr(links, "MOST_EACH", 2)
    bobs = await links.issue(engine.service, BOB.user_id, CAFE, 1)
    newer = [await links.issue(engine.service, ALICE.user_id, CAFE, 1) for _ in range(2)]
    assert await is_told_to_get_a_new_link(await clients.with_key(key))
    for living in bobs, *newer:
        assert (await clients.with_key(living)).is_open


async def test_a_page_is_closed_when_its_key_is_displaced(engine, clients, key, monkeypatch):
    monkeypatch.setattr(links, "MOST_EACH", 2)
    displaced = await clients.with_key(key)
    newer = await clients.with_key(await links.issue(engine.service, ALICE.user_id, CAFE, 1))
    await links.issue(engine.service, ALICE.user_id, CAFE, 1)
    assert await is_told_to_get_a_new_link(displaced)
    assert newer.is_open


@pytest.mark.parametrize("person", [ALICE, CAROL], ids=["player", "watcher"])
async def test_being_forgotten_closes_a_persons_pages_and_kills_their_keys(
    engine, clients, visit, person
):
    key = await links.issue(engine.service, person.user_id, CAFE, 1)
    page, bob = await clients.with_key(key), await visit(BOB)
    await privacy.forget(engine.service, person.user_id)
    assert await is_told_to_get_a_new_link(page)
    assert "expired" in (await (await clients.with_key(key)).closed())["text"]
    await bob.settle()
    assert bob.is_open


async def test_so_it_does_while_the_key_is_being_read(engine, clients, monkeypatch):
    key, redeem = await links.issue(engine.service, CAROL.user_id, CAFE, 1), links.redeem

    async def overtaken(service, key):
        link = await redeem(service, key)
        await privacy.forget(service, CAROL.user_id)
        return link

    monkeypatch.setattr(links, "redeem", overtaken)
    page = await clients.with_key(key)
    assert await is_told_to_get_a_new_link(page)
    assert not page.all("state")


async def test_a_key_is_in_no_log_no_file_and_no_request(engine, clients, caplog):
    caplog.set_level(logging.DEBUG)
    key = await links.issue(engine.service, ALICE.user_id, CAFE, 1)
    page = await clients.with_key(key)
    await page.play()
    await (await clients.with_key(key + "A")).closed()
    await (await clients.with_key(key, match="one")).closed()
    assert key not in caplog.text + json.dumps(page.messages)
    assert key.encode() not in b"".join(file.read_bytes() for file in engine.path.parent.iterdir())
    address = urlsplit(engine.site.address(key, 1, "en"))
    assert key in address.fragment
    assert key not in address._replace(fragment="").geturl()


@pytest.mark.parametrize("venue", [BACK_ROOM, ELSEWHERE])
async def test_a_link_opens_its_persons_other_matches_anywhere(engine, visit, venue):
    await engine.begin(ALICE, CAROL, venue=venue)
    page = await visit(ALICE)
    assert {line["match"] for line in page.all("matches")[-1]["matches"]} == {1, 2}
    await page.ask("open", match=2)
    assert page.state["names"] == ["alice", "carol"]


@pytest.mark.parametrize(
    ("players", "venue"),
    [
        pytest.param((BOB, CAROL), ELSEWHERE, id="in another server"),
        pytest.param((BOB, CAROL), BACK_ROOM, id="in a channel that she may not see"),
        pytest.param((BOB, CAROL), CAFE, id="one that she did not ask for"),
    ],
)
async def test_and_no_other_match(engine, visit, players, venue):
    await engine.begin(*players, venue=venue)
    page = await visit(ALICE)
    for match_id in 2, 99:
        assert NOT_YOURS in await page.refusal("open", match=match_id)
        greeted = await visit(ALICE, match=match_id)
        assert NOT_YOURS in (await greeted.closed())["text"]
        assert not greeted.all("state")
    assert {state["match"] for state in page.all("state")} == {1}
    assert [line["match"] for line in page.all("matches")[-1]["matches"]] == [1]


@pytest.mark.parametrize("venue", [ELSEWHERE, BACK_ROOM])
async def test_no_link_is_given_for_a_match_that_cannot_be_seen_from_there(engine, venue):
    with pytest.raises(Refusal, match="not-yours-to-open"):
        await links.issue(engine.service, CAROL.user_id, venue, 1)


async def test_a_challenge_has_no_board_to_open(engine, visit):
    await challenges.make(engine.service, CAFE, ALICE, Offer(Terms(), "live", CAROL))
    assert NOT_YOURS in await (await visit(ALICE)).refusal("open", match=2)


async def test_a_watcher_loses_a_match_that_moves_out_of_their_sight(engine, clients, visit):
    key = await links.issue(engine.service, CAROL.user_id, CAFE, 1)
    carol, alice = await clients.with_key(key), await visit(ALICE)
    async with engine.service.locked(1) as locked:
        locked.move_to(BACK_ROOM.channel_id)
    await alice.play()
    assert NOT_YOURS in (await carol.closed())["text"]
    assert carol.state["seq"] < alice.state["seq"]
    assert NOT_YOURS in (await (await clients.with_key(key)).closed())["text"]


async def test_a_watcher_sees_the_match_and_cannot_act(engine, visit):
    alice = await visit(ALICE)
    taps = first_play(alice.state)
    await alice.ask("draft", taps=taps[:1])
    carol, before = await visit(CAROL), await engine.view()
    assert carol.state["board"] == alice.state["board"]
    assert not carol.state["playing"]
    assert (carol.state["turn"]["choices"], carol.state["turn"]["draft"]) == (None, [])
    for command in "draft", "play", "why", "resign", "rematch":
        assert "not playing" in await carol.refusal(command, taps=taps, source=24)
    assert await engine.view() == before

    await turns.resign(engine.service, 1, BOB.user_id, game_number=None)
    await carol.sent("state", lambda state: state["ending"])
    assert "not playing" in await carol.refusal("rematch")


async def test_a_player_cannot_move_for_the_other(engine, visit):
    alice, bob = await visit(ALICE), await visit(BOB)
    assert bob.state["turn"]["choices"] is None
    for command in "draft", "play":
        assert "not your turn" in await bob.refusal(command, taps=first_play(alice.state))


async def test_no_message_holds_the_dice_secret(engine, visit):
    pages = [await visit(person) for person in (ALICE, BOB, CAROL)]
    await pages[0].play()
    assert "not been played to its end" in await pages[0].refusal("replay")
    await pages[1].ask("resign", game=1)
    ((secret,),) = engine.sql("SELECT secret FROM matches")
    assert len(secret) == 64
    assert secret not in json.dumps([page.messages for page in pages])


async def test_no_message_depends_on_a_coming_roll(engine, visit, rig):
    """Two matches that differ only in the rolls to come are told in the same words."""
    told = []
    for coming in (5, 2), (4, 4):
        rig((3, 1), (6, 5), coming)
        match_id = await engine.begin(clock="none")
        pages = [await visit(person, match_id) for person in (ALICE, BOB, CAROL)]
        await pages[0].play()
        for page in pages:
            await page.settle()
        blanks = {"match": 0, "diceHash": "", "pulse": None}
        told.append([state | blanks for page in pages for state in page.all("state")])
        assert dice.roll("", "", 3) == coming
    assert told[0] == told[1]
