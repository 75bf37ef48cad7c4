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
	asListed, err := record.Begin(engines)
	if err != nil {
		return Pass{}, differs("audit.impossible-deals", "reason", err)
	}
	// A deal that differs comes first, since it makes honest moves look illegal.
	match, illegal := undealt.Final(engines)
	// Both lists are in the engine's own spelling.
	listed, shuffled := decode(asListed.Dealer.Setup().Deals), decode(match.Position.Deals())
	for i := range min(len(listed), len(shuffled)) {
		if err := compare("", listed[i], shuffled[i], i == len(shuffled)-1 && !match.Over()); err != nil {
			return Pass{}, differs("audit.other-deal", "number", i+1, "reason", err)
		}
	}
	switch {
	case illegal != nil:
		return Pass{}, game.Refuse(game.IllegalMove, "audit.illegal-move", "reason", illegal)
	case !match.Over():
		return Pass{}, differs("audit.moves-missing", "count", len(match.Moves))
	case len(listed) != len(shuffled):
		return Pass{}, differs("audit.deal-count", "count", len(listed), "dealt", len(shuffled))
	}
	pass := Pass{Deals: len(listed), Moves: len(match.Moves)}
	for seat, entropy := range record.Entropy {
		if entropy != "" {
			pass.Contributors = append(pass.Contributors, record.Players[seat])
		}
	}
	return pass, nil
}

func differs(key string, values ...any) error { return game.Refuse(game.BadInput, key, values...) }

func checkShuffle(record game.Record, match game.Match, memory Memory) error {
	commitment := match.Engine.Commit(record.Seed, match.Dealer.Rules())
	switch seen := strings.TrimSpace(memory.Commitment); {
	case record.Rigged:
		return differs("audit.rigged")
	case record.Seed == "":
		return differs("audit.no-seed")
	case record.Commitment != commitment:
		return differs("audit.not-committed", "commitment", commitment)
	case seen != "" && !strings.EqualFold(seen, commitment):
		return differs("audit.other-commitment", "commitment", commitment)
	case len(record.Entropy) > len(record.Players):
		return differs("audit.extra-entropy", "count", len(record.Entropy), "players", len(record.Players))
	case memory.Entropy != "" && !slices.Contains(record.Entropy, memory.Entropy):
		return differs("audit.entropy-unused")
	}
	return nil
}
