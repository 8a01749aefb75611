"""A host moves the file from under a bot that has it open."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.hosting.database import examine
from bot.store import Database, StorageError, copies, schema
from bot.store.backup import back_up, restore
from tests.support.released import FIXTURES

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved")


@pytest.fixture
async def db(tmp_path, empty_database):
    """Its one row is in the log, and not yet in the file."""
    opened = Database(shutil.copy(empty_database, tmp_path / "portes.db"))
    await opened.open()
    async with opened.transaction() as tx:
        await tx.run("INSERT INTO heartbeat VALUES (1, 1)")
    yield opened
    await opened.close()


def has_the_row(path):
    with closing(sqlite3.connect(path)) as connection:
        return bool(connection.execute("SELECT 1 FROM heartbeat").fetchone())


def to_another_disk(path):
    moved = shutil.copy(path, path.with_name("moved.db"))
    path.unlink()
    return moved


def there_and_back(path):
    shutil.copy(to_another_disk(path), path)


def leaving_a_link(path):
    path.symlink_to(path.rename(path.with_name("moved.db")))


async def test_the_log_of_a_database_that_was_moved_is_neither_deleted_nor_left_out(db, tmp_path):
    moved = db.path.rename(tmp_path / "moved.db")
    for act in lambda: schema.migrate(db.path), lambda: back_up(db.path, tmp_path / "copy.db"):
        with pytest.raises(StorageError, match="Put it back"):
            act()
    with pytest.raises(StorageError, match="Put it back"):
        restore(moved, db.path)
    assert (tmp_path / "portes.db-wal").stat().st_size
    await db.close()
    assert has_the_row(moved)


@pytest.mark.parametrize("move", [to_another_disk, there_and_back, leaving_a_link])
async def test_everything_is_rescued_and_the_name_is_shut_until_that_is_restored(db, move):
    assert db.is_in_place
    move(db.path)
    assert not db.is_in_place
    await db.close()
    rescued = copies.rescued(db.path)
    assert rescued.stat().st_mode & 0o077 == 0
    for act in schema.migrate, lambda path: back_up(path, path.with_name("copy.db")):
        with pytest.raises(StorageError, match=f"portes restore {rescued}"):
            act(db.path)
    restore(rescued, db.path)
    schema.migrate(db.path)
    kept = copies.find(db.path.resolve(), db.path.parent)
    (used,) = (copy.path for copy in kept if copy.kind == "rescued")
    assert (has_the_row(db.path), has_the_row(used)) == (True, True)


async def test_a_rescued_copy_that_is_restored_in_the_wrong_place_still_shuts_its_name(db):
    to_another_disk(db.path)
    await db.close()
    restore(copies.rescued(db.path), db.path.with_name("stray.db"))
    with pytest.raises(StorageError, match="portes restore"):
        schema.migrate(db.path)


@pytest.mark.parametrize(
    ("since", "further_on"),
    [
        ("seq = seq - 1", None),
        ("seq = seq + 1", (1, 0)),
        ("secret = 'another match'", (1, 1)),
    ],
)
def test_a_rescued_copy_is_restored_only_if_that_loses_no_move(tmp_path, since, further_on):
    path = shutil.copy(FIXTURES / "format2" / "portes.db", tmp_path / "portes.db")
    rescued = shutil.copy(path, copies.rescued(path))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(f"UPDATE matches SET {since} WHERE id = 1")
    if further_on:
        with pytest.raises(StorageError, match=r"db: {}\. In .*: {}\.".format(*further_on)):
            restore(rescued, path)
    else:
        restore(rescued, path)
    assert rescued.exists() == bool(further_on)


async def test_a_link_that_is_made_after_the_stop_opens_nothing_until_the_restore(db):
    moved = to_another_disk(db.path)
    await db.close()
    db.path.symlink_to(moved)
    with pytest.raises(StorageError, match="portes restore"):
        schema.migrate(db.path)
    assert examine(db.path)[0].grade == "FIX"
    restore(copies.rescued(db.path), db.path)
    schema.migrate(db.path)
    assert (db.path.is_symlink(), has_the_row(moved)) == (True, True)


async def test_an_older_rescued_copy_is_not_overwritten(db):
    copies.rescued(db.path).write_text("older")
    moved = to_another_disk(db.path)
    await db.close()
    assert copies.rescued(db.path).read_text() == "older"
    assert has_the_row(moved.rename(db.path))


async def test_the_log_stays_if_no_copy_can_be_made(db, tmp_path, monkeypatch):
    monkeypatch.setattr(copies, "rescued", lambda path: tmp_path / "no folder" / "copy")
    moved = to_another_disk(db.path)
    await db.close()
    assert has_the_row(moved.rename(db.path))


async def test_a_file_that_stayed_in_place_needs_no_rescue(db):
    await db.close()
    assert not copies.rescued(db.path).exists()
