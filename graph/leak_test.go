package graph_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"

	"cardroom/db/dbtest"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/trumps"
	"cardroom/graph/apitest"
)

const leakSeats = 3

// A world is a rigged game after some moves. Its cards are numbered by their
// place in the deal, so that two worlds differ by a permutation.
type world struct {
	kind  game.Kind
	cards []any
	moves []string
}

// setup deals five cards each. Crazy Eights then turns one up and draws the rest.
func (w world) setup() game.Setup {
	hands := slices.Collect(slices.Chunk(w.cards[:5*leakSeats], 5))
	if w.kind == trumps.Kind {
		return game.Setup{Deck: game.JSON(shelf.BuiltInDecks()[0].Deck), Deals: game.JSON([]vars{{"hands": hands, "leader": 0}})}
	}
	return game.Setup{Deals: game.JSON([]vars{{"hands": hands, "top": w.cards[5*leakSeats], "stock": w.cards[5*leakSeats+1:]}})}
}

func (w world) play() (game.Match, error) {
	return game.Record{Game: w.kind, Players: make([]string, leakSeats), Setup: w.setup(), Moves: w.moves}.Final(engines)
}

func randomWorld(t testing.TB, kind game.Kind, random *rand.Rand) world {
	w, most := world{kind: kind}, 4
	for i := range 40 {
		w.cards = append(w.cards, i)
	}
	if kind == eights.Kind {
		w.cards, most = nil, 30
		for card := range eights.Pack.All() {
			w.cards = append(w.cards, card)
		}
	}
	for dealt := false; !dealt; {
		random.Shuffle(len(w.cards), func(i, j int) { w.cards[i], w.cards[j] = w.cards[j], w.cards[i] })
		_, err := w.play()
		dealt = err == nil
	}
	match, _ := w.play()
	for range random.IntN(most + 1) {
		legal := match.Position.LegalMoves()
		next, err := match.Play(legal[random.IntN(len(legal))])
		require.NoError(t, err)
		// The end of a round of Crazy Eights shows every hand.
		if next.Over() || (kind == eights.Kind && next.Position.Outcome().Rounds > 0) {
			break
		}
		match, w.moves = next, append(w.moves, next.Moves[len(w.moves)].Notation)
	}
	return w
}

// hidden lists the places in the deal whose cards, by the rules, a seat has not seen.
func (w world) hidden(from game.Seat) (places []int) {
	match, _ := w.play()
	for place, card := range w.cards {
		var seen bool
		if w.kind == trumps.Kind {
			// Five cards outlast the rounds played, so everyone has shown one in each.
			depth := place % 5
			seen = place < 5*leakSeats && (depth < len(w.moves) || (depth == len(w.moves) && game.Seat(place/5) == from))
		} else {
			played := slices.ContainsFunc(w.moves, func(move string) bool { return strings.HasPrefix(move, fmt.Sprint(card)) })
			held := from != game.NoSeat && slices.Contains(match.Position.Open().(eights.Open).Hands[from], card.(eights.Card))
			seen = place == 5*leakSeats || played || held
		}
		if !seen {
			places = append(places, place)
		}
	}
	return places
}

// permuted swaps hidden cards wherever the same seats can then make the same moves.
func (w world) permuted(from game.Seat, random *rand.Rand) world {
	original, _ := w.play()
	hidden := w.hidden(from)
	for range 100 {
		other := world{kind: w.kind, cards: slices.Clone(w.cards), moves: w.moves}
		i, j := hidden[random.IntN(len(hidden))], hidden[random.IntN(len(hidden))]
		other.cards[i], other.cards[j] = other.cards[j], other.cards[i]
		match, err := other.play()
		if err == nil && slices.Equal(match.Moves, original.Moves) && match.Position.Turn() == original.Position.Turn() &&
			match.Position.Outcome().Rounds == original.Position.Outcome().Rounds {
			w = other
		}
	}
	return w
}

// fetchAll plays a world on the server, and returns all that each viewer can fetch of it.
func (s *server) fetchAll(w world, viewers ...game.Seat) (fetched []string) {
	kind := strings.ToUpper(strings.ReplaceAll(string(w.kind), "-", "_"))
	id, players := s.seat(vars{"kind": kind, "rig": string(game.JSON(w.setup()))}, leakSeats)
	match, _ := w.play()
	for version, move := range match.Moves {
		s.ok(players[move.Seat].Move(s.Context(), id, version, move.Notation))
	}
	g := s.ok(s.Game(s.Context(), id))
	arguments := argumentsFor(id, kind)
	arguments["version"], arguments["name"], arguments["listed"] = fmt.Sprint(g.Version), `"Player"`, "false"
	for _, viewer := range viewers {
		client := s.guest("Player")
		if viewer != game.NoSeat {
			client = players[viewer]
		}
		all := s.queryAll(client, arguments) + s.subscribeAll(client, arguments) + s.provokeAll(client, arguments, match, viewer)
		var me struct{ ID string }
		require.NoError(s, client.Do(s.Context(), `{me{id}}`, nil, &me))
		// The ids, the speakers and the commitment are random, and spectators are counted when the sweep comes: none has to do with a rig.
		all = regexp.MustCompile(`speaker":"[0-9a-f]{16}"|"spectators":[01]\b`).ReplaceAllString(all, "")
		fetched = append(fetched, strings.NewReplacer(id, "ID", `"id":"`+me.ID+`"`, "ME", g.Commitment, "COMMITMENT").Replace(all))
	}
	return fetched
}

// argumentsFor has a value for every argument that a query or a subscription needs.
func argumentsFor(id, kind string) map[string]string {
	return map[string]string{
		"id": `"` + id + `"`, "gameId": `"` + id + `"`, "kind": kind, "after": "0", "seat": "0", "source": `{text:""}`, "input": "{kind:" + kind + "}",
	}
}

// call names a field with those of its arguments for which there is a value.
func call(field *ast.FieldDefinition, arguments map[string]string) string {
	var given []string
	for _, argument := range field.Arguments {
		if value, ok := arguments[argument.Name]; ok {
			given = append(given, argument.Name+":"+value)
		} else if argument.Name == "code" {
			given = append(given, `code:"wrong"`)
		}
	}
	if len(given) == 0 {
		return field.Name
	}
	return field.Name + "(" + strings.Join(given, ",") + ")"
}

// everySelection covers all that is under a root field, in parts that fit the limits.
func everySelection(root *ast.Definition, arguments map[string]string) (selections []string) {
	for _, field := range root.Fields {
		if strings.HasPrefix(field.Name, "__") {
			continue
		}
		children := schema.Types[field.Type.Name()].Fields
		if len(children) == 0 {
			selections = append(selections, "{"+call(field, arguments)+"}")
		}
		const mostFields = 300
		part := ""
		for i, child := range children {
			part += " " + call(child, arguments) + selectAll(child.Type.Name())
			if i == len(children)-1 || fieldsIn(part+selectAll(children[i+1].Type.Name())) > mostFields {
				selections, part = append(selections, "{"+call(field, arguments)+"{"+part+"}}"), ""
			}
		}
	}
	return selections
}

func fieldsIn(selection string) int {
	return strings.Count(selection, ":") + strings.Count(selection, "__typename")
}

func (s *server) requireRan(response string) string {
	require.NotRegexp(s, `GRAPHQL_|INTERNAL|a query may`, response)
	return response + "\n"
}

func (s *server) queryAll(client apitest.Client, arguments map[string]string) (all string) {
	for _, selection := range everySelection(schema.Query, arguments) {
		all += s.requireRan(s.raw(client, selection, nil))
	}
	return all
}

func (s *server) subscribeAll(client apitest.Client, arguments map[string]string) (all string) {
	socket := s.socket(client.Connect(s.Context()))
	for i, selection := range everySelection(schema.Subscription, arguments) {
		require.NoError(s, socket.Begin(s.Context(), fmt.Sprint(i), "subscription"+selection, nil))
		message, err := socket.Receive(s.Context())
		require.NoError(s, err)
		all += s.requireRan(string(message.Payload))
	}
	return all
}

// provokeAll tries every card that the viewer may not play, and other calls that change nothing.
func (s *server) provokeAll(client apitest.Client, arguments map[string]string, match game.Match, viewer game.Seat) (all string) {
	moves := []string{"draw"}
	for card := range eights.Pack.All() {
		moves = append(moves, eights.Move{Card: card, Suit: card.Suit(), Names: card.Rank() == 8}.String())
	}
	for _, move := range moves {
		if !slices.Contains(game.ViewOf(match.Position, viewer).LegalMoves, move) {
			arguments["move"] = `"` + move + `"`
			all += s.requireRan(s.raw(client, "mutation{"+call(schema.Mutation.Fields.ForName("makeMove"), arguments)+"{id}}", nil))
		}
	}
	for _, name := range []string{"joinGame", "addBot", "startGame", "removePlayer", "handOver", "readmitPlayer", "releaseSeat", "listGame", "standIn", "resumeGame", "takeHint", "rematch"} {
		field := schema.Mutation.Fields.ForName(name)
		all += s.requireRan(s.raw(client, "mutation{"+call(field, arguments)+selectAll(field.Type.Name())+"}", nil))
	}
	return all
}

func TestNothingThatASeatCanFetchDependsOnCardsThatItCannotSee(t *testing.T) {
	onEach(t, func(s *server) {
		random := rand.New(rand.NewPCG(5, 8))
		// A world can deal only these. The conformance suite tests every game's views, which are all that a resolver gets.
		for _, kind := range []game.Kind{eights.Kind, trumps.Kind} {
			for i := range 8 {
				viewer, w := game.Seat(i%(leakSeats+1)-1), randomWorld(s, kind, random)
				other := (viewer + 1) % leakSeats
				a, b := s.fetchAll(w, viewer, other), s.fetchAll(w.permuted(viewer, random), viewer, other)
				require.Equal(s, a[0], b[0], "seat %d of %v", viewer, w)
				require.NotEqual(s, a[1], b[1], "another seat must notice, or this test shows nothing")
			}
		}
	})
}

func TestTheSeedIsInNoResponseBeforeTheFinish(t *testing.T) {
	s := startOnSQLite(t)
	id, players := s.seat(vars{"kind": "CRAZY_EIGHTS", "seats": 2, "targetScore": 1}, 1)
	s.ok(players[0].Fill(t.Context(), id, "EASY"))
	arguments := argumentsFor(id, "CRAZY_EIGHTS")
	during := s.queryAll(players[0], arguments) + s.subscribeAll(players[0], arguments)

	record, err := game.ReadRecord([]byte(s.ok(players[0].PlayOut(t.Context(), id)).Record))
	require.NoError(t, err)
	require.NotContains(t, during, record.Seed)
	require.Contains(t, s.queryAll(players[0], arguments), record.Seed)
}

func TestTokensAndCodesAreShownOnceAndDevicesToTheirOwnerAlone(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, location string) {
		s := start(t, location)
		id, players := s.seat(quick, 2)
		ann := players[0]
		ann.Header = http.Header{"User-Agent": {"AnnsBrowser/1"}}
		spent := s.code(ann, "Device")
		secrets := []string{ann.Token, s.redeem(spent).Token}
		for _, code := range []string{spent, s.code(ann, "Device"), s.code(ann, "Recovery")} {
			secrets = append(secrets, code, strings.ReplaceAll(code, "-", ""))
		}
		// A number means one of the caller's own devices.
		s.answers(players[1], signOut, vars{"device": "2"}, `{"signOut":true}`)
		s.answers(ann, `{me{devices{id}}}`, nil, `{"me":{"devices":[{"id":"1"},{"id":"2"}]}}`)

		arguments := argumentsFor(id, "CRAZY_EIGHTS")
		seen := s.log.String()
		for _, client := range []apitest.Client{ann, players[1], s.guest("Stranger"), s.Client} {
			fetched := s.queryAll(client, arguments) + s.subscribeAll(client, arguments)
			require.Equal(t, client.Token == ann.Token, strings.Contains(fetched, "AnnsBrowser"))
			seen += fetched
		}
		rows, err := dbtest.Direct(t, location).Query("SELECT token_hash, label FROM devices UNION ALL SELECT hash, salt FROM codes")
		require.NoError(t, err)
		defer rows.Close()
		for rows.Next() {
			var hash, text string
			require.NoError(t, rows.Scan(&hash, &text))
			seen += hash + text
		}
		require.NoError(t, rows.Err())
		for _, secret := range secrets {
			require.NotContains(t, seen, secret)
		}
	})
}

func TestOnlyThoseOfASeriesAreLedToItsRematch(t *testing.T) {
	onEach(t, func(s *server) {
		id, players := s.seat(quick, 2)
		ann, bo, stranger := players[0], players[1], s.guest("Stranger")
		for version, move := range []string{"3C", "4C", "5C"} {
			s.ok(players[version%2].Move(s.Context(), id, version, move))
		}
		old := s.ok(bo.Join(s.Context(), s.ok(bo.Rematch(s.Context(), id)).ID)).ID
		const change = `mutation($id:ID!){rematch(gameId:$id,rules:{kind:CRAZY_EIGHTS,handSize:3}){id}}`
		s.refuses(stranger, change, vars{"id": id}, game.Forbidden, "no seat")
		var next struct{ ID string }
		require.NoError(s, ann.Do(s.Context(), change, vars{"id": id}, &next))
		s.ok(ann.Join(s.Context(), next.ID))

		arguments := argumentsFor(id, "CRAZY_EIGHTS")
		for _, client := range []apitest.Client{bo, stranger, s.Client} {
			fetched := s.queryAll(client, arguments) + s.subscribeAll(client, arguments)
			require.Equal(s, client.Token == bo.Token, strings.Contains(fetched, next.ID))
			require.NotContains(s, fetched, old)
		}
		s.answers(bo, `{me{rematches{invited newRules previousId}}}`, nil, `{"me":{"rematches":[{"invited":true,"newRules":true,"previousId":"`+id+`"}]}}`)
		s.answers(stranger, `query($id:ID!){game(id:$id){invited previousId}}`, vars{"id": next.ID}, `{"game":{"invited":false,"previousId":null}}`)
	})
}
