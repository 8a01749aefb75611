"""A person's own matches follow them, privately. Nobody else learns where they play."""

import re
from dataclasses import replace
from functools import partial

import pytest

from bot.clock import MINUTE
from tests.support.cafe import answer, labels, private
from tests.support.coached import slips
from tests.support.panel import Panel
from tests.support.released import tap_posted


class Tavern:
    """A second server, in which bob is not."""

    def __init__(self, cafe):
        self.guild = guild = cafe.env.create_guild("Tavern")
        self.channel = guild.create_text_channel("general")
        self.alice, self.carol = (guild.add_member(m.user) for m in (cafe.alice, cafe.carol))

    async def command(self, member, name, /, **options):
        return await member.slash(self.channel, name, **options)


@pytest.mark.slow
async def test_a_second_server_and_the_bots_dm_show_a_persons_matches_to_them_alone(cafe, rig):
    await slips(cafe, rig)
    await cafe.env.advance_time(2 * MINUTE)
    await cafe.start()
    tavern, in_dm = Tavern(cafe), cafe.alice.user.slash
    for ask in partial(tavern.command, tavern.alice), in_dm:
        assert "#2" in private(await ask("matches"))
        assert "#2" in private(await ask("portes"))
        assert "#1" in private(await ask("history"))
        assert "Review of match 1" in private(await ask("review"))
        assert "Here is match 1" in private(await ask("export"))
        assert "Puzzle from your match 1" in private(await ask("puzzle"))
    listed = await tavern.command(tavern.alice, "history")
    errors = private(await tavern.alice.click(listed.response, label="My error rate"))
    assert "rror rate" in errors
    assert private(await in_dm("stats")) == errors


async def test_others_see_only_this_servers_matches(cafe):
    await cafe.quick_match(cafe.alice, cafe.bob)
    tavern = Tavern(cafe)
    ask = partial(tavern.command, tavern.carol)
    assert "no finished match" in private(await ask("history", member=tavern.alice))
    assert "bob" not in answer(await ask("stats", member=tavern.alice)).content
    assert "bob" not in answer(await tavern.command(tavern.alice, "stats")).content
    for command in "review", "export":
        assert "no such match" in private(await ask(command, match="1"))
    assert "#1" in private(await cafe.command(cafe.carol, "history", member=cafe.alice))


@pytest.mark.slow
async def test_nothing_from_elsewhere_can_be_posted_here(cafe, rig):
    await slips(cafe, rig)
    at_home = await Panel.open(cafe, cafe.alice, "review")
    tavern = Tavern(cafe)
    assert "Share" not in labels((await tavern.command(tavern.alice, "review")).response)
    cafe.guild, cafe.channel = tavern.guild, tavern.channel
    for custom_id in at_home.buttons["Share"], "replay-share:1:0":
        forced = await tap_posted(cafe, tavern.alice, "Share", custom_id)
        assert "played somewhere else" in private(forced)


async def test_only_a_server_or_a_chat_has_anyone_to_challenge(cafe):
    assert "Only you and I" in private(await cafe.alice.user.slash("challenge"))
    assert "needs the touch board" in private(
        await cafe.command(cafe.alice, "challenge", link=True)
    )
    assert cafe.sql("SELECT * FROM matches") == []


class TestWithTheTouchBoard:
    @pytest.fixture
    def settings(self, settings):
        return replace(settings, url="https://tavli.example", listen=("127.0.0.1", 0))

    async def test_only_the_challenger_is_given_the_link(self, cafe):
        sent = await cafe.command(cafe.alice, "challenge", link=True)
        [url] = re.findall(r"<(https://tavli\.example/\S+)>", private(sent))
        card = cafe.now(sent.response.message)
        assert "tavli.example" not in card.content
        assert "Accept" not in labels(card)
        assert "Only the challenger" in private(await cafe.bob.click(card, label="Get the link"))
        assert url in private(await cafe.alice.click(card, label="Get the link"))
        both = await cafe.command(cafe.alice, "challenge", link=True, opponent=cafe.bob)
        assert "not both" in private(both)

    async def test_a_manager_turns_links_off_for_their_own_server_alone(self, cafe):
        assert "Invite by link" in (await Panel.open(cafe, cafe.alice, "portes")).buttons
        await tap_posted(cafe, cafe.bob, "Guests: on", "set-invitations:0")
        assert "https://" in private(await cafe.command(cafe.alice, "challenge", link=True))
        await cafe.command(cafe.manager, "settings", invitations=False)
        assert "no guests" in private(await cafe.command(cafe.alice, "challenge", link=True))
        assert "Invite by link" not in (await Panel.open(cafe, cafe.alice, "portes")).buttons
        assert "https://" in private(await cafe.alice.user.slash("challenge", link=True))

    async def test_a_guests_card_promises_a_waiting_clock_only_where_it_waits(self, cafe):
        daily = await cafe.command(cafe.alice, "challenge", link=True, clock="daily")
        live = await cafe.command(cafe.alice, "challenge", link=True, clock="live")
        assert "once they have seen their turn" in daily.response.content
        assert "once they have seen their turn" not in live.response.content
        assert "stay to the end" in live.response.content
