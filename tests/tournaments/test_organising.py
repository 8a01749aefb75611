"""Creating, entering, showing, cancelling and the champion's role."""

import discord
import pytest

from bot.service.tournaments import organising
from bot.store import tournaments
from tests.support.cafe import answer, labels, private
from tests.support.cup import Cup


async def test_a_knockout_runs_from_its_card_to_a_podium_and_a_title(cafe):
    cup = await Cup.create(cafe)
    assert labels(await cup.card()) == ["Join", "Leave", "Start"]
    for member in cafe.alice, cafe.bob, cafe.manager, cafe.carol:
        assert "You are in" in private(await cup.tap(member, "Join"))
    await cup.tap(cafe.manager, "Leave")
    assert "alice, bob, carol\n" in (await cup.card()).content
    await cup.tap(cafe.manager, "Start")

    [match] = await cup.running()
    assert (match.white.name, match.black.name, bool(match.thread_id)) == ("bob", "carol", True)
    assert set(cafe.pings()) == {cafe.bob.id, cafe.carol.id}
    assert (await cup.card()).attachments
    await cafe.resign(cafe.bob, match.id)
    await cup.wait()
    assert "**Final**" in (await cup.card()).content
    assert "**carol** – `2` bob · 0–0 · forfeit" in private(await cup.tap(cafe.bob, "As text"))
    await cup.play_on()

    assert await cup.podium() == [(1, "alice"), (2, "carol"), (3, "bob")]
    [podium] = cup.said("is over")
    assert "🥇 **alice**" in podium.content
    champion = (await cup.read()).podium[0].player
    assert await tournaments.titles(cafe.service.db, champion.id, 3) == (1, ["Friday"])


async def test_only_a_manager_creates_starts_moves_or_cancels(cafe):
    cup = await Cup.create(cafe, [cafe.alice, cafe.bob])
    asked = await cafe.command(cafe.manager, "tournament cancel")
    cafe.env.backend.edit_member(cafe.guild.id, cafe.manager.id, {"role_ids": []})
    for refused in (
        await cafe.command(cafe.alice, "tournament create", name="Mine"),
        await cafe.command(cafe.alice, "tournament move"),
        await cup.tap(cafe.alice, "Start"),
        await cafe.manager.click(asked.response, label="Cancel the tournament"),
    ):
        assert "Manage Server" in private(refused)
    assert cafe.sql("SELECT status FROM tournaments") == [("open",)]


async def test_the_caps_on_players_and_on_tournaments_are_stated(cafe):
    league = await Cup.create(cafe, 16, format="league")
    assert "16 players" in private(await league.tap(cafe.alice, "Join"))
    for _ in range(organising.MOST_AT_ONCE - 1):
        lonely = await Cup.create(cafe, [cafe.alice])
    assert "at least two" in private(await lonely.tap(cafe.manager, "Start"))
    refused = await cafe.command(cafe.manager, "tournament create", name="Sixth")
    assert "5 tournaments at once" in private(refused)


async def test_it_starts_by_itself_at_its_time_or_waits_if_too_few_came(cafe):
    full, empty = await Cup.create(cafe, 2, start="in 3h"), await Cup.create(cafe, 1, start="3h")
    assert f"<t:{int((await full.read()).starts_at)}:F>" in (await full.card()).content
    await cafe.env.advance_time(3 * 3600 - 10)
    assert not await full.running()
    await cafe.env.advance_time(80)
    assert await full.running()
    assert "waits for an organiser" in (await empty.card()).content


async def test_a_start_time_that_may_not_be_what_was_meant_is_said(cafe):
    for start, said in ("tomorrow 9:00", "UTC"), ("2020-01-01 9:00", "passed"), ("99d", "60 days"):
        made = await cafe.command(cafe.manager, "tournament create", name="Cup", start=start)
        assert said in private(made)
    assert cafe.sql("SELECT * FROM tournaments") == []


async def test_show_and_list_find_only_this_servers_tournaments(cafe):
    assert "no tournament yet" in private(await cafe.command(cafe.alice, "tournament list"))
    await Cup.create(cafe, name="Friday")
    await Cup.create(cafe, name="Easter", format="swiss")
    assert "#2 **Easter** · Swiss" in private(await cafe.command(cafe.alice, "tournament list"))
    [offered] = await cafe.alice.autocomplete(cafe.channel, "tournament show", "tournament", "eas")
    shown = await cafe.command(cafe.alice, "tournament show", tournament=offered["value"])
    assert "**Easter**" in private(shown)
    assert len(labels(answer(await cafe.command(cafe.alice, "tournament show")))) == 2

    other = cafe.env.create_guild()
    stranger, there = other.add_member(cafe.env.create_user("eve")), other.create_text_channel("a")
    await cafe.env.settle()
    assert "no such" in private(await stranger.slash(there, "tournament show", tournament="1"))


async def test_cancelling_asks_first_and_stops_the_matches_with_no_result(cafe):
    cup = await Cup.started(cafe, 4, clock="live")
    asked = await cafe.command(cafe.manager, "tournament cancel")
    assert len(await cup.running()) == 2
    await cafe.manager.click(asked.response, label="Cancel the tournament")
    assert cafe.sql("SELECT status FROM matches") == [("aborted",)] * 2
    assert not (await cafe.match(1)).awaited
    assert len(cup.said("is cancelled")) == 2
    assert labels(await cup.card()) == ["As text"]


async def test_a_tournament_is_not_made_where_its_matches_could_not_be_posted(cafe):
    await cafe.deny(send_messages=True)
    refused = await cafe.command(cafe.manager, "tournament create", name="Cup")
    assert "Send Messages" in private(refused)


@pytest.fixture
async def roles(cafe):
    """A prize, and an organiser who may give it. The bot's role is above both."""
    backend, guild = cafe.env.backend, cafe.guild
    rights = discord.Permissions(manage_guild=True, manage_roles=True)
    prize = guild.create_role("champion", position=10)
    senior = guild.create_role("senior", permissions=rights, position=20)
    bots = guild.create_role("bots", permissions=rights, position=30)
    backend.edit_member(guild.id, backend.bot_user.id, {"role_ids": [bots.id]})
    backend.edit_role(guild.id, guild.id, {"permissions": discord.Permissions.text().value | 1024})
    organiser = guild.add_member(cafe.env.create_user("olga"), roles=[senior])
    await cafe.env.settle()
    return prize, senior, bots, organiser


def roles_of(cafe, member):
    return cafe.env.backend.get_member(cafe.guild.id, member.id).role_ids


async def test_the_champion_is_given_the_role(cafe, roles):
    prize, _, _, organiser = roles
    cup = await Cup.started(cafe, [cafe.alice, cafe.bob], by=organiser, role=prize)
    await cup.play_on()
    assert (roles_of(cafe, cafe.alice), roles_of(cafe, cafe.bob)) == ([prize.id], [])
    assert cup.said("now has the role")


async def test_nobody_offers_a_role_that_they_could_not_give(cafe, roles):
    prize, senior, _, organiser = roles
    for member, role in (cafe.manager, prize), (organiser, senior):
        refused = await cafe.command(member, "tournament create", name="Cup", role=role)
        assert "could give yourself" in private(refused)


@pytest.mark.parametrize(
    ("whose", "change", "said"),
    [
        (2, {"permissions": 0}, "Manage Roles"),
        (2, {"position": 5}, "above it"),
        (0, {"permissions": 8}, "gained permissions"),
    ],
)
async def test_a_role_that_is_not_given_is_explained(cafe, roles, whose, change, said):
    cup = await Cup.started(cafe, [cafe.alice, cafe.bob], by=roles[3], role=roles[0])
    cafe.env.backend.edit_role(cafe.guild.id, roles[whose].id, change)
    await cup.play_on()
    assert said in cup.said("is over")[0].content
    assert roles_of(cafe, cafe.alice) == []


async def test_starting_before_the_announced_time_is_asked_about(cafe):
    cup = await Cup.create(cafe, 2, start="in 5d")
    asked = await cup.tap(cafe.manager, "Start")
    assert (await cup.read()).status == "open"
    await cafe.manager.click(asked.response, label="Start now")
    assert (await cup.read()).status == "running"


async def test_the_card_leads_each_player_to_their_own_match(cafe):
    cup = await Cup.started(cafe, [cafe.alice, cafe.bob])
    assert "#1 alice" in private(await cup.tap(cafe.bob, "My match"))
    assert "started without you" in private(await cup.tap(cafe.carol, "My match"))


async def test_any_tap_on_the_board_shows_that_a_player_has_come(cafe, rig):
    rig((3, 1))
    await Cup.started(cafe, [cafe.alice, cafe.bob], clock="live")
    assert "is out of the tournament" in (await cafe.board()).content
    await cafe.bob.click(await cafe.board(), label="8/5")
    assert (await cafe.match()).awaited == (0,)
