package audit_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"cardroom/domain/eights"
	"cardroom/domain/eights/eightstest"
	"cardroom/domain/game"
	"cardroom/domain/game/audit"
	"cardroom/domain/game/gametest"
	"cardroom/domain/trumps"
	"cardroom/domain/trumps/trumpstest"
)

var engines = game.Engines{eights.Engine(nil), trumps.Engine(nil)}

// A tree is a record as a text editor sees it.
type tree = map[string]any

func finished(t *testing.T, kind game.Kind, setup game.Setup) game.Record {
	t.Helper()
	players := gametest.Names[:3]
	shuffle := game.Shuffle{Seed: "5eed", Entropy: []string{"Ann's", "", "Cat's"}}
	match, err := game.Record{Game: kind, Players: players, Setup: setup, Shuffle: shuffle}.Begin(engines)
	if err != nil {
		t.Fatal(err)
	}
	return gametest.Finish(t, match, gametest.AnyMove(1)).Record(players)
}

func bothGames(t *testing.T) []game.Record {
	return []game.Record{
		finished(t, eights.Kind, game.Setup{Options: []byte(`{"targetScore": 70}`)}),
		finished(t, eights.Kind, game.Setup{Options: []byte(`{"targetScore": 1, "handSize": 3, "shortPack": true, "debtRank": "", "drawLimit": 1, "reshuffle": true}`)}),
		finished(t, trumps.Kind, trumpstest.Deck(`"roundLimit": 30`, 12, 2, 9)),
	}
}

func checkEdited(t *testing.T, record game.Record, edit func(tree)) error {
	t.Helper()
	var root tree
	if err := json.Unmarshal(game.JSON(record), &root); err != nil {
		t.Fatal(err)
	}
	edit(root)
	edited, err := game.ReadRecord(game.JSON(root))
	if err == nil {
		_, err = audit.Check(engines, edited, audit.Memory{})
	}
	return err
}

func says(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestAnHonestRecordPasses(t *testing.T) {
	for _, record := range bothGames(t) {
		pass, err := audit.Check(engines, record, audit.Memory{Commitment: " " + strings.ToUpper(record.Commitment), Entropy: "Cat's"})
		if err != nil || pass.Deals == 0 || pass.Moves != len(record.Moves) || !slices.Equal(pass.Contributors, []string{"Ann", "Cat"}) {
			t.Errorf("got %+v, %v", pass, err)
		}
		if err := checkEdited(t, record, func(root tree) { root["note"] = "saved again, with its keys in another order" }); err != nil {
			t.Error(err)
		}
	}
}

// alter changes the nth text, number or truth value under a node, and counts n down.
func alter(node any, n *int) any {
	switch node := node.(type) {
	case tree:
		for _, key := range slices.Sorted(maps.Keys(node)) {
			node[key] = alter(node[key], n)
		}
		return node
	case []any:
		for i := range node {
			node[i] = alter(node[i], n)
		}
		return node
	}
	if *n--; *n != -1 {
		return node
	}
	switch node := node.(type) {
	case bool:
		return !node
	case float64:
		return node + 1
	default:
		return node.(string) + "0"
	}
}

func TestAChangeToAnyValueButANameIsCaught(t *testing.T) {
	for _, record := range bothGames(t) {
		for _, key := range []string{"seed", "commitment", "entropy", "options", "deck", "deals", "moves"} {
			for nth := 0; key != "deck" || record.Deck != nil; nth++ {
				left := nth
				err := checkEdited(t, record, func(root tree) { root[key] = alter(root[key], &left) })
				if left >= 0 {
					break
				}
				if err == nil {
					t.Errorf("%s: value %d of %q can be changed", record.Game, nth, key)
				}
			}
		}
	}
}

func TestTwoCardsSwappedThatNobodyDrewAreCaught(t *testing.T) {
	match, err := game.Record{Game: eights.Kind, Players: gametest.Names[:2], Shuffle: game.Shuffle{Seed: "5eed"}}.Begin(engines)
	if err != nil {
		t.Fatal(err)
	}
	record := gametest.Finish(t, match, func(sight game.Sight) string { return sight.LegalMoves[0] }).Record(gametest.Names[:2])
	var want string
	err = checkEdited(t, record, func(root tree) {
		stock := root["deals"].([]any)[1].(tree)["stock"].([]any)
		stock[39], stock[40] = stock[40], stock[39]
		want = fmt.Sprintf("stock[39] is %s, not %s", stock[39], stock[40])
		record.Deals = game.JSON(root["deals"])
	})
	says(t, err, "deal 2 is not the one that the seed and entropy give")
	says(t, err, want)
	if _, err := record.Final(engines); err != nil {
		t.Errorf("the cards were drawn after all: %v", err)
	}
}

func TestWhatDiffersIsNamed(t *testing.T) {
	list := func(root tree, key string) []any { return root[key].([]any) }
	for want, edit := range map[string]func(tree){
		"the seed, the options or the deck are not those": func(root tree) { root["seed"] = "other" },
		"not those of the record's commitment":            func(root tree) { delete(root, "commitment") },
		"the record has no seed":                          func(root tree) { delete(root, "seed") },
		"deal 1 is not the one":                           func(root tree) { delete(root, "entropy") },
		"entropy for 4 seats, but 3 players":              func(root tree) { root["entropy"] = append(list(root, "entropy"), "x") },
		"the record lists 0 deals":                        func(root tree) { delete(root, "deals") },
		"moves are missing":                               func(root tree) { root["moves"] = list(root, "moves")[:len(list(root, "moves"))-1] },
		"the game is over":                                func(root tree) { root["moves"] = append(list(root, "moves"), list(root, "moves")[0]) },
		`move 3 ("pass")`:                                 func(root tree) { list(root, "moves")[2] = "pass" },
	} {
		for _, record := range bothGames(t) {
			says(t, checkEdited(t, record, edit), want)
		}
	}
}

func TestADealMoreOrFewerIsCaught(t *testing.T) {
	record := bothGames(t)[0]
	says(t, checkEdited(t, record, func(root tree) { root["deals"] = root["deals"].([]any)[:1] }), "the record lists 1 deal, but")
	says(t, checkEdited(t, record, func(root tree) { root["deals"] = append(root["deals"].([]any), root["deals"].([]any)[0]) }), "the record lists")
}

func TestARecordMustAgreeWithWhatThePlayerSawAndSent(t *testing.T) {
	record := bothGames(t)[0]
	_, err := audit.Check(engines, record, audit.Memory{Commitment: strings.Repeat("0", 64)})
	says(t, err, "not the one that you saw")
	_, err = audit.Check(engines, record, audit.Memory{Entropy: "Bob's"})
	says(t, err, "the entropy that you sent is not in the record")
}

func TestARiggedGameIsReportedAsRiggedEvenWithoutItsKey(t *testing.T) {
	for _, record := range []game.Record{
		finished(t, eights.Kind, eightstest.Deal(``, "3C | 9D | 4S / KC / 4D")),
		finished(t, trumps.Kind, trumpstest.Deal(``, "9,1 8,2 | 1,9 2,8 | 3,7 4,6")),
	} {
		says(t, checkEdited(t, record, func(tree) {}), "the game was rigged: its deals were chosen")
		says(t, checkEdited(t, record, func(root tree) { delete(root, "rigged") }), "the game was rigged or the record was changed")
	}
}
