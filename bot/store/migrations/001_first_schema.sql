-- Times are Unix seconds. Guild 0 stands for direct messages.

CREATE TABLE guilds (
    id         INTEGER PRIMARY KEY,
    threads    INTEGER NOT NULL,
    length     INTEGER NOT NULL,
    clock      TEXT NOT NULL,
    language   TEXT,
    season     INTEGER NOT NULL,
    removed_at REAL
);

-- The only link between a person and what they played. Forgetting blanks user_id and name.
CREATE TABLE players (
    id       INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id  INTEGER,
    name     TEXT,
    UNIQUE (user_id, guild_id)
);
CREATE INDEX players_by_guild ON players (guild_id);

CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    style   TEXT NOT NULL,
    mirror  INTEGER NOT NULL
);

-- AUTOINCREMENT: ids are on buttons already posted, so none may ever be used again.
CREATE TABLE matches (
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
    card_id        INTEGER,
    board_id       INTEGER,
    changed_at     REAL NOT NULL,
    white_acted_at REAL NOT NULL,
    black_acted_at REAL NOT NULL,
    deadline       REAL,
    reminded       INTEGER NOT NULL,
    owed           TEXT,
    failures       INTEGER NOT NULL,
    due_at         REAL
);
CREATE INDEX matches_by_white ON matches (white_id, status, changed_at);
CREATE INDEX matches_by_black ON matches (black_id, status, changed_at);
CREATE INDEX matches_by_place ON matches (coalesce(thread_id, channel_id), status, changed_at);
CREATE INDEX matches_by_guild ON matches (guild_id);
CREATE INDEX matches_by_original ON matches (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX matches_by_due ON matches (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE events (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seq      INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    data     TEXT NOT NULL,
    PRIMARY KEY (match_id, seq)
) WITHOUT ROWID;

-- One row for each person in a finished match, in the order of finishing.
CREATE TABLE results (
    id           INTEGER PRIMARY KEY,
    match_id     INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    player_id    INTEGER NOT NULL,
    opponent_id  INTEGER,
    guild_id     INTEGER NOT NULL,
    season       INTEGER NOT NULL,
    game         TEXT NOT NULL,
    length       INTEGER NOT NULL,
    level        TEXT,
    assisted     INTEGER NOT NULL,
    won          INTEGER NOT NULL,
    gammons_won  INTEGER NOT NULL,
    gammons_lost INTEGER NOT NULL,
    rolls        INTEGER NOT NULL,
    doubles      INTEGER NOT NULL,
    old_rating   REAL,
    new_rating   REAL,
    UNIQUE (match_id, player_id)
);
CREATE INDEX results_rated ON results (player_id, season, id) WHERE new_rating IS NOT NULL;

-- Running totals of results, so that no command has to add up a history.
CREATE TABLE standings (
    guild_id     INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    season       INTEGER NOT NULL,
    game         TEXT NOT NULL,
    against      TEXT NOT NULL,
    player_id    INTEGER NOT NULL,
    rating       REAL NOT NULL,
    experience   INTEGER NOT NULL,
    wins         INTEGER NOT NULL,
    losses       INTEGER NOT NULL,
    streak       INTEGER NOT NULL,
    gammons_won  INTEGER NOT NULL,
    gammons_lost INTEGER NOT NULL,
    rolls        INTEGER NOT NULL,
    doubles      INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, game, against, player_id)
) WITHOUT ROWID;

CREATE TABLE reviews (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    data     TEXT NOT NULL
);

CREATE TABLE error_totals (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    matches   INTEGER NOT NULL,
    decisions INTEGER NOT NULL,
    loss      REAL NOT NULL
);

-- The last moment at which the bot is known to have been up and connected.
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at REAL NOT NULL
);
