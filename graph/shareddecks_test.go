package graph_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/graph/apitest"
)

type sharedDeck struct {
	ID     string
	Offers []struct{ ID string }
}

func (c *club) sharedDeck() sharedDeck {
	var room struct{ SharedDeck sharedDeck }
	require.NoError(c, c.organiser.Do(c.Context(), `query($id:ID!){room(id:$id){sharedDeck{id offers{id}}}}`, vars{"id": c.id}, &room))
	return room.SharedDeck
}

func TestARoomsDeckHasTheCardsThatItsOrganiserSawAndApproved(t *testing.T) {
	onEach(t, func(s *server) {
		c := s.club("Ann", "Bo")
		ann, bo := c.members[0], c.members[1]
		c.organise("startSharedDeck", `name:"Pets",categories:[{name:"Weight",suffix:"kg"},{name:"Age",lowerWins:true}]`)
		id := c.sharedDeck().ID
		const offering = `offerCard(roomId:%q,deckId:%q,card:{name:%q,values:[4,null]},%s)`
		offer := func(as apitest.Client, name, more string) string {
			c.do(as, offering, c.id, id, name, more)
			offers := c.sharedDeck().Offers
			return offers[len(offers)-1].ID
		}
		cat := offer(ann, "Cat", `key:"1"`)
		require.Equal(s, cat, offer(ann, "Cat", `key:"1"`))
		c.refused(game.BadInput, ann, `offerCard(roomId:%q,deckId:%q,card:{name:"Short",values:[1]})`, c.id, id)
		c.shows(bo, `sharedDeck{offers{id}}`, `{"sharedDeck":{"offers":[]}}`)
		c.shows(ann, `sharedDeck{offers{maker mine approved card{values}}}`, `{"sharedDeck":{"offers":[{"maker":"Ann","mine":true,"approved":false,"card":{"values":[4,null]}}]}}`)

		rude := offer(ann, "Rude", fmt.Sprintf("replaces:%q", cat))
		c.refused(game.StaleVersion, c.organiser, `approveCard(roomId:%q,cardId:%q)`, c.id, cat)
		c.refused(game.Forbidden, ann, `approveCard(roomId:%q,cardId:%q)`, c.id, rude)
		c.refused(game.Forbidden, bo, `withdrawCard(roomId:%q,cardId:%q)`, c.id, rude)
		cat = offer(c.organiser, "Cat", fmt.Sprintf("replaces:%q", rude))
		c.refused(game.Forbidden, ann, offering, c.id, id, "Rude", fmt.Sprintf("replaces:%q", cat))
		hen := offer(bo, "Hen", "")
		c.shows(bo, `decks{id}`, `{"decks":[]}`)

		c.organise("approveCard", fmt.Sprintf("cardId:%q", hen))
		c.organise("withdrawCard", fmt.Sprintf("cardId:%q", hen))
		s.answers(bo, `query($id:ID!){deck(id:$id){id}}`, vars{"id": id}, `{"deck":null}`)
		c.organise("approveCard", fmt.Sprintf("cardId:%q", offer(bo, "Dog", "")))
		offer(bo, "Never approved", "")
		c.organise("endSharedDeck", fmt.Sprintf("deckId:%q", id))
		c.shows(bo, `sharedDeck{id} decks{origin deck{name cards{name}}}`,
			`{"sharedDeck":null,"decks":[{"origin":"SHARED","deck":{"name":"Pets","cards":[{"name":"Cat"},{"name":"Dog"}]}}]}`)
		s.answers(s.Client, `query($id:ID!){deck(id:$id){origin}}`, vars{"id": id}, `{"deck":{"origin":"SHARED"}}`)
		c.open(vars{"kind": "TOP_TRUMPS", "seats": 2, "deckId": id}, ann, bo)
	})
}

// pets starts a shared deck, of which the organiser makes some cards.
func (c *club) pets(cards ...string) (id string) {
	c.organise("startSharedDeck", `name:"Pets",categories:[{name:"Legs"}],key:"pets"`)
	id = c.sharedDeck().ID
	for _, name := range cards {
		c.organise("offerCard", fmt.Sprintf(`deckId:%q,card:{name:%q,values:[4]}`, id, name))
	}
	return id
}

func TestStartingAFinishedSharedDeckAgainLosesNoCards(t *testing.T) {
	c := startOnSQLite(t).club()
	c.organise("endSharedDeck", fmt.Sprintf("deckId:%q", c.pets("Cat", "Dog")))
	c.pets()
	c.shows(c.organiser, `sharedDeck{id} decks{deck{cardCount}}`, `{"sharedDeck":null,"decks":[{"deck":{"cardCount":2}}]}`)
}

func TestASharedDecksRevisionCountsTheChangesOfItsCards(t *testing.T) {
	onEach(t, func(s *server) {
		c := s.club("Ann")
		id := c.pets("Cat", "Dog")
		c.do(c.members[0], `offerCard(roomId:%q,deckId:%q,card:{name:"Hen",values:[2]})`, c.id, id)
		c.shows(c.organiser, `decks{revision}`, `{"decks":[{"revision":1}]}`)
		c.organise("approveCard", fmt.Sprintf("cardId:%q", c.sharedDeck().Offers[2].ID))
		c.shows(c.organiser, `decks{revision deck{cardCount}}`, `{"decks":[{"revision":2,"deck":{"cardCount":3}}]}`)
	})
}

func TestACardsValueMustBeANumber(t *testing.T) {
	c := startOnSQLite(t).club()
	const offer = `mutation($room:ID!,$deck:ID!,$value:Float){offerCard(roomId:$room,deckId:$deck,card:{name:"Odd",values:[$value]}){id}}`
	for _, value := range []string{"NaN", "Inf", "-Inf"} {
		c.refuses(c.organiser, offer, vars{"room": c.id, "deck": c.pets(), "value": value}, game.BadInput, "number")
	}
}

func TestAGivenPlaceBringsItsCards(t *testing.T) {
	c := startOnSQLite(t).club("Ann", "Ann again")
	c.do(c.members[0], `offerCard(roomId:%q,deckId:%q,card:{name:"Hen",values:[2]})`, c.id, c.pets())
	c.organise("givePlace", `memberId:"3",oldMemberId:"2"`)
	c.shows(c.members[1], `sharedDeck{offers{maker mine}}`, `{"sharedDeck":{"offers":[{"maker":"Ann","mine":true}]}}`)
}
