package graph_test

import (
	"fmt"
	"testing"
)

func TestKeptJSONIsUsedOnlyForTheSameSelections(t *testing.T) {
	s := startOnSQLite(t)
	id, players := s.seat(quick, 2)
	for _, counts := range []bool{true, false, true} {
		seats := `[{"index":0},{"index":1}]`
		if counts {
			seats = `[{"index":0,"cardCount":2},{"index":1,"cardCount":2}]`
		}
		s.answers(players[0], `query($id:ID!,$counts:Boolean!){game(id:$id){seats{index cardCount@include(if:$counts)}}}`,
			vars{"id": id, "counts": counts}, fmt.Sprintf(`{"game":{"seats":%s}}`, seats))
	}
	// One fragment's field is merged with another in one place, and not in the next.
	for range 2 {
		s.answers(players[0], `query($id:ID!){a:game(id:$id){...F} b:game(id:$id){...F board{__typename}}} fragment F on Game{board{...on CrazyEightsBoard{top}}}`,
			vars{"id": id}, `{"a":{"board":{"top":"7C"}},"b":{"board":{"top":"7C","__typename":"CrazyEightsBoard"}}}`)
	}
}

func TestKeptJSONIsUsedOnlyForTheSameGameRevisionAndHand(t *testing.T) {
	s := startOnSQLite(t)
	const query = `query($id:ID!){game(id:$id){hand{...on CrazyEightsHand{cards}} board{...on CrazyEightsBoard{top}}}}`
	const answer = `{"game":{"hand":{"cards":[%s]},"board":{"top":%q}}}`
	for played, kept := range map[string]string{"3C": `"5C"`, "5C": `"3C"`} {
		id, players := s.seat(quick, 2)
		s.answers(players[0], query, vars{"id": id}, fmt.Sprintf(answer, `"3C","5C"`, "7C"))
		s.ok(players[0].Move(t.Context(), id, 0, played))
		s.answers(players[0], query, vars{"id": id}, fmt.Sprintf(answer, kept, played))
		s.answers(players[1], query, vars{"id": id}, fmt.Sprintf(answer, `"9H","4C"`, played))
	}
}
