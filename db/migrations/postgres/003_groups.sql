-- Where a table stands, and how its seats placed

ALTER TABLE games ADD COLUMN venue TEXT COLLATE "C" NOT NULL DEFAULT '';
CREATE INDEX games_venue ON games (venue, created_at) WHERE venue <> '';
ALTER TABLE result_seats ADD COLUMN place INTEGER NOT NULL DEFAULT 0;

-- Offers of a rematch

CREATE TABLE invitations (
    game_id  TEXT COLLATE "C" NOT NULL,
    guest_id BIGINT NOT NULL,
    PRIMARY KEY (game_id, guest_id)
);
CREATE INDEX invitations_guest ON invitations (guest_id);

-- Devices and codes

CREATE TABLE devices (
    token_hash BYTEA NOT NULL PRIMARY KEY,
    guest_id   BIGINT NOT NULL,
    number     INTEGER NOT NULL,
    label      TEXT NOT NULL,
    added_at   BIGINT NOT NULL,
    used_at    BIGINT NOT NULL,
    signed_out BOOLEAN NOT NULL,
    UNIQUE (guest_id, number)
);
INSERT INTO devices SELECT token_hash, id, 1, '', 0, 0, FALSE FROM guests;
ALTER TABLE guests DROP COLUMN token_hash;

CREATE TABLE codes (
    hash     BYTEA NOT NULL PRIMARY KEY,
    guest_id BIGINT NOT NULL,
    holder   INTEGER NOT NULL,
    recovery BOOLEAN NOT NULL,
    salt     TEXT NOT NULL,
    made_at  BIGINT NOT NULL,
    spent    BOOLEAN NOT NULL
);
CREATE INDEX codes_guest ON codes (guest_id);
CREATE INDEX codes_age ON codes (recovery, made_at);

CREATE TABLE last_sign_out (mark TEXT NOT NULL);
INSERT INTO last_sign_out VALUES ('');

-- Rooms and tournaments

CREATE TABLE rooms (
    id         TEXT COLLATE "C" PRIMARY KEY,
    code       TEXT COLLATE "C" NOT NULL UNIQUE,
    mark       BIGINT NOT NULL,
    owed_since BIGINT,
    room       TEXT NOT NULL
);
CREATE INDEX rooms_owing ON rooms (owed_since) WHERE owed_since IS NOT NULL;

CREATE TABLE memberships (
    guest_id BIGINT NOT NULL,
    room_id  TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (guest_id, room_id)
);
CREATE INDEX memberships_room ON memberships (room_id);

-- Pictures

CREATE TABLE pictures (
    id         TEXT COLLATE "C" PRIMARY KEY,
    added_at   BIGINT NOT NULL,
    media_type TEXT NOT NULL,
    file       BYTEA NOT NULL
);

-- Decks that are saved again

ALTER TABLE decks ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
