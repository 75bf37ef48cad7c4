package graph_test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/db/dbtest"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/graph/apitest"
)

const (
	redeemCode = `mutation($code:String!,$key:String){redeemDeviceCode(code:$code,key:$key){token}}`
	signOut    = `mutation($device:ID){signOut(device:$device)}`
)

// code makes one of a kind: "Device" or "Recovery".
func (s *server) code(client apitest.Client, kind string) string {
	s.Helper()
	var made struct{ Code string }
	require.NoError(s, client.Do(s.Context(), `mutation{create`+kind+`Code{code}}`, nil, &made))
	return made.Code
}

func (s *server) tryCode(variables vars) (apitest.Client, error) {
	var redeemed struct{ Token string }
	err := s.Do(s.Context(), redeemCode, variables, &redeemed)
	return apitest.Client{URL: s.URL, Token: redeemed.Token}, err
}

func (s *server) redeem(code string) apitest.Client {
	s.Helper()
	client, err := s.tryCode(vars{"code": code})
	require.NoError(s, err)
	return client
}

func (s *server) refusesCode(code string) {
	s.Helper()
	s.refuses(s.Client, redeemCode, vars{"code": code}, game.NotFound, "that code is mistyped, used up or too old")
}

// withClock gives the guests a clock that starts at noon, and returns the way to move it.
func withClock() (change func(*server), pass func(time.Duration)) {
	var passed atomic.Int64
	return func(s *server) {
			s.resolver.Guests.Now = func() time.Time { return noon.Add(time.Duration(passed.Load())) }
		},
		func(d time.Duration) { passed.Add(int64(d)) }
}

func TestASecondDeviceIsTheSamePlayerInMidGame(t *testing.T) {
	onEach(t, func(s *server) {
		id, players := s.seat(quick, 2)
		s.ok(players[0].Move(s.Context(), id, 0, "3C"))
		code := s.code(players[1], "Device")
		phone := s.redeem(" " + strings.ToLower(strings.ReplaceAll(code, "-", " ")))
		require.NotEqual(s, players[1].Token, phone.Token)
		s.ok(phone.Move(s.Context(), id, 1, "4C"))
		for _, device := range []apitest.Client{players[1], phone} {
			s.answers(device, `{me{games{mySeat hand{...on CrazyEightsHand{cards}}}}}`, nil, `{"me":{"games":[{"mySeat":1,"hand":{"cards":["9H"]}}]}}`)
		}
		s.refusesCode(code)
		s.refuses(s.Client, `mutation{createDeviceCode{code}}`, nil, game.Unauthenticated, "needs a token")
	})
}

func TestEachDeviceHasItsOwnKeys(t *testing.T) {
	s := startOnSQLite(t)
	laptop := s.guest("Ann")
	const open = `mutation{createGame(input:{kind:TOP_TRUMPS,key:"1"}){id}}`
	first := s.raw(laptop, open, nil)
	require.NotEqual(t, first, s.raw(s.redeem(s.code(laptop, "Device")), open, nil))
	require.Equal(t, first, s.raw(laptop, open, nil))
}

func TestADeviceCodeLastsTenMinutesAndARecoveryCodeUntilTheNext(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		clock, pass := withClock()
		s := start(t, location, clock)
		ann := s.guest("Ann")
		early, late, recovery := s.code(ann, "Device"), s.code(ann, "Device"), s.code(ann, "Recovery")
		pass(10*time.Minute - time.Second)
		require.NoError(t, s.resolver.Guests.Tidy(t.Context()))
		s.redeem(early)
		pass(time.Second)
		s.refusesCode(late)

		pass(1000 * time.Hour)
		require.NoError(t, s.resolver.Guests.Tidy(t.Context()))
		var kept int
		require.NoError(t, dbtest.Direct(t, location).QueryRow("SELECT COUNT(*) FROM codes").Scan(&kept))
		require.Equal(t, 1, kept)
		s.redeem(recovery)
		s.answers(s.redeem(recovery), `{me{name recoveryCodeMadeAt}}`, nil, `{"me":{"name":"Ann","recoveryCodeMadeAt":"2030-03-10T12:00:00Z"}}`)
		next := s.code(ann, "Recovery")
		s.refusesCode(recovery)
		s.redeem(next)
	})
}

func TestOfManyWhoTakeACodeOnTwoServersOneGetsIt(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		servers := []*server{start(t, location), start(t, location)}
		code := servers[0].code(servers[0].guest("Ann"), "Device")
		codes := make([]game.Code, 8)
		var takers sync.WaitGroup
		for i := range codes {
			takers.Go(func() {
				_, err := servers[i%2].tryCode(vars{"code": code})
				codes[i] = game.CodeOf(err)
			})
		}
		takers.Wait()
		require.Equal(t, 7, strings.Count(fmt.Sprint(codes), string(game.NotFound)), codes)
		require.Contains(t, codes, game.Code(""))
	})
}

func TestACodeSentAgainWithItsKeyGivesTheSameTokenUntilThatIsSignedOut(t *testing.T) {
	onEach(t, func(s *server) {
		for _, kind := range []string{"Device", "Recovery"} {
			request := vars{"code": s.code(s.guest("Ann"), kind), "key": "first"}
			phone, err := s.tryCode(request)
			require.NoError(s, err)
			s.answers(s.Client, redeemCode, request, `{"redeemDeviceCode":{"token":"`+phone.Token+`"}}`)
			s.answers(phone, `{me{devices{id}}}`, nil, `{"me":{"devices":[{"id":"1"},{"id":"2"}]}}`)
			_, err = s.tryCode(vars{"code": request["code"], "key": "second"})
			require.Equal(s, kind == "Device", game.CodeOf(err) == game.NotFound)

			s.answers(phone, signOut, nil, `{"signOut":true}`)
			s.refuses(s.Client, redeemCode, request, game.NotFound, "that code")
		}
	})
}

func TestDevicesHaveLabelsAndTheirUseIsNotedNowAndThen(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		clock, pass := withClock()
		s := start(t, location, clock)
		laptop := s.guest("Ann")
		laptop.Header = http.Header{"User-Agent": {"Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:115.0) Gecko/20100101 Firefox/115.0"}}
		s.Header = http.Header{"User-Agent": {"Mozilla/5.0 (iPhone; CPU iPhone OS 15_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/15.4 Mobile/15E148 Safari/604.1"}}
		s.redeem(s.code(laptop, "Device"))
		lists := func(laptopUsed string) {
			t.Helper()
			s.answers(laptop, `{me{devices{label current usedAt}}}`, nil, `{"me":{"devices":[
				{"label":"Firefox, Windows","current":true,"usedAt":"2030-03-10T`+laptopUsed+`:00Z"},
				{"label":"Safari, iPhone","current":false,"usedAt":"2030-03-10T12:00:00Z"}]}}`)
		}
		pass(time.Hour)
		lists("12:00")
		require.NoError(t, s.resolver.Guests.Tidy(t.Context()))
		lists("13:00")
	})
}

func TestSigningOutEndsATokenAndItsStreamsOnEveryServer(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		here, there := start(t, location), start(t, location)
		id, players := here.seat(quick, 2)
		lost := there.redeem(here.code(players[0], "Device"))
		unused := there.code(lost, "Device")
		var sockets []apitest.Socket
		for _, client := range []apitest.Client{lost, {URL: here.URL, Token: lost.Token}, players[0]} {
			socket := here.socket(client.Watch(t.Context(), id))
			require.NoError(t, socket.Next(t.Context(), nil))
			sockets = append(sockets, socket)
		}
		response, err := lost.Post(t.Context(), "text/event-stream", `subscription{lobbyUpdated{id}}`, nil)
		require.NoError(t, err)
		defer response.Body.Close()
		stream := bufio.NewReader(response.Body)
		_, err = stream.ReadString('}')
		require.NoError(t, err)

		for range 2 {
			here.answers(players[0], signOut, vars{"device": "2"}, `{"signOut":true}`)
		}
		here.refuses(apitest.Client{URL: here.URL, Token: lost.Token}, `{me{name}}`, nil, game.Unauthenticated, "this device was signed out")
		for _, socket := range sockets[:2] {
			require.ErrorContains(t, socket.Next(t.Context(), nil), "this device was signed out")
			last, err := socket.Receive(t.Context())
			require.NoError(t, err)
			require.Equal(t, "complete", last.Type)
			require.NoError(t, socket.Begin(t.Context(), "again", `subscription($id:ID!){seatsConnected(gameId:$id)}`, vars{"id": id}))
			require.ErrorContains(t, socket.Next(t.Context(), nil), "this device was signed out")
		}
		rest, err := io.ReadAll(stream)
		require.NoError(t, err)
		require.Contains(t, string(rest), `"extensions":{"code":"UNAUTHENTICATED","signedOut":true}`)
		_, err = lost.Move(t.Context(), id, 0, "3C")
		require.Equal(t, game.Unauthenticated, game.CodeOf(err))
		there.refusesCode(unused)

		here.ok(players[0].Move(t.Context(), id, 0, "3C"))
		here.ok(sockets[2].Until(t.Context(), func(g apitest.Game) bool { return g.Version == 1 }))
	})
}

func TestARecoveryCodeEndsOnlyWhenItsHolderIsSignedOutFromElsewhere(t *testing.T) {
	s := startOnSQLite(t)
	lost := s.guest("Ann")
	recovery := s.code(lost, "Recovery")
	phone := s.redeem(recovery)
	s.answers(phone, signOut, vars{"device": "1"}, `{"signOut":true}`)
	s.answers(s.redeem(recovery), signOut, nil, `{"signOut":true}`)
	s.redeem(recovery)
	s.answers(phone, `{me{devices{id holdsRecoveryCode}}}`, nil, `{"me":{"devices":[{"id":"2","holdsRecoveryCode":false},{"id":"4","holdsRecoveryCode":true}]}}`)

	s.answers(phone, signOut, vars{"device": "4"}, `{"signOut":true}`)
	s.refusesCode(recovery)
	s.refuses(phone, signOut, vars{"device": "0"}, game.BadInput, "one of your devices")
}

func TestOneDeviceTooManySignsOutTheOneUsedLongestAgo(t *testing.T) {
	clock, pass := withClock()
	s := startOnSQLite(t, clock)
	first := s.guest("Ann")
	recovery := s.code(first, "Recovery")
	pass(time.Minute)
	for range guest.MaxDevices - 1 {
		s.redeem(recovery)
	}
	s.answers(first, `{me{name}}`, nil, `{"me":{"name":"Ann"}}`)
	s.redeem(recovery)
	s.refuses(first, `{me{name}}`, nil, game.Unauthenticated, "signed out")
}

func TestWrongCodesAreLimitedAndKeepNobodyFromRecovering(t *testing.T) {
	s := startOnSQLite(t, limited)
	ann := s.guest("Ann")
	code, recovery := s.code(ann, "Device"), s.code(ann, "Recovery")
	for range 300 {
		s.refusesCode("wrong")
	}
	// The address gets a guess back every ten seconds.
	for range 10 {
		_, _ = s.tryCode(vars{"code": "wrong"})
	}
	s.refuses(s.Client, redeemCode, vars{"code": code}, game.RateLimited, "too many wrong codes")
	s.redeem(recovery)
}
