package graph_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"

	"cardroom/domain/game"
)

var optionTypes = map[reflect.Kind]string{reflect.Bool: "Boolean", reflect.Int: "Int", reflect.String: "String"}

func typesOf(fields ast.FieldList, wanted func(*ast.FieldDefinition) bool) map[string]string {
	types := map[string]string{}
	for _, field := range fields {
		if wanted(field) {
			types[field.Name] = field.Type.Name()
		}
	}
	return types
}

func TestEachGamesSchemaFileHasJustTheOptionsThatItsEngineDeclares(t *testing.T) {
	kinds := schema.Types["GameKind"].EnumValues
	require.Len(t, kinds, len(engines))
	for _, kind := range kinds {
		engine, err := engines.Find(game.Kind(strings.ReplaceAll(strings.ToLower(kind.Name), "_", "-")))
		require.NoError(t, err)
		declared := map[string]string{}
		for _, option := range engine.Options {
			declared[option.Name] = optionTypes[option.Type()]
		}

		file := kind.Position.Src
		// Two games may have an option of one name, which only one file can add to NewGame.
		require.Equal(t, declared, typesOf(schema.Types["NewGame"].Fields, func(f *ast.FieldDefinition) bool {
			return f.Position.Src == file || engine.Options.Has(f.Name)
		}), "NewGame in %s", file.Name)

		var rules ast.FieldList
		for _, member := range schema.PossibleTypes["Rules"] {
			if member.Position.Src == file {
				rules = member.Fields
			}
		}
		require.Equal(t, declared, typesOf(rules, func(f *ast.FieldDefinition) bool { return f.Type.Name() != "Deck" }), "Rules in %s", file.Name)
	}
}

func TestTheGamesDescribeThemselves(t *testing.T) {
	s := startOnSQLite(t)
	kinds := s.raw(s.Client, `{kinds{kind title minSeats maxSeats defaultSeats needsDeck presets{name options} options{name default type min max label choices{value label meaning}}}}`, nil)
	for _, part := range []string{
		`{"kind":"CRAZY_EIGHTS","title":"Crazy Eights","minSeats":2,"maxSeats":6,"defaultSeats":4,"needsDeck":false,"presets":[{"name":"Cardroom","options":"{}"}`,
		`{"kind":"TOP_TRUMPS","title":"Top Trumps","minSeats":2,"maxSeats":6,"defaultSeats":5,"needsDeck":true,`,
		`{"name":"targetScore","default":"100","type":"INT","min":1,"max":10000,"label":"Length","choices":[{"value":"1","label":"One round","meaning":"The fewest points after one round wins."}`,
		`{"name":"stackTwos","default":"false","type":"BOOLEAN","min":null,"max":null,"label":"Stack debts","choices":[]}`,
	} {
		require.Contains(t, kinds, part)
	}
}

func TestAFormCanTellPresetsMainOptionsAndRanks(t *testing.T) {
	s := startOnSQLite(t)
	kinds := s.raw(s.Client, `{kinds{presets{key name} options{name default type main excludes choices{value label}}}}`, nil)
	for _, part := range []string{
		`{"key":"mau-mau","name":"Mau-Mau"}`,
		`{"name":"targetScore","default":"100","type":"INT","main":true,"excludes":[],`,
		`{"name":"stackTwos","default":"false","type":"BOOLEAN","main":false,"excludes":["noAnswers"],`,
		`{"name":"skipRank","default":"\"Q\"","type":"STRING","main":false,"excludes":[],"choices":[{"value":"\"\"","label":"None"},{"value":"\"1\"","label":"Aces"},`,
	} {
		require.Contains(t, kinds, part)
	}
	s.answers(s.guest("Ann"), `mutation{createGame(input:{kind:CRAZY_EIGHTS,skipRank:"",drawLimit:0}){summary rules{...on CrazyEightsRules{skipRank wildRank}}}}`, nil,
		`{"createGame":{"summary":["To 100 points","No skips","Draw until a card fits"],"rules":{"skipRank":"","wildRank":"8"}}}`)
}

func TestAnotherGamesOptionsAreIgnored(t *testing.T) {
	s := startOnSQLite(t)
	s.answers(s.guest("Ann"), `mutation{createGame(input:{kind:CRAZY_EIGHTS,stackTwos:true,roundLimit:-1,deckId:"none"}){summary}}`, nil,
		`{"createGame":{"summary":["To 100 points","Twos stack"]}}`)
}

func TestSentencesComeInParts(t *testing.T) {
	s := startOnSQLite(t)
	id, players := s.seat(quick, 2)
	require.Contains(t, s.raw(players[0], `mutation($id:ID!){makeMove(gameId:$id,version:0,move:"9H"){id}}`, vars{"id": id}), `{"text":"9H","card":"9H","seat":null}`)

	played := s.ok(players[0].Move(t.Context(), id, 0, "3C"))
	watcher := s.socket(s.Connect(t.Context()))
	require.NoError(t, watcher.Begin(t.Context(), "1", `subscription($id:ID!,$after:Int){gameUpdated(id:$id,after:$after){events{text parts{text card seat}}}}`,
		vars{"id": id, "after": played.Revision - 1}))
	var update any
	require.NoError(t, watcher.Next(t.Context(), &update))
	const parts = `[{"text":"Player","card":null,"seat":0},{"text":" plays the ","card":null,"seat":null},{"text":"3C","card":"3C","seat":null},{"text":".","card":null,"seat":null}]`
	require.JSONEq(t, `{"events":[{"text":"Player plays the 3C.","parts":`+parts+`}]}`, string(game.JSON(update)))

	s.ok(players[1].Move(t.Context(), id, 1, "4C"))
	s.ok(players[0].Move(t.Context(), id, 2, "5C"))
	s.answers(s.Client, `query($id:ID){replay(gameId:$id){steps(from:1,first:1){sentences{text card seat}}}}`, vars{"id": id}, `{"replay":{"steps":[{"sentences":[`+parts+`]}]}}`)
}

func TestNoBindingToGoReachesAClient(t *testing.T) {
	s := startOnSQLite(t)
	directives := s.raw(s.Client, `{__schema{directives{name}}}`, nil)
	require.Contains(t, directives, `"skip"`)
	require.NotContains(t, directives, `"go`)
}

func TestAPreviewTimesAGameOrRefusesItAsCreateGameWould(t *testing.T) {
	s := startOnSQLite(t)
	// Twelve rounds of five seconds make a minute.
	s.answers(s.Client, `{two:previewGame(input:{kind:TOP_TRUMPS,seats:2,turnsEach:6}){minutes} four:previewGame(input:{kind:TOP_TRUMPS,seats:4,roundLimit:24}){minutes}}`,
		nil, `{"two":{"minutes":1},"four":{"minutes":2}}`)
	require.Contains(t, s.raw(s.Client, `{previewGame(input:{kind:CRAZY_EIGHTS,wildRank:"J"}){ruleSentences}}`, nil), "Jacks are wild")

	for options, reason := range map[string]string{
		`wildRank:"Q"`:                  "must differ",
		`shortPack:true`:                "the short pack has only",
		`handSize:8,seats:6`:            "at most 5 players",
		`stackTwos:true,noAnswers:true`: "No answers",
	} {
		require.Contains(t, s.raw(s.Client, `{previewGame(input:{kind:CRAZY_EIGHTS,`+options+`}){minutes}}`, nil), reason)
	}
}
