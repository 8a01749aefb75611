-- Backgammon. Its cube's events need no table.

ALTER TABLE preferences ADD COLUMN auto_roll INTEGER NOT NULL DEFAULT 0;
