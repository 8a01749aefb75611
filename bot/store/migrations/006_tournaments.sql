-- AUTOINCREMENT: ids are on buttons already posted, so none may ever be used again.
CREATE TABLE tournaments (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id    INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id  INTEGER NOT NULL,
    language    TEXT NOT NULL,
    name        TEXT NOT NULL,
    format      TEXT NOT NULL,
    game        TEXT NOT NULL,
    length      INTEGER NOT NULL,
    opening     TEXT NOT NULL,
    clock       TEXT NOT NULL,
    role_id     INTEGER,
    role_rights INTEGER NOT NULL,
    status      TEXT NOT NULL,
    remark      TEXT,
    rounds      INTEGER NOT NULL,
    created_at  REAL NOT NULL,
    starts_at   REAL,
    scheduled   INTEGER NOT NULL,
    looked_at   REAL,
    stalled_at  REAL,
    ended_at    REAL
);
CREATE INDEX tournaments_by_guild ON tournaments (guild_id, status);

-- The order of the ids is the order of joining.
CREATE TABLE entrants (
    id            INTEGER PRIMARY KEY,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player_id     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    checked_in    INTEGER NOT NULL,
    seed          INTEGER NOT NULL,
    out           TEXT,
    place         INTEGER,
    UNIQUE (tournament_id, player_id)
);
CREATE INDEX entrants_by_player ON entrants (player_id, place);

-- Who meets whom in each round. `white`, `black` and `winner` are seeds.
CREATE TABLE fixtures (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round         INTEGER NOT NULL,
    slot          INTEGER NOT NULL,
    white         INTEGER,
    black         INTEGER,
    match_id      INTEGER,
    outcome       TEXT,
    winner        INTEGER,
    loser_score   INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, round, slot)
) WITHOUT ROWID;

-- The messages that show a tournament in Discord.
CREATE TABLE tournament_postings (
    tournament_id INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    channel_id    INTEGER NOT NULL,
    card_id       INTEGER NOT NULL,
    announced     INTEGER NOT NULL
);
CREATE INDEX tournament_postings_by_card ON tournament_postings (card_id);
