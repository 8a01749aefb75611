-- `Match`, `Posting` and `Seek` explain these.
ALTER TABLE matches ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
ALTER TABLE postings ADD COLUMN result_id INTEGER;
ALTER TABLE seeks ADD COLUMN parent_id INTEGER;
ALTER TABLE seeks ADD COLUMN sees TEXT NOT NULL DEFAULT '[]';
