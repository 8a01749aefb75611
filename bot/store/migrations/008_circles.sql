-- How a match was made, which decides what it allows.
ALTER TABLE matches ADD COLUMN origin TEXT NOT NULL DEFAULT 'challenge';
UPDATE matches SET origin = 'queue' WHERE pings = 'players';
UPDATE matches SET origin = 'tournament' WHERE tournament_id IS NOT NULL;

-- `Clock` and `Posting` explain these. Someone who is left behind now has all their time to come.
ALTER TABLE matches ADD COLUMN excused INTEGER;
ALTER TABLE postings ADD COLUMN told_in INTEGER;
UPDATE matches SET excused = (SELECT left_behind FROM postings WHERE match_id = matches.id)
    WHERE status = 'playing';
UPDATE matches SET deadline = deadline + max(coalesce((SELECT at FROM heartbeat), 0) - changed_at, 0)
    WHERE status = 'playing' AND excused = mover AND tournament_id IS NOT NULL;
UPDATE jobs SET due_at = 0 WHERE kind = 'clock' AND subject IN
    (SELECT id FROM matches WHERE status = 'playing' AND excused = mover);

-- A circle's latest matches between people are found without reading its history.
CREATE INDEX matches_between_people ON matches (guild_id, status, changed_at) WHERE level IS NULL;

ALTER TABLE links ADD COLUMN rotation TEXT NOT NULL DEFAULT '';

-- Seasons whose standings are to be worked out again.
CREATE TABLE recounts (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    season   INTEGER NOT NULL,
    requests INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season)
) WITHOUT ROWID;

-- The season that was running when the player was forgotten.
ALTER TABLE players ADD COLUMN forgotten_in INTEGER;

-- The medals on each leaderboard of a season that is over, which nothing changes afterwards.
CREATE TABLE podiums (
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    season      INTEGER NOT NULL,
    game        TEXT NOT NULL,
    against     TEXT NOT NULL,
    medal       INTEGER NOT NULL,
    rating      REAL NOT NULL,
    wins        INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    provisional INTEGER NOT NULL,
    PRIMARY KEY (player_id, season, game, against)
) WITHOUT ROWID;
INSERT INTO podiums SELECT * FROM (
    SELECT player_id, season, game, against, rank() OVER (
            PARTITION BY guild_id, season, game, against
            ORDER BY provisional, rating DESC, wins DESC, losses
        ) AS medal, rating, wins, losses, provisional
    FROM (
        SELECT s.*,
            against = 'people' AND opponents < 3 AND s.season >= provisional_since AS provisional
        FROM standings s JOIN players p ON p.id = player_id JOIN guilds g ON g.id = s.guild_id
        WHERE s.season < g.season AND NOT unlisted
            AND against IN ('people', 'beginner', 'casual', 'strong', 'expert')
    )
) WHERE medal <= 3 AND wins;
UPDATE players SET forgotten_in = (SELECT season FROM guilds WHERE id = guild_id)
    WHERE user_id IS NULL;
