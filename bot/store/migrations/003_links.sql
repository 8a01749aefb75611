-- Keys to the touch board. Only a key's hash is kept, so a copy of this file opens no board.
CREATE TABLE links (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    key_hash   TEXT NOT NULL UNIQUE,
    user_id    INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    match_id   INTEGER,
    expires_at REAL NOT NULL
);
CREATE INDEX links_by_user ON links (user_id, id);
CREATE INDEX links_by_guild ON links (guild_id);
