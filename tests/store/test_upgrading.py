"""What format 1 could hold and its fixture does not: direct messages, and work left undone."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot import simulator
from bot.store import schema
from tests.support.cafe import answer, private
from tests.support.panel import posts_in
from tests.support.released import FIXTURES, copy_for


@pytest.fixture
def upgrade(cafe, tmp_path):
    async def after(script):
        cafe.path = copy_for(cafe, 1, tmp_path / "released.db")
        with closing(sqlite3.connect(cafe.path)) as connection:
            connection.executescript(script)
        await cafe.restart()

    return after


async def test_each_person_gets_their_own_direct_messages_back(cafe, upgrade):
    await upgrade("""
        INSERT INTO guilds VALUES (0, 1, 3, 'daily', NULL, 1, NULL);
        UPDATE matches SET guild_id = 0 WHERE id = 2;
        UPDATE results SET guild_id = 0 WHERE match_id = 2;
        UPDATE players SET guild_id = 0 WHERE name = 'carol';
        UPDATE standings SET guild_id = 0 WHERE against = 'beginner';
    """)
    assert answer(await cafe.carol.user.slash("export", match="2")).attachments
    assert "no such match" in private(await cafe.bob.user.slash("export", match="2"))
    assert cafe.sql("SELECT id FROM guilds WHERE direct") == [(cafe.carol.id,)]
    assert cafe.sql("PRAGMA foreign_key_check") == []
    assert await cafe.standings_equal_a_rebuild()


async def test_a_board_that_was_owed_is_shown(cafe, upgrade):
    await upgrade("UPDATE matches SET owed = 'news' WHERE id = 3")
    await cafe.env.advance_time(5)
    assert "to play **5-3**" in cafe.channel.last_message.content
    assert (await cafe.match(3)).unseen is None


async def test_the_number_of_a_deleted_match_is_not_used_again(cafe, upgrade):
    await upgrade("UPDATE sqlite_sequence SET seq = 40")
    assert await cafe.start() == 41


async def test_a_season_that_was_over_keeps_its_order(cafe, upgrade):
    await upgrade("UPDATE guilds SET season = 2")
    ladder = answer(await cafe.command(cafe.alice, "leaderboard", season=1)).content
    assert "🥇 **bob** 1522 ·" in ladder


@pytest.mark.slow
async def test_a_match_that_was_stalling_gets_its_warning(cafe, upgrade):
    await upgrade("""UPDATE matches SET clock = 'none', deadline = changed_at + 30 * 86400,
        due_at = changed_at + 30 * 86400 WHERE id = 3""")
    await cafe.env.advance_time(8 * 86400)
    assert "may claim the match" in (await cafe.board(3)).content


def steps_to_upgrade(path, matches):
    """Of SQLite's own machine, from format 1 with so many matches, half of them with no moves."""
    shutil.copy(FIXTURES / "format1/portes.db", path)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"""
            CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS
                (SELECT 10 UNION ALL SELECT i + 1 FROM n WHERE i < {9 + matches}) SELECT i FROM n;
            INSERT INTO players SELECT i, guild_id, i, 'p' FROM n, players WHERE id = 1;
            CREATE TEMP TABLE copies AS SELECT m.*, i FROM n, matches m WHERE id = 1;
            UPDATE copies SET id = i, white_id = i, black_id = 10 + (i + 1) % {matches};
            ALTER TABLE copies DROP COLUMN i;
            INSERT INTO matches SELECT * FROM copies;
            INSERT INTO reviews SELECT i, iif(i % 2, '[]', '[1]') FROM n;
            INSERT INTO error_totals SELECT i, 2, 0, 0 FROM n;
        """)
        steps = []
        connection.set_progress_handler(lambda: steps.append(1), 100)
        for script in schema.migrations()[1:]:
            connection.executescript(script)
        counted = "SELECT matches, count(*) FROM error_totals WHERE player_id >= 10 GROUP BY 1"
        assert connection.execute(counted).fetchall() == [(1, matches)]
    return len(steps)


def test_upgrading_takes_work_in_proportion_to_the_history(tmp_path):
    assert steps_to_upgrade(tmp_path / "a", 800) < 4.4 * steps_to_upgrade(tmp_path / "b", 200)


async def test_a_season_that_was_over_gets_its_podium(cafe, upgrade):
    await upgrade("UPDATE guilds SET season = 2")
    await cafe.command(cafe.manager, "manage member", member=cafe.bob, listed=False)
    assert "🥇 **bob**" in answer(await cafe.command(cafe.alice, "leaderboard", season=1)).content


async def test_a_server_that_has_only_just_added_the_bot_gets_no_welcome_for_it(cafe, upgrade):
    await upgrade("")
    simulator.rejoin(cafe.env, cafe.guild.id)  # simcord restarts without naming its servers.
    await cafe.env.advance_time(5)
    assert not any("Hello" in message.content for message in posts_in(cafe, cafe.channel))
