package graph_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"cardroom/domain/game"
	"cardroom/domain/table"
	"cardroom/graph"
	"cardroom/graph/apitest"
	"cardroom/graph/transport"
)

// An author writes a random subscription, with all that changes what a selection means: aliases,
// fields that merge, both kinds of fragment, conditions, and arguments that are good or bad.
type author struct {
	*rand.Rand
	fragments []string
	// named has the types of the fragments, by number.
	named []string
	left  int
}

func randomSubscription(random *rand.Rand, root string) string {
	a := &author{Rand: random, left: 70}
	name, _, _ := strings.Cut(root, "(")
	body := fmt.Sprintf("{%s%s%s}", a.pick("", "root:"), root, a.below(schema.Subscription.Fields.ForName(name), 0))
	text := body + strings.Join(a.fragments, "")
	var declared []string
	for _, variable := range []string{"$yes:Boolean!", "$no:Boolean=false", "$n:Int!"} {
		if name, _, _ := strings.Cut(variable, ":"); strings.Contains(text, name+")") {
			declared = append(declared, variable)
		}
	}
	if len(declared) == 0 {
		return "subscription" + text
	}
	return "subscription(" + strings.Join(declared, ",") + ")" + text
}

func (a *author) pick(choices ...string) string { return choices[a.IntN(len(choices))] }

func (a *author) condition() string {
	if a.IntN(6) > 0 {
		return " "
	}
	return fmt.Sprintf(" @%s(if:%s) ", a.pick("skip", "include"), a.pick("$yes", "$no", "true", "false"))
}

func (a *author) below(field *ast.FieldDefinition, depth int) string {
	if result := schema.Types[field.Type.Name()]; !result.IsLeafType() {
		return a.selections(result, depth+1)
	}
	return ""
}

func (a *author) selections(of *ast.Definition, depth int) string {
	text := "{" + a.pick("", "kindOfThing:") + "__typename" + a.condition()
	for range 2 + a.IntN(8) {
		if a.left--; a.left < 0 || depth > 7 {
			break
		}
		if len(of.Fields) > 0 && a.IntN(4) > 0 {
			text += a.field(of, depth)
			continue
		}
		possible := schema.GetPossibleTypes(of)
		on := possible[a.IntN(len(possible))]
		if abstract := schema.GetImplements(on); len(abstract) > 0 && a.IntN(4) == 0 {
			on = abstract[0]
		}
		text += a.fragment(on, depth)
	}
	return text + "}"
}

func (a *author) field(of *ast.Definition, depth int) string {
	field := of.Fields[a.IntN(len(of.Fields))]
	// Fields of one name may differ from type to type, and then could not merge.
	text := of.Name + "_" + field.Name + ":" + field.Name
	if len(field.Arguments) > 0 && field.Arguments[0].Type.Name() == "Int" && a.IntN(3) > 0 {
		text = fmt.Sprintf("a%d:%s(%s:%s)", a.left, field.Name, field.Arguments[0].Name, a.pick("1", "3", "$n", "-1"))
	}
	return text + a.condition() + a.below(field, depth) + " "
}

func (a *author) fragment(on *ast.Definition, depth int) string {
	for number, name := range a.named {
		if name == on.Name && a.IntN(8) == 0 && len(a.fragments[number]) < 200 {
			return fmt.Sprintf("...F%d%s", number, a.condition())
		}
	}
	selections := a.selections(on, depth+1)
	if a.IntN(2) == 0 {
		return "...on " + on.Name + a.condition() + selections
	}
	a.fragments, a.named = append(a.fragments, fmt.Sprintf("fragment F%d on %s%s", len(a.named), on.Name, selections)), append(a.named, on.Name)
	return fmt.Sprintf("...F%d%s", len(a.named)-1, a.condition())
}

// unplanned returns the address of the same server, with gqlgen writing its updates.
func (s *server) unplanned() string {
	exec := graph.NewUnplannedExecutor(s.resolver, slog.New(slog.NewTextHandler(&s.log, nil)), noMonitor{})
	listener := httptest.NewServer(transport.NewServer(exec, s.resolver.Limits, nil, s.timing))
	s.Cleanup(listener.Close)
	return listener.URL
}

type firstUpdate struct {
	Data   json.RawMessage
	Errors []gqlerror.Error
}

func (s *server) firstUpdate(client apitest.Client, query string, variables vars) (update firstUpdate) {
	socket := s.socket(client.Connect(s.Context()))
	require.NoError(s, socket.Begin(s.Context(), "1", query, variables))
	message, err := socket.Receive(s.Context())
	require.NoError(s, err)
	require.Equal(s, "next", message.Type, "%s\n%s", query, message.Payload)
	require.NoError(s, json.Unmarshal(message.Payload, &update))
	return update
}

func TestAPlanWritesWhatGqlgenWouldForAnyDocumentAndRole(t *testing.T) {
	s := startOnSQLite(t)
	c, gqlgen, random := s.club("Ann", `Bo "\ <é>`, "Member"), s.unplanned(), rand.New(rand.NewPCG(3, 4))
	roles := []apitest.Client{c.members[0], c.members[1], c.members[2], c.organiser, s.guest("Stranger"), s.Client}
	var written, failed int
	compare := func(id string) {
		game := fmt.Sprintf("gameUpdated(id:%q,after:0", id)
		for _, client := range roles {
			oracle := client
			oracle.URL = gqlgen
			for _, root := range []string{game + ")", game + ")", game + ",face:DOWN)", fmt.Sprintf("roomUpdated(id:%q)", c.id), "lobbyUpdated", fmt.Sprintf("seatsAbsent(gameId:%q)", id)} {
				query := randomSubscription(random, root)
				// The same document again must not be given the plan of other variables.
				for _, variables := range []vars{{"yes": true, "n": 2}, {"yes": false, "no": true, "n": 0}} {
					// The caller is present for both.
					s.firstUpdate(client, "subscription{"+strings.Replace(root, "lobbyUpdated", "lobbyUpdated{id}", 1)+map[byte]string{'g': "{sentAt}", 'r': "{id}"}[root[0]]+"}", nil)
					got, want := s.firstUpdate(client, query, variables), s.firstUpdate(oracle, query, variables)
					require.Equal(s, string(want.Data), string(got.Data), query)
					// gqlgen leaves a subscription's root field out of an error's path, where the specification has it.
					for i := 0; i < len(got.Errors) && got.Data != nil; i++ {
						got.Errors[i].Path = got.Errors[i].Path[1:]
					}
					require.ElementsMatch(s, want.Errors, got.Errors, query)
					if written += len(got.Data); got.Data != nil && got.Errors != nil {
						failed++
					}
				}
			}
		}
	}
	for _, input := range []vars{{"kind": "CRAZY_EIGHTS", "targetScore": 1}, {"kind": "TOP_TRUMPS", "roundLimit": 5}} {
		input["seats"], input["roomId"] = 2, c.id
		id := s.ok(roles[0].Create(s.Context(), input)).ID
		s.seat(vars{"kind": input["kind"], "listed": true}, 1)
		require.NoError(s, roles[0].Do(s.Context(), `mutation($id:ID!){sendMessage(gameId:$id,message:"a \"line\""){id}}`, vars{"id": id}, nil))
		compare(id)
		g := s.ok(roles[1].Join(s.Context(), id))
		for g.Turn != nil {
			if g.Version == 1 {
				compare(id)
			}
			mover := roles[*g.Turn]
			g = s.ok(mover.Move(s.Context(), id, g.Version, s.ok(mover.Game(s.Context(), id)).LegalMoves[0].Notation))
		}
		compare(id)
	}
	require.Greater(t, written, 100_000, "too little was compared")
	require.Positive(t, failed, "no error within an update was compared")
}

func TestAnUpdateThatCostsTooMuchEndsItsSubscription(t *testing.T) {
	s := startOnSQLite(t)
	host := s.guest("Ann")
	deck, err := host.SaveDeck(t.Context(), apitest.BigDeck(1))
	require.NoError(t, err)
	id := s.ok(host.Create(t.Context(), vars{"kind": "TOP_TRUMPS", "deckId": deck})).ID
	// The deck has 20,000 values, so 40 copies are within a million and 60 are not.
	copies := func(n int) firstUpdate {
		return s.firstUpdate(host, `subscription($id:ID!){gameUpdated(id:$id){game{rules{...on TopTrumpsRules{deck{`+apitest.Aliases(n, "cards{values}")+`}}}}}}`, vars{"id": id})
	}
	require.Empty(t, copies(40).Errors)
	refused := copies(60)
	require.Nil(t, refused.Data)
	require.EqualValues(t, game.BadInput, refused.Errors[0].Extensions["code"])
}

func TestATellerAnswersWithNoServer(t *testing.T) {
	teller, err := graph.NewTeller(`subscription{gameUpdated(id:""){game{mySeat turn hand{__typename}} events{revision ...on GameFinished{winners}}}}`)
	require.NoError(t, err)
	told, err := teller.Tell(t.Context(), &table.Game{Shared: &table.Shared{Turn: game.NoSeat}, MySeat: 1}, []table.Told{{Revision: 7, Event: game.Finished{Winners: []game.Seat{1}}}})
	require.NoError(t, err)
	require.JSONEq(t, `{"gameUpdated":{"game":{"mySeat":1,"turn":null,"hand":null},"events":[{"revision":7,"winners":[1]}]}}`, string(told))
}
