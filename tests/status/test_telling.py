"""What players are told of backups, and the host of a full disk."""

import pytest

from tests.support.cafe import private


@pytest.mark.parametrize(("locale", "said"), [("en-US", "for 14 days"), ("el", "14 μέρες")])
async def test_the_privacy_page_gives_the_backups_time_only_if_there_are_any(
    cafe, tmp_path, locale, said
):
    cafe.locales.everyone = locale

    async def page():
        rules = await cafe.command(cafe.alice, "rules")
        label = "Your data" if locale == "en-US" else "Τα στοιχεία σου"
        await cafe.alice.click(rules.response, label=label)
        return rules.response.content

    assert said not in await page()
    cafe.service.backups.folder = tmp_path
    assert said in await page()


async def test_a_full_disk_is_logged_once_whatever_meets_it(cafe, errors):
    await cafe.start()
    player, board = await cafe.mover(), await cafe.draft()
    async with cafe.service.db.transaction() as tx:
        await tx.run("CREATE TABLE ballast (data)")
        for table in ("events", "heartbeat"):
            await tx.run(
                f"CREATE TRIGGER fill_{table} AFTER INSERT ON {table} "
                "BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
            )
        await tx.run("PRAGMA max_page_count = 1")
    for _ in range(2):
        assert "cannot save" in private(await player.click(board, label="Confirm"))
        await cafe.env.advance_time(61)
    assert errors.take().count("disk is full") == 1
