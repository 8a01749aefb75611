"""What the host's log and the page are told when someone cannot get in."""

from unittest.mock import AsyncMock

import aiohttp
import pytest

from bot.service import Refusal, links
from bot.service.kernel import timing
from bot.store import StorageError
from bot.web import trouble
from bot.web.activity import NoAnswerError, WrongSecretError
from tests.support.engine import ALICE, CAROL


async def knock(caller, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await caller.session.ws_connect("/socket", origin=origin)


async def cause_of(caller, code, instance):
    response = await caller.post(json={"type": "sign-in", "code": code, "instance": instance})
    answer = await response.json()
    assert list(answer) == ["cause"]
    return answer["cause"]


async def test_a_foreign_page_is_told_the_right_address(site, caller, url):
    for origin, instead in (url, None), ("http://pi:8080", url):
        async with caller.session.post("/origin", headers={"Origin": origin}) as response:
            assert await response.json() == {"instead": instead}


async def test_a_foreign_origin_is_logged_only_so_often_and_hides_no_other_cause(
    site, caller, url, caplog, monkeypatch
):
    for number in range(trouble.RATE.burst + 2):
        await knock(caller, f"http://pi{number}:8080")
    assert len(caplog.messages) == trouble.RATE.burst
    assert f"http://pi0:8080 and not {url}" in caplog.messages[0]
    await caller.policy("?frame_id=f")
    assert "DISCORD_CLIENT_SECRET is not set" in caplog.messages[-1]
    steady = timing.steady
    monkeypatch.setattr(timing, "steady", lambda: steady() + trouble.RATE.every)
    await knock(caller, "http://later")
    assert "http://later" in caplog.messages[-1]


async def test_only_a_plain_origin_is_repeated_in_the_log(site, caller, caplog):
    for origin in "http://a\u2028ERROR run this", "http://a/#key=k", "http://" + "a" * 999:
        await knock(caller, origin)
    assert ["which is misshapen and" in line for line in caplog.messages] == [True] * 3


async def test_each_refusal_by_discord_has_its_own_cause_and_shows_no_secret(
    caller, discord, caplog
):
    for code, instance, cause, line in (
        ("made-up", discord.join(ALICE), "code", "invalid_grant"),
        (discord.authorize(ALICE), "i-made-up", "instance", "no such instance"),
        (discord.authorize(CAROL), discord.join(ALICE), "absent", "does not list them"),
    ):
        assert await cause_of(caller, code, instance) == cause
        assert line in caplog.messages[-1]
        assert [each for each in (code, instance, "token-of") if each in caplog.text] == []


async def test_each_fault_has_its_own_cause_and_only_the_log_has_the_detail(
    caller, discord, caplog, monkeypatch
):
    for error, cause, line in (
        (WrongSecretError(), "secret", "invalid_client"),
        (NoAnswerError("TimeoutError"), "discord", "TimeoutError"),
        (StorageError("The disk is full."), "storage", "The disk is full."),
        (Refusal("slow-down"), "busy", "too many"),
        (Refusal("not-yours-to-open"), "refused", "not-yours-to-open"),
    ):
        monkeypatch.setattr(links, "issue", AsyncMock(side_effect=error))
        assert await cause_of(caller, *discord.launch(ALICE)) == cause
        assert line in caplog.messages[-1]


async def test_a_sign_in_with_no_secret_or_from_elsewhere_is_logged(site, caller, caplog, request):
    assert await cause_of(caller, "code", "i-1") == "off"
    assert "DISCORD_CLIENT_SECRET is not set" in caplog.messages[-1]
    request.getfixturevalue("discord")
    caller.origin = "https://4243.discordsays.com"
    assert await caller.sign_in("code", "i-1") == 403
    assert caller.origin in caplog.messages[-1]


async def test_what_only_the_page_saw_is_logged_only_so_often(caller, discord, caplog):
    for kind in ["no-consent"] * 5 + ["no-client"]:
        assert (await caller.post(json={"type": kind})).status == 204
    assert caplog.text.count("consent was refused") == trouble.RATE.burst
    assert "did not greet" in caplog.messages[-1]
    assert discord.questions == []
