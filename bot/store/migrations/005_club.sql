ALTER TABLE guilds ADD COLUMN game TEXT NOT NULL DEFAULT 'portes';
-- The ids of the channels in which matches may start, as JSON. With none, they may anywhere.
ALTER TABLE guilds ADD COLUMN channels TEXT NOT NULL DEFAULT '[]';
-- The role that open challenges ping.
ALTER TABLE guilds ADD COLUMN role_id INTEGER;
-- Seasons that ended before there were provisional ratings keep their order.
ALTER TABLE guilds ADD COLUMN provisional_since INTEGER NOT NULL DEFAULT 1;
UPDATE guilds SET provisional_since = season;

ALTER TABLE preferences ADD COLUMN pings INTEGER NOT NULL DEFAULT 1;

-- What a manager can keep a member out of: rated play, and the leaderboard.
ALTER TABLE players ADD COLUMN barred INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN unlisted INTEGER NOT NULL DEFAULT 0;
-- Those of someone who has been forgotten, until they play in that server again.
CREATE TABLE kept_restrictions (
    user_hash TEXT PRIMARY KEY,
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    barred    INTEGER NOT NULL,
    unlisted  INTEGER NOT NULL
);

-- `Match` explains these.
ALTER TABLE matches ADD COLUMN tournament_id INTEGER;
ALTER TABLE matches ADD COLUMN unrated TEXT;
ALTER TABLE matches ADD COLUMN pings TEXT;
ALTER TABLE matches ADD COLUMN offered_at REAL NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN agreed_at REAL;
ALTER TABLE matches ADD COLUMN awaited TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN aborted_by INTEGER;
CREATE INDEX matches_with_pings ON matches (guild_id, offered_at) WHERE pings IS NOT NULL;

-- A match with no clock now has a warning, which comes before its clock job would.
UPDATE jobs SET due_at = 0 WHERE kind = 'clock' AND subject IN
    (SELECT id FROM matches WHERE status = 'playing' AND clock = 'none' AND level IS NULL);

ALTER TABLE results ADD COLUMN rated INTEGER NOT NULL DEFAULT 1;
ALTER TABLE results ADD COLUMN void INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN opponent_forgotten INTEGER NOT NULL DEFAULT 0;
CREATE INDEX results_by_pair ON results (player_id, opponent_id, season, game)
    WHERE new_rating IS NOT NULL;
CREATE INDEX results_by_season ON results (guild_id, season);

-- How many different people a rating is built on.
ALTER TABLE standings ADD COLUMN opponents INTEGER NOT NULL DEFAULT 0;
UPDATE standings SET opponents = (
    SELECT count(DISTINCT opponent_id) FROM results r
    WHERE r.player_id = standings.player_id AND r.season = standings.season
        AND new_rating IS NOT NULL AND standings.game IN ('all', r.game))
WHERE against = 'people';

-- People who wait in the lobby. A NULL game or length fits any.
CREATE TABLE seeks (
    player_id  INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    language   TEXT NOT NULL,
    expires_at REAL NOT NULL,
    game       TEXT,
    length     INTEGER,
    clock      TEXT NOT NULL,
    rated      INTEGER NOT NULL
);
CREATE INDEX seeks_by_guild ON seeks (guild_id);

-- Each person's days off: how many they have taken in `year`, and when the latest end.
CREATE TABLE days_off (
    user_id INTEGER PRIMARY KEY,
    year    INTEGER NOT NULL,
    taken   INTEGER NOT NULL,
    until   REAL NOT NULL
);
