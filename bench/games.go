package main

import (
	"cardroom/domain/game"
	"cardroom/graph/apitest"
)

// These are all that the scenarios know of the games.
const (
	// watch is what a party's sockets follow.
	watch = `subscription($id:ID!){gameUpdated(id:$id){game{version turn mySeat legalMoves{notation} seats{name cardCount score}
		hand{...on CrazyEightsHand{cards}} board{...on CrazyEightsBoard{top suit direction owed stockCount}}}}}`

	plainKind, deckKind = "CRAZY_EIGHTS", "TOP_TRUMPS"

	// shortGame is a tournament's, as GraphQL writes it.
	shortGame = `{kind:CRAZY_EIGHTS,seats:4,targetScore:1,handSize:3}`
)

// forTheApp has the server's parties follow their games as the web app does.
func (s server) forTheApp() server {
	s.watch = apitest.AppDocument("crazy-eights")
	return s
}

// endless is a game for four that outlasts any round of a scenario.
var endless = apitest.Vars{"kind": plainKind, "seats": 4, "targetScore": 10_000, "botsPause": false}

// onDeck is a game of at most so many rounds. Without a deck, it has the server's default.
func onDeck(deck any, rounds int) apitest.Vars {
	return apitest.Vars{"kind": deckKind, "deckId": deck, "roundLimit": rounds, "botsPause": false}
}

// hostOut is a game of 10,000 rounds on a big deck, in which the first round takes the host's one card.
func hostOut(deck string) apitest.Vars {
	hands := [][]int{{0}, nil, nil, nil, nil}
	for card := 1; card < 1000; card++ {
		hands[1+card%4] = append(hands[1+card%4], card)
	}
	input := onDeck(deck, 10_000)
	input["rig"] = string(game.JSON(apitest.Vars{"deals": []apitest.Vars{{"hands": hands, "leader": 1}}}))
	return input
}
