package trumps_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
	"cardroom/domain/trumps"
	"cardroom/domain/trumps/trumpstest"
	"cardroom/domain/words"
)

func TestTheEndingIsTrueOfTheGame(t *testing.T) {
	for name, c := range map[string]struct {
		options, deal     string
		rounds            int
		reason, highlight string
	}{
		"the last with cards, whose first card came round again": {
			``, "9,1 | 1,1 2,1", 2,
			"The last player with cards wins, after 2 rounds.", "Best card: A won 2 rounds for Ann. [A Speed 9]",
		},
		"the last with cards, at the round limit": {
			`"roundLimit":1`, "1,1 | 9,1", 1,
			"The last player with cards wins, after 1 round.", "Best card: B won round 1 for you. [B Speed 9]",
		},
		"a shared win has no turning point": {
			`"roundLimit":4`, "1,1 2,1 8,1 9,1 | 5,1 6,1 3,1 4,1", 4,
			"Most cards after 4 rounds wins, and it is a tie at 4.", "Best card: D won round 4 for Ann. [D Speed 9]",
		},
		"a comeback from 3 cards against 5": {
			`"roundLimit":4`, "1,1 7,1 8,1 9,1 | 5,1 2,1 3,1 4,1", 4,
			"Most cards after 4 rounds wins: 6 to 2.", "Turning point: Once 2 cards behind, Ann took the lead for good in round 3 with C. [C Speed 8]",
		},
		"less than a quarter of the cards behind is no comeback": {
			`"roundLimit":3`, "1,1 7,1 8,1 9,1 0,0 | 5,1 2,1 3,1 4,1 0,0", 3,
			"Most cards after 3 rounds wins: 6 to 4.", "Best card: C won round 3 for Ann. [C Speed 8]",
		},
		"turns each": {
			`"turnsEach":1`, "9,1 8,1 0,0 | 1,1 2,1 0,0", 2,
			"Most cards after 1 turn each wins: 5 to 1.", "Best card: B won round 2 for Ann. [B Speed 8]",
		},
		"turns each, with a tie": {
			`"turnsEach":1`, "9,1 2,1 | 1,1 8,1", 2,
			"Most cards after 1 turn each wins, and it is a tie at 2.", "Best card: D won round 2 for you. [D Speed 8]",
		},
		"a winner who won no round": {
			`"roundLimit":1`, "1,1 0,0 0,0 0,0 | 9,1", 1,
			"Most cards after 1 round wins: 3 to 2.", "Best card: E won round 1 for you. [E Speed 9]",
		},
		"nothing but a draw": {``, "5,1 | 5,2", 1, "The last round was a draw, which left nobody a card.", ""},
	} {
		t.Run(name, func(t *testing.T) {
			match := after(t, c.options, c.deal, strings.Repeat("Speed ", c.rounds-1))
			require.Nil(t, match.Ending())
			ending := gametest.Play(t, match, "Speed").Ending()
			require.NotNil(t, ending)
			highlight := ""
			if h := ending.Highlight; h != nil {
				won := h.Exhibit.(trumps.Exhibit)
				highlight = fmt.Sprintf("%s: %s [%s %s %s]", h.Title, game.VoiceOf(1, gametest.Names).Word(h.Story), won.Card.Name, won.Category, won.Value.In(words.English))
			}
			assert.Equal(t, c.reason, ending.Reason.String())
			assert.Equal(t, c.highlight, highlight)
		})
	}
}

func BenchmarkTheEndingOfTenThousandRounds(b *testing.B) {
	match := gametest.Begin(b, engine, trumpstest.Deck(`"roundLimit":10000`, 200, 5, 100), 4, 1)
	match = gametest.Prolong(b, match, 10_000)
	require.Len(b, match.Moves, 10_000)
	for b.Loop() {
		match.Ending()
	}
}
