"""/portes, its shared copy, and /help."""

import re

import pytest
from discord.app_commands import Command

from bot.locales import languages
from bot.service import settings
from bot.store.players import Preferences
from tests.support.cafe import labels, private
from tests.support.cup import Cup
from tests.support.panel import Panel, posts_in


async def test_it_lists_what_waits_for_the_asker_and_a_shared_copy_none_of_it(cafe, rig):
    rig((3, 1))
    dora = cafe.manager
    assert "Nothing here is waiting" in (await Panel.open(cafe, dora, "portes")).text
    await cafe.start(dora, cafe.bob)
    await cafe.start(cafe.alice, dora)
    await cafe.command(cafe.carol, "challenge", opponent=dora)
    await cafe.command(dora, "lobby", queue=True)
    await cafe.command(dora, "away", days=2)
    panel = await Panel.open(cafe, dora, "portes")
    _, turn, invitation, others, queue, away = panel.text.splitlines()
    assert re.search(rf"#1 bob .* your turn .*/{await cafe.board_id()}\)", turn)
    assert re.search("#3 carol .* challenges you", invitation)
    assert "One match waits for someone else" in others
    assert ("in the queue" in queue, "days off end" in away) == (True, True)

    await panel.tap("Post a copy to pin")
    copy = posts_in(cafe, cafe.channel)[-1]
    assert "Tavli" in copy.content
    assert not re.search("dora|bob|carol|queue|days off", copy.content)
    bobs = Panel(cafe, cafe.bob, await cafe.bob.click(copy, label="My panel"))
    assert "Nothing here is waiting" in bobs.text
    assert not {"Set up", "Post a copy to pin"} & set(bobs.buttons)


async def test_a_pinned_copy_answers_in_private_by_todays_settings_and_never_changes(cafe):
    await (await Panel.open(cafe, cafe.manager, "portes")).tap("Post a copy to pin")
    [copy] = posts_in(cafe, cafe.channel)
    await cafe.command(cafe.manager, "settings", clock="live", game="fevga")
    await cafe.restart()
    said = {name: await cafe.alice.click(copy, label=name) for name in labels(copy)}
    assert "2 minutes a turn" in private(said["Find an opponent"])
    assert "Lesson 1" in private(said["Learn"])
    assert "Find the best play" in private(said["Puzzle"])
    assert "Manage Server" in private(said["Set up"])
    play = Panel(cafe, cafe.alice, said["Play"])
    assert play.buttons["Casual"] == "practice:casual:fevga"
    await play.pick("home-game", "plakoto")
    assert play.buttons["Expert"] == "practice:expert:plakoto"
    assert [(m.content, labels(m)) for m in posts_in(cafe, cafe.channel)] == [
        (copy.content, labels(copy))
    ]


@pytest.mark.slow
async def test_a_check_in_and_the_daily_puzzle_wait_until_they_are_done(cafe):
    cup = await Cup.create(cafe, [cafe.alice, cafe.bob], clock="live")
    await cup.tap(cafe.manager, "Start")
    await cafe.command(cafe.manager, "settings", puzzle_channel=cafe.channel)
    assert "Friday" not in (await Panel.open(cafe, cafe.carol, "portes")).text
    await (await Panel.open(cafe, cafe.alice, "portes")).tap("Check in #1")
    panel = await Panel.open(cafe, cafe.alice, "portes")
    assert "Friday" not in panel.text
    await panel.tap("Daily puzzle")
    assert "Daily puzzle 1" in panel.text
    await panel.tap("Show the answer")
    assert "Nothing here is waiting" in (await Panel.open(cafe, cafe.alice, "portes")).text


async def test_preferences_and_days_off_are_set_with_no_typing(cafe):
    panel = await Panel.open(cafe, cafe.alice, "portes")
    await panel.tap("Preferences")
    for label in "Board: picture", "Home: right", "Confirm: on", "Pings: on":
        await panel.tap(label)
    _, liked = await cafe.call(settings.for_board, cafe.guild.id, cafe.alice.id)
    assert liked == Preferences("text", mirror=True, confirm=False, pings=False)
    assert {"Board: text", "Home: left", "Confirm: off", "Pings: off"} < set(panel.buttons)
    await panel.pick("prefer-away", "30")
    assert "0 left" in panel.text
    await cafe.env.advance_time(5)
    await panel.pick("prefer-away", "0")
    assert "You have 30 left" in panel.text


async def test_help_has_every_command_to_tap_with_what_it_does_in_every_language(cafe):
    tree = cafe.env.bot.tree
    ids = {command.name: command.id for command in await tree.fetch_commands()}
    names = {c.qualified_name for c in tree.walk_commands() if isinstance(c, Command)} - {"help"}
    for language in languages():
        cafe.locales.everyone = "en-US" if language == "en" else language
        panel = await Panel.open(cafe, cafe.alice, "help")
        pages = [panel.text]
        for label in list(panel.buttons)[3:]:
            await panel.tap(label)
            pages.append(panel.text)
            await panel.tap(*panel.buttons)
        found = re.findall(r"^</([a-z ]+):(\d+)> · (.+)", "\n".join(pages), re.M)
        assert {name for name, _, _ in found} == names
        for name, command_id, meaning in found:
            assert int(command_id) == ids[name.split()[0]]
            assert bool(re.search("[α-ω]", meaning)) == (language == "el")


@pytest.mark.slow
async def test_help_has_plain_names_if_the_sync_failed(cafe):
    cafe.env.inject_error("PUT", "/applications/*/commands", status=503)
    await cafe.restart()
    text = private(await cafe.command(cafe.alice, "help"))
    assert "\n/play · " in text
    assert "</" not in text
