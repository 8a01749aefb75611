-- `Circle` explains these.
ALTER TABLE guilds ADD COLUMN organiser_role_id INTEGER;
ALTER TABLE guilds ADD COLUMN zone TEXT;

-- Servers that are owed no welcome: they have had it, or had the bot before there was one.
CREATE TABLE welcomes (guild_id INTEGER PRIMARY KEY REFERENCES guilds ON DELETE CASCADE);
INSERT INTO welcomes SELECT id FROM guilds WHERE NOT direct;

-- `DaysOff` explains this.
ALTER TABLE days_off ADD COLUMN forgiven REAL NOT NULL DEFAULT 0;
-- How many days off someone who has been forgotten took in a year, until that year ends.
CREATE TABLE kept_days_off (
    user_hash TEXT PRIMARY KEY,
    year      INTEGER NOT NULL,
    taken     INTEGER NOT NULL
);

-- `DailyPuzzle` explains this.
ALTER TABLE daily_puzzles ADD COLUMN code TEXT;
