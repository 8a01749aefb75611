"""A finished match's replay, shared by a link that needs no key."""

import json
import re

import pytest

from bot.service import links, privacy, turns
from bot.service.pairing import Person, Venue
from tests.support.engine import CAROL
from tests.web.friends import read

ANNA, BABIS = Person(811111111111111111, "anna"), Person(822222222222222222, "babis")
PLACE = Venue(guild_id=833333333333333333, channel_id=844444444444444444, language="en")


@pytest.fixture
async def pages(engine, visit, rig):
    """Anna's and Babis's, on their finished match."""
    rig((3, 1), (6, 5), (4, 2))
    await engine.begin(ANNA, BABIS, venue=PLACE)
    await engine.play_any()
    await engine.play_any()
    await turns.resign(engine.service, 1, BABIS.user_id, game_number=None)
    return [await visit(person, venue=PLACE) for person in (ANNA, BABIS)]


async def share(page, **choice):
    await page.ask("share", **choice)
    return page.all("sharing")[-1]["url"].partition("#replay=")[2]


async def is_cut_off(clients, reader, token):
    await reader.closed()
    again = await read(clients, token)
    return "no longer shared" in (await again.closed())["text"] and not again.all("state")


async def test_a_reader_is_sent_no_key_no_id_and_no_name_without_consent(clients, pages):
    await pages[1].ask("replay")  # What is made for a player must not be reused for a reader.
    await pages[0].ask("replay")
    await pages[0].sent("review")
    reader = await read(clients, await share(pages[0], linked=True))
    await reader.ask("replay")
    assert (await reader.sent("review"))["steps"]
    for step in 0, 1:
        await reader.ask("reason", step=step)
        await reader.ask("best", step=step, ticket=step)
        await reader.sent("best", lambda best, step=step: best["ticket"] == step)
    sent = json.dumps(reader.messages)
    assert reader.state["names"] == ["anna", "Opponent"]
    assert re.findall(r"babis|8(?:1{9}|2{9}|3{9}|4{9})|\bkey\b|[0-9a-f]{32}|iscord", sent) == []


async def test_only_the_opponents_own_consent_names_them_and_it_can_be_taken_back(clients, pages):
    token = await share(pages[0], linked=True, consents=True)
    reader = await read(clients, token)
    for consents, name in (True, "babis"), (False, "Opponent"):
        assert name not in reader.state["names"]
        assert await share(pages[1], consents=consents) == ""
        await reader.closed()
        reader = await read(clients, token)
        await reader.ask("replay")
        assert reader.state["names"] == ["anna", name]
        assert ("babis" in json.dumps(reader.messages)) == consents


async def test_a_reader_can_change_nothing_and_open_nothing_else(engine, clients, pages):
    running = await engine.begin(ANNA, CAROL, venue=PLACE)
    token = await share(pages[0], linked=True)
    reader = await read(clients, token)
    tables = "matches", "players", "shares", "links"
    before = [engine.sql(f"SELECT count(*) FROM {table}") for table in tables]
    fields = {"level": "beginner", "game": "portes", "length": 1, "linked": False, "mirror": True}
    for kind in "rematch", "share", "start", "erase", "prefer":
        await reader.ask(kind, **fields)
    for kind in "open", "resign", "abort":
        await reader.ask(kind, match=running)
    assert [message["type"] for message in reader.messages] == ["state"]
    assert [engine.sql(f"SELECT count(*) FROM {table}") for table in tables] == before
    assert (await engine.match(running)).status == "playing"
    assert not (await read(clients, token)).state["mirror"]
    assert (await (await clients.with_key(token)).closed())["retry"] is False


async def test_only_a_player_shares_and_only_once_it_is_over(engine, visit, pages):
    watcher = await visit(CAROL, venue=PLACE)
    assert "Only a match's players" in await watcher.refusal("share", linked=True)
    await pages[0].ask("open", match=await engine.begin(ANNA, CAROL, venue=PLACE))
    await pages[0].refusal("share", linked=True)
    assert engine.sql("SELECT * FROM shares") == []


async def test_a_withdrawn_link_cuts_its_readers_off_and_never_comes_back(clients, pages):
    token, rivals = [await share(page, linked=True) for page in pages]
    assert await share(pages[0], linked=True) == token
    reader = await read(clients, token)
    assert await share(pages[0], linked=False) == ""
    assert await share(pages[0], linked=True) not in ("", token)
    assert await is_cut_off(clients, reader, token)
    assert (await read(clients, rivals)).state["names"] == ["babis", "Opponent"]


@pytest.mark.parametrize("person", [ANNA, BABIS])
async def test_a_link_dies_when_either_player_is_forgotten(engine, clients, pages, person):
    token = await share(pages[0], linked=True)
    reader = await read(clients, token)
    await privacy.forget(engine.service, person.user_id)
    assert await is_cut_off(clients, reader, token)
    assert "forgotten" in await pages[person is ANNA].refusal("share", linked=True)


async def test_the_pages_list_has_ones_own_matches_from_everywhere(engine, clients, pages):
    elsewhere = Venue(guild_id=200, channel_id=201, language="en")
    running = await engine.begin(ANNA, CAROL, venue=elsewhere)
    for person, own in (ANNA, {1, running}), (BABIS, {1}):
        page = await clients.with_key(await links.issue(engine.service, person.user_id, PLACE, 1))
        assert {each["match"] for each in (await page.sent("matches"))["matches"]} == own
