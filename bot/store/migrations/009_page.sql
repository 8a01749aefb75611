-- What a link needs to start a match: the channel above its own, and its person's name.
ALTER TABLE links ADD COLUMN parent_id INTEGER;
ALTER TABLE links ADD COLUMN name TEXT NOT NULL DEFAULT '';

-- The answer that was given to the link's exercise, as JSON, so that a reload shows it again.
ALTER TABLE links ADD COLUMN answer TEXT;
