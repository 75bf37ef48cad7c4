package game_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"cardroom/domain/game"
)

// positionKeys are those of `cardroom replay --json`, in order.
var positionKeys = map[game.Kind]string{
	crazyEights.Kind: "direction hands legalMoves over owed round scores stock suit top turn winners",
	topTrumps.Kind:   "communal draws hands legalMoves over rounds roundsWon turn winners",
}

func TestScenarios(t *testing.T) {
	paths, err := filepath.Glob("testdata/scenarios/*.json")
	if err != nil || len(paths) == 0 {
		t.Fatalf("there are no scenarios: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			record, expect := readScenario(t, path)
			match, err := record.Final(engines)
			if move, ok := expect["refusedMove"]; ok {
				if game.CodeOf(err) != game.IllegalMove || !strings.HasPrefix(err.Error(), fmt.Sprintf("move %v ", move)) {
					t.Fatalf("got %v, want move %v refused", err, move)
				}
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			got := finalPosition(t, match)
			if keys := strings.Join(slices.Sorted(maps.Keys(got)), " "); keys != positionKeys[record.Game] {
				t.Errorf("the keys are %s, want %s", keys, positionKeys[record.Game])
			}
			for key, want := range expect {
				if diff := cmp.Diff(want, got[key], textInAnyOrder); diff != "" {
					t.Errorf("%s (-want +got):\n%s", key, diff)
				}
			}
		})
	}
}

// textInAnyOrder sorts legal moves and Crazy Eights hands, and no list of numbers.
var textInAnyOrder = cmp.FilterValues(func(a, b []any) bool {
	return !slices.ContainsFunc(slices.Concat(a, b), func(item any) bool { _, text := item.(string); return !text })
}, cmpopts.SortSlices(func(a, b any) bool { return fmt.Sprint(a) < fmt.Sprint(b) }))

func readScenario(t *testing.T, path string) (game.Record, map[string]any) {
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var scenario struct{ Expect map[string]any }
	if err := json.Unmarshal(file, &scenario); err != nil || len(scenario.Expect) == 0 {
		t.Fatalf("the scenario expects nothing: %v", err)
	}
	record, err := game.ReadRecord(file)
	if err != nil {
		t.Fatal(err)
	}
	return record, scenario.Expect
}

func finalPosition(t *testing.T, match game.Match) (keys map[string]any) {
	position := match.Position
	shared := map[string]any{
		"over": match.Over(), "turn": position.Turn(),
		"winners": append([]game.Seat{}, position.Outcome().Winners...), "legalMoves": append([]string{}, position.LegalMoves()...),
	}
	if match.Over() {
		shared["turn"] = nil
	}
	for _, part := range []any{position.Open(), shared} {
		if err := json.Unmarshal(game.JSON(part), &keys); err != nil {
			t.Fatal(err)
		}
	}
	return keys
}
