package graph_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/graph/apitest"
)

func TestADeckIsSavedAgainUnderItsLinkAndNeverOverAnotherChange(t *testing.T) {
	onEach(t, func(s *server) {
		ann := s.guest("Ann")
		id := s.save(ann, vars{"text": "Name,Legs\nCat,4\nHen,2"})
		played, _, err := s.Seat(s.Context(), vars{"kind": "TOP_TRUMPS", "seats": 2, "deckId": id}, 2)
		require.NoError(s, err)
		change := func(as apitest.Client, revision int, text string) (int, error) {
			var saved struct{ Revision int }
			const query = `mutation($id:ID!,$revision:Int!,$text:String){changeDeck(id:$id,revision:$revision,source:{text:$text}){revision}}`
			err := as.Do(s.Context(), query, vars{"id": id, "revision": revision, "text": text}, &saved)
			return saved.Revision, err
		}
		const withAnt, withDog = "Name,Legs\nCat,4\nHen,2\nAnt,6", "Name,Legs\nCat,4\nDog,4"
		_, err = change(s.guest("Bo"), 1, withAnt)
		require.Equal(s, game.Forbidden, game.CodeOf(err))
		for range 2 {
			revision, err := change(ann, 1, withAnt)
			require.NoError(s, err)
			require.Equal(s, 2, revision)
		}
		_, err = change(ann, 1, withDog)
		require.Equal(s, game.StaleVersion, game.CodeOf(err))

		answer, err := s.Raw(s.Context(), `query($id:ID!,$game:ID!){deck(id:$id){revision deck{cardCount forecast{flaws{card}}}}
			game(id:$game){rules{...on TopTrumpsRules{deck{cardCount}}}}}`, vars{"id": id, "game": played.ID})
		require.NoError(s, err)
		require.JSONEq(s, `{"data":{"deck":{"revision":2,"deck":{"cardCount":3,"forecast":{"flaws":[{"card":null},{"card":2},{"card":null}]}}},
			"game":{"rules":{"deck":{"cardCount":2}}}}}`, string(answer))
	})
}
