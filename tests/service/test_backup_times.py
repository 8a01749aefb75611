"""When the daily copy is looked at next, and what is said of it."""

from pathlib import Path

from bot.clock import DAY, HOUR
from bot.store import copies
from tests.support.world import NEW_YEAR


async def tend(world):
    """Returns the seconds until the next look."""
    await world.service.backups.tend(0)
    [(due_at,)] = world.sql("SELECT due_at FROM jobs WHERE kind = 'backups'")
    return due_at - world.time


async def test_it_looks_again_in_an_hour_or_at_midnight_and_knows_the_latest(world, tmp_path):
    backups = world.service.backups
    assert backups.latest == 0
    backups.folder = tmp_path / "daily"
    await world.service.drain(0)
    assert await tend(world) == HOUR
    world.time += DAY - 7
    assert (await tend(world), backups.latest) == (7, NEW_YEAR)
    world.time += 9
    assert (await tend(world), backups.latest) == (HOUR, world.time)
    assert backups.folder.stat().st_mode & 0o777 == 0o700


async def test_a_copy_that_cannot_be_removed_is_logged_once_and_looked_at_hourly(
    world, errors, monkeypatch
):
    def refuse(path, missing_ok):
        raise PermissionError(13, "Permission denied")

    copies.new_name(world.path, world.path.parent, "daily", world.time - copies.KEPT_FOR).touch()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", refuse)
        assert [await tend(world), await tend(world)] == [HOUR, HOUR]
    assert errors.take().count("cannot be removed: Permission denied.") == 1
