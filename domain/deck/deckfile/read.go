package deckfile

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/picture"
	"cardroom/domain/words"
)

// A reader is a source on the way to being a deck.
type reader struct {
	Reading
	source  Source
	answers [maxColumns + 1]ColumnAnswer
	// separator is "" unless the source is a table in text.
	separator separator
	// writesPoint says that the format has a decimal mark of its own.
	writesPoint bool
	// width is the number of columns under the header.
	width int
	// directions is the row of "higher" and "lower".
	directions int
	names      int
	categories []int
}

// Read reads a deck file of which nothing is settled. fileName may be "".
func Read(fileName string, file []byte) Reading {
	// Only an answer can be in error.
	reading, _ := Source{FileName: fileName, File: file}.Read()
	return reading
}

// Read reads the source as docs/deck-files.md describes. The error is for an answer that does not fit it.
func (s Source) Read() (Reading, error) {
	r := &reader{source: s, directions: None}
	r.Name, r.HeaderRow = NameOf(s.FileName, s.Language), None
	hasGrid := r.makeGrid()
	if err := r.takeAnswers(); err != nil {
		return Reading{}, err
	}
	if hasGrid && r.propose() {
		r.makeDraft()
	}
	slices.SortStableFunc(r.Problems, func(a, b Problem) int { return a.RowIndex - b.RowIndex })
	if more := len(r.Problems) - maxProblems; more > 0 {
		r.Problems = r.Problems[:maxProblems]
		r.problem(None, None, words.Say("deckfile.more-problems", "count", more))
	}
	if len(r.Problems) > 0 {
		return r.Reading, nil
	}
	r.Deck = r.Draft
	for _, name := range s.LowerWins {
		if _, ok := r.Deck.Category(name); !ok {
			return Reading{}, game.Refuse(game.BadInput, "deck.no-such-category", "name", game.Quote(name))
		}
	}
	return r.Reading, nil
}

func (r *reader) takeAnswers() error {
	for _, a := range r.source.Columns {
		if a.Index < 0 || a.Index >= maxColumns {
			return game.Refuse(game.BadInput, "deckfile.no-such-column")
		}
		old := r.answers[a.Index]
		r.answers[a.Index] = ColumnAnswer{a.Index, cmp.Or(a.Role, old.Role), cmp.Or(a.Heading, old.Heading), cmp.Or(a.LowerWins, old.LowerWins), a.OddAsMissing || old.OddAsMissing}
	}
	for _, m := range r.source.Mends {
		if m.Column < 0 || m.Column >= maxColumns {
			return game.Refuse(game.BadInput, "deckfile.no-such-column")
		}
		to := newCell(m.To)
		for i := range r.rows {
			// An empty cell is mended only on what is surely a card.
			if row := &r.rows[i]; row.at(m.Column).text == m.From && (m.From != "" || slices.ContainsFunc(row.cells, cell.isNumber)) {
				row.set(m.Column, to)
			}
		}
	}
	if row := r.source.HeaderRow; row != nil && len(r.rows) > 0 && (*row < None || *row >= len(r.rows)) {
		return game.Refuse(game.BadInput, "deckfile.no-such-row")
	}
	return nil
}

// propose fills in the reading, and says whether it makes cards.
func (r *reader) propose() bool {
	found := r.findHeader()
	r.Name = cmp.Or(strings.TrimSpace(r.source.Name), r.Name)
	if !found {
		return false
	}
	r.chooseColumns()
	r.sortRows()
	return !r.asksIfSideways() && r.checkCounts()
}

func (r *reader) checkCounts() bool {
	cards, categories := len(r.CardRows), len(r.categories)
	switch {
	case categories == 0 && cards > 0:
		r.Notes = nil
		r.problem(r.HeaderRow, None, words.Say("deckfile.no-numbers"))
	case cards < deck.MinCards:
		r.problem(r.HeaderRow, None, words.Say("deckfile.too-few-cards", "fewest", deck.MinCards, "count", cards))
	case cards > deck.MaxCards:
		r.problem(r.CardRows[deck.MaxCards], None, words.Say("deckfile.too-many-cards", "most", deck.MaxCards, "count", cards))
	}
	for _, column := range r.categories[min(categories, deck.MaxCategories):] {
		r.problem(r.HeaderRow, column, words.Say("deckfile.too-many-categories", "most", deck.MaxCategories, "count", categories), leaveOut(column))
	}
	r.categories = r.categories[:min(categories, deck.MaxCategories)]
	return categories > 0 && r.names != None
}

func (r *reader) makeDraft() {
	rows := r.wellShaped()
	cards := make([]deck.Card, len(rows))
	for i, row := range rows {
		cards[i] = r.readCard(row)
	}
	categories := r.readHeadings()
	for i, mark := range r.chooseMarks(rows) {
		for card, value := range r.readValues(rows, r.categories[i], mark, &categories[i]) {
			cards[card].Values = append(cards[card].Values, value)
		}
	}
	var err error
	if r.Draft, err = deck.New(r.Name, categories, cards); err != nil && len(r.Problems) == 0 {
		r.problem(None, None, words.Say("deckfile.bad-deck", "rule", err))
	}
}

func (r *reader) readCard(row int) (card deck.Card) {
	for column, c := range r.Columns {
		var err error
		switch text := r.rows[row].at(column).text; {
		case c.Role == Names:
			card.Name = r.cleanName(row, column, words.Say("deckfile.card-name"), text)
		case text == "":
		case c.Role == Texts:
			if card.Text, err = game.CleanLine(words.Say("deckfile.card-text"), text, deck.MaxTextLength); err != nil {
				r.odd(row, column, words.Say("deckfile.against-rule", "rule", err))
			}
		case c.Role == Pictures && picture.ID(text).WellFormed():
			card.Picture = picture.ID(text)
		case c.Role == Pictures:
			r.odd(row, column, words.Say("deckfile.not-a-picture", "text", game.Quote(text)))
		}
	}
	return card
}

// cleanName gives the draft a stand-in for a name with a problem.
func (r *reader) cleanName(row, column int, what words.Message, text string) string {
	name, err := game.CleanLine(what, text, deck.MaxNameLength)
	if err != nil {
		r.problem(row, column, words.Say("deckfile.against-rule", "rule", err))
	}
	return cmp.Or(name, "?")
}

func (r *reader) readHeadings() []deck.Category {
	categories := make([]deck.Category, len(r.categories))
	for i, column := range r.categories {
		name, standIn := r.Columns[column].Heading, words.Say("deckfile.category", "number", i+1).In(r.source.Language)
		switch {
		case name != "":
			name = r.cleanName(r.HeaderRow, column, words.Say("deckfile.category-name"), name)
		case r.HeaderRow != None:
			r.problem(r.HeaderRow, column, words.Say("deckfile.no-heading"), leaveOut(column))
		}
		if earlier, repeated := (&deck.Deck{Categories: categories[:i]}).Category(name); repeated {
			r.problem(r.HeaderRow, column, words.Say("deckfile.heading-twice", "first", r.categories[earlier]+1, "second", column+1, "name", game.Quote(name)), leaveOut(column))
			name = ""
		}
		categories[i].Name = cmp.Or(name, standIn)
		r.Columns[column].LowerWins = r.lowerWins(column, categories[i].Name)
		categories[i].LowerWins = r.Columns[column].LowerWins
	}
	return categories
}

// NameOf is the name that a file gives a deck without a title.
func NameOf(fileName string, language words.Language) string {
	base := fileName[strings.LastIndexAny(fileName, `/\`)+1:]
	return cmp.Or(deckName(strings.ReplaceAll(strings.TrimSuffix(base, path.Ext(base)), "_", " ")), words.Say("deckfile.my-deck").In(language))
}

// deckName returns text as a deck's name, or "" if it cannot be one.
func deckName(text string) string {
	name, _ := game.CleanLine(words.Message{}, text, deck.MaxNameLength)
	return name
}
