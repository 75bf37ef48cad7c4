// Package trumps is Top Trumps, as docs/rules.md tells it.
package trumps

import (
	"embed"
	"encoding/binary"
	"encoding/hex"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// Kind is the game's name in records.
const Kind game.Kind = "top-trumps"

//go:embed */*.yaml
var catalogue embed.FS

func init() { words.Add(catalogue) }

var options = game.OptionsOf[Rules](Kind)

// Engine is Top Trumps, with a bot to play it.
func Engine(bot game.Bot) game.Engine {
	return game.Engine{
		Kind: Kind, Options: options,
		Presets: []game.Preset{
			{Key: "classic", Options: `{}`},
			{Key: "winner-chooses", Options: `{"winnerChooses":true}`},
			{Key: "take-turns", Options: `{"turnsEach":5}`},
			{Key: "quick", Options: `{"roundLimit":20}`},
		},
		Summarise: summarise, Explain: explain, OutgrowsFormat1: outgrowsFormat1,
		MinSeats: 2, MaxSeats: MaxSeats, DefaultSeats: 5, NeedsDeck: true,
		// One move turns up a card for every player.
		Pace: 3.5, Lasts: lasts, Prepare: prepare, Bot: bot,
	}
}

// Rules are the game's options and its deck.
type Rules struct {
	WinnerChooses bool       `json:"winnerChooses" default:"false" format:"1"`
	RoundLimit    int        `json:"roundLimit" default:"2000" range:"1 10000" suggest:"20 50 2000" format:"1"`
	TurnsEach     int        `json:"turnsEach" default:"0" range:"0 100" suggest:"0 3 5 10" excludes:"winnerChooses"`
	Deck          *deck.Deck `json:"-"`
}

func (t Rules) takesTurns() bool { return t.TurnsEach > 0 }

func outgrowsFormat1(rules game.Rules, seats int) bool {
	const mostSeats = 5
	return seats > mostSeats || rules.(Rules).Deck.LacksValues()
}

func (t Rules) DeckOutline() (words.Text, int) { return t.Deck.Title(), len(t.Deck.Cards) }

func (t Rules) DeckFields() []string {
	fields := []string{t.Deck.Name, strconv.Itoa(len(t.Deck.Categories)), strconv.Itoa(len(t.Deck.Cards))}
	fields = slices.Grow(fields, 4*len(t.Deck.Categories)+t.Deck.Size())
	for _, c := range t.Deck.Categories {
		fields = append(fields, c.Name, strconv.FormatBool(c.LowerWins), c.Prefix, c.Suffix)
	}
	for _, card := range t.Deck.Cards {
		fields = append(fields, card.Name)
		for _, value := range card.Values {
			fields = append(fields, valueField(value))
		}
	}
	return fields
}

func valueField(value deck.Value) string {
	if value == nil {
		return "null"
	}
	// Languages print numbers differently but agree on their bits. Adding 0 turns -0 into 0.
	return hex.EncodeToString(binary.BigEndian.AppendUint64(make([]byte, 0, 8), math.Float64bits(*value+0)))
}

type dealer struct {
	rules  Rules
	rigged *deal
}

func prepare(setup game.Setup) (game.Dealer, error) {
	r := &dealer{}
	err := options.Read(setup.Options, &r.rules)
	if err != nil {
		return nil, err
	}
	if len(setup.Deck) == 0 {
		return nil, game.Refuse(game.BadInput, "top-trumps.no-deck")
	}
	if r.rules.Deck, err = deck.FromJSON(setup.Deck); err != nil {
		return nil, err
	}
	if r.rigged, err = readDeal(setup.Deals, len(r.rules.Deck.Cards)); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *dealer) Setup() game.Setup {
	setup := game.Setup{Options: options.Write(r.rules), Deck: r.rules.Deck.JSON()}
	if r.rigged != nil {
		setup.Deals = game.JSON([]*deal{r.rigged})
	}
	return setup
}

func (r *dealer) Rules() game.Rules { return r.rules }

func (r *dealer) RiggedSeats() int {
	if r.rigged == nil {
		return 0
	}
	return len(r.rigged.Hands)
}

func (r *dealer) Notation(move string) (string, error) {
	category, err := r.category(move)
	if err != nil {
		return "", err
	}
	return r.rules.Deck.Categories[category].Name, nil
}

func (r *dealer) category(move string) (int, error) {
	if category, ok := r.rules.Deck.Category(norm.NFC.String(strings.Join(strings.Fields(move), " "))); ok {
		return category, nil
	}
	return 0, game.Refuse(game.IllegalMove, "top-trumps.no-such-category", "name", game.Quote(move), "names", words.ListOf(r.categoryNames()))
}

func (r *dealer) categoryNames() []string {
	names := make([]string, len(r.rules.Deck.Categories))
	for i, category := range r.rules.Deck.Categories {
		names[i] = category.Name
	}
	return names
}

func (r *dealer) Start(seats int, shuffle game.Shuffle) (game.Position, []game.Fact, error) {
	dealt, cards := r.rigged, len(r.rules.Deck.Cards)
	if dealt == nil {
		if cards < seats {
			return nil, nil, game.Refuse(game.BadInput, "top-trumps.deck-too-small", "count", cards, "seats", seats)
		}
		dealt = shuffledDeal(cards, seats, shuffle.Dice(1))
	}
	p := &position{dealer: r, dealt: dealt, piles: Piles{Rules: r.rules, Seats: seats, Chooser: dealt.Leader, Leader: dealt.Leader}}
	copy(p.piles.Hands[:], dealt.Hands)
	counts := p.piles.CardCounts()
	told := p.withTopCards(func(top *deck.Card) game.Event {
		return CardsDealt{CardCounts: counts, Leader: dealt.Leader, TopCard: top}
	})
	return p, []game.Fact{told}, nil
}
