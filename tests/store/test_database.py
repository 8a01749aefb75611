import asyncio
import sqlite3
from contextlib import closing
from threading import current_thread

import pytest

from bot.store import Database, StorageError, downtime, schema, writer
from bot.store.backup import back_up
from tests.support.cafe import answer


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
def path(tmp_path):
    schema.migrate(tmp_path / "portes.db")
    return tmp_path / "portes.db"


def test_a_new_file_is_up_to_date_and_in_wal_mode(path):
    assert sql(path, "PRAGMA user_version") == [(len(schema.migrations()),)]
    assert sql(path, "PRAGMA journal_mode") == [("wal",)]


def test_a_migration_applies_whole_or_not_at_all(path, monkeypatch):
    released = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*released, "CREATE TABLE a (b); nonsense"])
    with pytest.raises(sqlite3.OperationalError):
        schema.migrate(path)
    assert sql(path, "SELECT * FROM sqlite_master WHERE name = 'a'") == []
    monkeypatch.setattr(schema, "migrations", lambda: [*released, "CREATE TABLE a (b)"])
    schema.migrate(path)
    assert sql(path, "PRAGMA user_version") == [(len(released) + 1,)]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("PRAGMA user_version = 99", "newer version"),
        ("PRAGMA application_id = 7", "another program"),
    ],
)
async def test_a_newer_or_foreign_file_is_refused_untouched(path, change, said):
    sql(path, change)
    sql(path, "PRAGMA journal_mode = DELETE")
    before = path.read_bytes()
    with pytest.raises(StorageError, match=said):
        await Database(path).open()
    assert path.read_bytes() == before


async def test_a_file_that_is_no_database_is_refused_untouched(path):
    path.write_text("Dear diary, " * 100)
    with pytest.raises(StorageError, match="is no database"):
        await Database(path).open()
    assert path.read_text() == "Dear diary, " * 100


async def test_one_writers_commit_does_not_commit_anothers_half(path):
    db = Database(path)
    await db.open()

    async def half_done():
        async with db.transaction() as tx:
            await downtime.beat(tx, 1)
            await asyncio.sleep(0.02)
            assert await downtime.last_heartbeat(db) is None
            raise KeyError

    async def whole():
        async with db.transaction():
            pass

    outcomes = await asyncio.gather(half_done(), whole(), return_exceptions=True)
    await db.close()
    assert [type(outcome) for outcome in outcomes] == [KeyError, type(None)]
    assert sql(path, "SELECT * FROM heartbeat") == []


async def test_a_backup_taken_while_running_restores_the_standings_and_the_buttons(cafe, tmp_path):
    await cafe.rated_match(cafe.alice, cafe.bob)
    await cafe.start()
    await cafe.tap_turn(2)
    back_up(cafe.path, tmp_path / "backup.db")
    await cafe.rated_match(cafe.carol, cafe.manager)

    cafe.path = tmp_path / "backup.db"
    await cafe.restart()
    await cafe.tap_turn(2)
    assert sum((await cafe.state(2)).rolls) == 3
    ladder = answer(await cafe.command(cafe.alice, "leaderboard")).content
    assert "**alice** 1517" in ladder
    assert "carol" not in ladder


def test_a_backup_replaces_nothing_and_invents_nothing(path, tmp_path):
    with pytest.raises(StorageError, match="already exists"):
        back_up(path, path)
    with pytest.raises(StorageError, match="no database at"):
        back_up(tmp_path / "missing.db", tmp_path / "backup.db")
    with pytest.raises(StorageError, match="cannot be written"):
        back_up(path, tmp_path / "missing" / "backup.db")
    assert [file.name for file in tmp_path.iterdir()] == ["portes.db"]


async def test_only_a_durable_transaction_waits_for_the_disk(path):
    db, modes = Database(path), []
    await db.open()
    for durable in (True, False, True, False):
        async with db.transaction(durable=durable) as tx:
            modes += await tx.row("PRAGMA synchronous")
    await db.close()
    assert modes == [2, 1, 2, 1]  # FULL and NORMAL


async def test_queued_statements_run_before_the_next_and_fail_with_the_whole(path):
    db, beat = Database(path), "INSERT INTO heartbeat VALUES (1, 5)"
    await db.open()

    async def insert_twice():
        async with db.transaction() as tx:
            tx.queue(beat)
            assert await downtime.last_heartbeat(tx) == 5
            tx.queue(beat)

    with pytest.raises(sqlite3.IntegrityError):
        await insert_twice()
    async with db.transaction():
        pass
    await db.close()
    assert sql(path, "SELECT * FROM heartbeat") == []


async def test_a_lookup_sees_its_own_transactions_writes_and_no_other_before_the_commit(path):
    db, beat = Database(path), "SELECT at FROM heartbeat WHERE id = 1"
    await db.open()
    async with db.transaction() as tx:
        assert await tx.lookup(beat) is None
        tx.queue("INSERT INTO heartbeat VALUES (1, 5)")
        assert tuple(await tx.lookup(beat)) == (5,)
        assert await db.lookup(beat) is None
    assert tuple(await db.lookup(beat)) == (5,)
    await db.close()


@pytest.mark.parametrize(("quick_disk", "on_the_loop"), [(0, 0), (60, 50)])
async def test_only_a_quick_disk_is_waited_for_on_the_event_loop(
    path, monkeypatch, quick_disk, on_the_loop
):
    monkeypatch.setattr(writer, "QUICK_DISK", quick_disk)
    db, threads, commit = Database(path), [], writer.Writer._timed_commit
    monkeypatch.setattr(
        writer.Writer, "_timed_commit", lambda w: threads.append(current_thread()) or commit(w)
    )
    await db.open()
    for _ in range(52):
        async with db.transaction() as tx:
            tx.queue("REPLACE INTO heartbeat VALUES (1, 5)")
    await db.close()
    assert threads.count(current_thread()) == on_the_loop


async def test_a_writer_that_is_cancelled_in_mid_statement_leaves_nothing_behind(path):
    db = Database(path)
    await db.open()

    async def slow():
        async with db.transaction() as tx:
            await tx.run("""REPLACE INTO heartbeat WITH RECURSIVE n(i) AS
                (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000) SELECT 1, i FROM n""")
            await asyncio.Event().wait()  # Never commit, however late the cancellation comes.

    writing = asyncio.create_task(slow())
    await asyncio.sleep(0.01)
    writing.cancel()
    async with db.transaction() as tx:
        assert await downtime.last_heartbeat(tx) is None
    await db.close()
    with pytest.raises(asyncio.CancelledError):
        await writing
