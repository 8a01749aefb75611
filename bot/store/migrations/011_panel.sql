-- `Circle` explains these.
ALTER TABLE guilds ADD COLUMN organiser_role_id INTEGER;
ALTER TABLE guilds ADD COLUMN zone TEXT;
