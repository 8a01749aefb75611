from tests.support.engine import ALICE, BOB


async def test_the_cube_is_turned_on_the_page(engine, rig, sit):
    rig((4, 2), (6, 5), opening=(3, 1))
    await engine.begin(game="backgammon", length=3)
    await engine.play_any()
    alice, bob = await sit(ALICE, language="el", size={"width": 640, "height": 360}), await sit(BOB)
    await bob.sees("#cube-other").to_have_text("Double")
    await alice.sees("#cube").to_have_text("1")
    await bob.double_tap("#cube-other")
    await alice.sees("#cube-on").to_have_text("Το πάω")
    await alice.sees("#cube.offered").to_have_text("2")
    await alice.tap("#cube-on")
    await bob.has_the_turn()
    await bob.sees("#cube").to_have_attribute("aria-label", "cube: 2, with alice")

    await engine.play_any()
    await alice.sees("#cube-other").to_have_text("Διπλασιάζω")
    await alice.tap("#cube-other")
    await bob.sees("#cube-other").to_have_text("Pass")
    await bob.tap("#cube-other")
    await bob.tap("#go-on")
    await bob.sees("#cube").to_have_text("Crawford")
