-- Errors with the cube are counted apart from those with the checkers.
ALTER TABLE error_totals ADD COLUMN cube_matches INTEGER NOT NULL DEFAULT 0;
ALTER TABLE error_totals ADD COLUMN cube_decisions INTEGER NOT NULL DEFAULT 0;
ALTER TABLE error_totals ADD COLUMN cube_loss REAL NOT NULL DEFAULT 0;

-- What a decision at backgammon hangs on. `Decision` explains these.
ALTER TABLE decisions ADD COLUMN side INTEGER NOT NULL DEFAULT 0;
ALTER TABLE decisions ADD COLUMN my_need INTEGER NOT NULL DEFAULT 0;
ALTER TABLE decisions ADD COLUMN their_need INTEGER NOT NULL DEFAULT 0;
ALTER TABLE decisions ADD COLUMN cube INTEGER NOT NULL DEFAULT 1;
ALTER TABLE decisions ADD COLUMN owned INTEGER;
ALTER TABLE decisions ADD COLUMN crawford INTEGER NOT NULL DEFAULT 0;
