"""The stand-in objects to what Discord would. If it did not, the other tests would prove little."""

import aiohttp
import pytest

from tests.wire.standin import checks
from tests.wire.standin.api import HOST, TOKEN
from tests.wire.standin.application_routes import BY_A_PERSON, ENTRY_POINT
from tests.wire.standin.calls import OPEN_DM, SEND
from tests.wire.standin.world import FORUM


@pytest.fixture
async def call(api):
    headers = {"Authorization": f"Bot {TOKEN}"}
    async with aiohttp.ClientSession(f"http://{HOST}:{api.port}", headers=headers) as session:

        async def call(method, path, body=None):
            async with session.request(method, path, json=body) as response:
                return response, await response.json()

        yield call


async def send(call, channel, **body):
    return await call("POST", f"/channels/{channel.id}/messages", {"content": "hello"} | body)


@pytest.mark.skipif(not checks.SPEC_FILE, reason="needs PORTES_OPENAPI")
async def test_a_request_that_breaks_the_spec_is_a_problem(api, call, channel):
    def row(label):
        return {
            "type": 1,
            "components": [{"type": 2, "style": 1, "custom_id": "a", "label": label}],
        }

    await send(call, channel, components=[row("x" * 80)])
    assert api.problems() == []
    await send(call, channel, components=[row("x" * 81)])
    assert len(api.problems()) == 1


async def test_a_long_message_and_an_unknown_route_are_problems(api, call, channel):
    await send(call, channel, content="x" * 2001)
    await call("GET", "/nowhere")
    assert api.problems() == [
        f"{SEND}: the content is over 2000 characters",
        "The stand-in has no route for GET /nowhere",
    ]


async def test_a_call_past_what_the_headers_allow_gets_a_429(api, call, channel):
    responses = [(await send(call, channel))[0] for _ in range(6)]
    assert [r.headers["X-RateLimit-Remaining"] for r in responses] == list("432100")
    assert [r.status for r in responses] == [200] * 5 + [429]
    assert api.limits.exceeded == [SEND]
    assert (await send(call, api.admin.add_channel()))[0].status == 200


async def test_a_forum_a_locked_thread_and_a_server_without_the_bot_take_no_message(api, call):
    forum = api.admin.add_channel(kind=FORUM)
    post = api.admin.add_thread(forum)
    api.admin.change_thread(post, archived=True, locked=True)
    elsewhere = api.admin.add_channel(api.admin.add_server(has_bot=False))
    codes = [(await send(call, place))[1]["code"] for place in (forum, post, elsewhere)]
    assert codes == [50008, 160005, 50001]


async def test_a_sync_may_not_leave_out_the_entry_point(api, call):
    path = f"/applications/{api.world.bot.id}/commands"
    entry_point, play = {"name": "launch", "type": ENTRY_POINT}, {"name": "play", "type": 1}
    await call("PUT", path, [entry_point])
    assert (await call("PUT", path, [play]))[1]["code"] == 50240
    assert (await call("PUT", path, [play, entry_point]))[0].status == 200


async def test_a_sync_may_not_ask_for_an_install_that_is_off(api, call):
    path = f"/applications/{api.world.bot.id}/commands"
    commands = [{"name": "play", "type": 1, "integration_types": [BY_A_PERSON]}]
    assert (await call("PUT", path, commands))[0].status == 200
    api.application.installs.remove(BY_A_PERSON)
    assert (await call("PUT", path, commands))[0].status == 400


async def test_a_chat_has_no_channel_route_and_a_token_of_five_follow_ups(api, call):
    person = api.person("ann")
    chat = api.admin.add_chat(person)
    assert (await send(call, chat))[1]["code"] == 50001
    assert api.problems() == [f"{SEND}: the bot has no channel routes in a chat"]

    api.application.commands = [{"name": "play", "id": "1"}]
    asked = person.slash(chat, "play")
    callback = f"/interactions/{asked.id}/{asked.token}/callback?with_response=1"
    webhook, hello = f"/webhooks/{api.world.bot.id}/{asked.token}", {"content": "hello"}
    await call("POST", callback, {"type": 4, "data": hello})
    assert (await call("POST", webhook, hello))[0].status == 200
    asked.follow_ups = 5
    assert (await call("POST", webhook, hello))[1]["code"] == 40094
    api.interactions.age_tokens()
    assert (await call("PATCH", f"{webhook}/messages/@original", hello))[1]["code"] == 50027


async def test_closed_dms_open_but_take_no_message(api, call):
    person = api.person("ann")
    api.channels.close_dms(person.id)
    _, opened = await call(*OPEN_DM.split(), {"recipient_id": person.id})
    assert (await send(call, api.world.channels[opened["id"]]))[1]["code"] == 50007
