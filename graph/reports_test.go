package graph_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/domain/report"
	"cardroom/graph/apitest"
)

func reporting(arguments string, values ...any) string {
	return "mutation{report(what:" + fmt.Sprintf(arguments, values...) + ")}"
}

func (s *server) reporters() map[report.Kind]int {
	cases, err := s.store.Cases(s.Context())
	require.NoError(s, err)
	counts := map[report.Kind]int{}
	for _, c := range cases {
		require.Zero(s, counts[c.Kind])
		counts[c.Kind] = c.Reporters
	}
	return counts
}

func TestAPlayerReportsWhatTheyCanSeeAndItCountsOnce(t *testing.T) {
	onEach(t, func(s *server) {
		c := s.club("Ann", "Rude")
		ann, rude, outsider := c.members[0], c.members[1], s.guest("Outsider")
		id, plain := c.open(vars{"kind": "TOP_TRUMPS", "seats": 3}, ann, rude), c.open(quick, ann)
		var at struct {
			Revision int
			Seats    []struct{ Speaker string }
		}
		require.NoError(s, rude.Do(s.Context(), `mutation($id:ID!){sendMessage(gameId:$id,message:"boo"){revision seats{speaker}}}`, vars{"id": id}, &at))
		var deck struct{ ID string }
		require.NoError(s, rude.Do(s.Context(), `mutation{saveDeck(source:{text:"Name,Legs\nCat,4\nHen,2"}){id}}`, nil, &deck))
		// Someone who has spoken and left can still be reported.
		s.ok(rude.Leave(s.Context(), id))

		for _, by := range []apitest.Client{ann, ann, c.organiser} {
			for _, mutation := range []string{
				reporting("NAME,gameId:%q,speaker:%q", id, at.Seats[1].Speaker), reporting("MESSAGE,gameId:%q,revision:%d", id, at.Revision),
				reporting(`NAME,roomId:%q,memberId:"3"`, c.id), reporting("NAME,roomId:%q", c.id),
				reporting("DECK,deckId:%q", deck.ID), reporting("DECK,gameId:%q", id),
			} {
				s.answers(by, mutation, nil, `{"report":true}`)
			}
		}
		s.refuses(outsider, reporting(`NAME,roomId:%q,memberId:"3"`, c.id), nil, game.NotFound, "room")
		s.refuses(outsider, reporting("NAME,roomId:%q", c.id), nil, game.NotFound, "room")
		s.refuses(s.Client, reporting("DECK,deckId:%q", deck.ID), nil, game.Unauthenticated, "token")
		s.refuses(ann, reporting("MESSAGE,gameId:%q,revision:1", id), nil, game.NotFound, "no longer there")
		s.refuses(ann, reporting(`NAME,gameId:%q,speaker:""`, id), nil, game.NotFound, "no longer there")
		s.refuses(ann, reporting("DECK,gameId:%q", plain), nil, game.NotFound, "no longer there")
		s.refuses(ann, reporting("DECK,deckId:%q", s.resolver.Shelf.DefaultID()), nil, game.BadInput, "comes with the server")
		s.refuses(ann, reporting("MESSAGE,gameId:%q", id), nil, game.BadInput, "gameId and revision")
		require.Equal(s, map[report.Kind]int{
			report.NameAtTable: 2, report.Message: 2, report.NameInRoom: 2, report.RoomName: 2, report.SavedDeck: 2, report.DeckAtTable: 2,
		}, s.reporters())

		for _, leaver := range []apitest.Client{rude, ann} {
			s.answers(leaver, `mutation{deleteMe}`, nil, `{"deleteMe":true}`)
		}
		require.Equal(s, map[report.Kind]int{report.RoomName: 1, report.SavedDeck: 1, report.DeckAtTable: 1}, s.reporters())
	})
}

func TestReportsAreLimitedForEachGuest(t *testing.T) {
	c := startOnSQLite(t, limited).club("Ann")
	mutation := reporting("NAME,roomId:%q", c.id)
	for range 20 {
		c.answers(c.members[0], mutation, nil, `{"report":true}`)
	}
	c.refuses(c.members[0], mutation, nil, game.RateLimited, "too many reports")
	c.answers(c.organiser, mutation, nil, `{"report":true}`)
}
