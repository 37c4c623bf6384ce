CREATE TABLE games (
    id       INTEGER PRIMARY KEY,
    kind     TEXT    NOT NULL,
    venue    TEXT    NOT NULL,
    -- Counts every change, so that a program notices when another has moved the game on.
    revision INTEGER NOT NULL DEFAULT 0,
    is_over  INTEGER NOT NULL,
    -- Seconds since 1970.
    updated  REAL    NOT NULL DEFAULT (unixepoch('subsec')),
    -- The saved game without its history.
    head     TEXT    NOT NULL
) STRICT;

CREATE INDEX games_by_venue ON games (venue, kind, is_over);

CREATE TABLE steps (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry  TEXT    NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    id          INTEGER PRIMARY KEY,
    game        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat        INTEGER NOT NULL,
    finished    INTEGER NOT NULL DEFAULT (unixepoch()),
    kind        TEXT    NOT NULL,
    rules       TEXT    NOT NULL,
    name        TEXT    NOT NULL,
    -- Whom the result counts for: a person's name in lower case, or a line break and a bot's level.
    player      TEXT    NOT NULL,
    bot         TEXT,
    hinted      INTEGER NOT NULL,
    -- NULL without an opponent.
    place       INTEGER,
    score       INTEGER NOT NULL,
    points_lost REAL,
    UNIQUE (game, seat)
) STRICT;

CREATE INDEX results_by_player ON results (kind, rules, player);

-- A game in the browser is found by its link.
CREATE TABLE rooms (
    link    TEXT    PRIMARY KEY,
    game    INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    -- Which device has which seat, as JSON.
    seating TEXT    NOT NULL
) STRICT, WITHOUT ROWID;

-- The rooms on each device's start page.
CREATE TABLE bookmarks (
    device TEXT NOT NULL,
    link   TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    PRIMARY KEY (device, link)
) STRICT, WITHOUT ROWID;
