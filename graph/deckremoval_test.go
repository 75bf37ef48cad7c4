package graph_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/domain/deck/shelf"
	"cardroom/domain/picture"
	"cardroom/graph/apitest"
)

// firstCard is that of a table's deck.
func (s *server) firstCard(id string) (card struct{ Name, Text, Picture string }) {
	var g struct {
		Rules struct {
			Deck struct {
				Cards []struct{ Name, Text, Picture string }
			}
		}
	}
	require.NoError(s, s.Do(s.Context(), `query($id:ID!){game(id:$id){rules{...on TopTrumpsRules{deck{cards{name text picture}}}}}}`, vars{"id": id}, &g))
	return g.Rules.Deck.Cards[0]
}

func (s *server) hasPicture(id string) bool {
	found, err := s.resolver.Album.Find(s.Context(), picture.ID(id))
	require.NoError(s, err)
	return found != nil
}

func withDeck(id string) vars { return vars{"kind": "TOP_TRUMPS", "seats": 2, "deckId": id} }

func TestARemovedPictureLeavesEveryCardAndARemovedDeckItsGamesTextAndPictures(t *testing.T) {
	onEach(t, func(s *server) {
		ann, bob := s.guest("Ann"), s.guest("Bob")
		rude, other := s.made(ann.AddNoise(s.Context())), s.made(ann.AddNoise(s.Context()))
		first := s.made(ann.SaveDeck(s.Context(), apitest.Illustrated("First", "words", rude)))
		second := s.made(ann.SaveDeck(s.Context(), apitest.Illustrated("Second", "words", other)))
		one, two := s.between(withDeck(first), ann, bob), s.between(withDeck(second), ann, bob)

		require.NoError(s, s.resolver.Eraser.Picture(s.Context(), picture.ID(rude)))
		require.EqualValues(s, struct{ Name, Text, Picture string }{"Ant", "words", ""}, s.firstCard(one))
		s.answers(ann, `query($id:ID!){deck(id:$id){deck{cards{picture}}}}`, vars{"id": first},
			`{"deck":{"deck":{"cards":[{"picture":null},{"picture":null},{"picture":null},{"picture":null}]}}}`)
		require.Equal(s, []bool{false, true}, []bool{s.hasPicture(rude), s.hasPicture(other)})

		for _, id := range []string{first, second, second} {
			require.NoError(s, s.resolver.Eraser.Deck(s.Context(), id))
			s.answers(ann, `query($id:ID!){deck(id:$id){id}}`, vars{"id": id}, `{"deck":null}`)
		}
		for _, id := range []string{one, two} {
			require.EqualValues(s, struct{ Name, Text, Picture string }{Name: "Ant"}, s.firstCard(id))
		}
		require.False(s, s.hasPicture(other))
	})
}

func TestADeletedPlayersDeckIsBareInATournamentWhoseGamesWerePruned(t *testing.T) {
	onEach(t, func(s *server) {
		c, maker := s.club("Ann", "Bob"), s.guest("Maker")
		deck := s.made(maker.SaveDeck(s.Context(), apitest.Illustrated("Hers", "private words", "")))
		c.organise("startTournament", fmt.Sprintf(`rounds:2,game:{kind:TOP_TRUMPS,seats:2,roundLimit:1,deckId:%q}`, deck))
		first := c.sit(c.members...)[0]
		s.ok(c.members[0].Leave(s.Context(), first))
		s.ok(c.members[1].PlayOut(s.Context(), first))
		s.prune(noon.Add(time.Minute), 1)
		_, err := s.store.SweepGameDecks(s.Context())
		require.NoError(s, err)

		s.deleteMe(maker)
		require.Zero(s, s.rows("rooms WHERE room LIKE '%private words%'")+s.rows("game_decks WHERE deck LIKE '%private words%'"))
		second := c.organise("startRound", "round:2").Tournament.Progress[0].ID
		require.EqualValues(s, struct{ Name, Text, Picture string }{Name: "Ant"}, s.firstCard(second))
	})
}

func TestARoomsRemovedDeckIsBareInTheGamesThatHadFewerOfItsCards(t *testing.T) {
	onEach(t, func(s *server) {
		c := s.club("Ann", "Bob")
		deck := c.pets()
		offer := func(name string) {
			c.organise("offerCard", fmt.Sprintf(`deckId:%q,card:{name:%q,values:[4],text:"rude"}`, deck, name))
		}
		offer("Cat")
		offer("Dog")
		id := c.open(withDeck(deck), c.members...)
		offer("Hen")
		require.NoError(s, s.resolver.Eraser.Deck(s.Context(), deck))
		require.EqualValues(s, struct{ Name, Text, Picture string }{Name: "Cat"}, s.firstCard(id))
	})
}

func TestDeletingACopyTakesNothingFromTheOriginal(t *testing.T) {
	onEach(t, func(s *server) {
		ann, bob, copier := s.guest("Ann"), s.guest("Bob"), s.guest("Copier")
		face := s.made(ann.AddNoise(s.Context()))
		file, builtIn := apitest.Illustrated("Ours", "words", face), shelf.BuiltInDecks()[0]
		own := s.made(ann.SaveDeck(s.Context(), file))
		tables := []string{s.between(withDeck(own), ann, bob), s.between(withDeck(builtIn.ID), ann, bob)}
		s.made(copier.SaveDeck(s.Context(), file))
		_, err := s.resolver.Shelf.Save(s.Context(), "", s.idOf(copier), builtIn.Deck)
		require.NoError(s, err)

		s.deleteMe(copier)
		require.Equal(s, face, s.firstCard(tables[0]).Picture)
		require.EqualValues(s, builtIn.Deck.Cards[0].Picture, s.firstCard(tables[1]).Picture)

		// A picture that stays for another's deck is theirs from then on.
		s.made(bob.SaveDeck(s.Context(), apitest.Illustrated("His", "words", face)))
		s.deleteMe(ann)
		require.True(s, s.hasPicture(face))
		s.deleteMe(bob)
		require.False(s, s.hasPicture(face))
	})
}
