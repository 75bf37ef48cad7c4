package graph_test

import (
	"encoding/base64"
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/deck/deckfile"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/graph/apitest"
)

const (
	pets     = "name,weight,age\nRex,30 kg,4\nTom,4 kg,4\nPip,1 kg,2\n"
	saveDeck = `mutation($source:DeckSource!){saveDeck(source:$source){id}}`
)

func (s *server) save(owner apitest.Client, source vars) string {
	s.Helper()
	var saved struct{ ID string }
	require.NoError(s, owner.Do(s.Context(), saveDeck, vars{"source": source}, &saved))
	return saved.ID
}

func TestAPreviewShowsTheCardsOrTheProblems(t *testing.T) {
	s := startOnSQLite(t)
	const preview = `query($source:DeckSource!){previewDeck(source:$source){problems{line column}
		deck{name categories{name lowerWins suffix min max} cards{labels strengths}}}}`
	s.answers(s.Client, preview, vars{"source": vars{"base64": base64.StdEncoding.EncodeToString([]byte(pets)), "name": "Pets", "lowerWins": []string{"age"}}},
		`{"previewDeck":{"problems":[],"deck":{"name":"Pets",
		"categories":[{"name":"weight","lowerWins":false,"suffix":"kg","min":1,"max":30},{"name":"age","lowerWins":true,"suffix":"","min":2,"max":4}],
		"cards":[{"labels":["30 kg","4"],"strengths":[1,0.25]},{"labels":["4 kg","4"],"strengths":[0.5,0.25]},{"labels":["1 kg","2"],"strengths":[0,1]}]}}}`)

	broken := vars{"source": vars{"text": pets + "Bob,2 kg,old\n"}}
	s.answers(s.Client, preview, broken, `{"previewDeck":{"deck":null,"problems":[{"line":5,"column":"age"}]}}`)
	s.refuses(s.guest("Ann"), saveDeck, broken, game.BadInput, "age")
	s.refuses(s.Client, preview, vars{"source": vars{}}, game.BadInput, "either as text or as base64")
}

func TestAMissingValueIsSavedAndDownloaded(t *testing.T) {
	onEach(t, func(s *server) {
		id := s.save(s.guest("Ann"), vars{"text": "Name,age\nRex,4\nTom,n/a\nPip,2"})
		s.answers(s.Client, `query($id:ID!){deck(id:$id){deck{csv cards{values labels}}}}`, vars{"id": id},
			`{"deck":{"deck":{"csv":"My deck\r\nName,age\r\n,higher\r\nRex,4\r\nTom,–\r\nPip,2\r\n",
			"cards":[{"values":[4],"labels":["4"]},{"values":[null],"labels":["–"]},{"values":[2],"labels":["2"]}]}}}`)
	})
}

func TestASavedDeckIsItsOwnersButAnyoneWithItsLinkCanPlayIt(t *testing.T) {
	onEach(t, func(s *server) {
		ann, bo := s.guest("Ann"), s.guest("Bo")
		id := s.save(ann, vars{"text": pets, "name": "Pets"})
		byID := vars{"id": id}
		require.Contains(s, s.raw(ann, `{decks{id}}`, nil), id)
		require.NotContains(s, s.raw(bo, `{decks{id}}`, nil), id)
		s.answers(ann, `query($id:ID!){deck(id:$id){origin}}`, byID, `{"deck":{"origin":"MINE"}}`)
		s.answers(bo, `query($id:ID!){deck(id:$id){origin}}`, byID, `{"deck":{"origin":"SHARED"}}`)
		g := s.ok(bo.Create(s.Context(), vars{"kind": "TOP_TRUMPS", "seats": 2, "deckId": id}))

		const remove = `mutation($id:ID!){removeDeck(id:$id)}`
		s.refuses(bo, remove, byID, game.Forbidden, "only your own")
		s.refuses(ann, remove, vars{"id": "pocket-dragons"}, game.Forbidden, "only your own")
		require.NoError(s, ann.Do(s.Context(), remove, byID, nil))
		s.answers(bo, `query($id:ID!){deck(id:$id){origin}}`, byID, `{"deck":null}`)

		s.ok(bo.Fill(s.Context(), g.ID, "HARD"))
		require.Contains(s, s.ok(bo.PlayOut(s.Context(), g.ID)).Record, `"name":"Rex"`, "the game keeps its own copy")
	})
}

func TestAGuestKeepsALimitedNumberOfDecks(t *testing.T) {
	onEach(t, func(s *server) {
		ann := s.guest("Ann")
		for range shelf.MaxDecks {
			s.save(ann, vars{"text": pets})
		}
		s.refuses(ann, saveDeck, vars{"source": vars{"text": pets}}, game.BadInput, "remove one first")
		s.save(s.guest("Bo"), vars{"text": pets})
	})
}

func TestSavingOrRemovingADeckIsSafeToSendTwice(t *testing.T) {
	onEach(t, func(s *server) {
		ann := s.guest("Ann")
		save := func(owner apitest.Client, key string) string {
			var saved struct{ ID string }
			require.NoError(s, owner.Do(s.Context(), `mutation($text:String,$key:String){saveDeck(source:{text:$text},key:$key){id}}`, vars{"text": pets, "key": key}, &saved))
			return saved.ID
		}
		id := save(ann, "first")
		require.Equal(s, id, save(ann, "first"))
		require.NotEqual(s, id, save(s.guest("Bo"), "first"))
		for i := range shelf.MaxDecks - 1 {
			require.NotEqual(s, id, save(ann, fmt.Sprint(i)))
		}
		require.Equal(s, id, save(ann, "first"), "even with a full shelf")

		for range 2 {
			s.answers(ann, `mutation($id:ID!){removeDeck(id:$id)}`, vars{"id": id}, `{"removeDeck":"`+id+`"}`)
		}
	})
}

func TestASavedDeckShowsWhatIsSelectedFromItsOutlineOrItsCards(t *testing.T) {
	onEach(t, func(s *server) {
		ann := s.guest("Ann")
		s.answers(ann, `mutation($text:String){saveDeck(source:{text:$text}){deck{cards{name}}}}`, vars{"text": pets},
			`{"saveDeck":{"deck":{"cards":[{"name":"Rex"},{"name":"Tom"},{"name":"Pip"}]}}}`)
		for selected, shown := range map[string]string{
			"cardCount categories{name suffix}": `"cardCount":3,"categories":[{"name":"weight","suffix":"kg"},{"name":"age","suffix":""}]`,
			"categories{min}":                   `"categories":[{"min":1},{"min":2}]`,
			"categories{top:max}":               `"categories":[{"top":30},{"top":4}]`,
			"csv":                               `Rex,30 kg,4`,
		} {
			require.Contains(s, s.raw(ann, `{decks{...F}} fragment F on SavedDeck{deck{`+selected+`}}`, nil), shown)
		}
	})
}

func TestAPreviewShowsItsGridAndAsksAndTakesTheAnswer(t *testing.T) {
	s := startOnSQLite(t)
	const preview = `query($source:DeckSource!){previewDeck(source:$source){grid headerRow cardRows decimalMark columns{role}
		problems{rowIndex columnIndex choices{decimalMark}} draft{cardCount} deck{grid}}}`
	const grid = `"[[\"Planet\",\"Width\",\"Fact\"],[\"Mercury\",\"4,879\",\"small\"],[\"Venus\",\"12,104\",\"hot\"]]"`
	const shared = `{"previewDeck":{"grid":` + grid + `,"headerRow":0,"cardRows":[1,2],"draft":{"cardCount":2},`
	s.answers(s.Client, preview, vars{"source": vars{"text": "Planet\tWidth\tFact\nMercury\t4,879\tsmall\nVenus\t12,104\thot"}},
		shared+`"decimalMark":null,"columns":[{"role":"NAME"},{"role":"CATEGORY"},{"role":"LEFT_OUT"}],"deck":null,
		"problems":[{"rowIndex":1,"columnIndex":1,"choices":[{"decimalMark":"POINT"},{"decimalMark":"COMMA"}]}]}}`)

	cells, err := strconv.Unquote(grid)
	require.NoError(t, err)
	answered := vars{"grid": cells, "decimalMark": "POINT", "columns": []vars{{"index": 1, "lowerWins": true}, {"index": 2, "role": "TEXT"}}}
	saved := strconv.Quote(`[["Name","Width","Card text"],["","lower",""],["Mercury","4,879","small"],["Venus","12,104","hot"]]`)
	s.answers(s.Client, preview, vars{"source": answered},
		shared+`"decimalMark":"POINT","columns":[{"role":"NAME"},{"role":"CATEGORY"},{"role":"TEXT"}],"problems":[],"deck":{"grid":`+saved+`}}}`)
	s.answers(s.Client, `query($id:ID!){deck(id:$id){deck{grid}}}`, vars{"id": s.save(s.guest("Ann"), answered)}, `{"deck":{"deck":{"grid":`+saved+`}}}`)
}

func TestTheLargestGridFitsOneRequest(t *testing.T) {
	s := startOnSQLite(t)
	grid := deckfile.Grid(deckfile.Read("", []byte(apitest.BigDeck(0))).Deck)
	answer := s.raw(s.Client, `query($grid:String){previewDeck(source:{grid:$grid,decimalMark:POINT}){grid deck{cardCount cards{name labels strengths}}}}`, vars{"grid": grid})
	require.Contains(t, answer, `"cardCount":1000`)
}
