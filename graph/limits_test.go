package graph_test

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql/introspection"
	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/graph/apitest"
	"cardroom/graph/limit"
	"cardroom/graph/transport"
)

// exhaust repeats an operation until it is rate limited, which must not be before so many were let through.
func (s *server) exhaust(client apitest.Client, operation string, variables vars, allowed int) {
	s.Helper()
	for i := range 100 * allowed {
		if game.CodeOf(client.Do(s.Context(), operation, variables, nil)) == game.RateLimited {
			require.GreaterOrEqual(s, i, allowed)
			return
		}
	}
	s.Fatal("never limited:", operation)
}

func TestAQueryPastALimitOfShapeIsRefused(t *testing.T) {
	s := startOnSQLite(t)
	doubling := "{...f0}"
	for i := range 40 {
		doubling += fmt.Sprintf("fragment f%d on Query{...f%d ...f%d}", i, i+1, i+1)
	}
	for query, reason := range map[string]string{
		"{" + strings.Repeat("__typename ", 2001) + "}":                            "2,000 tokens",
		"{" + strings.Repeat("__typename ", 501) + "}":                             "500 fields",
		"{__typename} fragment unused on Query{" + strings.Repeat("a ", 501) + "}": "500 fields",
		"{...a} fragment a on Query{...a}":                                         "500 fields",
		"{" + strings.Repeat("a", 129) + ":__typename}":                            "128 characters",
		doubling: "500 fields",
		"{__type(name:\"Game\")" + strings.Repeat("{ofType", 20) + strings.Repeat("}", 21): "20 deep",
	} {
		s.refuses(s.Client, query, nil, game.BadInput, reason)
	}
	s.answers(s.Client, "{"+strings.Repeat("__typename ", 500)+"}", nil, `{"__typename":"Query"}`)
	require.ErrorContains(t, s.Do(t.Context(), `{...@defer{me{name}}}`, nil, nil), "defer")
}

func TestTheLargestDeckCanBeReadButNotAHundredTimesInOneQuery(t *testing.T) {
	s := startOnSQLite(t, limited)
	byID := vars{"id": s.save(s.guest("Ann"), vars{"text": apitest.BigDeck(0)})}
	require.NoError(t, s.Do(t.Context(), `query($id:ID!){deck(id:$id)`+selectAll("SavedDeck")+`}`, byID, nil))

	copies := apitest.Aliases(100, "cards{values}")
	s.refuses(s.Client, `query($id:ID!){deck(id:$id){deck{`+copies+`}}}`, byID, game.BadInput, "a million values")
	s.refuses(s.guest("Bo"), `mutation($id:ID){createGame(input:{kind:TOP_TRUMPS,deckId:$id}){rules{...on TopTrumpsRules{deck{`+copies+`}}}}}`,
		byID, "ANSWER_TOO_LARGE", "the mutation ran")
}

func TestARequestPastTheSizeLimitIsRefused(t *testing.T) {
	s := startOnSQLite(t)
	response, err := s.Post(t.Context(), "application/json", `{__typename}`, vars{"padding": strings.Repeat("x", transport.MaxRequestBytes)})
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	require.Equal(t, http.StatusRequestEntityTooLarge, response.StatusCode)

	s.refuses(s.guest("Ann"), `mutation($rig:String){createGame(input:{kind:CRAZY_EIGHTS,rig:$rig}){id}}`,
		vars{"rig": strings.Repeat(" ", game.MaxRecordBytes+1)}, game.BadInput, "at most 4 MB")
}

func TestFortyGamesWithTheirReplaysAndReviewsFitOneAddresssLimits(t *testing.T) {
	s := startOnSQLite(t, limited)
	for range 40 {
		id, players := s.seat(quick, 2)
		require.NoError(t, s.Do(t.Context(), introspection.Query, nil, nil))
		s.save(players[0], vars{"text": pets})
		for version, move := range []string{"3C", "4C", "5C"} {
			s.socket(players[version%2].Watch(t.Context(), id))
			s.ok(players[version%2].Move(t.Context(), id, version, move))
		}
		for _, part := range []string{"steps{version}", "progress{round}", "review(seat:0){version}", "review(seat:1){version}", "review(seat:0){played}"} {
			require.NoError(t, s.Do(t.Context(), `query($id:ID){replay(gameId:$id){`+part+`}}`, vars{"id": id}, nil))
		}
	}
}

func TestNewGuestsGamesAndMessagesAreRateLimited(t *testing.T) {
	s := startOnSQLite(t, limited)
	id, players := s.seat(quick, 2)
	s.exhaust(players[0], `mutation($id:ID!){sendMessage(gameId:$id,message:"hi"){id}}`, vars{"id": id}, 10)
	// Refused attempts count too, and are quick.
	s.exhaust(players[0], `mutation{createGame(input:{kind:CRAZY_EIGHTS,seats:0}){id}}`, nil, 599)
	s.exhaust(s.Client, `mutation{createGuest(name:""){token}}`, nil, 598)
	s.ok(players[0].Move(t.Context(), id, 0, "3C"))
}

func TestAGuestsMovesAreRateLimited(t *testing.T) {
	s := startOnSQLite(t, limited)
	id, players := s.seat(quick, 2)
	ann, err := s.resolver.Guests.Identify(t.Context(), players[0].Token)
	require.NoError(t, err)
	for range 100 {
		s.resolver.Limits.Moves.Charge(ann, 2000)
	}
	_, err = players[0].Move(t.Context(), id, 0, "3C")
	require.Equal(t, game.RateLimited, game.CodeOf(err))
	s.ok(players[1].Leave(t.Context(), id))
}

func TestAForwardedAddressCountsOnlyFromATrustedProxy(t *testing.T) {
	for _, trusted := range []bool{false, true} {
		s := startOnSQLite(t, limited, func(s *server) {
			if trusted {
				s.proxies = limit.Proxies{netip.MustParsePrefix("127.0.0.0/8")}
			}
		})
		from := func(address string) apitest.Client {
			return apitest.Client{URL: s.URL, Header: http.Header{"X-Forwarded-For": {address}}}
		}
		for range 100 {
			s.resolver.Limits.Guests.Charge(netip.MustParseAddr("192.0.2.1"), 600)
		}
		_, err := from("192.0.2.1").Guest(t.Context(), "Ann")
		require.Equal(t, trusted, game.CodeOf(err) == game.RateLimited)
		_, err = from("192.0.2.2").Guest(t.Context(), "Bo")
		require.NoError(t, err)
	}
}

func TestConnectionsFromOneAddressAreLimited(t *testing.T) {
	s := startOnSQLite(t, limited)
	var disconnect func()
	for range 999 {
		disconnect, _ = s.resolver.Limits.Connect(netip.MustParseAddr("127.0.0.1"))
	}
	s.socket(s.Connect(t.Context()))
	_, err := s.Dial(t.Context())
	require.ErrorContains(t, err, "429")
	s.refuses(s.Client, `{__typename}`, nil, game.RateLimited, "too many connections")
	disconnect()
	s.socket(s.Connect(t.Context()))
}
