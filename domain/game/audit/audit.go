// Package audit checks a finished game's record against its shuffle, as
// docs/shuffle.md describes.
package audit

import (
	"slices"
	"strings"

	"cardroom/domain/game"
)

// A Memory is what a player noted before the deal. Either part may be empty.
type Memory struct {
	Commitment string
	Entropy    string
}

// A Pass describes a record in which nothing differs.
type Pass struct {
	Deals, Moves int
	// Contributors gave the shuffle entropy.
	Contributors []string
}

// Check deals the game again from its seed and plays its moves. Its error says
// what differs, or that the game was rigged.
func Check(engines game.Engines, record game.Record, memory Memory) (Pass, error) {
	undealt := record
	undealt.Deals = nil
	match, err := undealt.Begin(engines)
	if err != nil {
		return Pass{}, err
	}
	if err := checkShuffle(record, match, memory); err != nil {
		return Pass{}, err
	}
	listed, err := listedDeals(engines, record)
	if err != nil {
		return Pass{}, differs("the deals are not ones that a shuffle gives, %s: %s", riggedOrChanged, err)
	}
	// A deal that differs comes first, since it makes honest moves look illegal.
	match, illegal := undealt.Final(engines)
	shuffled := splitDeals(match.Position.Deals())
	if err := compareDeals(listed, shuffled); err != nil {
		return Pass{}, err
	}
	switch {
	case illegal != nil:
		return Pass{}, game.Refusef(game.IllegalMove, "the moves do not fit the deals, so the record was changed: %s", illegal)
	case !match.Over():
		return Pass{}, differs("moves are missing: the game is not over after %s", game.Count(len(match.Moves), "move"))
	case len(listed) != len(shuffled):
		return Pass{}, differs("the record lists %s, but the game had %d", game.Count(len(listed), "deal"), len(shuffled))
	}
	return Pass{Deals: len(listed), Moves: len(match.Moves), Contributors: contributors(record)}, nil
}

const riggedOrChanged = "so the game was rigged or the record was changed"

func differs(format string, args ...any) error { return game.Refusef(game.BadInput, format, args...) }

func checkShuffle(record game.Record, match game.Match, memory Memory) error {
	commitment := match.Engine.Commit(record.Seed, match.Dealer.Rules())
	switch seen := strings.TrimSpace(memory.Commitment); {
	case record.Rigged:
		return differs("the game was rigged: its deals were chosen, not shuffled")
	case record.Seed == "":
		return differs("the record has no seed, so the game was rigged or the seed was taken out")
	case record.Commitment != commitment:
		return differs("the seed, the options or the deck are not those of the record's commitment: they give %s", commitment)
	case seen != "" && !strings.EqualFold(seen, commitment):
		return differs("the commitment is %s, which is not the one that you saw", commitment)
	case len(record.Entropy) > len(record.Players):
		return differs("the record has entropy for %d seats, but %d players", len(record.Entropy), len(record.Players))
	case memory.Entropy != "" && !slices.Contains(record.Entropy, memory.Entropy):
		return differs("the entropy that you sent is not in the record, so it took no part in the shuffle")
	}
	return nil
}

func contributors(record game.Record) (names []string) {
	for seat, entropy := range record.Entropy {
		if entropy != "" {
			names = append(names, record.Players[seat])
		}
	}
	return names
}
