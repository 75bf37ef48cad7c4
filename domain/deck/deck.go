// Package deck is a set of cards that are compared by their values in some categories.
package deck

import (
	"slices"
	"strings"

	"cardroom/domain/game"
	"cardroom/domain/picture"
	"cardroom/domain/words"
)

// The limits of a deck.
const (
	MinCards      = 2
	MaxCards      = 1000
	MaxCategories = 20
	// MaxNameLength is in characters, for a deck, a card or a category.
	MaxNameLength = 100
	MaxUnitLength = 20
	MaxTextLength = 200
)

// A Deck is checked and measured by New or FromJSON, and never changes afterwards.
// As JSON it is a record's "deck".
type Deck struct {
	Name       string     `json:"name,omitempty"`
	Categories []Category `json:"categories"`
	Cards      []Card     `json:"cards"`

	// unread is the number of cards of a deck that was made from an Outline.
	unread int
}

// A Category is something that cards are compared by.
type Category struct {
	Name      string `json:"name"`
	LowerWins bool   `json:"lowerWins"`
	// Prefix and Suffix are the sign or unit that every value shares.
	Prefix string `json:"prefix,omitempty"`
	Suffix string `json:"suffix,omitempty"`
	Format Format `json:"format,omitzero"`

	// Min and Max are 0 if no card has a value.
	Min float64 `json:"-"`
	Max float64 `json:"-"`
	// TieRate is the share of pairs of cards that have the same value.
	TieRate float64 `json:"-"`

	// deck is the name of its deck.
	deck string
}

// A Card has a value in each category. Its lists are in category order.
type Card struct {
	Name string `json:"name"`
	// Values are not declared by their alias, for which gqlgen writes either name by chance.
	Values []*float64 `json:"values"`
	// Text and Picture are optional and take no part in play, so a commitment does not bind them.
	Text    string     `json:"text,omitempty"`
	Picture picture.ID `json:"picture,omitempty"`

	// Strengths are the shares of the other cards that each value beats, a tie
	// counting half. That of a missing value is 0.
	Strengths []float64 `json:"-"`

	categories []Category
}

// New checks a deck's parts, which it keeps, and measures its categories.
func New(name string, categories []Category, cards []Card) (*Deck, error) {
	d := &Deck{Name: name, Categories: categories, Cards: cards}
	if err := d.check(); err != nil {
		return nil, err
	}
	for i := range d.Cards {
		d.Cards[i].categories = d.Categories
		d.Cards[i].Strengths = make([]float64, len(categories))
	}
	for i := range d.Categories {
		d.Categories[i].deck = d.Name
		d.measure(i)
	}
	return d, nil
}

// Cover is the picture of the first card that has one.
func (d *Deck) Cover() picture.ID {
	for _, card := range d.Cards {
		if card.Picture != "" {
			return card.Picture
		}
	}
	return ""
}

// Renamed returns a copy under another name.
func (d *Deck) Renamed(name string) (*Deck, error) {
	name, err := game.CleanLine(words.Say("deck.name"), name, MaxNameLength)
	if err != nil {
		return nil, err
	}
	return New(name, slices.Clone(d.Categories), slices.Clone(d.Cards))
}

func (d *Deck) check() (err error) {
	if n := len(d.Categories); n < 1 || n > MaxCategories {
		return game.Refuse(game.BadInput, "deck.category-count", "most", MaxCategories, "count", n)
	}
	if n := len(d.Cards); n < MinCards || n > MaxCards {
		return game.Refuse(game.BadInput, "deck.card-count", "fewest", MinCards, "most", MaxCards, "count", n)
	}
	if d.Name != "" {
		if d.Name, err = game.CleanLine(words.Say("deck.name"), d.Name, MaxNameLength); err != nil {
			return err
		}
	}
	for i := range d.Categories {
		category := &d.Categories[i]
		if category.Name, err = game.CleanLine(words.Say("deck.name-of-category", "number", i+1), category.Name, MaxNameLength); err != nil {
			return err
		}
		if first, _ := d.Category(category.Name); first != i {
			return game.Refuse(game.BadInput, "deck.category-twice", "name", game.Quote(category.Name))
		}
		if unit := category.Prefix + category.Suffix; unit != "" {
			if _, err = game.CleanLine(words.Say("deck.unit-of", "category", category.Name), unit, MaxUnitLength); err != nil {
				return err
			}
			category.Prefix, category.Suffix = strings.Join(strings.Fields(category.Prefix), " "), strings.Join(strings.Fields(category.Suffix), " ")
		}
		if err = category.checkFormat(); err != nil {
			return err
		}
	}
	for i := range d.Cards {
		card := &d.Cards[i]
		if card.Name, err = game.CleanLine(words.Say("deck.name-of-card", "number", i+1), card.Name, MaxNameLength); err != nil {
			return err
		}
		if card.Text != "" {
			if card.Text, err = game.CleanLine(words.Say("deck.text-of-card", "number", i+1), card.Text, MaxTextLength); err != nil {
				return err
			}
		}
		if card.Picture != "" && !card.Picture.WellFormed() {
			return game.Refuse(game.BadInput, "deck.bad-picture", "name", game.Quote(card.Name))
		}
		if len(card.Values) != len(d.Categories) {
			return game.Refuse(game.BadInput, "deck.value-count", "name", game.Quote(card.Name), "count", len(card.Values), "wanted", len(d.Categories))
		}
		if slices.ContainsFunc(card.Values, notFinite) {
			return game.Refuse(game.BadInput, "deck.value-not-finite", "name", game.Quote(card.Name))
		}
	}
	return nil
}

func (d *Deck) measure(category int) {
	c := &d.Categories[category]
	value := func(card Card) Value { return card.Values[category] }
	// Copies of a card share its Strengths.
	ranked := slices.SortedFunc(slices.Values(d.Cards), func(a, b Card) int { return c.Compare(value(a), value(b)) })

	others, allTies := len(ranked)-1, 0
	for beaten, to := 0, 0; beaten < len(ranked); beaten = to {
		for to++; to < len(ranked) && c.Compare(value(ranked[to]), value(ranked[beaten])) == 0; {
			to++
		}
		ties := to - beaten - 1
		for _, card := range ranked[beaten:to] {
			if allTies += ties; value(card) != nil {
				card.Strengths[category] = (float64(beaten) + float64(ties)/2) / float64(others)
			}
		}
	}
	c.TieRate = float64(allTies) / float64(len(ranked)*others)

	if first := slices.IndexFunc(ranked, func(card Card) bool { return value(card) != nil }); first >= 0 {
		worst, best := *value(ranked[first]), *value(ranked[others])
		c.Min, c.Max = min(worst, best), max(worst, best)
	}
}

// Category finds a category by its name, in any letter case.
func (d *Deck) Category(name string) (int, bool) {
	i := slices.IndexFunc(d.Categories, func(c Category) bool { return strings.EqualFold(c.Name, name) })
	return i, i >= 0
}

// CardCount is the number of cards.
func (d *Deck) CardCount() int { return len(d.Cards) + d.unread }

// Size is the number of names and values on the cards.
func (d *Deck) Size() int { return d.CardCount() * (len(d.Categories) + 1) }

// LacksValues says whether any card lacks a value.
func (d *Deck) LacksValues() bool {
	return slices.ContainsFunc(d.Cards, func(card Card) bool { return slices.Contains(card.Values, nil) })
}

// Labels prints the card's values with their units.
func (c Card) Labels() []string {
	labels := make([]string, len(c.Values))
	for i, value := range c.Values {
		labels[i] = c.categories[i].Label(value)
	}
	return labels
}
