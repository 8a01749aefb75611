-- Jobs get a table of their own, Discord's messages leave the match, and each person's direct
-- messages become a place of their own, whose id is that person's.

ALTER TABLE guilds ADD COLUMN direct INTEGER NOT NULL DEFAULT 0;
-- Whether the bot's user is known to be a member. Only then does its absence mean a removal.
ALTER TABLE guilds ADD COLUMN joined INTEGER NOT NULL DEFAULT 0;
-- Since when nobody there has been able to play, so that its clocks stand still.
ALTER TABLE guilds ADD COLUMN paused_at REAL;

INSERT INTO guilds (id, threads, length, clock, language, season, direct)
    SELECT user_id, threads, length, clock, language, season, 1
    FROM players JOIN guilds ON guilds.id = guild_id WHERE guild_id = 0;
UPDATE results SET guild_id = (SELECT user_id FROM players WHERE id = player_id) WHERE guild_id = 0;
UPDATE standings SET guild_id = (SELECT user_id FROM players WHERE id = player_id)
    WHERE guild_id = 0;
-- Nobody else could ever see a challenge that was posted in a direct message.
UPDATE matches SET status = 'withdrawn', deadline = NULL, owed = 'news'
    WHERE guild_id = 0 AND status = 'offered' AND level IS NULL;
UPDATE matches SET guild_id = (SELECT user_id FROM players WHERE id = white_id) WHERE guild_id = 0;
UPDATE players SET guild_id = user_id WHERE guild_id = 0;
DELETE FROM guilds WHERE id = 0;

-- Whatever is to happen with nobody asking. What `subject` numbers depends on the kind.
CREATE TABLE jobs (
    kind     TEXT NOT NULL,
    subject  INTEGER NOT NULL,
    due_at   REAL NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
CREATE INDEX jobs_by_due ON jobs (due_at);

INSERT INTO jobs SELECT 'clock', id, coalesce(due_at, 0), 0 FROM matches
    WHERE status IN ('offered', 'playing');
INSERT INTO jobs SELECT 'house', id, 0, 0 FROM matches WHERE level IS NOT NULL AND mover = 1;
INSERT INTO jobs SELECT 'discord', id, changed_at, failures FROM matches WHERE owed IS NOT NULL;
INSERT INTO jobs SELECT 'purge', id, removed_at + 30 * 86400, 0 FROM guilds
    WHERE removed_at IS NOT NULL;

-- The messages that show a match in Discord.
CREATE TABLE postings (
    match_id     INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    card_id      INTEGER,
    card_settled INTEGER NOT NULL,
    board_id     INTEGER,
    announced    INTEGER NOT NULL,
    left_behind  INTEGER
);
INSERT INTO postings
    SELECT id, card_id, status != 'offered' AND (seq > 0 OR owed IS NULL), board_id,
        status = 'finished' AND owed IS NULL, NULL
    FROM matches;

-- People who wait for a review, and where to tell them if it outlasts their command.
CREATE TABLE review_requests (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    language   TEXT NOT NULL
);

-- The table is made afresh, as SQLite cannot drop a column before 3.35.
CREATE TABLE new_matches (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    version        INTEGER NOT NULL,
    guild_id       INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game           TEXT NOT NULL,
    length         INTEGER NOT NULL,
    opening        TEXT NOT NULL,
    clock          TEXT NOT NULL,
    level          TEXT,
    white_id       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    black_id       INTEGER REFERENCES players ON DELETE CASCADE,
    secret         TEXT NOT NULL,
    salt           TEXT NOT NULL,
    language       TEXT NOT NULL,
    rematch_of     INTEGER,
    status         TEXT NOT NULL,
    assisted       INTEGER NOT NULL,
    seq            INTEGER NOT NULL,
    mover          INTEGER,
    channel_id     INTEGER NOT NULL,
    thread_id      INTEGER,
    changed_at     REAL NOT NULL,
    white_acted_at REAL NOT NULL,
    black_acted_at REAL NOT NULL,
    deadline       REAL,
    reminded       INTEGER NOT NULL,
    unseen         TEXT,
    revision       INTEGER NOT NULL
);
INSERT INTO new_matches
    SELECT id, version, guild_id, game, length, opening, clock, level, white_id, black_id, secret,
        salt, language, rematch_of, status, assisted, seq, mover, channel_id, thread_id,
        changed_at, white_acted_at, black_acted_at, deadline, reminded,
        CASE
            WHEN status != 'playing' OR owed IS NULL THEN NULL
            WHEN owed = 'news' OR board_id IS NULL THEN 'turn'
            WHEN owed = 'reminder' THEN 'reminder'
        END,
        0
    FROM matches;
-- The ids of deleted matches stay used.
DELETE FROM sqlite_sequence WHERE name = 'new_matches';
UPDATE sqlite_sequence SET name = 'new_matches' WHERE name = 'matches';
DROP TABLE matches;
ALTER TABLE new_matches RENAME TO matches;

CREATE INDEX matches_by_white ON matches (white_id, status, changed_at);
CREATE INDEX matches_by_black ON matches (black_id, status, changed_at);
CREATE INDEX matches_by_place ON matches (coalesce(thread_id, channel_id), status, changed_at);
CREATE INDEX matches_by_guild ON matches (guild_id, status);
CREATE INDEX matches_by_original ON matches (rematch_of) WHERE rematch_of IS NOT NULL;
