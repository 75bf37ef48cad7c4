package graph_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/graph/apitest"
	"cardroom/graph/transport"
)

const watchEvents = `subscription($id:ID!,$after:Int){gameUpdated(id:$id,after:$after){game{version} events{text}}}`

func TestSSECarriesASubscriptionFromARevisionOn(t *testing.T) {
	s := startOnSQLite(t)
	id, players := s.seat(quick, 2)
	s.ok(players[0].Move(t.Context(), id, 0, "3C"))
	response, err := players[1].Post(t.Context(), "text/event-stream", watchEvents, vars{"id": id, "after": 2})
	require.NoError(t, err)
	defer response.Body.Close()
	lines := bufio.NewScanner(response.Body)
	expect := func(data string) {
		for _, line := range []string{"event: next", `data: {"data":{"gameUpdated":` + data + `}}`, ""} {
			require.True(t, lines.Scan())
			require.Equal(t, line, lines.Text())
		}
	}
	expect(`{"game":{"version":1},"events":[{"text":"Player plays the 3C."}]}`)
	s.ok(players[1].Move(t.Context(), id, 1, "draw"))
	expect(`{"game":{"version":2},"events":[{"text":"You draw the KD."}]}`)

	s.api.Close()
	require.False(t, lines.Scan(), "a stream ends without complete when the server stops")
}

func TestSSEEndsARefusedSubscription(t *testing.T) {
	s := startOnSQLite(t)
	response, err := s.Post(t.Context(), "text/event-stream", watchEvents, vars{"id": "gone"})
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	require.Regexp(t, `^event: next\ndata: \{"errors":.*NOT_FOUND.*\n\nevent: complete\ndata:\n\n$`, string(body))
}

func TestGETAnswersQueriesButNotMutations(t *testing.T) {
	s := startOnSQLite(t)
	for query, status := range map[string]int{`{server{chat}}`: http.StatusOK, `mutation{createGuest(name:"Ann"){token}}`: http.StatusMethodNotAllowed} {
		response, err := http.Get(s.URL + "/graphql?query=" + url.QueryEscape(query))
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		require.Equal(t, status, response.StatusCode)
	}
}

func TestASocketRunsMutationsBesideASubscriptionAndMayReuseAnID(t *testing.T) {
	s := startOnSQLite(t)
	id, players := s.seat(quick, 2)
	socket := s.socket(players[0].Connect(t.Context()))
	expect := func(want ...string) {
		var got []string
		for range want {
			message, err := socket.Receive(t.Context())
			require.NoError(t, err)
			got = append(got, message.ID+" "+message.Type+" "+string(message.Payload))
		}
		require.ElementsMatch(t, want, got)
	}
	require.NoError(t, socket.Begin(t.Context(), "w", watchEvents, vars{"id": id}))
	expect(`w next {"data":{"gameUpdated":{"game":{"version":0},"events":[]}}}`)
	require.NoError(t, socket.Begin(t.Context(), `"m`, `mutation($id:ID!){makeMove(gameId:$id,version:0,move:"3C"){turn}}`, vars{"id": id}))
	expect(`"m next {"data":{"makeMove":{"turn":1}}}`, `"m complete `,
		`w next {"data":{"gameUpdated":{"game":{"version":1},"events":[{"text":"You play the 3C."}]}}}`)

	require.NoError(t, socket.Send(t.Context(), vars{"id": "w", "type": "complete"}))
	require.NoError(t, socket.Send(t.Context(), vars{"type": "ping"}))
	expect(" pong ")
	s.ok(players[1].Move(t.Context(), id, 1, "4C"))
	require.NoError(t, socket.Begin(t.Context(), "w", `{me{name}}`, nil))
	expect(`w next {"data":{"me":{"name":"Player"}}}`, "w complete ")
}

func requireClosed(t *testing.T, socket apitest.Socket, code websocket.StatusCode) {
	t.Helper()
	for {
		if _, err := socket.Receive(t.Context()); err != nil {
			require.Equal(t, code, websocket.CloseStatus(err), err)
			return
		}
	}
}

func TestASocketThatBreaksTheProtocolIsClosedWithItsCode(t *testing.T) {
	s := startOnSQLite(t)
	const init, lobby = `{"type":"connection_init"}`, `{"id":"1","type":"subscribe","payload":{"query":"subscription{lobbyUpdated{id}}"}}`
	for code, messages := range map[websocket.StatusCode][]string{
		4400: {init, `not JSON`},
		4401: {lobby},
		4409: {init, lobby, lobby},
		4429: {init, init},
		1009: {init, strings.Repeat(" ", transport.MaxRequestBytes+1)},
	} {
		socket := s.socket(s.Dial(t.Context()))
		for _, message := range messages {
			require.NoError(t, socket.Write(t.Context(), websocket.MessageText, []byte(message)))
		}
		requireClosed(t, socket, code)
	}
}

func TestASocketThatNeverBeginsIsClosed(t *testing.T) {
	s := startOnSQLite(t, func(s *server) { s.timing.Init = time.Millisecond })
	requireClosed(t, s.socket(s.Dial(t.Context())), 4408)
}

func TestASocketRunsALimitedNumberOfOperations(t *testing.T) {
	s := startOnSQLite(t)
	socket := s.socket(s.Connect(t.Context()))
	begin := func(id any) error {
		require.NoError(t, socket.Begin(t.Context(), fmt.Sprint(id), `subscription{lobbyUpdated{id}}`, nil))
		return socket.Next(t.Context(), nil)
	}
	for id := range transport.MaxOperations {
		require.NoError(t, begin(id))
	}
	require.Equal(t, game.RateLimited, game.CodeOf(begin("one more")))
	require.NoError(t, socket.Send(t.Context(), vars{"id": "0", "type": "complete"}))
	require.NoError(t, begin("one more"))
}

func TestStoppingTheServerTellsSocketsToComeBack(t *testing.T) {
	s := startOnSQLite(t)
	socket := s.socket(s.Connect(t.Context()))
	go s.api.Close()
	requireClosed(t, socket, websocket.StatusGoingAway)
}

// untilConnected waits until a game's connected seats are these.
func (s *server) untilConnected(presence apitest.Socket, want string) {
	for seats := []int{-1}; fmt.Sprint(seats) != want; {
		require.NoError(s, presence.Next(s.Context(), &seats))
	}
}

func TestAReaderThatStopsReadingDelaysNobodyAndIsDropped(t *testing.T) {
	s := startOnSQLite(t, func(s *server) { s.timing.Write = time.Second })
	ann, bo := s.guest("Ann"), s.guest("Bo")
	id := s.ok(ann.Create(t.Context(), vars{"kind": "TOP_TRUMPS", "seats": 2, "deckId": s.save(ann, vars{"text": apitest.BigDeck(0)})})).ID
	s.ok(bo.Join(t.Context(), id))
	presence := s.socket(s.Connect(t.Context()))
	require.NoError(t, presence.Begin(t.Context(), "1", `subscription($id:ID!){seatsConnected(gameId:$id)}`, vars{"id": id}))

	// Each update has the whole deck, so that the system's buffers soon fill.
	stalled := s.socket(bo.Connect(t.Context()))
	require.NoError(t, stalled.Begin(t.Context(), "1", `subscription($id:ID!){gameUpdated(id:$id){game{rules{...on TopTrumpsRules{deck{a:csv b:csv c:csv d:csv e:csv}}}}}}`, vars{"id": id}))
	s.untilConnected(presence, "[1]")
	dropped := make(chan error, 1)
	go func() { dropped <- presence.Next(t.Context(), nil) }()

	watcher := s.socket(s.Watch(t.Context(), id))
	for len(dropped) == 0 {
		var g apitest.Game
		require.NoError(t, ann.Do(t.Context(), `mutation($id:ID!){sendReaction(gameId:$id,reaction:WOW){revision}}`, vars{"id": id}, &g))
		s.ok(watcher.Until(t.Context(), func(seen apitest.Game) bool { return seen.Revision == g.Revision }))
		if g.Revision > 1000 {
			break
		}
	}
	require.NoError(t, <-dropped)
	require.Equal(t, 1, *s.ok(bo.Game(t.Context(), id)).MySeat, "being dropped keeps the seat")
}

func TestAClientThatAnswersNoPingIsDropped(t *testing.T) {
	s := startOnSQLite(t, func(s *server) { s.timing.Ping = 20 * time.Millisecond })
	socket := s.socket(s.Connect(t.Context()))
	// The library answers pings only while it reads.
	require.Eventually(t, func() bool { return s.resolver.Limits.Connected() == 0 }, time.Minute, time.Millisecond)
	_, err := socket.Receive(t.Context())
	require.Error(t, err)
}

func TestANullConditionIsRefusedOnEveryTransportAndAtAnyDepth(t *testing.T) {
	s := startOnSQLite(t)
	id, _ := s.seat(quick, 2)
	null := vars{"x": nil}
	for _, operation := range []string{
		`query($x:Boolean=true){server@include(if:$x){chat}}`,
		`query($x:Boolean=true){server{chat@skip(if:$x)}}`,
		`subscription($x:Boolean=true){gameUpdated(id:"` + id + `"){game@include(if:$x){id}}}`,
		`subscription($x:Boolean=true){lobbyUpdated@include(if:$x){id}}`,
	} {
		socket := s.socket(s.Connect(t.Context()))
		require.NoError(t, socket.Begin(t.Context(), "1", operation, null))
		require.Contains(t, []game.Code{game.BadInput, "GRAPHQL_VALIDATION_FAILED"}, game.CodeOf(socket.Next(t.Context(), nil)), operation)

		response, err := s.Post(t.Context(), "text/event-stream", operation, null)
		require.NoError(t, err)
		body, err := io.ReadAll(response.Body)
		require.NoError(t, errors.Join(err, response.Body.Close()))
		require.Regexp(t, `BAD_INPUT|GRAPHQL_VALIDATION_FAILED`, string(body))
	}
	s.refuses(s.Client, `query($x:Boolean=true){server@include(if:$x){chat}}`, null, game.BadInput, "not null")
	require.Empty(t, s.log.String())
}

func TestASocketsTokenMayBeAmongItsHeadersInAnyLetterCase(t *testing.T) {
	s := startOnSQLite(t)
	bearer := "Bearer " + s.guest("Ann").Token
	for _, payload := range []vars{
		{"authorization": bearer, "headers": []any{}},
		{"headers": vars{"Authorization": bearer}},
		{"Headers": vars{"AUTHORIZATION": bearer, "X-Retries": 1}},
	} {
		socket := s.socket(s.Dial(t.Context()))
		require.NoError(t, socket.Send(t.Context(), vars{"type": "connection_init", "payload": payload}))
		_, err := socket.Receive(t.Context())
		require.NoError(t, errors.Join(err, socket.Begin(t.Context(), "1", `{me{name}}`, nil)))
		var me struct{ Name string }
		require.NoError(t, socket.Next(t.Context(), &me))
		require.Equal(t, "Ann", me.Name, payload)
	}
}

func TestAQuietStreamOverHTTP2OutlastsTheTimeForAWrite(t *testing.T) {
	s := startOnSQLite(t, func(s *server) { s.timing.Write, s.timing.Ping = 500*time.Millisecond, 700*time.Millisecond })
	secure := httptest.NewUnstartedServer(s.api)
	secure.EnableHTTP2 = true
	secure.StartTLS()
	defer secure.Close()
	stream, err := apitest.Client{URL: secure.URL}.Through(secure.Client()).Post(t.Context(), "text/event-stream", `subscription{lobbyUpdated{id}}`, nil)
	require.NoError(t, err)
	defer stream.Body.Close()
	require.Equal(t, 2, stream.ProtoMajor)
	for lines := bufio.NewScanner(stream.Body); lines.Text() != ": ping"; {
		require.True(t, lines.Scan(), lines.Err())
	}
}

func TestThePagesOwnQueryIsASpectatorsAndWithinTheVisitorsLimits(t *testing.T) {
	s := startOnSQLite(t, limited)
	r := httptest.NewRequest(http.MethodGet, "/g/abc", nil)
	r.Header.Set("Cardroom-Token", s.guest("Ann").Token)
	const query = `{me{name} server{chat}}`
	require.JSONEq(t, `{"me":null,"server":{"chat":false}}`, string(s.api.Ask(r, query, nil)))
	require.Nil(t, s.api.Ask(r, `{roomInvitation(code:"wrong"){name}}`, nil))

	for {
		if _, err := s.resolver.Limits.Connect(s.proxies.AddressOf(r)); err != nil {
			break
		}
	}
	require.Nil(t, s.api.Ask(r, query, nil))
}
