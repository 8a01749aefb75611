-- `Bank` explains these. They are NULL for a clock with no reserves.
ALTER TABLE matches ADD COLUMN white_reserve REAL;
ALTER TABLE matches ADD COLUMN black_reserve REAL;
ALTER TABLE matches ADD COLUMN free_time REAL;
