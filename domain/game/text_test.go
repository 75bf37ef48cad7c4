package game_test

import (
	"slices"
	"strings"
	"testing"

	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
)

func TestTextIsTidiedAndMadeSafe(t *testing.T) {
	tidy, err := game.CleanName("  Zoe\u0308 \t Smith\n")
	if err != nil {
		t.Fatal(err)
	}
	long := strings.Repeat("é", game.MaxNameLength)
	for _, c := range [][2]string{
		{tidy, "Zoë Smith"},
		{game.Printable("a\x1b[2Jb\u202ec"), "a\ufffd[2Jb\ufffdc"},
		{game.Quote("a\nb").String(), `"a\nb"`},
		{game.Quote(`5" C:\n`).String(), `"5" C:\n"`},
		{game.Quote(long + "é").String(), `"` + long + `…"`},
		{game.FreeName("Ann", []string{"Ann", "Ann 2"}), "Ann 3"},
		{game.FreeName(long, []string{long}), strings.Repeat("é", game.MaxNameLength-2) + " 2"},
		{game.BotName([]string{"Bolt"}), "Cog"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestTheEndOfAGameIsToldToEachListener(t *testing.T) {
	for want, winners := range map[string][]game.Seat{
		"The game is over, and nobody wins.":     nil,
		"You win the game.":                      {0},
		"Bob wins the game.":                     {1},
		"The win is shared by you, Bob and Dan.": {0, 1, 3},
	} {
		if got := gametest.Story([]game.Fact{game.Public(game.Finished{Winners: winners})}, 0); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEqualMeritsShareAPlace(t *testing.T) {
	if got := game.Places([]int{5, 9, 5, 9, 1}); !slices.Equal(got, []int{3, 1, 3, 1, 5}) {
		t.Errorf("the places are %v", got)
	}
}

func TestOnlyAnIDThatCouldHaveBeenMadeIsWellFormed(t *testing.T) {
	id := game.NewID()
	if !id.WellFormed() || id == game.NewID() {
		t.Errorf("the new id is %s", id)
	}
	for _, bad := range []game.ID{"", id[1:], id + "a", id[:10] + "/" + id[11:]} {
		if bad.WellFormed() {
			t.Errorf("%q is well formed", bad)
		}
	}
}
