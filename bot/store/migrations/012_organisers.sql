-- `Tournament` and `TournamentPosting` explain these.
ALTER TABLE tournaments ADD COLUMN organiser_id INTEGER;
ALTER TABLE tournaments ADD COLUMN announced_for REAL;
ALTER TABLE tournaments ADD COLUMN missed_at REAL;
ALTER TABLE tournaments ADD COLUMN removed TEXT NOT NULL DEFAULT '[]';
UPDATE tournaments SET announced_for = starts_at WHERE scheduled;
ALTER TABLE tournament_postings ADD COLUMN ending_id INTEGER;

-- What an organiser has been asked to confirm, as JSON. It is too long for a button to carry.
CREATE TABLE proposals (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    content  TEXT NOT NULL
);
CREATE INDEX proposals_by_guild ON proposals (guild_id);
