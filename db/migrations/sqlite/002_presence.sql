ALTER TABLE entries ADD COLUMN mark BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN sender_key TEXT NOT NULL DEFAULT '';

CREATE TABLE sightings (
    game_id  TEXT NOT NULL,
    guest_id BIGINT NOT NULL,
    at       BIGINT NOT NULL,
    PRIMARY KEY (game_id, guest_id)
) WITHOUT ROWID;

CREATE TABLE game_decks (
    hash TEXT PRIMARY KEY,
    deck TEXT NOT NULL
);

ALTER TABLE games ADD COLUMN host_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN deck_hash TEXT NOT NULL DEFAULT '';

ALTER TABLE results ADD COLUMN ending INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN deck_hash TEXT NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN deck_at INTEGER NOT NULL DEFAULT 0;

-- The outline stands before the deck, since SQLite reads a row from its start.
CREATE TABLE outlined_decks (
    id       TEXT PRIMARY KEY,
    guest_id BIGINT NOT NULL,
    saved_at BIGINT NOT NULL,
    outline  TEXT NOT NULL,
    deck     TEXT NOT NULL
);
INSERT INTO outlined_decks
SELECT id, guest_id, saved_at, json_set(json_remove(deck, '$.cards'), '$.cardCount', json_array_length(deck, '$.cards')), deck FROM decks;
DROP TABLE decks;
ALTER TABLE outlined_decks RENAME TO decks;
CREATE INDEX decks_guest ON decks (guest_id, saved_at);
