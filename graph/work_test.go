package graph_test

import (
	"errors"
	"fmt"
	"io"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"

	"cardroom/db/dbtest"
	"cardroom/domain/deck/deckfile"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/graph/apitest"
	"cardroom/graph/limit"
	"cardroom/graph/transport"
)

const (
	tooMuchWork = "a million values"
	allMemory   = 160 << 20
)

// job returns one of the address that the tests call from.
func (s *server) job() *limit.Job { return s.resolver.Limits.Open(netip.MustParseAddr("127.0.0.1")) }

// busy keeps the address's turn for the rest of the test, so that a request which needs one is never answered.
func (s *server) busy() {
	job := s.job()
	require.NoError(s, job.Spend(s.Context(), limit.Light+1))
	s.Cleanup(job.Close)
}

// leaveFree takes all but so much of the address's memory, until the job is closed.
func (s *server) leaveFree(bytes int) *limit.Job {
	job := s.job()
	require.Eventually(s, func() bool { return job.Hold(allMemory-bytes) == nil }, time.Minute, time.Millisecond)
	return job
}

func TestAClassOfTwoHundredBehindOneAddressIsNeverRefused(t *testing.T) {
	require.NoError(t, startOnSQLite(t, limited).Class(t.Context(), vars{"kind": "TOP_TRUMPS", "roundLimit": 10, "botsPause": false}))
}

func TestAGameIsPlayedAndWatchedWhileHeavyWorkWaits(t *testing.T) {
	s := startOnSQLite(t, limited)
	s.busy()
	id, players := s.seat(quick, 2)
	watcher := s.socket(s.Watch(t.Context(), id))
	for version, move := range []string{"3C", "4C", "5C"} {
		s.ok(players[version%2].Move(t.Context(), id, version, move))
	}
	s.ok(watcher.Until(t.Context(), func(g apitest.Game) bool { return g.Status == "FINISHED" }))
}

func TestARequestOfManyValuesIsRefusedUndecoded(t *testing.T) {
	s := startOnSQLite(t, limited)
	s.busy()
	many := vars{"x": make([]struct{}, transport.MaxRequestBytes/4)}
	s.refuses(s.Client, `{__typename}`, many, game.BadInput, "at most 5,000 values")

	socket := s.socket(s.Connect(t.Context()))
	require.NoError(t, socket.Begin(t.Context(), "1", `{__typename}`, vars{"x": make([]int, transport.MaxRequestValues)}))
	requireClosed(t, socket, websocket.StatusMessageTooBig)

	s.answers(s.Client, `{__typename}`, vars{"x": strings.Repeat(`\",[{`, transport.MaxRequestValues)}, `{"__typename":"Query"}`)
}

func TestAnAddressOutOfMemoryIsRefusedLargeRequestsButStillMoves(t *testing.T) {
	s := startOnSQLite(t, limited)
	id, players := s.seat(quick, 2)
	full, large := s.leaveFree(0), vars{"x": strings.Repeat("x", 20_000)}
	s.refuses(s.Client, `{__typename}`, large, game.RateLimited, "too many large requests")
	socket := s.socket(s.Connect(t.Context()))
	require.NoError(t, socket.Begin(t.Context(), "1", `{__typename}`, large))
	requireClosed(t, socket, websocket.StatusTryAgainLater)
	s.ok(players[0].Move(t.Context(), id, 0, "3C"))

	// A short request for heavy work is refused before its change.
	s.refuses(players[0], `mutation{takeHint(gameId:"`+id+`"){move}}`, nil, game.RateLimited, "too many large requests")
	full.Close()
	s.answers(s.Client, `{__typename}`, large, `{"__typename":"Query"}`)
}

func TestATextCountsForEveryAliasThatIsGivenItBeforeAnyRuns(t *testing.T) {
	s := startOnSQLite(t, limited)
	id, players := s.seat(quick, 2)
	text := vars{"t": strings.Repeat("x", 100_000)}
	for operation, field := range map[string]string{
		"query($t:String)":       `replay(record:$t){version}`,
		"query($t:String!)":      `previewDeck(source:{text:$t}){notes}`,
		"mutation($t:String)":    `createGame(input:{kind:CRAZY_EIGHTS,rig:$t}){id}`,
		"mutation($t:String!)":   `sendMessage(gameId:"` + id + `",message:$t){id}`,
		"mutation A($t:String!)": `saveDeck(source:{text:$t}){id}`,
	} {
		query := operation + "{" + apitest.Aliases(81, field) + "}"
		s.refuses(players[0], query, text, game.BadInput, tooMuchWork)
	}
	s.refuses(s.Client, `{replay(record:""){`+apitest.Aliases(11, "review(seat:0){version}")+`}}`, nil, game.BadInput, tooMuchWork)
}

func TestARecordCountsByItsValuesBeforeItIsRead(t *testing.T) {
	s := startOnSQLite(t, limited)
	record := vars{"r": `{"moves":[` + strings.Repeat(`0,`, 250_000) + `0]}`}
	s.refuses(s.Client, `query($r:String){replay(record:$r){version}}`, record, game.BadInput, tooMuchWork)
	s.refuses(s.guest("Ann"), `mutation($r:String){createGame(input:{kind:CRAZY_EIGHTS,rig:$r}){id}}`, record, game.BadInput, tooMuchWork)
}

func TestBigDecksAreListedWithoutTheirCardsWhichCountBeforeTheyAreRead(t *testing.T) {
	s := startOnSQLite(t, limited)
	ann := s.guest("Ann")
	owner, err := s.resolver.Guests.Identify(t.Context(), ann.Token)
	require.NoError(t, err)
	big := deckfile.Read("", []byte(apitest.BigDeck(0))).Deck
	for range shelf.MaxDecks {
		_, err := s.resolver.Shelf.Save(t.Context(), "", owner, big)
		require.NoError(t, err)
	}
	require.NoError(t, ann.Do(t.Context(), "{"+apitest.Aliases(100, "decks{id}")+"}", nil, nil))

	s.busy()
	require.Equal(t, shelf.MaxDecks, strings.Count(s.raw(ann, `{decks{deck{name cardCount}}}`, nil), `{"name":"My deck","cardCount":1000}`))
	for _, needsCards := range []string{"cards{name}", "csv", "...on Deck{categories{tieRate}}"} {
		s.refuses(ann, `{decks{deck{`+needsCards+`}}}`, nil, game.BadInput, tooMuchWork)
	}
}

func TestAliasesAndTypenamesCountInAList(t *testing.T) {
	s := startOnSQLite(t, limited)
	byID := vars{"id": s.save(s.guest("Ann"), vars{"text": apitest.BigDeck(0)})}
	var long strings.Builder
	for i := range 300 {
		fmt.Fprintf(&long, "%s%d:__typename ", strings.Repeat("a", 100), i)
	}
	s.refuses(s.Client, `query($id:ID!){deck(id:$id){deck{cards{...F}}}} fragment F on TrumpsCard{`+long.String()+`}`, byID, game.BadInput, tooMuchWork)
}

func TestAnAddressHasALimitedNumberOfSubscriptions(t *testing.T) {
	s := startOnSQLite(t, limited)
	for range 1999 {
		require.NoError(t, s.job().Subscribe(0))
	}
	socket := s.socket(s.Connect(t.Context()))
	subscribe := func(id string) error {
		return errors.Join(socket.Begin(t.Context(), id, `subscription{lobbyUpdated{id}}`, nil), socket.Next(t.Context(), nil))
	}
	require.NoError(t, subscribe("last"))
	require.ErrorContains(t, subscribe("one more"), "too many subscriptions")

	response, err := s.Post(t.Context(), "text/event-stream", `subscription{lobbyUpdated{id}}`, nil)
	require.NoError(t, err)
	body, err := io.ReadAll(response.Body)
	require.NoError(t, errors.Join(err, response.Body.Close()))
	require.Contains(t, string(body), "too many subscriptions")
}

func TestASubscriptionCountsTheGameThatItKeepsInMemory(t *testing.T) {
	s := startOnSQLite(t, limited)
	ann := s.guest("Ann")
	big := s.ok(ann.Create(t.Context(), vars{"kind": "TOP_TRUMPS", "deckId": s.save(ann, vars{"text": apitest.BigDeck(0)})})).ID
	small, _ := s.seat(quick, 2)
	s.leaveFree(200_000)
	for _, field := range []string{"gameUpdated(id:$id){sentAt}", "seatsConnected(gameId:$id)", "seatsAbsent(gameId:$id)", "spectators(gameId:$id)"} {
		for id, code := range map[string]game.Code{small: "", big: game.RateLimited} {
			socket := s.socket(s.Connect(t.Context()))
			require.NoError(t, socket.Begin(t.Context(), "1", `subscription($id:ID!){`+field+`}`, vars{"id": id}))
			require.Equal(t, code, game.CodeOf(socket.Next(t.Context(), nil)), field)
		}
	}
}

func TestASubscriptionGoesOnAfterALargeUpdate(t *testing.T) {
	s := startOnSQLite(t, limited)
	ann := s.guest("Ann")
	id := s.ok(ann.Create(t.Context(), vars{"kind": "TOP_TRUMPS", "deckId": s.save(ann, vars{"text": apitest.BigDeck(0)})})).ID
	socket := s.socket(s.Connect(t.Context()))
	require.NoError(t, socket.Begin(t.Context(), "1", `subscription($id:ID!){gameUpdated(id:$id,after:0){events{revision} game{rules{...on TopTrumpsRules{deck{csv}}}}}}`, vars{"id": id}))
	for revision := 1; revision <= 3; revision++ {
		var update struct{ Events []struct{ Revision int } }
		require.NoError(t, socket.Next(t.Context(), &update))
		require.Equal(t, []struct{ Revision int }{{revision}}, update.Events)
		require.NoError(t, ann.Do(t.Context(), `mutation($id:ID!){sendReaction(gameId:$id,reaction:WOW){id}}`, vars{"id": id}, nil))
	}
	require.NoError(t, socket.CloseNow())
	// Everything was given back.
	s.leaveFree(0)
}

func TestLoadingAGameIsHeavyWork(t *testing.T) {
	location := dbtest.SQLite(t)
	id, players := start(t, location).seat(quick, 2)
	s := start(t, location, limited)
	player := apitest.Client{URL: s.URL, Token: players[0].Token}
	full := s.leaveFree(0)
	for _, query := range []string{`{game(id:"` + id + `"){id}}`, `{me{games{id}}}`, `mutation{resumeGame(id:"` + id + `"){id}}`} {
		s.refuses(player, query, nil, game.RateLimited, "too many large requests")
	}
	full.Close()
	s.ok(player.Game(t.Context(), id))
	s.leaveFree(0)
	s.ok(player.Game(t.Context(), id))
}

func TestASubscriptionToSeatsEndsWhenItsGameOutgrowsTheMemory(t *testing.T) {
	s := startOnSQLite(t, limited, func(s *server) { s.timing.Ping = 2 * time.Second })
	id, players := s.seat(quick, 2)
	socket := s.socket(s.Connect(t.Context()))
	require.NoError(t, socket.Begin(t.Context(), "1", `subscription($id:ID!){seatsConnected(gameId:$id)}`, vars{"id": id}))
	require.NoError(t, socket.Next(t.Context(), nil))
	for rest := s.leaveFree(1 << 20); rest.Hold(100) == nil; {
		continue
	}
	s.ok(players[0].Move(t.Context(), id, 0, "3C"))
	require.ErrorContains(t, socket.Next(t.Context(), nil), "long games")
}
