import pytest

from bot.service import turns
from bot.service.club import managing
from tests.support.engine import ALICE, BOB, CAFE
from tests.web.browser.test_fitting import fits


@pytest.mark.parametrize(
    ("language", "wrong", "void"),
    [("en", "A wrong double", "voided"), ("el", "Λάθος διπλασιασμός", "ακύρωσε")],
)
async def test_a_replay_shows_the_cube_its_mistakes_and_that_the_match_is_void(
    engine, rig, sit, language, wrong, void
):
    rig((4, 2), (6, 5), opening=(3, 1))
    await engine.begin(game="backgammon", length=3)
    await engine.play_any()
    for person, act in (
        (BOB, "double"),
        (ALICE, "take"),
        (BOB, None),
        (ALICE, "double"),
        (BOB, "pass"),
    ):
        if act:
            await turns.decide(engine.service, 1, person.user_id, (await engine.match()).seq, act)
        else:
            await engine.play_any()
    await turns.resign(engine.service, 1, BOB.user_id, game_number=None)
    await managing.void(engine.service, CAFE.guild_id, 1)
    phone = await sit(BOB, language=language, pace="none")
    await phone.tap("#replay")
    await fits(phone, "#next-mistake:enabled")
    await phone.sees("#cube").to_have_text("1")
    await phone.tap("#next-mistake")
    await phone.sees("#coach").to_contain_text(wrong)
    await fits(phone, "#cube.offered")
    await phone.tap("#next")
    await phone.tap("#next")
    await phone.sees("#cube:not(.offered)").to_have_text("2")
    await phone.tap("#final")
    await phone.sees("#cube").to_have_text("Crawford")
    await phone.sees("#last").to_contain_text(void)
    await fits(phone, "#last")
