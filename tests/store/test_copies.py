"""The copy before a migration, and putting a backup back."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest

from bot.store import Database, StorageError, copies, schema
from bot.store.backup import back_up, restore


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def mark(path):
    return sql(path, "SELECT at FROM heartbeat")[0][0]


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix != ".lock"}


def break_a_rule(path):
    """Damage that copying carries over unnoticed, and only the integrity check finds."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(
            "CREATE TABLE a (b); INSERT INTO a VALUES (NULL); PRAGMA writable_schema = ON;"
            "UPDATE sqlite_master SET sql = 'CREATE TABLE a (b NOT NULL)' WHERE name = 'a'"
        )


@pytest.fixture
def path(tmp_path, empty_database):
    path = shutil.copy(empty_database, tmp_path / "portes.db")
    sql(path, "INSERT INTO heartbeat VALUES (1, 1)")
    return path


@pytest.fixture
def backup(path):
    """Marked 1, where the database is by now marked 2."""
    back_up(path, path.with_name("backup.db"))
    sql(path, "UPDATE heartbeat SET at = 2")
    return path.with_name("backup.db")


@pytest.fixture
def next_migration(monkeypatch):
    released = schema.migrations()
    return lambda script: monkeypatch.setattr(schema, "migrations", lambda: [*released, script])


def test_a_migration_leaves_a_private_copy_of_what_was_there(path, next_migration):
    next_migration("UPDATE heartbeat SET at = 2")
    schema.migrate(path)
    schema.migrate(path)
    [copy] = copies.find(path, path.parent)
    assert (copy.kind, mark(copy.path), mark(path)) == ("before-upgrade", 1, 2)
    assert sql(copy.path, "PRAGMA user_version") == [(len(schema.migrations()) - 1,)]
    assert os.name != "posix" or copy.path.stat().st_mode & 0o077 == 0


def test_a_new_database_gets_no_copy(empty_database):
    assert copies.find(empty_database, empty_database.parent) == []


def test_with_no_room_for_a_copy_nothing_is_migrated(path, next_migration, monkeypatch):
    next_migration("UPDATE heartbeat SET at = 2")
    monkeypatch.setattr(copies, "SPARE_BYTES", 10**18)
    before = contents(path.parent)
    with pytest.raises(StorageError, match=r"not upgraded.*disk is full"):
        schema.migrate(path)
    assert contents(path.parent) == before


def test_a_migration_that_keeps_failing_piles_up_no_copies(path, next_migration):
    next_migration("UPDATE heartbeat SET at = 2; nonsense")
    with pytest.raises(sqlite3.OperationalError):
        schema.migrate(path)
    assert (copies.find(path, path.parent), mark(path)) == ([], 1)


def test_a_copy_that_fails_its_check_is_not_kept(path):
    break_a_rule(path)
    with pytest.raises(StorageError, match="integrity check"):
        back_up(path, path.with_name("backup.db"))
    assert list(contents(path.parent)) == ["portes.db"]


def test_a_copy_can_be_stopped_half_way(path, monkeypatch):
    monkeypatch.setattr(copies, "_STEPS_BETWEEN_LOOKS", 100)
    stop = Event()
    stop.set()
    with pytest.raises(StorageError, match="interrupted"):
        copies.write(path, path.with_name("backup.db"), stop)
    assert list(contents(path.parent)) == ["portes.db"]


def test_a_copy_needs_no_write_lock_and_holds_only_what_is_committed(path):
    with closing(sqlite3.connect(path)) as writing:
        writing.execute("UPDATE heartbeat SET at = 2")
        back_up(path, path.with_name("backup.db"))
    assert mark(path.with_name("backup.db")) == 1


def test_a_restore_keeps_the_replaced_database_with_the_moves_that_a_crash_left_in_its_log(
    path, backup, tmp_path
):
    crashed = tmp_path / "crashed.db"
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("UPDATE heartbeat SET at = 3")
        for ending in ("", "-wal"):
            shutil.copy(f"{path}{ending}", f"{crashed}{ending}")
    aside = restore(backup, crashed)
    assert {copy.path for copy in copies.find(crashed, tmp_path)} == {aside, Path(f"{aside}-wal")}
    assert mark(crashed) == mark(backup) == 1

    again = restore(aside, crashed)
    assert (mark(crashed), mark(aside), mark(again)) == (3, 3, 1)


def test_a_restore_replaces_a_ruined_database_or_a_missing_one(path, backup):
    path.write_bytes(b"ruin" * 999)
    assert restore(backup, path).read_bytes() == b"ruin" * 999
    path.unlink()
    assert restore(backup, path) is None
    assert mark(path) == 1


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda backup, _: backup.unlink(), "no file at"),
        (lambda backup, _: backup.write_text(""), "no backup of Portes"),
        (lambda backup, _: backup.write_text("Dear diary, " * 100), "cannot be used"),
        (lambda backup, _: os.truncate(backup, 20_000), "cannot be used|damaged"),
        (lambda backup, _: break_a_rule(backup), "integrity check"),
        (lambda backup, _: sql(backup, "PRAGMA user_version = 99"), "newer version"),
        (lambda backup, path: (backup.unlink(), backup.hardlink_to(path)), "database itself"),
        (lambda _, path: sql(path, "PRAGMA application_id = 7"), "another program"),
    ],
)
def test_a_restore_that_is_refused_changes_nothing(path, backup, spoil, said):
    spoil(backup, path)
    before = contents(path.parent)
    with pytest.raises(StorageError, match=said):
        restore(backup, path)
    assert contents(path.parent) == before


def test_a_restore_that_fails_at_its_last_step_puts_the_database_back(path, backup, monkeypatch):
    rename, before = Path.rename, contents(path.parent)

    def refuse_the_new_file(source, target):
        if source.suffix == ".partial":
            raise OSError(28, "No space left on device")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", refuse_the_new_file)
    with pytest.raises(StorageError, match="No space"):
        restore(backup, path)
    assert contents(path.parent) == before


async def test_a_restore_is_refused_while_the_bot_runs(path, backup):
    db = Database(path)
    await db.open()
    try:
        with pytest.raises(StorageError, match=r"Another Portes process .* Stop it first\.$"):
            restore(backup, path)
    finally:
        await db.close()
    assert mark(path) == 2
