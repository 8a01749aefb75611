"""Who gets a key inside Discord, and to which match."""

import asyncio
import time

import aiohttp
import pytest

from bot.house import LEVELS
from bot.rules.match import Terms
from bot.service import challenges, links, pairing, privacy, starting, turns
from bot.service.kernel.limits import Limit
from bot.service.pairing import Offer, Venue
from bot.store.matches import House
from bot.web import activity
from tests.support.engine import ALICE, BOB, CAFE, CAROL

LOUNGE = CAFE._replace(channel_id=102)
THREAD = CAFE._replace(channel_id=103)
ABROAD = Venue(guild_id=200, channel_id=201, language="en")
ON_A_PHONE = "?frame_id=f&platform=mobile"


@pytest.fixture
def opens(caller, discord):
    async def match_of(person, venue=CAFE):
        return (await caller.sign_in(*discord.launch(person, venue)))["match"]

    return match_of


async def test_the_key_is_for_whom_and_where_discord_says(engine, caller, discord):
    await engine.begin()
    claims = {"user_id": BOB.user_id, "guild_id": 200, "channel_id": 201, "match": 9}
    answer = await caller.sign_in(*discord.launch(ALICE), **claims)
    link = await links.redeem(engine.service, answer["key"])
    assert link[:4] == (ALICE.user_id, CAFE.guild_id, CAFE.channel_id, 1)
    assert (answer["token"], answer["match"]) == ("token-of-alice", 1)


async def test_a_direct_message_is_the_persons_own_place(engine, caller, discord, opens):
    await engine.begin()
    home = Venue(ALICE.user_id, 300, "en", direct=True)
    assert await opens(ALICE, home) is None
    own = await challenges.make(
        engine.service, home, ALICE, Offer(Terms(), opponent=House(next(iter(LEVELS))))
    )
    await pairing.begin(engine.service, own, salt=1)
    answer = await caller.sign_in(*discord.launch(ALICE, home))
    assert (await links.redeem(engine.service, answer["key"]))[:4] == (1, 1, 300, own)
    assert await opens(BOB, home) is None


async def test_a_bad_code_an_unknown_instance_or_an_absent_person_gets_no_key(
    engine, caller, discord
):
    await engine.begin()
    assert await caller.sign_in("made-up", discord.join(ALICE)) == 403
    assert await caller.sign_in(discord.authorize(ALICE), "i-made-up") == 403
    assert await caller.sign_in(discord.authorize(CAROL), discord.join(ALICE)) == 403
    assert engine.sql("SELECT * FROM links") == []


async def test_a_noted_match_opens_once_and_only_for_its_person(engine, site, opens):
    noted, latest = await engine.begin(), await engine.begin()
    site.activity.note(CAROL.user_id, noted)
    assert [await opens(ALICE), await opens(CAROL), await opens(CAROL)] == [latest, noted, latest]


async def test_a_note_opens_no_match_that_cannot_be_seen_from_there(engine, site, opens):
    match_id = await engine.begin()
    for venue in LOUNGE, ABROAD:
        site.activity.note(CAROL.user_id, match_id)
        assert await opens(CAROL, venue) is None
    site.activity.note(ALICE.user_id, match_id)
    assert await opens(ALICE, ABROAD) == match_id, "a player sees their own from anywhere"


async def test_a_note_goes_with_forget_or_with_time(engine, site, opens):
    noted, latest = await engine.begin(), await engine.begin()
    site.activity.note(CAROL.user_id, noted)
    await privacy.forget(engine.service, CAROL.user_id)
    assert await opens(CAROL) == latest
    site.activity.note(CAROL.user_id, noted)
    site.activity._notes.expire(time.monotonic() + 301)
    assert await opens(CAROL) == latest


async def test_with_no_note_the_places_match_comes_before_ones_own_elsewhere(engine, opens):
    elsewhere = await engine.begin(CAROL, BOB, venue=LOUNGE)
    assert await opens(CAROL) == elsewhere
    here = await engine.begin(ALICE, BOB)
    assert await opens(CAROL) == here


async def test_ones_own_match_in_the_place_comes_first(engine, opens):
    own = await engine.begin(CAROL, BOB)
    await engine.begin(ALICE, BOB)
    assert await opens(CAROL) == own


async def test_a_thread_opens_its_match_even_when_that_is_over(engine, opens):
    match_id = await engine.begin(venue=CAFE._replace(thread_id=THREAD.channel_id))
    await turns.resign(engine.service, match_id, BOB.user_id, game_number=None)
    assert [await opens(CAROL, THREAD), await opens(CAROL, CAFE)] == [match_id, None]


async def test_with_no_match_the_key_can_start_one_under_the_name_that_discord_gave(
    engine, caller, discord
):
    answer = await caller.sign_in(*discord.launch(ALICE), name="mallory")
    link = await links.redeem(engine.service, answer["key"])
    assert (answer["match"], link.name, engine.sql("SELECT * FROM players")) == (None, "alice", [])
    await starting.with_the_house(engine.service, link, "en", Terms(), "casual")
    match = await engine.match()
    assert (match.white.name, match.place, match.status) == ("alice", CAFE.channel_id, "paired")


async def test_without_the_secret_all_stays_closed(site, caller):
    assert await caller.sign_in("code", "i-1") == 404
    for query in "", ON_A_PHONE:
        assert (await caller.policy(query))["frame-ancestors"] == ["'none'"]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await caller.session.ws_connect("/socket", origin=caller.origin)


async def test_with_it_discord_may_frame_the_page_and_open_its_socket(caller, discord):
    for query in "", "?frame_id=f&platform=desktop", "?platform=mobile":
        assert set((await caller.policy(query))["frame-ancestors"]) == activity.CLIENTS
    on_a_phone = await caller.policy(ON_A_PHONE)
    assert "frame-ancestors" not in on_a_phone
    assert "wss://4242.discordsays.com" in on_a_phone["connect-src"]
    async with caller.session.ws_connect("/socket", origin=caller.origin) as socket:
        assert not socket.closed


@pytest.mark.parametrize("origin", [None, "null", "https://4243.discordsays.com"])
async def test_another_origin_cannot_sign_in(caller, discord, origin):
    caller.origin = origin
    assert await caller.sign_in(*discord.launch(ALICE)) == 403
    assert discord.questions == []


async def test_a_misshapen_or_large_request_never_reaches_discord(caller, discord):
    for code, instance in ("", "i-1"), (7, "i-1"), ("\ud800", "i-1"), ("c", ".."), ("c", "i-1/x"):
        assert await caller.sign_in(code, instance) == 400
    for body in b"", b"[]", b"\xff", b"[" * 4000:
        assert (await caller.post(data=body)).status == 400
    assert await caller.sign_in("c", "i-1", padding="x" * 4096) == 413
    assert discord.questions == []


async def test_a_body_that_never_ends_is_given_up_on(caller, discord, monkeypatch):
    async def trickle():
        yield b"{"
        await asyncio.Event().wait()

    monkeypatch.setattr(activity, "BODY_PATIENCE", 0.05)
    assert (await asyncio.wait_for(caller.post(data=trickle()), 10)).status == 400


async def test_strangers_can_make_us_ask_discord_only_so_often(caller, discord, monkeypatch):
    burst, every = activity.RATES["everyone"]
    assert burst + 600 / every < 10_000 / 2
    monkeypatch.setitem(activity.RATES, "everyone", Limit(3, 600))
    assert [await caller.sign_in("made-up", "i-1") for _ in range(4)] == [403, 403, 403, 429]
    assert len(discord.questions) == 3


async def test_one_person_can_make_us_ask_as_the_bot_only_so_often(caller, discord):
    statuses = [await caller.sign_in(discord.authorize(ALICE), "i-1") for _ in range(7)]
    assert statuses == [403] * 6 + [429]
    assert discord.questions.count("i-1") == 6
    assert await caller.sign_in(discord.authorize(BOB), "i-1") == 403
