package db_test

import (
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"cardroom/db"
	"cardroom/db/dbtest"
	"cardroom/domain/code"
	"cardroom/domain/deck"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
	"cardroom/domain/picture"
	"cardroom/domain/room"
	"cardroom/domain/table"
	"cardroom/domain/upkeep"
)

// sweepOn has two servers sweep at once, so many days after noon.
func sweepOn(t *testing.T, store *db.Store, day int) {
	var servers errgroup.Group
	for range 2 {
		servers.Go(func() error {
			return upkeep.Keeper{Store: store, Log: slog.New(slog.DiscardHandler)}.Sweep(t.Context(), noon.AddDate(0, 0, day))
		})
	}
	require.NoError(t, servers.Wait())
}

func deckWith(t *testing.T, id picture.ID) *deck.Deck {
	d, err := deck.New("Pets", []deck.Category{{Name: "Legs"}}, []deck.Card{
		{Name: "Cat", Values: []deck.Value{new(4.0)}, Picture: id}, {Name: "Hen", Values: []deck.Value{new(2.0)}},
	})
	require.NoError(t, err)
	return d
}

func openWithDeck(t *testing.T, store *db.Store, d *deck.Deck) (game.ID, error) {
	charter := table.Charter{ID: game.NewID(), CreatedAt: noon, Setup: game.Setup{Deck: d.JSON()}}
	return charter.ID, store.Open(t.Context(), charter, table.Commit{Game: charter.ID, Roster: &table.Roster{}})
}

func addRoom(t *testing.T, store *db.Store, change func(*room.Room)) room.ID {
	r := &room.Room{ID: game.NewID(), Code: code.New(code.Short)}
	require.NoError(t, store.AddRoom(t.Context(), r))
	require.NoError(t, store.ChangeRoom(t.Context(), r.ID, func(r *room.Room) error { change(r); return nil }))
	return r.ID
}

func TestAPictureGoesOnceNothingHasUsedItForItsGrace(t *testing.T) {
	onEach(t, func(t *testing.T, store *db.Store) {
		ctx, ann, album := t.Context(), addGuest(t, store, "Ann"), picture.NewAlbum(store)
		names := []string{"deck", "game", "record", "offer", "unused", "uploaded again", "draft", "briefly saved"}
		id := func(name string) picture.ID { return picture.IDOf([]byte(name)) }
		kept := func(want ...string) {
			t.Helper()
			var have []string
			for _, name := range names {
				if p, err := store.Picture(ctx, id(name)); p != nil || err != nil {
					require.NoError(t, err)
					have = append(have, name)
				}
			}
			require.Equal(t, want, have)
		}
		for _, name := range names {
			require.NoError(t, store.AddPicture(ctx, picture.Of("image/png", []byte(name)), ann, noon))
		}
		require.NoError(t, store.SaveDeck(ctx, "kept", ann, deckWith(t, id("deck")), 9))
		_, err := openWithDeck(t, store, deckWith(t, id("game")))
		require.NoError(t, err)
		require.NoError(t, store.Archive(ctx, ledger.Result{
			ID: game.NewID(), FinishedAt: noon, Players: personWins, Record: `{"deck":` + string(deckWith(t, id("record")).JSON()) + `}`,
		}))
		addRoom(t, store, func(r *room.Room) {
			r.SharedDeck = &room.SharedDeck{Offers: []room.Offer{{Card: deck.Card{Picture: id("offer")}}}}
		})
		sweepOn(t, store, 0)
		sweepOn(t, store, 90)
		kept(names...)

		_, err = album.Add(ctx, ann, []byte("uploaded again"), nil)
		require.NoError(t, err)
		lacking, err := album.Keep(ctx, []picture.ID{id("draft"), id("never sent"), "\x00"})
		require.NoError(t, err)
		require.Equal(t, []picture.ID{id("never sent"), "\x00"}, lacking)
		// No sweep sees this deck, as none would that had passed it just before the save.
		require.NoError(t, store.SaveDeck(ctx, "brief", ann, deckWith(t, id("briefly saved")), 9))
		require.NoError(t, store.RemoveDeck(ctx, "brief"))
		sweepOn(t, store, 91)
		kept("deck", "game", "record", "offer", "uploaded again", "draft", "briefly saved")

		pruned, err := store.Prune(ctx, noon.Add(time.Hour))
		require.NoError(t, err)
		require.Equal(t, 2, pruned)
		sweepOn(t, store, 182)
		kept("deck", "game", "record", "offer")
		sweepOn(t, store, 273)
		kept("deck", "offer")
	})
}

func TestAPictureStaysWhileOneOfTheServersOwnDecksHasIt(t *testing.T) {
	onEach(t, func(t *testing.T, store *db.Store) {
		face := picture.Of("image/png", []byte("a face"))
		require.NoError(t, store.AddPicture(t.Context(), face, addGuest(t, store, "Ann"), noon))
		keeper := upkeep.Keeper{Store: store, House: []shelf.Item{{Deck: deckWith(t, face.ID)}, {Deck: deckWith(t, "")}}, Log: slog.New(slog.DiscardHandler)}
		for _, day := range []int{0, 91} {
			require.NoError(t, keeper.Sweep(t.Context(), noon.AddDate(0, 0, day)))
		}
		kept, err := store.Picture(t.Context(), face.ID)
		require.NoError(t, err)
		require.NotNil(t, kept)
	})
}

func TestAGameKeepsItsDeckThoughASweepRacesItsOpening(t *testing.T) {
	onEach(t, func(t *testing.T, store *db.Store) {
		d := deckWith(t, "")
		for range 30 {
			var sweep errgroup.Group
			sweep.Go(func() error { _, err := store.SweepGameDecks(t.Context()); return err })
			id, err := openWithDeck(t, store, d)
			require.NoError(t, err)
			require.NoError(t, sweep.Wait())
			charter, err := store.Charter(t.Context(), id)
			require.NoError(t, err)
			require.JSONEq(t, string(d.JSON()), string(charter.Setup.Deck))
			_, err = store.Prune(t.Context(), noon.Add(time.Hour))
			require.NoError(t, err)
		}
		removed, err := store.SweepGameDecks(t.Context())
		require.NoError(t, err)
		require.Equal(t, 1, removed)
	})
}

func TestPruningGoesOnThroughManyGamesOfOneInstant(t *testing.T) {
	onEach(t, func(t *testing.T, store *db.Store) {
		for range 60 {
			require.NoError(t, store.Archive(t.Context(), ledger.Result{ID: game.NewID(), FinishedAt: noon, Players: personWins, Record: "{}"}))
		}
		pruned, err := store.Prune(t.Context(), noon.Add(time.Millisecond))
		require.NoError(t, err)
		require.Equal(t, 60, pruned)
	})
}

func TestARoomsDeckGoesOnceNoRoomHasListedItForItsGrace(t *testing.T) {
	onEach(t, func(t *testing.T, store *db.Store) {
		ctx := t.Context()
		for id, owner := range map[string]guest.ID{
			"orphan": guest.Nobody, "listed": guest.Nobody, "in rules": guest.Nobody, "being made": guest.Nobody, "owned": addGuest(t, store, "Ann"),
		} {
			require.NoError(t, store.SaveDeck(ctx, id, owner, deckWith(t, ""), 9))
		}
		addRoom(t, store, func(r *room.Room) {
			r.Decks, r.HouseRules = []string{"listed"}, []room.HouseRules{{DeckID: new("in rules")}}
			r.SharedDeck = &room.SharedDeck{ID: "being made"}
		})
		require.NoError(t, store.DeleteRoom(ctx, addRoom(t, store, func(r *room.Room) { r.Decks = []string{"orphan", "listed", "owned"} })))
		for _, day := range []int{0, 30, 31} {
			sweepOn(t, store, day)
			for id, want := range map[string]bool{"orphan": day <= 30, "listed": true, "in rules": true, "being made": true, "owned": true} {
				saved, err := store.SavedDeck(ctx, id)
				require.NoError(t, err)
				require.Equal(t, want, saved != nil, "%s on day %d", id, day)
			}
		}
	})
}

func TestAGuestGoesWhoHasNoWayInAndNothingToTheirName(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		ctx, store, ids := t.Context(), dbtest.Open(t, location), map[string]guest.ID{}
		guests := guest.NewRegistry(store)
		for _, has := range []string{"nothing", "device", "code", "seat", "result", "deck", "room", "name in a room that they left"} {
			token, err := guests.Create(ctx, has, false)
			require.NoError(t, err)
			ids[has], err = guests.Identify(ctx, token)
			require.NoError(t, err)
			if has == "code" {
				_, err = guests.NewRecoveryCode(ctx, token, "")
				require.NoError(t, err)
			}
			if has != "device" {
				require.NoError(t, guests.SignOut(ctx, token, guest.ThisDevice))
			}
		}
		id := game.NewID()
		require.NoError(t, store.Open(ctx, table.Charter{ID: id}, table.Commit{Game: id, Due: noon, Roster: &table.Roster{Guests: []guest.ID{ids["seat"]}}}))
		require.NoError(t, store.Archive(ctx, ledger.Result{ID: game.NewID(), Players: []ledger.Player{{Guest: ids["result"]}}}))
		require.NoError(t, store.SaveDeck(ctx, "deck", ids["deck"], deckWith(t, ""), 9))
		addRoom(t, store, func(r *room.Room) { r.People = []room.Member{{Guest: ids["room"], Plays: true}} })
		left := addRoom(t, store, func(r *room.Room) {
			r.People = []room.Member{{Guest: ids["name in a room that they left"], Plays: true}}
		})
		require.NoError(t, store.ChangeRoom(ctx, left, func(r *room.Room) error { r.People[0].Plays = false; return nil }))
		for _, day := range []int{0, 30, 31} {
			sweepOn(t, store, day)
			for has, id := range ids {
				found, _ := store.Guest(ctx, id)
				require.Equal(t, has != "nothing" || day <= 30, found.Name == has, "%s on day %d", has, day)
			}
		}
		var devices int
		require.NoError(t, dbtest.Direct(t, location).QueryRowContext(ctx, "SELECT COUNT(*) FROM devices").Scan(&devices))
		require.Equal(t, len(ids)-1, devices)
	})
}

func TestOnlyARetentionPrunesAndOnlyWhatIsOlder(t *testing.T) {
	store, id := dbtest.Open(t, dbtest.SQLite(t)), game.NewID()
	require.NoError(t, store.Archive(t.Context(), ledger.Result{ID: id, FinishedAt: noon, Players: personWins, Record: "{}"}))
	for _, hours := range []time.Duration{0, 48, 47} {
		keeper := upkeep.Keeper{Store: store, Retention: upkeep.Age(hours * time.Hour), Log: slog.New(slog.DiscardHandler)}
		require.NoError(t, keeper.Prune(t.Context(), noon.Add(48*time.Hour)))
		result, err := store.Result(t.Context(), id)
		require.NoError(t, err)
		require.Equal(t, hours == 47, result.Pruned)
	}
}
