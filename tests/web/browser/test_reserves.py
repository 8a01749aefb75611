import re

from bot.service import turns
from tests.support.engine import ALICE, BOB, CAROL


async def test_both_reserves_show_and_only_the_movers_ticks(engine, rig, sit):
    rig((3, 1), (4, 2))
    engine.service.listeners.presence.has_pages = True
    await engine.begin(clock="blitz", length=5)
    alice = await sit(ALICE)
    mine, theirs = alice.sees("#near .clock"), alice.sees("#far .clock")
    await mine.to_have_text("1:40")
    await alice.sees("#toast").to_contain_text("The clock starts when both")
    bob = await sit(BOB, language="el", size={"width": 640, "height": 360})
    await mine.to_have_attribute("data-free", re.compile("[0-9]"))
    await alice.sees("#toast").to_have_text("", timeout=500)

    async with engine.service.locked(1) as locked:
        locked.put_back_deadline(engine.service.now() + 19 - locked.match.timer.deadline)
    await mine.to_have_class(re.compile("urgent"))
    await mine.to_have_text(re.compile("0:1[0-7]"))
    await theirs.to_have_text("1:40")
    await bob.sees("#far .clock").to_have_text(re.compile("0:[01]"))

    await turns.resign(engine.service, 1, BOB.user_id, game_number=1)
    await alice.sees("#go-on").to_be_visible()
    await alice.sees(".place:enabled >> nth=0").to_be_visible()  # with no touch


async def test_a_fast_match_elsewhere_calls_keeps_you_and_tells_its_result(engine, rig, sit):
    rig((3, 1), (4, 2))
    engine.service.listeners.presence.has_pages = True
    for _ in range(2):
        await engine.begin(ALICE, CAROL)
    alice = await sit(ALICE, language="en")
    await alice.sees("#waiting").to_have_text("Next match1")
    await engine.begin(clock="blitz")
    await alice.sees("#toast").to_contain_text("A fast match needs you: #3 bob")
    await alice.sees("#waiting").to_have_text("On the clock!")
    await alice.tap("#waiting")
    await alice.sees("#far .name").to_have_text("bob")
    await alice.sees("#waiting").to_be_hidden()

    await alice.tap("#menu-button")
    await alice.page.get_by_role("button", name="#1 carol").press("Enter")
    await alice.sees("#waiting").to_have_text("On the clock!")
    await turns.resign(engine.service, 3, BOB.user_id, game_number=None)
    await alice.sees("#toast").to_contain_text(re.compile("#3 bob.*won"))
    await alice.sees("#others").to_contain_text("#3 bob")
