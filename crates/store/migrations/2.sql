-- A game and its copies from files have one identity, and one of them has the results.
ALTER TABLE games ADD COLUMN identity TEXT NOT NULL DEFAULT '';
-- The identity of the first game in a run of rematches.
ALTER TABLE games ADD COLUMN series TEXT NOT NULL DEFAULT '';
-- The device whose quota the game counts against; NULL for the machine's own.
ALTER TABLE games ADD COLUMN guest TEXT;
-- The size of the steps.
ALTER TABLE games ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;

CREATE INDEX games_by_identity ON games (identity);
CREATE INDEX games_by_series ON games (series);
CREATE INDEX games_by_guest ON games (guest, bytes) WHERE guest IS NOT NULL;

-- How the game was cut short, if it was.
ALTER TABLE results ADD COLUMN cut TEXT;
-- `player` says whether it is a bot's.
ALTER TABLE results DROP COLUMN bot;

-- A bookmark also says that the device has been at the table, so one that is put away stays.
ALTER TABLE bookmarks ADD COLUMN is_put_away INTEGER NOT NULL DEFAULT 0;
CREATE INDEX bookmarks_by_link ON bookmarks (link);

INSERT OR IGNORE INTO bookmarks
    SELECT part.value, link, 1
    FROM rooms, json_tree(iif(json_valid(seating), seating, '{}')) AS part
    WHERE part.key IN ('host', 'holder') AND part.type = 'text';
