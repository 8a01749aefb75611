"""A lost connection, a reload, a restart or a second tab loses nothing and plays nothing twice."""

import pytest

from bot.service import links
from tests.support.engine import ALICE, until
from tests.web.browser.phone import Phone
from tests.web.client import address_for, key_in


@pytest.fixture
async def phone(engine, sit, rig):
    rig((3, 1), (6, 5))
    await engine.begin()
    opened = await sit(ALICE)
    await opened.ready()
    return opened


async def test_a_play_that_is_confirmed_offline_is_sent_once_when_back(engine, phone):
    await phone.page.context.set_offline(True)
    await phone.sees("#offline").to_contain_text("Offline")
    await phone.touch(8, 6)
    await phone.tap("#confirm")
    await phone.sees("#prompt").to_contain_text("will be sent")
    assert (await engine.match()).mover == 0
    await phone.page.context.set_offline(False)
    await phone.sees("#prompt").to_contain_text("bob")
    await phone.sees("#offline").to_be_hidden()
    assert [sent["type"] for sent in phone.sent].count("play") == 1


async def test_a_reload_keeps_the_moves_so_far(phone):
    await phone.touch(8)
    await phone.page.reload()
    await phone.ready()
    assert await phone.has(5, 1)
    await phone.tap("#undo")
    assert await phone.has(5, 0)


async def test_a_restart_of_the_bot_keeps_them_too(cafe, browse, rig):
    rig((3, 1), (6, 5))
    await cafe.start()
    phone = await browse(await address_for(cafe, cafe.alice))
    await phone.ready()
    await phone.touch(8)
    await cafe.restart()
    await until(lambda: cafe.service.drafts)
    await phone.sees("#offline").to_be_hidden()
    await phone.touch(6)
    await phone.confirm()
    assert (await cafe.state()).seen_by(0).mine[5] == 2


async def test_a_second_tab_takes_over_and_the_first_follows(engine, phone):
    await phone.touch(8)
    await until(lambda: engine.service.drafts)
    second = await Phone.open(phone.page.context, phone.page.url)
    await second.ready()
    await second.touch(6)
    await second.confirm()
    await phone.sees("#prompt").to_contain_text("bob")
    assert await phone.has(5, 2)


async def test_the_key_leaves_the_address_so_a_copy_of_it_opens_nothing(phone, browse, settings):
    assert phone.page.url == f"{settings.url}/#match=1"
    await (await browse(phone.page.url)).sees("#notice").to_contain_text("Tap Open board")


async def test_no_request_carries_the_key_or_a_referrer(cafe, browse):
    await cafe.start()
    address, requests = await address_for(cafe, cafe.alice), []
    phone = await browse("about:blank")
    phone.page.on("request", lambda request: requests.append(request))
    await phone.page.goto(address)
    await phone.sees("#table").to_be_visible()
    for request in requests:
        headers = await request.all_headers()
        assert key_in(address) not in request.url + str(headers)
        assert not headers.get("referer")


async def test_an_expired_link_says_how_to_get_a_new_one(engine, phone):
    engine.sql("UPDATE links SET expires_at = expires_at - ?", links.LIFE)
    await phone.page.reload()
    await phone.sees("#notice").to_contain_text("expired or is not complete. Tap Open board")
    await phone.sees("#table").to_be_hidden()
    await phone.sees("#offline").to_be_hidden()
