"""The panel of settings, and answers to /settings that keep their word."""

import pytest

from bot.clock import DAY, HOUR
from bot.service import settings
from bot.service.practice import daily
from tests.support.cafe import private
from tests.support.panel import Panel, posts_in


@pytest.fixture
async def panel(cafe):
    return await Panel.open(cafe, cafe.manager, "settings")


async def saved(cafe):
    return await cafe.call(settings.of_circle, cafe.guild.id)


async def test_menus_set_channels_and_roles_and_emptying_them_clears_those(cafe, panel):
    before, den = await saved(cafe), cafe.guild.create_text_channel("den")
    players, hosts = cafe.guild.create_role("players"), cafe.guild.create_role("hosts")
    picks = {"set-channels": [cafe.channel, den], "set-role": [players], "set-organisers": [hosts]}
    for menu, values in picks.items():
        await panel.pick(menu, *values)
        assert [each.id for each in panel.menu(menu).default_values] == [v.id for v in values]
    assert await saved(cafe) == before._replace(
        channels=(cafe.channel.id, den.id), role_id=players.id, organiser_role_id=hosts.id
    )
    assert f"run by: <@&{hosts.id}> and managers" in panel.text
    for menu in picks:
        await panel.pick(menu)
    assert await saved(cafe) == before


async def test_menus_set_the_usual_match_and_offer_no_clock_that_cannot_be_played(cafe, panel):
    before = await saved(cafe)
    await panel.tap("Game, clock…")
    picks = {"game": "tavli", "length": "7", "clock": "rapid", "language": "el"}
    for name, value in picks.items():
        await panel.pick(f"set-term:{name}", value)
        assert [o.value for o in panel.menu(f"set-term:{name}").options if o.default] == [value]
    await panel.tap("A thread per match: on")
    assert await saved(cafe) == before._replace(**picks | {"length": 7, "threads": False})
    assert "Match length: 7" in panel.text
    assert "blitz" not in [option.value for option in panel.menu("set-term:clock").options]


@pytest.mark.slow
async def test_everyone_cannot_be_the_organisers_and_a_deleted_role_is_dropped(cafe, panel):
    hosts = cafe.guild.create_role("hosts")
    await panel.pick("set-organisers", hosts)
    assert "anyone" in private(await panel.pick("set-organisers", cafe.guild.default_role))
    assert (await saved(cafe)).organiser_role_id == hosts.id
    cafe.env.backend.delete_role(cafe.guild.id, hosts.id)
    await cafe.env.settle()
    assert (await saved(cafe)).organiser_role_id is None


async def test_an_open_panel_does_nothing_for_someone_who_is_no_longer_a_manager(cafe, panel):
    before, role = await saved(cafe), cafe.guild.create_role("hosts")
    terms, home = [await Panel.open(cafe, cafe.manager, name) for name in ("settings", "portes")]
    await terms.tap("Game, clock…")
    cafe.env.backend.get_member(cafe.guild.id, cafe.manager.id).role_ids.clear()
    for refused in (
        await panel.pick("set-channels", cafe.channel),
        await panel.pick("set-puzzle", cafe.channel),
        await panel.pick("set-organisers", role),
        await terms.pick("set-term:length", "9"),
        await home.tap("Post a copy to pin"),
    ):
        assert "Manage Server" in private(refused)
    assert (await saved(cafe), posts_in(cafe, cafe.channel)) == (before, [])


async def test_cancelling_a_season_does_not_deny_what_was_saved_beside_it(cafe):
    asked = await Panel.open(cafe, cafe.manager, "settings", length=5, new_season=True)
    assert "Saved" in asked.text
    await asked.tap("Cancel")
    assert "no new season" in asked.text
    assert "Match length: 5" in asked.text
    assert "Nothing" not in asked.text
    assert (await saved(cafe)).season == 1


async def test_one_refused_option_saves_none_of_the_others(cafe):
    before, here = await saved(cafe), cafe.channel
    options = {"channel": here, "puzzle_channel": here, "length": 5, "clock": "blitz"}
    assert "Blitz needs" in private(await cafe.command(cafe.manager, "settings", **options))
    assert (await saved(cafe), posts_in(cafe, here)) == (before, [])


async def test_a_daily_puzzle_that_is_moved_or_turned_back_on_comes_when_it_says(cafe, panel):
    den = cafe.guild.create_text_channel("den")
    await panel.pick("set-puzzle", cafe.channel)
    assert len(posts_in(cafe, cafe.channel)) == 1
    await cafe.env.advance_time(HOUR)
    due = int((await cafe.call(daily.of_guild, cafe.guild.id)).posted_at + DAY)
    await panel.pick("set-puzzle", den)
    assert f"<#{den.id}>, next <t:{due}:R>" in panel.text
    await panel.pick("set-puzzle")
    assert "Daily puzzle: off" in panel.text
    again = await cafe.command(cafe.manager, "settings", puzzle_channel=den)
    assert f"<#{den.id}>, next <t:{due}:R>" in private(again)
    await cafe.env.advance_time(due - cafe.env.now().timestamp() + 2)
    assert [len(posts_in(cafe, each)) for each in (cafe.channel, den)] == [1, 1]


async def test_a_puzzle_that_is_moved_while_its_old_channel_refuses_it_is_still_owed(world):
    await world.do(daily.set_channel, 100, 1, "en")
    await world.do(daily.set_channel, 100, 2, "en")
    await world.do(daily.note_channel_deleted, 100, 1)
    await world.do(daily.note_day, 100, 1, None)
    assert (await world.do(daily.of_guild, 100)).channel_id == 2
    assert await world.do(daily.next_due, 100) < world.time + HOUR
