// Package trumps is Top Trumps, as docs/rules.md tells it.
package trumps

import (
	"encoding/binary"
	"encoding/hex"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"cardroom/domain/deck"
	"cardroom/domain/game"
)

// Kind is the game's name in records.
const Kind game.Kind = "top-trumps"

const maxRoundLimit = 10_000

// Engine is Top Trumps, with a bot to play it.
func Engine(bot game.Bot) game.Engine {
	return game.Engine{
		Kind: Kind, Title: "Top Trumps", RulesVersion: 1,
		MinSeats: 2, MaxSeats: MaxSeats, DefaultSeats: MaxSeats, NeedsDeck: true,
		// One move turns up five cards.
		Pace: 3.5, Prepare: prepare, Bot: bot,
	}
}

// Terms are the game's options and its deck.
type Terms struct {
	WinnerChooses bool       `json:"winnerChooses"`
	RoundLimit    int        `json:"roundLimit"`
	Deck          *deck.Deck `json:"-"`
}

// Fields implements game.Terms.
func (t Terms) Fields() []string {
	fields := []string{
		strconv.FormatBool(t.WinnerChooses), strconv.Itoa(t.RoundLimit),
		t.Deck.Name, strconv.Itoa(len(t.Deck.Categories)), strconv.Itoa(len(t.Deck.Cards)),
	}
	fields = slices.Grow(fields, 4*len(t.Deck.Categories)+t.Deck.Size())
	for _, c := range t.Deck.Categories {
		fields = append(fields, c.Name, strconv.FormatBool(c.LowerWins), c.Prefix, c.Suffix)
	}
	for _, card := range t.Deck.Cards {
		fields = append(fields, card.Name)
		for _, value := range card.Values {
			// Languages print numbers differently but agree on their bits. Adding 0 turns -0 into 0.
			fields = append(fields, hex.EncodeToString(binary.BigEndian.AppendUint64(make([]byte, 0, 8), math.Float64bits(value+0))))
		}
	}
	return fields
}

type rules struct {
	terms  Terms
	rigged *deal
}

func prepare(setup game.Setup) (game.Rules, error) {
	r := &rules{terms: Terms{RoundLimit: 2000}}
	err := game.ReadPart("the options", setup.Options, &r.terms)
	if err != nil {
		return nil, err
	}
	if limit := r.terms.RoundLimit; limit < 1 || limit > maxRoundLimit {
		return nil, game.Refuse(game.BadInput, "the round limit must be from 1 to 10,000, not %d", limit)
	}
	if len(setup.Deck) == 0 {
		return nil, game.Refuse(game.BadInput, `a game of Top Trumps needs a "deck"`)
	}
	if r.terms.Deck, err = deck.FromJSON(setup.Deck); err != nil {
		return nil, err
	}
	if r.rigged, err = readDeal(setup.Deals, len(r.terms.Deck.Cards)); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *rules) Setup() game.Setup {
	setup := game.Setup{Options: game.JSON(r.terms), Deck: r.terms.Deck.JSON()}
	if r.rigged != nil {
		setup.Deals = game.JSON([]*deal{r.rigged})
	}
	return setup
}

func (r *rules) Terms() game.Terms { return r.terms }

func (r *rules) RiggedSeats() int {
	if r.rigged == nil {
		return 0
	}
	return len(r.rigged.Hands)
}

func (r *rules) Notation(move string) (string, error) {
	category, err := r.category(move)
	if err != nil {
		return "", err
	}
	return r.terms.Deck.Categories[category].Name, nil
}

func (r *rules) category(move string) (int, error) {
	if category, ok := r.terms.Deck.Category(norm.NFC.String(strings.Join(strings.Fields(move), " "))); ok {
		return category, nil
	}
	return 0, game.Refuse(game.IllegalMove, "there is no category %s, only %s", game.Quote(move), game.List(r.categoryNames()))
}

func (r *rules) categoryNames() []string {
	names := make([]string, len(r.terms.Deck.Categories))
	for i, category := range r.terms.Deck.Categories {
		names[i] = category.Name
	}
	return names
}

func (r *rules) Start(seats int, shuffle game.Shuffle) (game.Position, []game.Fact, error) {
	dealt, cards := r.rigged, len(r.terms.Deck.Cards)
	if dealt == nil {
		if cards < seats {
			return nil, nil, game.Refuse(game.BadInput, "a deck of %d cards is too small for %d players", cards, seats)
		}
		dealt = shuffledDeal(cards, seats, shuffle.Dice(1))
	}
	p := &position{rules: r, dealt: dealt, table: Table{Terms: r.terms, Seats: seats, Chooser: dealt.Leader}}
	copy(p.table.Hands[:], dealt.Hands)
	return p, []game.Fact{game.Public(CardsDealt{CardCounts: p.table.CardCounts(), Leader: dealt.Leader})}, nil
}
