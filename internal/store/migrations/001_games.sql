CREATE TABLE players (
    id   INTEGER PRIMARY KEY,
    -- "local:" and a name in lower case. Other prefixes are free for other ways of knowing a player.
    key  TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    -- When the player last sat down, in microseconds since 1970, like all times here.
    seen INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE settings (
    player INTEGER NOT NULL REFERENCES players,
    name   TEXT NOT NULL,
    value  TEXT NOT NULL,
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    number  INTEGER PRIMARY KEY,
    id      TEXT NOT NULL UNIQUE,
    player  INTEGER NOT NULL REFERENCES players,
    game    TEXT NOT NULL,
    started INTEGER NOT NULL,
    updated INTEGER NOT NULL,
    moves   INTEGER NOT NULL,
    over    INTEGER NOT NULL,
    summary TEXT NOT NULL,
    -- Whether the game belongs in the statistics and, once it is over, what it adds to them.
    counts  INTEGER NOT NULL,
    won     INTEGER NOT NULL,
    tally   TEXT NOT NULL,
    options TEXT NOT NULL,
    seats   TEXT NOT NULL,
    setup   TEXT NOT NULL
) STRICT;

CREATE INDEX games_by_time ON games (player, updated);
CREATE INDEX unfinished_games ON games (player, updated) WHERE NOT over;

CREATE TABLE moves (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat   INTEGER NOT NULL,
    move   TEXT NOT NULL,
    -- What chance decided during the move, one outcome a line.
    chance TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- The sums of the games that count, kept up to date so that reading them takes no scan.
CREATE TABLE totals (
    player      INTEGER NOT NULL REFERENCES players,
    game        TEXT NOT NULL,
    games       INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    tally       TEXT NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
