"""The real bot's half of the Activity, against the stand-in for Discord."""

import pytest

from tests.wire import conftest as wire
from tests.wire.playing import answer_to, challenge, newcomer, play_the_house
from tests.wire.standin.activity_routes import CLIENT_SECRET
from tests.wire.standin.calls import EXCHANGE, INSTANCE, WHO_AM_I
from tests.wire.standin.interaction_routes import LAUNCH
from tests.wire.standin.waiting import until

api, bot, channel = wire.api, wire.bot, wire.channel
INSIDE = "Open inside Discord"


@pytest.fixture(autouse=True)
def hosted(api, bot, caller, port):
    bot.settings["PORTES_URL"] = f"http://127.0.0.1:{port}"
    bot.settings["PORTES_LISTEN"] = f"127.0.0.1:{port}"
    bot.settings["DISCORD_CLIENT_SECRET"] = CLIENT_SECRET
    caller.origin = f"https://{api.world.bot.id}.discordsays.com"
    yield
    for secret in CLIENT_SECRET, *api.activity.handed_out:
        assert secret not in bot.log


@pytest.fixture
def sign_in(api, caller):
    def as_person(person, channel):
        return caller.sign_in(api.activity.authorize(person), api.activity.join(person, channel))

    return as_person


async def test_the_button_launches_the_activity_on_its_match(api, bot, channel, caller, sign_in):
    await bot.start()
    match, watcher = await challenge(api, bot, channel), newcomer(api)
    offer = await answer_to(watcher.tap(match.board, "Open board"))
    link, _ = offer.components[0]["components"]
    assert offer.private
    assert "#key=" in link["url"]

    tapped = watcher.tap(offer, INSIDE)
    assert (await until(lambda: tapped.response))["type"] == LAUNCH
    # The match is in a thread, so in the channel only the note can have named it.
    assert (await sign_in(watcher, channel))["match"] == match.id
    assert (await sign_in(watcher, channel))["match"] is None
    assert tapped.messages == []

    instance = api.activity.join(watcher, channel)
    assert await caller.sign_in("made-up", instance) == 403
    assert await caller.sign_in(api.activity.authorize(watcher), "i-made-up") == 403
    assert await caller.sign_in(api.activity.authorize(newcomer(api)), instance) == 403
    for cause in "invalid_grant", "no such instance", "does not list them":
        assert cause in bot.log

    home = api.admin.add_dm()
    alone = await play_the_house(api, bot, home)
    assert (await sign_in(alone.players[0], home))["match"] == alone.id


@pytest.mark.slow
async def test_when_discord_fails_the_person_and_the_host_are_told(api, bot, channel, sign_in):
    await bot.start(call_timeout=1.5)
    match = await challenge(api, bot, channel)
    player = match.mover
    for route in EXCHANGE, WHO_AM_I, INSTANCE:
        for fault in (
            api.faults.stall(route=route, times=1),
            api.faults.fail(503, route=route, times=1),
        ):
            assert await sign_in(newcomer(api), channel) == 503
            assert fault.struck

    api.activity.client_secret = "reset-in-the-portal"
    assert await sign_in(player, channel) == 503
    assert "Discord rejected DISCORD_CLIENT_SECRET" in bot.log

    api.activity.enabled = False
    offer = await answer_to(player.tap(match.board, "Open board"))
    assert "Use the link" in (await answer_to(player.tap(offer, INSIDE))).content


async def test_without_the_secret_there_is_only_the_link(api, bot, channel, sign_in):
    del bot.settings["DISCORD_CLIENT_SECRET"]
    await bot.start()
    match = await challenge(api, bot, channel)
    offer = await answer_to(match.mover.tap(match.board, "Open board"))
    assert [part["label"] for part in offer.components[0]["components"]] == ["Play on the board"]
    assert await sign_in(match.mover, channel) == 404
