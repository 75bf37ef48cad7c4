package graph_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/db/dbtest"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/picture"
	"cardroom/domain/table"
	"cardroom/graph/apitest"
)

func (s *server) deleteMe(as apitest.Client) {
	s.Helper()
	s.answers(as, `mutation{deleteMe}`, nil, `{"deleteMe":true}`)
}

func (s *server) idOf(as apitest.Client) guest.ID {
	id, err := s.resolver.Guests.Identify(s.Context(), as.Token)
	require.NoError(s, err)
	return id
}

func (s *server) made(id string, err error) string {
	s.Helper()
	require.NoError(s, err)
	return id
}

func (s *server) say(as apitest.Client, id, words string) (revision int) {
	var g apitest.Game
	require.NoError(s, as.Do(s.Context(), `mutation($id:ID!,$words:String!){sendMessage(gameId:$id,message:$words){revision}}`, vars{"id": id, "words": words}, &g))
	return g.Revision
}

// between opens a table for two.
func (s *server) between(input vars, first, second apitest.Client) string {
	id := s.ok(first.Create(s.Context(), input)).ID
	s.ok(second.Join(s.Context(), id))
	return id
}

func (s *server) winQuick(id string, first, second apitest.Client) {
	for version, move := range []string{"3C", "4C", "5C"} {
		s.ok([]apitest.Client{first, second}[version%2].Move(s.Context(), id, version, move))
	}
}

func (s *server) showsGame(id, fields, data string) {
	s.Helper()
	s.answers(s.Client, `query($id:ID!){game(id:$id){`+fields+`}}`, vars{"id": id}, `{"game":`+data+`}`)
}

func TestAServerThatHasNotHeardOfADeletionStoresNothingInThatName(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		near, far := start(t, location), start(t, location)
		ann, bob := near.guest("Ann"), far.guest("Bob")
		was := guest.Guest{ID: near.idOf(ann), Name: "Ann"}
		finished, running := near.between(quick, bob, ann), near.between(quick, bob, ann)
		near.winQuick(finished, bob, ann)
		near.ok(bob.Move(t.Context(), running, 0, "3C"))
		near.ok(ann.Move(t.Context(), running, 1, "4C"))
		for _, id := range []string{finished, running} {
			far.ok(bob.Game(t.Context(), id))
		}
		open, c := far.ok(bob.Create(t.Context(), quick)).ID, far.club()
		invitation, err := far.resolver.House.Invitation(t.Context(), c.code, was.ID)
		require.NoError(t, err)

		near.deleteMe(ann)

		_, err = far.resolver.Hall.Say(t.Context(), game.ID(finished), was.ID, "still here", "")
		require.Equal(t, game.Forbidden, game.CodeOf(err))
		require.Contains(t, far.ok(bob.Move(t.Context(), running, 2, "5C")).Record, `"players":["Bob","Former player"]`)
		far.showsGame(far.ok(bob.Rematch(t.Context(), finished)).ID, `awaited{name level}`, `{"awaited":[{"name":"Bob","level":null},{"name":"Bolt","level":"MEDIUM"}]}`)

		_, joining := far.resolver.Hall.Join(t.Context(), game.ID(open), was, "", "")
		_, opening := far.resolver.Hall.Create(t.Context(), was, table.Request{Kind: "crazy-eights"})
		_, entering := far.resolver.House.Join(t.Context(), invitation, was)
		_, saving := far.resolver.Shelf.Save(t.Context(), "", was.ID, shelf.BuiltInDecks()[0].Deck)
		adding := dbtest.Open(t, location).AddPicture(t.Context(), picture.Of("image/png", []byte("a face")), was.ID, noon)
		for _, err := range []error{joining, opening, entering, saving, adding} {
			require.ErrorIs(t, err, guest.ErrErased)
		}
	})
}

func TestADeletionThatRacesTheLastMoveLeavesNoName(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		near, far := start(t, location), start(t, location)
		bob := far.guest("Bob")
		for range 10 {
			ann := near.guest("Ann")
			id := near.between(quick, bob, ann)
			near.ok(bob.Move(t.Context(), id, 0, "3C"))
			near.ok(ann.Move(t.Context(), id, 1, "4C"))
			var racing sync.WaitGroup
			var failed [2]error
			racing.Go(func() { failed[0] = ann.Do(t.Context(), `mutation{deleteMe}`, nil, nil) })
			racing.Go(func() { _, failed[1] = bob.Move(t.Context(), id, 2, "5C") })
			racing.Wait()
			require.Equal(t, [2]error{}, failed)
			require.Contains(t, far.ok(bob.Game(t.Context(), id)).Record, `"players":["Bob","Former player"]`)
		}
		require.NotContains(t, far.raw(bob, `{me{history{games{players{name}}}}}`, nil), "Ann")
	})
}

func TestADeletionThatWasCutShortIsFinishedByASweep(t *testing.T) {
	onEach(t, func(s *server) {
		ann, bob := s.guest("Ann"), s.guest("Bob")
		id := s.between(quick, ann, bob)
		s.say(ann, id, "hello")
		store := dbtest.Open(s, s.location)
		require.NoError(s, store.BeginErasure(s.Context(), s.idOf(ann), noon))
		s.clock.Add(int64(30 * time.Second))
		require.NoError(s, s.resolver.Eraser.Sweep(s.Context()))
		s.showsGame(id, `seats{name left} messages{message}`, `{"seats":[{"name":"Former player","left":true},{"name":"Bob","left":false}],"messages":[]}`)
		open, err := store.OpenErasures(s.Context(), noon.Add(time.Hour))
		require.NoError(s, err)
		require.Empty(s, open)
	})
}

func TestAGameThatEndsLaterRatesOnlyThoseWhoAreLeft(t *testing.T) {
	s := startOnSQLite(t)
	ann, bob := s.guest("Ann"), s.guest("Bob")
	id, annsID := s.between(vars{"kind": "TOP_TRUMPS", "seats": 2, "roundLimit": 1}, ann, bob), s.idOf(ann)
	s.deleteMe(ann)
	require.Equal(t, "FINISHED", s.ok(bob.PlayOut(t.Context(), id)).Status)
	for who, games := range map[guest.ID]int{annsID: 0, s.idOf(bob): 1} {
		points, err := s.resolver.Ledger.Ratings(t.Context(), who, "top-trumps", 10)
		require.NoError(t, err)
		require.Len(t, points, games)
	}
}

func TestTheSecondLookChangesNothingThatTheFirstRemoved(t *testing.T) {
	s := startOnSQLite(t)
	ann, bob, cyd := s.guest("Ann"), s.guest("Bob"), s.guest("Cyd")
	id := s.between(vars{"kind": "CRAZY_EIGHTS", "seats": 3}, ann, bob)
	s.ok(cyd.Join(t.Context(), id))
	s.deleteMe(ann)
	s.deleteMe(bob)
	s.clock.Add(int64(time.Minute))
	require.NoError(t, s.resolver.Eraser.Sweep(t.Context()))
	s.showsGame(id, `seats{name}`, `{"seats":[{"name":"Former player"},{"name":"Former player 2"},{"name":"Cyd"}]}`)
	var redactions int
	require.NoError(t, dbtest.Direct(t, s.location).QueryRow(`SELECT COUNT(*) FROM entries WHERE action = 'redact'`).Scan(&redactions))
	require.Equal(t, 2, redactions)
	s.refuses(ann, `mutation{deleteMe}`, nil, game.Unauthenticated, "signed out")
}

func TestADeletedPlayerLeavesResultsWhoseGamesWerePruned(t *testing.T) {
	onEach(t, func(s *server) {
		c := s.club("Ann", "Bob")
		ann, bob := c.members[0], c.members[1]
		s.winQuick(c.open(maps.Clone(quick), ann, bob), ann, bob)
		c.do(ann, `leaveRoom(roomId:%q)`, c.id)
		_, err := dbtest.Open(s, s.location).Prune(s.Context(), noon.Add(time.Hour))
		require.NoError(s, err)
		c.shows(c.organiser, `recentGames{players{name}} departed{name}`, `{"recentGames":[{"players":[{"name":"Ann"},{"name":"Bob"}]}],"departed":[{"name":"Ann"}]}`)
		s.deleteMe(ann)
		c.shows(c.organiser, `recentGames{players{name}} departed{name}`, `{"recentGames":[{"players":[{"name":"Former player"},{"name":"Bob"}]}],"departed":[]}`)
	})
}

func TestATournamentGoesOnWithoutADeletedPlayerAndARoomGoesWithItsLast(t *testing.T) {
	s := startOnSQLite(t)
	c := s.club("Ann", "Bob", "Cyd")
	first := c.organise("startTournament", `rounds:2,game:{kind:TOP_TRUMPS,seats:2,roundLimit:1}`)
	alone := first.Tournament.Progress[1].ID
	var rest []apitest.Client
	for _, member := range c.members {
		if c.view(member).MyTable.ID == alone {
			s.deleteMe(member)
		} else {
			rest = append(rest, member)
		}
	}
	require.Len(t, rest, 2)
	s.clock.Add(int64(time.Hour))
	for range 3 {
		s.resolver.Hall.Sweep()
		s.clock.Add(int64(time.Hour))
	}
	require.Len(t, c.organise("startRound", `round:2`).Tournament.Progress, 1)

	for _, last := range append(rest, c.organiser) {
		s.deleteMe(last)
	}
	s.refuses(s.Client, `query($code:String!){roomInvitation(code:$code){name}}`, vars{"code": c.code}, game.NotFound, "code")
}

func TestARemovedMessageLeavesTheChatAndWatchersAreTold(t *testing.T) {
	onEach(t, func(s *server) {
		ann, bob := s.guest("Ann"), s.guest("Bob")
		id := s.between(quick, ann, bob)
		rude, kind := s.say(ann, id, "rude"), s.say(ann, id, "kind")
		const clock = `query($id:ID!){game(id:$id){deadline version}}`
		before := s.raw(ann, clock, vars{"id": id})
		socket := s.socket(bob.Connect(s.Context()))
		require.NoError(s, socket.Begin(s.Context(), "1", `subscription($id:ID!){gameUpdated(id:$id){events{__typename}}}`, vars{"id": id}))
		var update json.RawMessage
		require.NoError(s, socket.Next(s.Context(), &update))

		s.clock.Add(int64(time.Second))
		for range 2 {
			require.NoError(s, s.resolver.Eraser.Message(s.Context(), game.ID(id), rude))
		}
		require.NoError(s, socket.Next(s.Context(), &update))
		require.JSONEq(s, `{"events":[{"__typename":"GameRedacted"}]}`, string(update))
		s.showsGame(id, `revision messages{revision message}`, fmt.Sprintf(`{"revision":%d,"messages":[{"revision":%d,"message":"kind"}]}`, kind+1, kind))
		require.Equal(s, before, s.raw(ann, clock, vars{"id": id}))
		for _, revision := range []int{0, 1, 99} {
			require.ErrorIs(s, s.resolver.Eraser.Message(s.Context(), game.ID(id), revision), table.ErrNoSuchMessage)
		}
	})
}

func TestADownloadHasAllOfThePlayersAndNothingHiddenOrOthers(t *testing.T) {
	onEach(t, func(s *server) {
		c := s.club("Ann", "Bob")
		ann, bob := c.members[0], c.members[1]
		face := s.made(ann.AddNoise(s.Context()))
		deck := s.made(ann.SaveDeck(s.Context(), apitest.Illustrated("Hers", "words", face)))
		s.made(bob.SaveDeck(s.Context(), apitest.Illustrated("Private", "words", s.made(bob.AddNoise(s.Context())))))
		finished, running, left := s.between(quick, ann, bob), s.between(quick, ann, bob), s.between(vars{"kind": "CRAZY_EIGHTS", "seats": 2}, ann, bob)
		s.winQuick(finished, ann, bob)
		s.say(ann, running, "<hers>")
		s.say(bob, running, "Private")
		s.ok(ann.Move(s.Context(), running, 0, "3C"))
		s.ok(ann.Leave(s.Context(), left))

		files, err := ann.Download(s.Context())
		require.NoError(s, err)
		require.ElementsMatch(s, []string{
			"README.txt", "player.json", "rooms/" + c.id + ".json", "decks/" + deck + ".csv", "pictures/" + face + ".jpeg",
			"tables/" + finished + ".json", "results/" + finished + ".json", "records/" + finished + ".json",
			"tables/" + running + ".json", "tables/" + left + ".json", "results/" + left + ".json",
		}, slices.Collect(maps.Keys(files)))
		require.JSONEq(s, `{"game":"crazy-eights","openedAt":"2030-03-10T12:00:00Z","name":"Ann","log":[
			{"at":"2030-03-10T12:00:00Z","action":"join","text":"Ann"},
			{"at":"2030-03-10T12:00:00Z","action":"message","text":"<hers>"},
			{"at":"2030-03-10T12:00:00Z","action":"move","text":"3C"}]}`, files["tables/"+running+".json"])
		require.JSONEq(s, `{"room":"Club","name":"Ann","plays":true,"organiser":false,"muted":false,"removed":false}`, files["rooms/"+c.id+".json"])
		require.Equal(s, s.ok(ann.Game(s.Context(), finished)).Record, files["records/"+finished+".json"])
		require.EqualValues(s, face, picture.IDOf([]byte(files["pictures/"+face+".jpeg"])))
		require.Contains(s, files["player.json"], `"number": 1`)
		require.NotContains(s, strings.Join(slices.Collect(maps.Values(files)), ""), "Private")

		again := s.made(bob.SaveDeck(s.Context(), files["decks/"+deck+".csv"]))
		const cards = `query($id:ID!){deck(id:$id){deck{name cards{name values text picture}}}}`
		require.Equal(s, s.raw(ann, cards, vars{"id": deck}), s.raw(bob, cards, vars{"id": again}))
	})
}

func TestDownloadsNeedATokenAndAreLimited(t *testing.T) {
	s := startOnSQLite(t, limited)
	_, err := s.Download(t.Context())
	require.Equal(t, game.Unauthenticated, game.CodeOf(err))
	ann := s.guest("Ann")
	for range 5 {
		_, err = ann.Download(t.Context())
		require.NoError(t, err)
	}
	_, err = ann.Download(t.Context())
	require.Equal(t, game.RateLimited, game.CodeOf(err))
}
