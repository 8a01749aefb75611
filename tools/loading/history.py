"""Filling a database with a long history, by copying one real match among many players."""

import sqlite3
from contextlib import closing
from pathlib import Path

PLAYERS = 200

_NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {})"
_COPIES = """
    {players} INSERT INTO players (guild_id, user_id, name)
        SELECT guild_id, i, 'veteran' || i FROM n, players WHERE id = 1 AND i > 2;
    CREATE TEMP TABLE copies AS {matches} SELECT m.*, i FROM n, matches m WHERE m.id = 1;
    UPDATE copies SET id = i + 1, changed_at = changed_at - i, white_id = 1 + i % {count},
        black_id = 1 + (i + 1 + i / {count} % ({count} - 1)) % {count};
    ALTER TABLE copies DROP COLUMN i;
    INSERT INTO matches SELECT * FROM copies;
    INSERT INTO events SELECT id, e.seq, kind, data
        FROM copies CROSS JOIN events e WHERE match_id = 1;
    INSERT INTO results SELECT NULL, c.id,
        iif(won, black_id, white_id), iif(won, white_id, black_id),
        r.guild_id, season, r.game, r.length, NULL, 0, won, gammons_won, gammons_lost, rolls,
        doubles, 1500 + c.id % 89, 1500 + c.id % 97, 1, 0, 0
        FROM copies c CROSS JOIN results r WHERE match_id = 1;
"""
_TOTALS = """
    REPLACE INTO standings SELECT guild_id, season, {game}, {against}, player_id, avg(new_rating),
        sum(length), sum(won), sum(1 - won), 1, sum(gammons_won), sum(gammons_lost), sum(rolls),
        sum(doubles), count(DISTINCT opponent_id) FROM results GROUP BY 1, 2, 3, 4, 5;
"""


def multiply(path: Path, matches: int) -> None:
    """The file must hold one finished match. Its two players take part in their share of these."""
    script = _COPIES.format(
        players=_NUMBERS.format(PLAYERS), matches=_NUMBERS.format(matches - 1), count=PLAYERS
    )
    for game, against in (("'all'", "'people'"), ("game", "'people'"), ("'all'", "opponent_id")):
        script += _TOTALS.format(game=game, against=against)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"BEGIN; {script} COMMIT; PRAGMA wal_checkpoint(TRUNCATE);")
