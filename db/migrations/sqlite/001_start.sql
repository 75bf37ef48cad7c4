-- Times are Unix milliseconds. docs/architecture.md explains the tables.

-- +goose Up
CREATE TABLE guests (
    id         INTEGER PRIMARY KEY,
    token_hash BLOB NOT NULL UNIQUE,
    name       TEXT NOT NULL,
    program    BOOLEAN NOT NULL
);

CREATE TABLE games (
    id         TEXT PRIMARY KEY,
    created_at BIGINT NOT NULL,
    listed     BOOLEAN NOT NULL,
    charter    TEXT NOT NULL
);
CREATE INDEX games_listed ON games (created_at) WHERE listed;

CREATE TABLE entries (
    game_id  TEXT NOT NULL,
    revision INTEGER NOT NULL,
    at       BIGINT NOT NULL,
    action   TEXT NOT NULL,
    seat     INTEGER NOT NULL,
    text     TEXT NOT NULL,
    joiner   TEXT NOT NULL,
    PRIMARY KEY (game_id, revision)
) WITHOUT ROWID;

CREATE TABLE agenda (
    game_id TEXT PRIMARY KEY,
    due_at  BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX agenda_due ON agenda (due_at);

CREATE TABLE seatings (
    game_id  TEXT NOT NULL,
    guest_id BIGINT NOT NULL,
    PRIMARY KEY (game_id, guest_id)
) WITHOUT ROWID;
CREATE INDEX seatings_guest ON seatings (guest_id);

CREATE TABLE results (
    game_id     TEXT PRIMARY KEY,
    kind        TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    rigged      BOOLEAN NOT NULL,
    rounds      INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    record      TEXT NOT NULL
);

CREATE TABLE result_seats (
    game_id     TEXT NOT NULL,
    seat        INTEGER NOT NULL,
    guest_id    BIGINT,
    kind        TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    name        TEXT NOT NULL,
    bot         BOOLEAN NOT NULL,
    left_early  BOOLEAN NOT NULL,
    won         BOOLEAN NOT NULL,
    score       INTEGER NOT NULL,
    rounds_won  INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX history ON result_seats (guest_id, finished_at, game_id) WHERE guest_id IS NOT NULL;
CREATE INDEX history_by_kind ON result_seats (guest_id, kind, finished_at, game_id) WHERE guest_id IS NOT NULL;

CREATE TABLE length_totals (
    kind          TEXT NOT NULL,
    band          INTEGER NOT NULL,
    games         BIGINT NOT NULL,
    human_wins    BIGINT NOT NULL,
    computer_wins BIGINT NOT NULL,
    draws         BIGINT NOT NULL,
    most_rounds   INTEGER NOT NULL,
    PRIMARY KEY (kind, band)
) WITHOUT ROWID;

CREATE TABLE day_totals (
    kind          TEXT NOT NULL,
    day           TEXT NOT NULL,
    games         BIGINT NOT NULL,
    human_wins    BIGINT NOT NULL,
    computer_wins BIGINT NOT NULL,
    PRIMARY KEY (kind, day)
) WITHOUT ROWID;

CREATE TABLE ratings (
    guest_id  BIGINT NOT NULL,
    kind      TEXT NOT NULL,
    games     INTEGER NOT NULL,
    game_id   TEXT NOT NULL,
    at        BIGINT NOT NULL,
    value     DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guest_id, kind, games)
) WITHOUT ROWID;

CREATE TABLE decks (
    id       TEXT PRIMARY KEY,
    guest_id BIGINT NOT NULL,
    saved_at BIGINT NOT NULL,
    deck     TEXT NOT NULL
);
CREATE INDEX decks_guest ON decks (guest_id, saved_at);

CREATE TABLE pulse (
    id    INTEGER PRIMARY KEY,
    beats BIGINT NOT NULL
);
INSERT INTO pulse VALUES (1, 0);
