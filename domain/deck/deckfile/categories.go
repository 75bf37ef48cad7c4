package deckfile

import (
	"slices"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

func (s *sheet) readHeadings() []deck.Category {
	categories := make([]deck.Category, len(s.categories))
	for i, column := range s.categories {
		if s.header.at(column) == "" {
			s.refuse(s.header.line, s.heading(column), "deckfile.no-heading")
			continue
		}
		name := s.cleanName(s.header.line, s.heading(column), words.Say("deckfile.category-name"), s.header.at(column))
		if earlier, repeated := (&deck.Deck{Categories: categories[:i]}).Category(name); repeated && name != "" {
			s.refuse(s.header.line, name, "deckfile.heading-twice", "first", s.categories[earlier]+1, "second", column+1, "name", game.Quote(name))
		}
		categories[i] = deck.Category{Name: name, LowerWins: saysLowerWins(name)}
	}
	s.readDirections(categories)
	return categories
}

// reclaimCards takes back the rows that only looked like directions before the
// columns were known: a card called Max with no values, or one with "low" for a
// number in the middle of the deck.
func (s *sheet) reclaimCards() {
	first, last := s.cards[0].line, s.cards[len(s.cards)-1].line
	s.directions = slices.DeleteFunc(s.directions, func(r row) bool {
		linedUp, _ := s.underHeadings(r)
		directs := slices.ContainsFunc(s.categories, func(column int) bool { return isDirection(linedUp.at(column)) })
		isCard := linedUp.at(s.names) != "" && r.line > s.header.line && (!directs || first < r.line && r.line < last)
		if isCard {
			s.cards = append(s.cards, r)
		}
		return isCard
	})
	slices.SortFunc(s.cards, func(a, b row) int { return a.line - b.line })
}

func (s *sheet) readDirections(categories []deck.Category) {
	if len(s.directions) == 0 {
		return
	}
	for _, r := range s.directions[1:] {
		s.refuse(r.line, "", "deckfile.directions-twice")
	}
	r, ok := s.underHeadings(s.directions[0])
	if !ok {
		s.refuse(r.line, "", "deckfile.directions-astray")
		return
	}
	if name := r.at(s.names); name != "" {
		s.note(r.line, "", "deckfile.directions", "text", game.Quote(name))
	}
	for i, column := range s.categories {
		if word := r.at(column); isDirection(word) {
			categories[i].LowerWins = isLower(word)
		} else if word != "" {
			s.refuse(r.line, s.heading(column), "deckfile.no-direction", "text", game.Quote(word))
		}
	}
}

// underHeadings lines a row of directions up with the header. It may have no
// cell for the names, and between spaces it cannot have an empty one.
func (s *sheet) underHeadings(r row) (row, bool) {
	headings := len(s.header.cells)
	if len(r.cells) == headings-1 && r.count(isDirection) == headings-1 && s.names < headings && (s.names == 0 || s.separator.isWhiteSpace()) {
		r.cells = slices.Insert(slices.Clone(r.cells), s.names, cell{})
	}
	if s.separator.isWhiteSpace() {
		return r, len(r.cells) == headings
	}
	return r, len(r.cells) == headings || len(r.cells) < headings && !isDirection(r.at(s.names))
}
