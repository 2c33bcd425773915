-- The shared tables that are open. A table's game is kept in games, as that of the player "table:" and its code.
CREATE TABLE tables (
    code    TEXT PRIMARY KEY,
    game    TEXT NOT NULL,
    options TEXT NOT NULL,
    members TEXT NOT NULL,
    -- The ID of the game on the table, or '' before the first.
    playing TEXT NOT NULL,
    -- Whether that game is over and has been copied to its players' histories.
    filed   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
