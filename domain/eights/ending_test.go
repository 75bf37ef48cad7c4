package eights_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"cardroom/domain/eights"
	"cardroom/domain/eights/eightstest"
	"cardroom/domain/game"
	"cardroom/domain/game/gametest"
)

func TestTheEndingIsTrueOfTheGame(t *testing.T) {
	for name, c := range map[string]struct {
		options                string
		deals                  []string
		moves                  string
		reason, story, exhibit string
	}{
		"one round has a winning card": {
			`"targetScore":1`, []string{"5H | KS 3C | 9D / 7H / 4D"}, "5H",
			"The lowest score wins: 0 points to 9.", "Winning card: Ann went out with the 5H.", "[5H]",
		},
		"a blocked round has none, and its win may be shared": {
			`"targetScore":1`, []string{"4S | 4C | KS QC / 7H / "}, "",
			"The lowest score wins, and it is a tie at 4 points.", "Costliest hand: Cat was left holding 20 points in round 1.", "[KS QC]",
		},
		"a lead from the first round on has no turning point": {
			`"targetScore":25`, []string{"5H | KS QS / 7H / 4D", "6H | 9S / 7H / "}, "5H 6H",
			"The lowest score wins: 0 points to 29.", "Costliest hand: You were left holding 20 points in round 1.", "[QS KS]",
		},
		"of two changes of lead, the last is the turning point": {
			`"targetScore":50`, []string{"5H | 3S / 7H / 4D", "9S | 5H / 7H / 4D", "5H | KS JS / 7H / 4D", "5H | KS QS JS / 7H / "}, "5H 5H 5H 5H",
			"The lowest score wins: 9 points to 53.", "Turning point: Ann took the lead for good in round 3, which cost you 20 points.", "[JS KS]",
		},
		"points follow the house rules": {
			`"targetScore":60,"wildRank":"J"`, []string{"5H | JS 8C / 7H / 4D", "6H | 9S / 7H / "}, "5H 6H",
			"The lowest score wins: 0 points to 67.", "Costliest hand: You were left holding 58 points in round 1.", "[JS 8C]",
		},
		"to draw level is not to lead": {
			`"targetScore":15`, []string{"5H | 9S / 7H / 4D", "9S | 5H / 7H / 4D", "5H | KS / 7H / 4D"}, "5H 5H 5H",
			"The lowest score wins: 9 points to 19.", "Turning point: Ann took the lead for good in round 3, which cost you 10 points.", "[KS]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			var setup game.Setup
			var deals []json.RawMessage
			for _, deal := range c.deals {
				setup = eightstest.Deal(c.options, deal)
				deals = append(deals, setup.Deals[1:len(setup.Deals)-1])
			}
			setup.Deals = game.JSON(deals)
			match := gametest.Begin(t, eights.Engine(nil), setup, 0, 1)
			for move := range strings.FieldsSeq(c.moves) {
				require.Nil(t, match.Ending())
				match = gametest.Play(t, match, move)
			}
			ending := match.Ending()
			require.NotNil(t, ending)
			assert.Equal(t, c.reason, ending.Reason.String())
			assert.Equal(t, c.story, fmt.Sprint(ending.Highlight.Title, ": ", game.VoiceOf(1, gametest.Names).Word(ending.Highlight.Story)))
			assert.Equal(t, c.exhibit, fmt.Sprint(ending.Highlight.Exhibit.(eights.Exhibit).Cards))
		})
	}
}
