-- Upkeep: removals, reports and retention

-- Removing a player

CREATE TABLE erasures (
    guest_id   BIGINT PRIMARY KEY,
    open_since BIGINT
) WITHOUT ROWID;
CREATE INDEX erasures_open ON erasures (open_since) WHERE open_since IS NOT NULL;

CREATE TABLE appearances (
    place_id TEXT NOT NULL,
    guest_id BIGINT NOT NULL,
    PRIMARY KEY (place_id, guest_id)
) WITHOUT ROWID;
INSERT INTO appearances
SELECT game_id, joiner ->> 'guest' FROM entries WHERE action = 'join' AND joiner LIKE '%"guest":%'
UNION SELECT games.id, value FROM games, json_tree(charter, '$.series') WHERE key = 'guest'
UNION SELECT rooms.id, value FROM rooms, json_tree(room) WHERE type = 'integer' AND (key IN ('guest', 'ID') OR path LIKE '%.former');
CREATE INDEX appearances_guest ON appearances (guest_id);

CREATE TABLE former_decks (
    hash     TEXT NOT NULL,
    id       TEXT NOT NULL,
    guest_id BIGINT NOT NULL,
    PRIMARY KEY (hash, id)
) WITHOUT ROWID;
CREATE INDEX former_decks_guest ON former_decks (guest_id);
CREATE INDEX games_deck ON games (deck_hash) WHERE deck_hash <> '';
CREATE INDEX results_deck ON results (deck_hash) WHERE deck_hash <> '';

ALTER TABLE rooms ADD COLUMN redactions INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN deck_hash TEXT NOT NULL DEFAULT '';
UPDATE rooms SET deck_hash = COALESCE((SELECT games.deck_hash FROM games WHERE games.id = room ->> '$.tournament.drawn[0].tables[0].id'), '');
CREATE INDEX rooms_deck ON rooms (deck_hash) WHERE deck_hash <> '';

-- An earlier picture is taken to be from whoever gave it to a room's deck, or else saved it first.
ALTER TABLE pictures ADD COLUMN guest_id BIGINT NOT NULL DEFAULT 0;
UPDATE pictures SET guest_id = owners.guest_id FROM (
    SELECT picture, guest_id, ROW_NUMBER() OVER (PARTITION BY picture ORDER BY since) AS turn FROM (
        SELECT card.value ->> 'picture' AS picture, guest_id, saved_at AS since FROM decks, json_each(deck, '$.cards') AS card
        UNION ALL
        SELECT offer.value ->> '$.card.picture', maker.value ->> 'guest', 0
        FROM rooms, json_each(room, '$.sharedDeck.offers') AS offer, json_each(room, '$.people') AS maker
        WHERE maker.value ->> 'id' = offer.value ->> 'maker'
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
    id    TEXT NOT NULL,
    since BIGINT NOT NULL,
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;

-- Reports

CREATE TABLE reports (
    id          TEXT NOT NULL,
    reporter    BIGINT NOT NULL,
    reported_at BIGINT NOT NULL,
    kind        TEXT NOT NULL,
    place_id    TEXT NOT NULL,
    revision    INTEGER NOT NULL,
    guest_id    BIGINT NOT NULL,
    PRIMARY KEY (id, reporter)
) WITHOUT ROWID;
