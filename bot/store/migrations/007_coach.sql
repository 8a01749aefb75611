-- Each play that a person chose in a reviewed match. `reviews` stays the whole record.
CREATE TABLE decisions (
    match_id  INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    seq       INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    game      TEXT NOT NULL,
    phase     TEXT NOT NULL,
    position  TEXT NOT NULL,
    dice      TEXT NOT NULL,
    played    TEXT NOT NULL,
    best      TEXT NOT NULL,
    loss      REAL NOT NULL,
    is_puzzle INTEGER NOT NULL,
    PRIMARY KEY (match_id, seq)
) WITHOUT ROWID;
CREATE INDEX decisions_by_player ON decisions (player_id, match_id);
CREATE INDEX decisions_as_puzzles ON decisions (player_id, match_id, loss) WHERE is_puzzle;

-- Finished matches that idle time is to review, or whose older review has no decisions yet.
CREATE TABLE review_backlog (match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE);
INSERT INTO review_backlog SELECT match_id FROM reviews;
INSERT OR IGNORE INTO review_backlog SELECT id FROM matches
    WHERE status = 'finished' AND level IS NULL ORDER BY id DESC LIMIT 1000;
INSERT INTO jobs SELECT 'idle-review', 0, coalesce((SELECT at FROM heartbeat), 0) + 60, 0
    FROM review_backlog LIMIT 1;

-- The position and the roll that wait to be played, which may not be analysed meanwhile.
ALTER TABLE matches ADD COLUMN waiting BLOB;
CREATE INDEX matches_playing ON matches (status) WHERE status = 'playing';

-- The puzzles that each player has answered. One that was missed comes again at `due_at`.
CREATE TABLE puzzles (
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    code        TEXT NOT NULL,
    game        TEXT NOT NULL,
    answered_at REAL NOT NULL,
    due_at      REAL,
    PRIMARY KEY (player_id, code)
) WITHOUT ROWID;

-- A server's daily puzzle. `DailyPuzzle` and `Streak` explain these.
CREATE TABLE daily_puzzles (
    guild_id   INTEGER PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER,
    language   TEXT NOT NULL,
    number     INTEGER NOT NULL,
    posted_at  REAL NOT NULL
);
CREATE TABLE streaks (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    length    INTEGER NOT NULL,
    longest   INTEGER NOT NULL
);

-- The puzzle or the lesson that a link opens, in place of a match.
ALTER TABLE links ADD COLUMN exercise TEXT;
