import asyncio
import sqlite3
from contextlib import closing
from threading import Event
from unittest.mock import patch

import pytest

from bot.clock import DAY, HOUR
from bot.service import backups
from bot.service import start as start_service
from bot.store import copies
from tests.support.engine import until
from tests.support.world import NEW_YEAR


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "kept" / "daily"


@pytest.fixture
def start(world, folder):
    """Start the bot again with PORTES_BACKUPS, after so long."""

    async def start_with_backups(service):
        service.backups.folder = folder
        await start_service(service)

    async def again(down_for=0):
        await world.close()
        world.time += down_for
        with patch("tests.support.world.start", start_with_backups):
            await world.open()

    return again


def days(world, folder):
    return sorted((copy.made_at - NEW_YEAR) // DAY for copy in copies.find(world.path, folder))


async def test_there_is_one_copy_a_day_however_often_the_bot_restarts(world, folder, start):
    await world.begin(clock="none")
    await start(down_for=22 * HOUR)
    await start(down_for=HOUR / 2)
    assert days(world, folder) == [0]
    with closing(sqlite3.connect(next(folder.iterdir()))) as copy:
        assert copy.execute("SELECT status FROM matches").fetchall() == [("playing",)]
    await world.wait(1.5 * HOUR)
    assert days(world, folder) == [0, 1]
    await start(down_for=DAY + HOUR)
    assert days(world, folder) == [0, 1, 2]


async def test_a_copy_goes_at_the_stated_time_and_no_other_file_ever(world, folder, start):
    await start(down_for=600)
    old = "portes.db.daily-2020-01-01T000000Z.bak"
    others = ["notes.txt", f"my-{old}", f"{old}.keep", old.replace("portes", "other")]
    for name in others:
        (folder / name).write_text("mine")
    (folder / old).symlink_to(folder / "notes.txt")
    await start(down_for=backups.KEPT_FOR - 60)
    assert days(world, folder) == [0, 14]
    await world.wait(60)
    assert days(world, folder) == [14]
    assert [(folder / name).read_text() for name in (old, *others)] == ["mine"] * 5


@pytest.mark.parametrize("kind", ["before-upgrade", "before-restore"])
async def test_copies_beside_the_database_go_even_with_daily_ones_off(world, kind):
    copy = copies.new_name(world.path, world.path.parent, kind, world.time)
    copy.touch()
    await world.restart(down_for=backups.KEPT_FOR - 60)
    assert copy.exists()
    assert world.service.backups.are_kept
    await world.wait(60)
    assert not copy.exists()
    assert not world.service.backups.are_kept
    assert world.sql("SELECT * FROM jobs") == []


async def test_half_a_copy_is_removed_and_does_not_count(world, folder, start):
    folder.mkdir(parents=True)
    whole = copies.new_name(world.path, folder, "daily", world.time)
    whole.with_name(f"{whole.name}.x1y2.partial").touch()
    await start()
    assert list(folder.iterdir()) == [whole]


async def test_a_full_disk_keeps_the_old_copies_is_logged_once_and_is_tried_again(
    world, folder, start, monkeypatch, errors
):
    await start()
    monkeypatch.setattr(copies, "SPARE_BYTES", 10**18)
    await start(down_for=DAY)
    await world.wait(3 * HOUR)
    assert errors.take().count("disk is full") == 1
    assert days(world, folder) == [0]
    monkeypatch.setattr(copies, "SPARE_BYTES", 0)
    await world.wait(HOUR)
    assert days(world, folder) == [0, 1]


async def test_moves_are_saved_during_a_copy_and_stopping_cuts_it_short(
    engine, folder, monkeypatch
):
    began, stopped = Event(), Event()

    def endless(source, target, stop):
        began.set()
        if stop.wait(30):
            stopped.set()

    monkeypatch.setattr(copies, "write", endless)
    engine.service.backups.folder = folder
    await engine.service.backups.begin()
    await until(began.is_set)
    await engine.begin()
    assert (await engine.match()).status == "playing"
    await engine.service.drain(0)
    assert await asyncio.to_thread(stopped.wait, 30)
