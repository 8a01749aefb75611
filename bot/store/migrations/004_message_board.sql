ALTER TABLE preferences ADD COLUMN confirm INTEGER NOT NULL DEFAULT 1;

-- The score and the winner, for lists of matches. The score is NULL until a match's next event.
ALTER TABLE matches ADD COLUMN white_score INTEGER;
ALTER TABLE matches ADD COLUMN black_score INTEGER;
ALTER TABLE matches ADD COLUMN winner INTEGER;
UPDATE matches SET winner = (
    SELECT NOT won FROM results WHERE match_id = matches.id AND player_id = white_id);
-- The mover's draft, as JSON. It is saved only once they have been reminded.
ALTER TABLE matches ADD COLUMN draft TEXT;

-- The event up to which each finished game has had its final picture.
ALTER TABLE postings ADD COLUMN pictured_seq INTEGER NOT NULL DEFAULT 0;
UPDATE postings SET pictured_seq = (SELECT seq FROM matches WHERE id = match_id);

-- A match with no moves was counted as reviewed.
CREATE TEMP TABLE miscounted (player_id INTEGER, match_id INTEGER, PRIMARY KEY (player_id, match_id));
INSERT OR IGNORE INTO miscounted
    SELECT CASE side WHEN 0 THEN white_id ELSE black_id END, match_id
    FROM reviews JOIN matches ON id = match_id, (SELECT 0 AS side UNION SELECT 1)
    WHERE data = '[]' AND NOT assisted;
UPDATE error_totals SET matches = matches -
    (SELECT count(*) FROM miscounted WHERE miscounted.player_id = error_totals.player_id);
DROP TABLE miscounted;
