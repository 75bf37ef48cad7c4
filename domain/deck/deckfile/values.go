package deckfile

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

var swapMarks, withoutMarks = strings.NewReplacer(".", ",", ",", "."), strings.NewReplacer(".", "", ",", "")

// readValues returns a column's value on each card, and gives the category its unit and format.
func (r *reader) readValues(rows []int, column int, mark *Mark, category *deck.Category) []deck.Value {
	shared := r.usualUnit(rows, column)
	category.Prefix, category.Suffix = shared.prefix, shared.suffix
	values, problems := make([]deck.Value, len(rows)), len(r.Problems)
	var converted, short []int
	guessed := mark != nil && r.source.DecimalMark == nil
	for i, row := range rows {
		c := r.rows[row].at(column)
		if !c.isNumber() {
			if c.isFilled() && !isMissing(c) {
				r.odd(row, column, words.Say("deckfile.not-a-number", "text", game.Quote(c.text)))
			}
			continue
		}
		n, m := c.number, c.number.markOr(*cmp.Or(mark, new(Point)))
		switch value, fits := n.value(m); {
		case mark != nil && m != *mark:
			r.odd(row, column, words.Say("deckfile.other-mark."+mark.String(), "text", game.Quote(c.text)),
				r.readAs(row, column, swapMarks.Replace(c.text)), r.readAs(row, column, withoutMarks.Replace(c.text)))
		case !fits:
			r.odd(row, column, words.Say("deckfile.too-many-digits", "text", game.Quote(c.text)))
		case n.unit.is(shared) || c.text == "0":
			values[i] = &value
			keepForm(category, n, m, value)
			if guessed && n.hasTwoReadings() {
				r.note(row, column, words.Say("deckfile.read-as", "text", game.Quote(c.text), "number", words.Decimal(n.readings[m])))
				guessed = false
			}
			if n.time == deck.Minutes {
				short = append(short, row)
			}
		default:
			if values[i] = r.convert(place{row, column}, value, shared, m); values[i] != nil {
				converted = append(converted, row)
			}
		}
	}
	if len(converted) > 0 {
		r.note(converted[0], column, words.Say("deckfile.converted", "count", len(converted), "text", game.Quote(r.rows[converted[0]].at(column).text), "usual", shared.quoted()))
	}
	if len(short) > 0 && category.Format.Time == deck.Hours {
		r.note(short[0], column, words.Say("deckfile.minutes", "text", game.Quote(r.rows[short[0]].at(column).text)))
	}
	if missing := count(values, func(v deck.Value) bool { return v == nil }) - (len(r.Problems) - problems); missing > 0 {
		r.MissingCount += missing
		r.note(None, column, words.Say("deckfile.missing-values", "count", missing))
	}
	return values
}

// usualUnit returns the unit of most of a column's numbers, as it is mostly spelt after numbers other than 1.
func (r *reader) usualUnit(rows []int, column int) unit {
	var numbers []*number
	var plain, spellings []unit
	for _, row := range rows {
		if c := r.rows[row].at(column); c.isNumber() && c.text != "0" {
			numbers, plain = append(numbers, c.number), append(plain, c.number.unit.plain())
		}
	}
	var usual unit
	for i, most := len(numbers)-1, commonest(plain); i >= 0; i-- {
		if plain[i] == most {
			usual = numbers[i].unit
		}
	}
	for _, n := range numbers {
		if value, _ := n.value(n.markOr(Point)); math.Abs(value) != 1 && n.unit.is(usual) {
			spellings = append(spellings, n.unit)
		}
	}
	return cmp.Or(commonest(spellings), usual)
}

// keepForm widens a category's format to show a number as it was written.
func keepForm(category *deck.Category, n *number, m Mark, value float64) {
	f := &category.Format
	if f.Time != deck.Hours {
		f.Time = cmp.Or(n.time, f.Time)
	}
	if math.Abs(value) == 1 && deck.IsSingular(n.unit.suffix, category.Suffix) {
		f.Singular = n.unit.suffix
	}
	if deck.NeedsExponent(value) || strings.ContainsAny(n.readings[m], "eE") {
		return
	}
	f.Thousands = cmp.Or(f.Thousands, n.thousands(m))
	if decimals := n.decimals(m); strings.HasSuffix(decimals, "0") && len(decimals) <= deck.MaxDecimals {
		f.Decimals = max(f.Decimals, len(decimals))
	}
}

// convert gives a value in its column's unit if that is exact, and otherwise asks.
func (r *reader) convert(at place, value float64, usual unit, m Mark) deck.Value {
	c := r.cellAt(at)
	own, text := c.number.unit, game.Quote(c.text)
	converted, exact, ok := own.convert(value, usual)
	var choices []Choice
	switch {
	case exact:
		return &converted
	case ok && math.Abs(converted) >= 1:
		// Three decimals would have two readings.
		rounded := strings.Replace(strconv.FormatFloat(math.Round(converted*100)/100, 'f', -1, 64), ".", ".,"[m:m+1], 1)
		choices = append(choices, r.readAs(at.row, at.column, usual.around(rounded)))
	case own == unit{} && !usual.isTime:
		choices = append(choices, r.readAs(at.row, at.column, usual.around(c.text)))
	}
	reason := words.Say("deckfile.unit-differs", "text", text, "unit", own.quoted(), "usual", usual.quoted())
	switch {
	case own.isTime != usual.isTime:
		reason = words.Say("deckfile.times-and-numbers", "text", text)
	case own == unit{}:
		reason = words.Say("deckfile.unit-missing", "text", text, "usual", usual.quoted())
	case usual == unit{}:
		reason = words.Say("deckfile.unit-stray", "text", text, "unit", own.quoted())
	}
	r.odd(at.row, at.column, reason, choices...)
	return nil
}
