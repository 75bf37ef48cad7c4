-- Upkeep: removals, reports and retention

-- Removing a player

CREATE TABLE erasures (
    guest_id   BIGINT PRIMARY KEY,
    open_since BIGINT
);
CREATE INDEX erasures_open ON erasures (open_since) WHERE open_since IS NOT NULL;

CREATE TABLE appearances (
    place_id TEXT COLLATE "C" NOT NULL,
    guest_id BIGINT NOT NULL,
    PRIMARY KEY (place_id, guest_id)
);
INSERT INTO appearances
SELECT game_id, (joiner::json ->> 'guest')::bigint FROM entries WHERE action = 'join' AND joiner LIKE '%"guest":%'
UNION SELECT id, named::bigint FROM games, jsonb_path_query(charter::jsonb, '$.series.*.guest') AS named
UNION SELECT id, named::bigint FROM rooms,
    unnest(ARRAY['$.people.guest', '$.people.former[*]', '$.tournament.drawn.tables.people.ID', '$.tournament.drawn.scores.guest']) AS path,
    jsonb_path_query(room::jsonb, path::jsonpath) AS named;
CREATE INDEX appearances_guest ON appearances (guest_id);

CREATE TABLE former_decks (
    hash     TEXT COLLATE "C" NOT NULL,
    id       TEXT COLLATE "C" NOT NULL,
    guest_id BIGINT NOT NULL,
    PRIMARY KEY (hash, id)
);
CREATE INDEX former_decks_guest ON former_decks (guest_id);
CREATE INDEX games_deck ON games (deck_hash) WHERE deck_hash <> '';
CREATE INDEX results_deck ON results (deck_hash) WHERE deck_hash <> '';

ALTER TABLE rooms ADD COLUMN redactions INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN deck_hash TEXT COLLATE "C" NOT NULL DEFAULT '';
UPDATE rooms SET deck_hash = COALESCE((SELECT games.deck_hash FROM games WHERE games.id = room::json #>> '{tournament,drawn,0,tables,0,id}'), '');
CREATE INDEX rooms_deck ON rooms (deck_hash) WHERE deck_hash <> '';

-- An earlier picture is taken to be from whoever gave it to a room's deck, or else saved it first.
ALTER TABLE pictures ADD COLUMN guest_id BIGINT NOT NULL DEFAULT 0;
UPDATE pictures SET guest_id = owners.guest_id FROM (
    SELECT picture, guest_id, ROW_NUMBER() OVER (PARTITION BY picture ORDER BY since) AS turn FROM (
        SELECT card ->> 'picture' AS picture, guest_id, saved_at AS since FROM decks, json_array_elements(deck::json -> 'cards') AS card
        UNION ALL
        SELECT offer -> 'card' ->> 'picture', (maker ->> 'guest')::bigint, 0
        FROM rooms, jsonb_array_elements(room::jsonb -> 'sharedDeck' -> 'offers') AS offer, jsonb_array_elements(room::jsonb -> 'people') AS maker
        WHERE maker ->> 'id' = offer ->> 'maker'
    ) AS cards
) AS owners WHERE turn = 1 AND picture = pictures.id;
CREATE INDEX pictures_guest ON pictures (guest_id);

-- Pruning, and what nobody can reach

ALTER TABLE games ADD COLUMN gone INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_kept ON games (created_at) WHERE gone = 0;
ALTER TABLE results ADD COLUMN pruned BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX results_whole ON results (finished_at) WHERE NOT pruned AND ending <> 2;

CREATE TABLE unused (
    kind  TEXT NOT NULL,
    id    TEXT COLLATE "C" NOT NULL,
    since BIGINT NOT NULL,
    PRIMARY KEY (kind, id)
);

-- Reports

CREATE TABLE reports (
    id          TEXT COLLATE "C" NOT NULL,
    reporter    BIGINT NOT NULL,
    reported_at BIGINT NOT NULL,
    kind        TEXT NOT NULL,
    place_id    TEXT COLLATE "C" NOT NULL,
    revision    INTEGER NOT NULL,
    guest_id    BIGINT NOT NULL,
    PRIMARY KEY (id, reporter)
);
