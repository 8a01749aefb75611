-- Matches in friends' chats, guests, and shared replays.
-- A chat's circle and a guest have negative ids, which no id of Discord's can equal.

ALTER TABLE guilds ADD COLUMN invitations INTEGER NOT NULL DEFAULT 1;
ALTER TABLE guilds ADD COLUMN chat_server_id INTEGER;
ALTER TABLE preferences ADD COLUMN turn_dms INTEGER NOT NULL DEFAULT 0;

CREATE TABLE shares (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    side     INTEGER NOT NULL,
    token    TEXT UNIQUE,
    consents INTEGER NOT NULL,
    UNIQUE (match_id, side)
);
