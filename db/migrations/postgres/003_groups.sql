-- Where a table stands, and how its seats placed

ALTER TABLE games ADD COLUMN venue TEXT COLLATE "C" NOT NULL DEFAULT '';
CREATE INDEX games_venue ON games (venue, created_at) WHERE venue <> '';
ALTER TABLE result_seats ADD COLUMN place INTEGER NOT NULL DEFAULT 0;

-- Devices and codes

-- Rooms and tournaments
