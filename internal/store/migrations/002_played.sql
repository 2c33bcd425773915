-- What a player has been dealt, such as Hangman's words, so that it does not come again too soon.
CREATE TABLE played (
    number INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players,
    game   TEXT NOT NULL,
    item   TEXT NOT NULL,
    UNIQUE (player, game, item)
) STRICT;
