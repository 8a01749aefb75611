-- Matches from files. Each is kept in the circle of its owner's direct messages.
CREATE TABLE imports (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    owner_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Of the terms and the events, so that the same match is known again under any file's name.
    digest   TEXT NOT NULL,
    -- Rows with the file's two names and no user. The owner takes the seat of one.
    left_id  INTEGER NOT NULL,
    right_id INTEGER NOT NULL,
    UNIQUE (owner_id, digest)
);
