"""The page in Chromium, framed by a stand-in for a Discord client."""

import os
import re
import shutil
from pathlib import Path
from unittest.mock import AsyncMock
from urllib.parse import urlencode

import pytest
from playwright.async_api import async_playwright, expect

from bot.locales import words_for
from bot.service import links
from bot.web.activity import NoAnswerError, WrongSecretError
from tests.support.engine import ALICE, BOB, CAFE, until

HERE = Path(__file__).parent
SDK = HERE.parents[1] / ".ci/js/node_modules/@discord/embedded-app-sdk/output"
BROWSER = shutil.which("chromium")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "locale": "en-US"}

pytestmark = pytest.mark.skipif(
    not (os.environ.get("PORTES_BROWSER") and BROWSER), reason="needs PORTES_BROWSER=1 and Chromium"
)
expect.set_options(timeout=30_000)


class Client:
    """On a desktop it shares the page's origin, which the SDK accepts. On a phone it has none."""

    def __init__(self, tab, url, discord):
        self.tab, self._url, self._discord = tab, url, discord
        self.person = ALICE
        self.page = tab.frame_locator("iframe").first
        self.board, self.notice = self.page.locator("#board"), self.page.locator("#notice")

    async def launch(self, platform="desktop", path="/", frame_id="frame", **changes):
        on_a_phone = platform == "mobile"
        await self.tab.goto((HERE / "host.html").as_uri() if on_a_phone else f"{self._url}/host")
        query = {"frame_id": frame_id, "platform": platform}
        query["instance_id"] = self._discord.join(self.person)
        address = f"{self._url}{path}?{urlencode(query)}"
        await self.tab.evaluate("(given) => launch(...given)", [address, changes])

    async def heard(self):
        """Less the nonces, which differ, and the SDK's version, which it omits on old phones."""
        messages = await self.tab.evaluate("JSON.parse(JSON.stringify(heard))")
        for opcode, payload in messages:
            payload.pop("sdk_version", None)
            assert opcode == 0 or re.fullmatch("[0-9a-f-]{36}", payload.pop("nonce"))
        return messages


@pytest.fixture
async def client(site, url, discord):
    def from_the_sdk(route):
        file = SDK / route.request.url.partition("/sdk/")[2]
        return route.fulfill(path=file, content_type="text/javascript")

    site.framers.add(url)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE)
        tab, failures = await browser.new_page(**PHONE), []
        client = Client(tab, url, discord)
        tab.on("pageerror", lambda error: failures.append(error))
        await tab.expose_function("authorize", lambda: discord.authorize(client.person))
        await tab.route("**/host", lambda route: route.fulfill(path=HERE / "host.html"))
        await tab.route("**/referee?*", lambda route: route.fulfill(path=HERE / "referee.html"))
        await tab.route("**/sdk/**", from_the_sdk)
        yield client
        await browser.close()
    assert failures == []


@pytest.mark.skipif(not SDK.exists(), reason="needs `npm install` in .ci/js")
@pytest.mark.parametrize("platform", ["desktop", "mobile"])
async def test_we_send_what_the_real_sdk_sends(engine, client, platform):
    await engine.begin()
    await client.launch(platform, "/referee")
    await expect(client.page.locator("body")).to_have_text("en-GB")
    theirs = await client.heard()
    await client.launch(platform)
    await expect(client.board).to_be_visible()
    assert await client.heard() == theirs


async def test_a_turn_is_played_on_a_phone_in_discords_language(engine, client, rig):
    rig((3, 1))
    await engine.begin()
    seq = (await engine.match()).seq
    await client.launch("mobile", locale="el")
    await expect(client.page.locator("html")).to_have_attribute("lang", "el")
    for _ in range(2):
        await client.page.get_by_role("button", name=re.compile("^Θέση 8,")).tap()
    await client.page.locator("#confirm").tap()
    assert (await engine.reaches(mover=1)).seq > seq


@pytest.mark.parametrize("manner", ["refuses", "ignores"])
async def test_an_old_client_still_gets_its_board(engine, client, manner):
    await engine.begin()
    newer = ["SET_ORIENTATION_LOCK_STATE", "USER_SETTINGS_GET_LOCALE"]
    await client.launch("mobile", locale="el", **{manner: newer})
    await expect(client.board).to_be_visible()
    await expect(client.page.locator("html")).to_have_attribute("lang", "en")


async def test_someone_who_declines_is_told_and_can_try_again(engine, client, caplog):
    await engine.begin()
    await client.launch(refuses=["AUTHORIZE"])
    await expect(client.notice).to_contain_text(re.compile("permission.*use its link"))
    await until(lambda: "consent was refused" in caplog.text)
    await client.tab.evaluate("client.refuses = []")
    await client.page.get_by_role("button", name="Try again").tap()
    await expect(client.board).to_be_visible()


async def test_the_page_says_why_each_sign_in_failed(site, client, discord, monkeypatch):
    async def says(cause):
        await expect(client.notice).to_contain_text(words_for("en")(f"web-activity-{cause}"))

    await client.launch(refuses=["AUTHORIZE"])
    await says("consent")
    await client.tab.evaluate("client.refuses = []")
    again = client.page.get_by_role("button", name="Try again")
    for question, outcome, cause in (
        ("instance", None, "instance"),
        ("account", None, "code"),
        ("account", WrongSecretError(), "secret"),
        ("account", NoAnswerError(), "discord"),
    ):
        monkeypatch.setattr(discord, question, AsyncMock(side_effect=[outcome]))
        await again.tap()
        await says(cause)
    site.origins.clear()
    await again.tap()
    await says("origin")


@pytest.mark.parametrize("language", ["en", "el"])
async def test_a_page_at_another_origin_names_the_right_one_until_it_is_let_in(
    engine, site, client, url, port, language
):
    key = await links.issue(engine.service, ALICE.user_id, CAFE, await engine.begin())
    elsewhere = f"http://127.0.0.1:{port}"
    await client.tab.goto(site.address(key, 1, language).replace(url, elsewhere))
    sentence = words_for(language)("web-wrong-address", address=url)
    await expect(client.tab.locator("#notice p")).to_have_text(sentence)
    site.origins.add(elsewhere)
    await expect(client.tab.locator("#board")).to_be_visible()


async def test_a_page_refused_at_the_right_address_blames_the_way_there(site, client, url):
    site.origins.clear()
    await client.tab.goto(site.address("key", 1, "en"))
    sentence = words_for("en")("web-wrong-proxy", address=url)
    await expect(client.tab.locator("#notice p")).to_have_text(sentence)


async def test_someone_with_no_match_can_start_one_with_the_house(engine, client):
    await client.launch(locale="el")
    await client.page.get_by_role("button", name="Παίξε με τον Καφετζή").tap()
    await client.page.locator("#start").tap()
    await expect(client.page.locator("#far .name")).to_have_text("Καφετζής (μέτριος)")
    await expect(client.page.locator("#house")).to_be_hidden()


async def test_a_reload_keeps_its_key_but_a_new_launch_signs_in_anew(engine, client):
    await engine.begin()
    await client.launch()
    await expect(client.board).to_be_visible()
    frame = client.tab.frames[1]
    async with frame.expect_navigation():
        await frame.evaluate("location.reload()")
    await expect(client.board).to_be_visible()
    assert await frame.evaluate("localStorage.length") == 0

    client.person = BOB
    await client.launch(frame_id="another")
    await expect(client.page.locator("#near .name")).to_have_text("bob")
    assert engine.sql("SELECT user_id FROM links ORDER BY id") == [(1,), (2,)]


async def test_only_discord_is_listened_to(client):
    await client.launch(ignores=["HANDSHAKE"])
    await client.tab.wait_for_function("heard.length")
    ready_from = """async (origin) => {
        const data = [1, { cmd: "DISPATCH", evt: "READY" }];
        frames[0].dispatchEvent(new MessageEvent("message", { origin, data }));
        await new Promise((resolve) => setTimeout(resolve, 300));
    }"""
    await client.tab.evaluate(ready_from, "https://discord.com.example")
    assert len(await client.heard()) == 1
    await client.tab.evaluate(ready_from, "https://discord.com")
    await client.tab.wait_for_function("heard.length > 1")


async def test_a_client_that_hangs_up_is_not_waited_for(client):
    await client.launch(ignores=["AUTHORIZE"])
    await client.tab.wait_for_function("heard.length === 2")
    await client.tab.evaluate("frames[0].postMessage([2, {code: 4000, message: 'No'}], '*')")
    await expect(client.notice).to_contain_text("use its link")


async def test_a_link_loads_nothing_of_the_activity(engine, site, client):
    key = await links.issue(engine.service, ALICE.user_id, CAFE, await engine.begin())
    asked = []
    client.tab.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    await client.tab.goto(site.address(key, 1, "en"))
    await expect(client.tab.locator("#board")).to_be_visible()
    assert {"main.js", "activity.js", "host.js"} & set(asked) == {"main.js"}
