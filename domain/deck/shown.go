package deck

import "cardroom/domain/words"

// What a reader is shown of a deck may differ from what is stored and played: numbers take the marks of
// their language, and a built-in deck's names are in the catalogues' glossary, under the deck's own.

// Title is the deck's name, to be shown.
func (d *Deck) Title() words.Text { return words.Term{Of: d.Name, Text: d.Name} }

// Term is any name in the category's deck, to be shown.
func (c *Category) Term(name string) words.Text { return words.Term{Of: c.deck, Text: name} }

// Title is the category's name, to be shown.
func (c *Category) Title() words.Text { return c.Term(c.Name) }

// Title is the card's name, to be shown.
func (c *Card) Title() words.Text { return c.categories[0].Term(c.Name) }

// ShownLabels are the card's Labels, to be shown.
func (c *Card) ShownLabels() []words.Text {
	labels := make([]words.Text, len(c.Values))
	for i := range c.Values {
		labels[i] = c.categories[i].Shown(c.Values[i])
	}
	return labels
}

// Shown is a value's Label, to be shown.
func (c *Category) Shown(value Value) words.Text { return label{c, value} }

// Range is the labels of Min and Max.
func (c *Category) Range() []words.Text { return []words.Text{c.Shown(&c.Min), c.Shown(&c.Max)} }

type label struct {
	category *Category
	value    Value
}

func (l label) In(language words.Language) string {
	local := *l.category
	local.Suffix, local.Format.Singular = local.Term(local.Suffix).In(language), local.Term(local.Format.Singular).In(language)
	return local.label(l.value, words.Say("words.decimal-mark").In(language), words.Say("words.thousands-mark").In(language))
}
