package graph_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/db/dbtest"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/graph/apitest"
)

func TestWholeGamesOfBothKindsEndInARecordAndInTheStatistics(t *testing.T) {
	onEach(t, func(s *server) {
		for _, input := range []vars{
			{"kind": "CRAZY_EIGHTS", "stackTwos": true},
			{"kind": "TOP_TRUMPS", "winnerChooses": true, "roundLimit": 60, "deckId": "scrapyard-robots"},
		} {
			id, players := s.seat(input, 1)
			ann := players[0]
			s.ok(ann.Fill(s.Context(), id, "MEDIUM"))
			final := s.ok(ann.PlayOut(s.Context(), id))

			record, err := game.ReadRecord([]byte(final.Record))
			require.NoError(s, err)
			require.Equal(s, final.Commitment, record.Commitment)
			var options vars
			require.NoError(s, json.Unmarshal(record.Options, &options))
			require.Contains(s, []any{options["stackTwos"], options["winnerChooses"]}, true)
			match, err := record.Final(engines)
			require.NoError(s, err)
			require.True(s, match.Over())
			outcome := match.Position.Outcome()
			require.Equal(s, fmt.Sprint(outcome.Winners), fmt.Sprint(final.Winners))

			human, computer := 0, 0
			for _, winner := range final.Winners {
				human, computer = max(human, 1-winner), max(computer, min(winner, 1))
			}
			s.answers(s.Client, `query($kind:GameKind!){stats(kind:$kind){gamesPlayed humanWins computerWins averageDraws mostRounds days(last:2){day games}}}`,
				vars{"kind": input["kind"]}, fmt.Sprintf(`{"stats":{"gamesPlayed":1,"humanWins":%d,"computerWins":%d,"averageDraws":%d,"mostRounds":%d,
				"days":[{"day":"2030-03-09","games":0},{"day":"2030-03-10","games":1}]}}`, human, computer, outcome.Draws, outcome.Rounds))

			var mine struct {
				History struct {
					Games []struct {
						ID      string
						Players []struct{ RoundsWon int }
					}
				}
				Rating struct{ Games int }
			}
			require.NoError(s, ann.Do(s.Context(), `query($kind:GameKind!){me{history{games{id players{roundsWon}}} rating(kind:$kind){games}}}`, vars{"kind": input["kind"]}, &mine))
			require.Equal(s, 1, mine.Rating.Games)
			require.Equal(s, id, mine.History.Games[0].ID)
			for seat, player := range mine.History.Games[0].Players {
				require.Equal(s, outcome.RoundsWon[seat], player.RoundsWon)
			}

			// Every event of a whole game has a type, and every field of it a value.
			socket := s.socket(ann.Connect(s.Context()))
			require.NoError(s, socket.Begin(s.Context(), "1", `subscription($id:ID!){gameUpdated(id:$id,after:0){events`+selectAll("Event")+`}}`, vars{"id": id}))
			require.NoError(s, socket.Next(s.Context(), nil))
		}
	})
}

func TestEachRoleSeesItsOwnViewOfARiggedGame(t *testing.T) {
	s := startOnSQLite(t)
	id, players := s.seat(quick, 2)
	s.ok(players[0].Move(t.Context(), id, 0, "3c"))
	const query = `query($id:ID!){game(id:$id){rigged turn mySeat legalMoves{notation} hand{...on CrazyEightsHand{cards}} moves{seat notation}
		board{...on CrazyEightsBoard{round top suit direction next owed stockCount}} seats{index bot cardCount score} record}}`
	for _, role := range []struct {
		client apitest.Client
		own    string
	}{
		{players[0], `"mySeat":0,"legalMoves":[],"hand":{"cards":["5C"]}`},
		{players[1], `"mySeat":1,"legalMoves":[{"notation":"4C"},{"notation":"draw"}],"hand":{"cards":["9H","4C"]}`},
		{s.guest("Cyd"), `"mySeat":null,"legalMoves":[],"hand":null`},
		{s.Client, `"mySeat":null,"legalMoves":[],"hand":null`},
	} {
		s.answers(role.client, query, vars{"id": id}, `{"game":{"rigged":true,"turn":1,`+role.own+`,"moves":[{"seat":0,"notation":"3C"}],"record":null,
			"board":{"round":1,"top":"3C","suit":"CLUBS","direction":"LEFT","next":0,"owed":0,"stockCount":4},
			"seats":[{"index":0,"bot":false,"cardCount":1,"score":0},{"index":1,"bot":false,"cardCount":2,"score":0}]}}`)
	}
}

func TestEachRefusalHasItsCodeAndASentence(t *testing.T) {
	onEach(t, func(s *server) {
		id, players := s.seat(quick, 2)
		ann, stranger := players[0], apitest.Client{URL: s.URL, Token: "from another server"}
		for _, refusal := range []struct {
			client    apitest.Client
			operation string
			code      game.Code
			reason    string
		}{
			{s.Client, `mutation{createGame(input:{kind:TOP_TRUMPS}){id}}`, game.Unauthenticated, "needs a token"},
			{stranger, `{game(id:"` + id + `"){id}}`, game.Unauthenticated, "does not know your token"},
			{s.Client, `mutation{createGuest(name:"  "){token}}`, game.BadInput, "may not be blank"},
			{s.Client, `mutation{createGuest(name:"\u001b[31mRed"){token}}`, game.BadInput, "control characters"},
			{s.Client, `mutation{createGuest(name:"12345678901234567890123456789012345678901"){token}}`, game.BadInput, "at most 40"},
			{ann, `mutation{joinGame(id:"nul\u0000"){id}}`, game.NotFound, "no such game"},
			{players[1], `mutation{addBot(gameId:"` + id + `"){id}}`, game.Forbidden, "only the host"},
			{ann, `mutation{createGame(input:{kind:CRAZY_EIGHTS,targetScore:0}){id}}`, game.BadInput, "from 1 to 10,000"},
			{ann, `mutation{createGame(input:{kind:CRAZY_EIGHTS,rig:"{"}){id}}`, game.BadInput, "not valid JSON"},
			{ann, `mutation{createGame(input:{kind:TOP_TRUMPS,deckId:"nul\u0000"}){id}}`, game.NotFound, "no such deck"},
			{ann, `mutation{makeMove(gameId:"` + id + `",version:0,move:"9H"){id}}`, game.IllegalMove, "you do not hold the 9H"},
			{ann, `mutation{makeMove(gameId:"` + id + `",version:1,move:"3C"){id}}`, game.StaleVersion, "not as you saw it"},
			{players[1], `mutation{makeMove(gameId:"` + id + `",version:0,move:"4C"){id}}`, game.NotYourTurn, "Player's turn"},
			{ann, `{game(id:"` + id + `"){moves(after:-1){seat}}}`, game.BadInput, "cannot be negative"},
			{ann, `{me{history(before:"\u0000"){next}}}`, game.BadInput, "an earlier page"},
			{ann, `{replay(gameId:"` + id + `"){record}}`, game.NotFound, "no finished game"},
		} {
			s.refuses(refusal.client, refusal.operation, nil, refusal.code, refusal.reason)
		}
		s.answers(stranger, `mutation{createGuest(name:"Anew"){__typename}}`, nil, `{"createGuest":{"__typename":"Guest"}}`)
		s.answers(ann, `{game(id:"gone"){id}}`, nil, `{"game":null}`)
	})
}

func TestNamesWithMarkupComeBackAsTheyWereTyped(t *testing.T) {
	onEach(t, func(s *server) {
		const name = `<b>"Zoë"</b> '; -- \n %s`
		ann := s.guest("Ann")
		s.answers(ann, `mutation($name:String!){renameGuest(name:$name){name}}`, vars{"name": name}, fmt.Sprintf(`{"renameGuest":{"name":%q}}`, name))
		s.answers(ann, `mutation{createGame(input:{kind:CRAZY_EIGHTS}){seats{name}}}`, nil, fmt.Sprintf(`{"createGame":{"seats":[{"name":%q}]}}`, name))
	})
}

func TestAnInternalErrorIsLoggedAndReachesNoClient(t *testing.T) {
	location := dbtest.SQLite(t)
	first := start(t, location)
	id, players := first.seat(quick, 2)
	first.ok(players[0].Move(t.Context(), id, 0, "3C"))
	direct := dbtest.Direct(t, location)
	dbtest.Exec(t, direct, "UPDATE entries SET text = '9H' WHERE action = 'move'", "DROP TABLE length_totals")

	s := start(t, location, func(s *server) { s.resolver.Shelf = nil })
	s.refuses(s.Client, `{game(id:"`+id+`"){id}}`, nil, "INTERNAL", "something went wrong in the server")
	s.refuses(s.Client, `{decks{id}}`, nil, "INTERNAL", "something went wrong in the server")
	require.NotContains(t, s.raw(s.Client, `{stats(kind:TOP_TRUMPS){gamesPlayed}}`, nil), "length_totals")
	for _, logged := range []string{"does not replay", "nil pointer", "length_totals"} {
		require.Contains(t, s.log.String(), logged)
	}
}

func TestAPassphraseGuardsNewTablesAndDecksButNotJoining(t *testing.T) {
	s := startOnSQLite(t, limited, func(s *server) { s.resolver.Passphrase = "open up" })
	ann := s.guest("Ann")
	const create = `mutation($word:String){createGame(input:{kind:TOP_TRUMPS,passphrase:$word}){id}}`
	s.refuses(ann, create, nil, game.Forbidden, "needs its passphrase")
	s.refuses(ann, `mutation{saveDeck(source:{text:""},passphrase:"open"){id}}`, nil, game.Forbidden, "not this server's")
	g := s.ok(ann.Create(t.Context(), vars{"kind": "TOP_TRUMPS", "passphrase": "open up"}))
	s.ok(s.guest("Bo").Join(t.Context(), g.ID))

	s.exhaust(ann, create, vars{"word": "a guess"}, 99)
	s.refuses(ann, create, vars{"word": "open up"}, game.RateLimited, "wrong passphrases")
}

func TestAKeyMakesARequestSafeToSendTwiceAndIsItsSendersOwn(t *testing.T) {
	s := startOnSQLite(t)
	ann, bo, input := s.guest("Ann"), s.guest("Bo"), vars{"kind": "CRAZY_EIGHTS", "key": "1"}
	id := s.ok(ann.Create(t.Context(), input)).ID
	require.Equal(t, id, s.ok(ann.Create(t.Context(), input)).ID)
	require.NotEqual(t, id, s.ok(bo.Create(t.Context(), input)).ID)

	const say = `mutation($id:ID!,$key:String){sendMessage(gameId:$id,message:"hi",key:$key){messages{revision name message}}}`
	for range 2 {
		s.answers(ann, say, vars{"id": id, "key": "\x00"}, `{"sendMessage":{"messages":[{"revision":2,"name":"Ann","message":"hi"}]}}`)
	}
	s.refuses(ann, say, vars{"id": id, "key": strings.Repeat("k", 129)}, game.BadInput, "at most 128 bytes")
}

func TestListingSomeoneElsesTableNeedsThePassphrase(t *testing.T) {
	s := startOnSQLite(t, func(s *server) { s.resolver.Passphrase = "sesame" })
	id, players := s.seat(vars{"kind": "CRAZY_EIGHTS", "passphrase": "sesame"}, 2)
	const list = `mutation($id:ID!,$listed:Boolean!,$passphrase:String){listGame(id:$id,listed:$listed,passphrase:$passphrase){listed}}`
	s.answers(players[0], list, vars{"id": id, "listed": true}, `{"listGame":{"listed":true}}`)
	s.ok(players[0].Leave(t.Context(), id))
	s.answers(players[1], list, vars{"id": id, "listed": false}, `{"listGame":{"listed":false}}`)
	s.refuses(players[1], list, vars{"id": id, "listed": true}, game.Forbidden, "needs its passphrase")
	s.answers(players[1], list, vars{"id": id, "listed": true, "passphrase": "sesame"}, `{"listGame":{"listed":true}}`)
}

func TestAGameThatWasLeftIsInTheHistoryButHasNoReplay(t *testing.T) {
	s := startOnSQLite(t)
	id, players := s.seat(vars{"kind": "CRAZY_EIGHTS", "seats": 2}, 2)
	for leaver, status := range []string{"PLAYING", "ABANDONED"} {
		s.ok(players[leaver].Leave(t.Context(), id))
		s.answers(players[0], `{me{history{games{status mySeat}}}}`, nil, `{"me":{"history":{"games":[{"status":"`+status+`","mySeat":0}]}}}`)
		s.refuses(players[0], `query($id:ID){replay(gameId:$id){record}}`, vars{"id": id}, game.NotFound, "no finished game")
	}
}

func TestARematchUnderNewRulesKeepsItsDeckUnlessGivenAnother(t *testing.T) {
	s := startOnSQLite(t)
	id, players := s.seat(vars{"kind": "TOP_TRUMPS", "roundLimit": 1, "deckId": "scrapyard-robots"}, 1)
	s.ok(players[0].Fill(s.Context(), id, "EASY"))
	s.ok(players[0].PlayOut(s.Context(), id))
	deckOf := func(rules vars) string {
		var next struct{ Summary []string }
		require.NoError(t, players[0].Do(s.Context(), `mutation($id:ID!,$rules:NewGame){rematch(gameId:$id,rules:$rules){summary}}`, vars{"id": id, "rules": rules}, &next))
		return next.Summary[0]
	}
	require.Contains(t, deckOf(vars{"kind": "TOP_TRUMPS", "turnsEach": 5}), "Scrapyard")
	other := shelf.BuiltInDecks()[0]
	require.NotEqual(t, "scrapyard-robots", other.ID)
	require.Contains(t, deckOf(vars{"kind": "TOP_TRUMPS", "deckId": other.ID}), other.Deck.Name)
}
