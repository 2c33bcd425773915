-- What a table keeps from game to game, as JSON: its host, its score, and who has been at it.
ALTER TABLE tables ADD COLUMN evening TEXT NOT NULL DEFAULT '{}';
