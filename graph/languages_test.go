package graph_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/words"
	"cardroom/graph/apitest"
)

func speaking(client apitest.Client, language string) apitest.Client {
	client.Header = http.Header{"Accept-Language": {language}}
	return client
}

func TestNoSentenceInAnAnswerBypassesTheCatalogues(t *testing.T) {
	s := startOnSQLite(t)
	c := s.club("Ann")
	ann := speaking(c.members[0], string(words.Pseudo))
	// Records, grids and files are data. Codes, names and notation are never two small words in a row.
	data, english := regexp.MustCompile(`(record|grid|csv)":"(\\.|[^"\\])*"`), regexp.MustCompile(`"[^"]*\b[A-Za-z][a-z]+ [a-z]{2,}\b[^"]*"`)
	for _, input := range []vars{{"kind": "CRAZY_EIGHTS", "targetScore": 1}, {"kind": "TOP_TRUMPS", "roundLimit": 3, "deckId": "midnight-monsters"}} {
		input["seats"], input["roomId"], input["botsPause"] = 2, c.id, false
		id := s.ok(ann.Create(t.Context(), input)).ID
		s.ok(ann.Fill(t.Context(), id, "EASY"))
		arguments := argumentsFor(id, input["kind"].(string))
		arguments["source"] = `{text:"Name,A,B\nx,1,2\ny,z,3 kg\nw,2,4\nv,3,5"}`
		all := s.raw(ann, `mutation($id:ID!){takeHint(gameId:$id){reason parts{text}} makeMove(gameId:$id,version:0,move:"?"){id}}`, vars{"id": id})
		s.ok(ann.PlayOut(t.Context(), id))
		all += s.queryAll(ann, arguments) + s.subscribeAll(ann, arguments)

		require.Contains(t, all, "Ţĥē ĝàḿē ƀēĝĩńś.")
		bypassing := map[string]bool{}
		for _, text := range english.FindAllString(data.ReplaceAllString(all, ""), -1) {
			// A category's name is a move, and a deck's own names have titles beside them.
			if !regexp.MustCompile(`Riddle time|Lap time|Opal the Grand|Odds and Ends|Go-http-client`).MatchString(text) {
				bypassing[text] = true
			}
		}
		require.Empty(t, bypassing)
	}
}

func TestASocketTakesItsLanguageFromItsFirstMessageOrElseItsHandshake(t *testing.T) {
	s := startOnSQLite(t)
	const pseudo, english = "ţĥēŕē ĩś ńō śũćĥ ĝàḿē", "there is no such game"
	for want, payloads := range map[string][]vars{
		pseudo:  {{}, {"accept-language": "en-XA"}},
		english: {{"Accept-Language": "en"}, {"headers": vars{"Accept-Language": "ja, en;q=0.5"}}},
	} {
		for _, payload := range payloads {
			socket := s.socket(speaking(s.Client, "en-XA").Dial(t.Context()))
			require.NoError(t, socket.Send(t.Context(), vars{"type": "connection_init", "payload": payload}))
			_, err := socket.Receive(t.Context())
			require.NoError(t, err)
			require.NoError(t, socket.Begin(t.Context(), "1", `subscription{gameUpdated(id:"`+strings.Repeat("x", 10)+`"){sentAt}}`, nil))
			require.EqualError(t, socket.Next(t.Context(), nil), want)
		}
	}
}

func TestADeletedPlayerIsNamedInTheReadersLanguageButNotInTheRecord(t *testing.T) {
	s := startOnSQLite(t)
	ann, bob := s.guest("Ann"), s.guest("Bob")
	id := s.between(quick, ann, bob)
	s.winQuick(id, ann, bob)
	s.deleteMe(ann)

	german, game := speaking(bob, "de"), vars{"id": id}
	s.answers(german, `query($id:ID!){game(id:$id){seats{name}} replay(gameId:$id){players} me{history{games{players{name}}}}}`, game, `{
		"game":{"seats":[{"name":"Ex-Spieler"},{"name":"Bob"}]}, "replay":{"players":["Ex-Spieler","Bob"]},
		"me":{"history":{"games":[{"players":[{"name":"Ex-Spieler"},{"name":"Bob"}]}]}}}`)
	require.Contains(t, s.raw(german, `query($id:ID!){game(id:$id){record}}`, game), `[\"Former player\",\"Bob\"]`)

	all := s.queryAll(german, argumentsFor(id, "CRAZY_EIGHTS")) + s.subscribeAll(german, argumentsFor(id, "CRAZY_EIGHTS"))
	require.Contains(t, all, "Ex-Spieler gewinnt")
	require.NotContains(t, strings.ReplaceAll(all, `\"Former player\"`, ""), "Former player")
}

func TestAGuestWhoTakesTheNameOfDeletedPlayersKeepsItSoThatAnyHostCanRemoveThem(t *testing.T) {
	s := startOnSQLite(t)
	ann := speaking(s.guest("Ann"), "de")
	id := s.between(vars{"kind": "CRAZY_EIGHTS", "seats": 3}, ann, s.guest("Former player"))
	s.answers(ann, `query($id:ID!){game(id:$id){seats{name}}}`, vars{"id": id}, `{"game":{"seats":[{"name":"Ann"},{"name":"Former player"}]}}`)
}
