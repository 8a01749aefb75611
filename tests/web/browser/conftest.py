"""These tests drive Chromium, so they run only with PORTES_BROWSER=1, or when a file is named."""

import os
import shutil

import pytest
from playwright.async_api import async_playwright

from bot.service import links
from tests.support.engine import CAFE
from tests.web.browser.phone import PHONE, Phone

BROWSER = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

if not os.environ.get("PORTES_BROWSER"):
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture
async def browse():
    """Open an address on a new phone. Any error in its console fails the test."""
    if not BROWSER:
        pytest.skip("no Chromium on PATH")
    problems = []

    def note(message):
        # The browser itself logs each attempt to reconnect.
        if message.type == "error" and "net::ERR_" not in message.text:
            problems.append(message.text)

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE)

        async def on_a_new_phone(
            address, size=PHONE, motion="reduce", touch=True, pace=None, locale="en"
        ):
            context = await browser.new_context(
                viewport=size,
                has_touch=touch,
                is_mobile=touch,
                reduced_motion=motion,
                locale=locale,
            )
            if pace:
                chosen = f"localStorage['portes.pace'] = JSON.stringify('{pace}')"
                await context.add_init_script(f"if (location.host) {chosen}")
            context.set_default_timeout(20_000)
            context.on("console", note)
            context.on("weberror", lambda error: problems.append(error.error))
            return await Phone.open(context, address)

        yield on_a_new_phone
        await browser.close()
    assert problems == []


@pytest.fixture
def sit(engine, browse):
    """Open a match of the `engine` on a person's phone."""

    async def with_new_link(person, match_id=1, language="en", **device):
        key = await links.issue(engine.service, person.user_id, CAFE, match_id)
        return await browse(engine.site.address(key, match_id, language), **device)

    return with_new_link
