package game_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"cardroom/cli/program"
	"cardroom/domain/arena"
	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
)

func TestCardsThatASeatCannotSeeChangeNeitherItsSightNorItsBotsNorAProgramsLine(t *testing.T) {
	compared := map[game.Kind]int{}
	eachTable(t, func(t *testing.T, s subject, setup game.Setup, seats int) {
		random := gametest.Random(seats)
		course := slices.Collect(gametest.Course(t, gametest.Begin(t, s.engine, setup, seats, 2), gametest.AnyMove(2)))
		// A game may have shown all its cards after a few moves, so some moments are early.
		for _, within := range []int{2, 6, 30, len(course)} {
			sofar := course[:1+random.IntN(min(within, len(course)-1))]
			match := sofar[len(sofar)-1]
			for _, seat := range []game.Seat{match.Position.Turn(), game.Seat(random.IntN(seats)), game.NoSeat} {
				if twin, ok := permuteUnseen(match, s.shown(sofar, seat), random); ok {
					checkSameSight(t, match, twin, seat)
					compared[s.engine.Kind]++
				}
			}
		}
	})
	for _, engine := range engines {
		if compared[engine.Kind] < 50 {
			t.Errorf("only %d positions of %s had cards to permute", compared[engine.Kind], engine.Kind.Title().String())
		}
	}
}

// permuteUnseen swaps pairs of the last deal's cards that were not shown.
func permuteUnseen(match game.Match, shown []string, random *rand.Rand) (twin game.Match, ok bool) {
	deals := dealsOf[map[string]any](match)
	last := deals[len(deals)-1]
	var places []*any
	for _, key := range slices.Sorted(maps.Keys(last)) {
		places = append(places, cardsIn(last[key])...)
	}
	return permute(match, deals, places, shown, random)
}

// permute swaps pairs of cards at places in the deals. It undoes a swap that would
// change the game's public course, as one does that makes a drawn card fit.
func permute(match game.Match, deals []map[string]any, places []*any, shown []string, random *rand.Rand) (twin game.Match, ok bool) {
	unseen := slices.DeleteFunc(places, func(card *any) bool { return slices.Contains(shown, fmt.Sprint(*card)) })
	record := match.Record(gametest.Names[:len(match.Position.Standings())])
	for i := 1; i < len(unseen); i++ {
		a, b := unseen[i], unseen[random.IntN(i)]
		*a, *b = *b, *a
		record.Deals = game.JSON(deals)
		if other, err := record.Final(engines); err == nil && sameCourse(match, other) {
			twin, ok = other, true
		} else {
			*a, *b = *b, *a
		}
	}
	return twin, ok
}

// cardsIn finds the places of the cards in a part of a deal that is a pile, or a list of piles.
func cardsIn(part any) (places []*any) {
	list, _ := part.([]any)
	for i, item := range list {
		if _, isPile := item.([]any); isPile {
			places = append(places, cardsIn(item)...)
		} else {
			places = append(places, &list[i])
		}
	}
	return places
}

func sameCourse(a, b game.Match) bool {
	return slices.Equal(a.Moves, b.Moves) && a.Position.Turn() == b.Position.Turn() &&
		a.Position.MidTurn() == b.Position.MidTurn() && a.Position.Outcome().Rounds == b.Position.Outcome().Rounds
}

func checkSameSight(t *testing.T, match, twin game.Match, seat game.Seat) {
	t.Helper()
	one, other := match.Sight(seat), twin.Sight(seat)
	if !reflect.DeepEqual(one.View, other.View) || !reflect.DeepEqual(one.Rules, other.Rules) {
		t.Fatalf("seat %d sees %+v in one world and %+v in the other", seat, one.View, other.View)
	}
	if !reflect.DeepEqual(slices.Collect(one.Past), slices.Collect(other.Past)) {
		t.Fatalf("seat %d is told\n%s\nand\n%s", seat, gametest.Story(match.Facts, seat), gametest.Story(twin.Facts, seat))
	}
	if seat != game.NoSeat {
		require.Equal(t, lineFor(t, match, seat), lineFor(t, twin, seat))
	}
	if seat != match.Position.Turn() {
		return
	}
	for _, level := range game.Levels {
		bot := match.Engine.Bot
		if a, b := bot.Choose(level, one, gametest.Random(7)), bot.Choose(level, other, gametest.Random(7)); a != b {
			t.Fatalf("the %s bot plays %s in one world and %s in the other", level, a, b)
		}
	}
}

// lineFor has the rules and every event, as if the seat had been told nothing yet.
func lineFor(t *testing.T, match game.Match, seat game.Seat) string {
	scribe, err := program.NewScribe(match.Engine.Kind)
	require.NoError(t, err)
	line, err := scribe.Line(t.Context(), arena.NewsOf(match, gametest.Names, seat, 0))
	require.NoError(t, err)
	require.Len(t, line.Events, len(match.Facts))
	text, err := line.Text()
	require.NoError(t, err)
	return string(text)
}
