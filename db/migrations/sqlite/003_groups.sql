-- Where a table stands, and how its seats placed

ALTER TABLE games ADD COLUMN venue TEXT NOT NULL DEFAULT '';
CREATE INDEX games_venue ON games (venue, created_at) WHERE venue <> '';
ALTER TABLE result_seats ADD COLUMN place INTEGER NOT NULL DEFAULT 0;

-- Offers of a rematch

CREATE TABLE invitations (
    game_id  TEXT NOT NULL,
    guest_id BIGINT NOT NULL,
    PRIMARY KEY (game_id, guest_id)
) WITHOUT ROWID;
CREATE INDEX invitations_guest ON invitations (guest_id);

-- Devices and codes

CREATE TABLE devices (
    token_hash BLOB NOT NULL PRIMARY KEY,
    guest_id   INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    label      TEXT NOT NULL,
    added_at   INTEGER NOT NULL,
    used_at    INTEGER NOT NULL,
    signed_out BOOLEAN NOT NULL,
    UNIQUE (guest_id, number)
);
INSERT INTO devices SELECT token_hash, id, 1, '', 0, 0, FALSE FROM guests;
-- SQLite cannot drop a unique column.
CREATE TABLE tokenless_guests (
    id      INTEGER PRIMARY KEY,
    name    TEXT NOT NULL,
    program BOOLEAN NOT NULL
);
INSERT INTO tokenless_guests SELECT id, name, program FROM guests;
DROP TABLE guests;
ALTER TABLE tokenless_guests RENAME TO guests;

CREATE TABLE codes (
    hash     BLOB NOT NULL PRIMARY KEY,
    guest_id INTEGER NOT NULL,
    holder   INTEGER NOT NULL,
    recovery BOOLEAN NOT NULL,
    salt     TEXT NOT NULL,
    made_at  INTEGER NOT NULL,
    spent    BOOLEAN NOT NULL
);
CREATE INDEX codes_guest ON codes (guest_id);
CREATE INDEX codes_age ON codes (recovery, made_at);

CREATE TABLE last_sign_out (mark TEXT NOT NULL);
INSERT INTO last_sign_out VALUES ('');

-- Rooms and tournaments

CREATE TABLE rooms (
    id         TEXT PRIMARY KEY,
    code       TEXT NOT NULL UNIQUE,
    mark       BIGINT NOT NULL,
    owed_since BIGINT,
    room       TEXT NOT NULL
);
CREATE INDEX rooms_owing ON rooms (owed_since) WHERE owed_since IS NOT NULL;

CREATE TABLE memberships (
    guest_id BIGINT NOT NULL,
    room_id  TEXT NOT NULL,
    PRIMARY KEY (guest_id, room_id)
) WITHOUT ROWID;
CREATE INDEX memberships_room ON memberships (room_id);

-- Pictures

CREATE TABLE pictures (
    id         TEXT PRIMARY KEY,
    added_at   BIGINT NOT NULL,
    media_type TEXT NOT NULL,
    file       BLOB NOT NULL
);

-- Decks that are saved again

ALTER TABLE decks ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
