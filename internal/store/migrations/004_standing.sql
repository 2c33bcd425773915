-- How a game stands, as JSON of the game's own, in place of a summary in English.
-- It is '' until it has been worked out from the moves.
ALTER TABLE games DROP COLUMN summary;
ALTER TABLE games ADD COLUMN standing TEXT NOT NULL DEFAULT '';

-- Orders a player's games by when they were last played, whatever the clock has done.
ALTER TABLE games ADD COLUMN recency INTEGER NOT NULL DEFAULT 0;
UPDATE games SET recency = updated;

DROP INDEX games_by_time;
DROP INDEX unfinished_games;
CREATE INDEX recent_games ON games (player, recency);
CREATE INDEX unfinished_games ON games (player, recency) WHERE NOT over;
