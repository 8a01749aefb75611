"""A guest by an invitation's link, and a reader by a shared replay's."""

import re

from bot.service import links, turns
from bot.service.pairing import Venue
from tests.support.engine import ALICE, BOB
from tests.web.friends import invite, salt_when_paired


async def test_a_guest_plays_a_member_to_the_end_and_shares_it(engine, browse, sit, rig):
    rig((2, 1), (2, 1), (2, 1), (6, 5), start="6x4 | 2x2 1x2")
    salt_when_paired(engine)
    invitation = engine.site.invitation(await invite(engine, length=1))
    guest = await browse(invitation, pace="none", locale="el-GR")
    await guest.sees("#notice p").to_have_text("alice σε καλεί για τάβλι!")
    await guest.page.fill("#guest-name", "<i>Νίκος</i>")
    await guest.tap("#join")
    await guest.sees("#near .name").to_have_text("<i>Νίκος</i> (επισκέπτης)")
    assert guest.page.url.endswith("#match=1")

    alice = await sit(ALICE, pace="none")
    await alice.sees("#far .name").to_have_text("<i>Νίκος</i> (guest)")

    async def play(phone, *moves):
        await phone.has_the_turn()
        for move in moves:
            await phone.drag(*move)
        await phone.confirm()

    await play(alice, (6, 4), (6, 5))
    await guest.page.reload()
    await play(guest, (2, 0), (1, 0))
    await guest.page.goto("about:blank")
    await play(alice, (6, 4), (6, 5))
    await guest.page.goto(invitation)
    await guest.sees("#card h2").to_contain_text("Νίκος")
    assert (await engine.match()).status == "finished"

    await guest.tap("#share")
    await guest.sees("#sharing").to_be_visible()
    reader = await browse(await guest.page.input_value("#share-link"))
    await reader.sees("#scrub").to_be_visible()
    await reader.sees("#far .name").to_have_text("Opponent")
    await reader.tap("#next")
    step = await reader.page.input_value("#scrub")
    before = await reader.centres('[data-place="1"]')
    await reader.tap("#menu-button")
    await reader.tap("#settings-button")
    await reader.tap("[data-setting=mirror]")
    await reader.page.keyboard.press("Escape")
    mirrored = await reader.centres('[data-place="1"]')
    assert mirrored != before

    await alice.tap("#share")
    await alice.tap("#consents")
    await reader.sees("#far .name").to_have_text("alice")
    await reader.sees("#last").to_contain_text("alice")
    assert await reader.page.input_value("#scrub") == step
    assert await reader.centres('[data-place="1"]') == mirrored
    await guest.tap("#unshare")
    await reader.sees("#notice p").to_contain_text("no longer shared")


async def test_a_guest_moves_to_another_device_and_erases_their_name(engine, browse):
    salt_when_paired(engine)
    invitation = engine.site.invitation(await invite(engine))
    first, late = await browse(invitation), await browse(invitation)
    for phone in first, late:
        await phone.page.fill("#guest-name", "Nikos")
    await first.tap("#join")
    await first.tap("#menu-button")
    await late.tap("#join")
    await late.sees("#notice p").to_contain_text("already taken")
    await first.sees("#menu").not_to_contain_text(re.compile("Discord|house"), use_inner_text=True)
    await first.tap("#guest-button")
    await late.page.goto(await first.page.input_value("#guest-link"))
    await late.sees("#near .name").to_have_text("Nikos (guest)")
    await first.tap("#erase-button")
    await first.page.press("#erase", "Enter")  # A tap so soon would count as a double tap.
    for phone in first, late:
        await phone.sees("#notice p").to_contain_text("have been erased")
    await late.page.reload()
    await late.sees("#notice p").to_contain_text("have been erased")


async def test_in_a_chat_the_page_salts_the_rematch_that_it_accepts(engine, browse):
    chat, phones = Venue.chat(500, "en"), []
    await engine.begin(clock="none", venue=chat)
    await turns.resign(engine.service, 1, BOB.user_id, game_number=None)
    for person in ALICE, BOB:
        key = await links.issue(engine.service, person.user_id, chat, 1)
        phones.append(await browse(engine.site.address(key, 1, "en"), pace="none"))
    await phones[0].tap("#rematch")
    await phones[1].sees("#rematch").to_have_text("Accept rematch")
    await phones[1].tap("#rematch")
    for phone in phones:
        await phone.sees("#menu-title").to_contain_text("Match 2")
