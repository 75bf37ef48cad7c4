ALTER TABLE entries ADD COLUMN mark BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN sender_key TEXT NOT NULL DEFAULT '';

CREATE TABLE sightings (
    game_id  TEXT COLLATE "C" NOT NULL,
    guest_id BIGINT NOT NULL,
    at       BIGINT NOT NULL,
    PRIMARY KEY (game_id, guest_id)
);

CREATE TABLE game_decks (
    hash TEXT COLLATE "C" PRIMARY KEY,
    deck TEXT NOT NULL
);

ALTER TABLE games ADD COLUMN host_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN deck_hash TEXT COLLATE "C" NOT NULL DEFAULT '';

ALTER TABLE results ADD COLUMN ending INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN deck_hash TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN deck_at INTEGER NOT NULL DEFAULT 0;

ALTER TABLE decks ADD COLUMN outline TEXT;
UPDATE decks SET outline = (deck::jsonb - 'cards' || jsonb_build_object('cardCount', jsonb_array_length(deck::jsonb -> 'cards')))::text;
ALTER TABLE decks ALTER COLUMN outline SET NOT NULL;
