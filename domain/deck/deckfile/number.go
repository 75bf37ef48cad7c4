package deckfile

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/currency"
	"golang.org/x/text/width"

	"cardroom/domain/deck"
	"cardroom/domain/game"
)

// A unit is what stands before and after a number's digits.
type unit struct{ prefix, suffix string }

// A mark is the decimal mark that a number is read with.
type mark int

const (
	decimalPoint mark = iota
	decimalComma
)

// A number is a cell's value under each decimal mark: 1,234 has two readings,
// and 1,5 has one.
type number struct {
	unit unit
	// readings are in strconv's syntax, and "" where the mark makes no sense.
	readings [2]string
}

const maxNumberBytes = 120

var (
	numberParts = regexp.MustCompile(`^([-+]?) ?` +
		`([A-Z]{0,3}\p{Sc}|[A-Z]{3}|kr\.?|Rs\.?|Fr\.)? ?([-+]?)` +
		`([.,]?\d(?:[\d.,' ]*\d)?\.??)([eE][-+]?\d+)?(-?) ?` +
		`((?:[\pL\p{Sc}%‰°'"′″℃℉]|/\pL)(?:[\pL\pM\p{Sc}\p{No}%°./·^ -]|/100)*[23]?|/ ?10{1,2}|/ ?5)?$`)
	groupings = [2]*regexp.Regexp{
		decimalPoint: regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+|(?:'\d{3})+)|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?$`),
		decimalComma: regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(?:(?:\.\d{3})+|(?: \d{3})+|(?:'\d{3})+))(?:,(\d+))?$`),
	}
	bracketed     = regexp.MustCompile(`^([^\d(]*)\((.*\d.*)\)([^\d)]*)$`)
	isCode        = regexp.MustCompile(`^[A-Z]{3}$`).MatchString
	typography    = strings.NewReplacer("−", "-", "–", "-", "‑", "-", "’", "'")
	withoutGroups = strings.NewReplacer(",", "", ".", "", " ", "", "'", "")
)

// parseNumber reads a number as spreadsheets and people write them.
func parseNumber(text string) (n number, ok bool) {
	if len(text) > maxNumberBytes || !strings.ContainsAny(text, "0123456789０１２３４５６７８９") {
		return number{}, false
	}
	if strings.Trim(text, "0123456789") == "" {
		return number{readings: [2]string{text, text}}, true
	}
	text = typography.Replace(strings.Join(strings.Fields(width.Fold.String(text)), " "))
	// Accountants put a negative number in brackets.
	parts := numberParts.FindStringSubmatch(bracketed.ReplaceAllString(text, "-$1$2$3"))
	if parts == nil {
		return number{}, false
	}
	sign, digits, exponent := parts[1]+parts[3]+parts[6], parts[4], parts[5]
	n.unit = unit{prefix: parts[2], suffix: strings.TrimSpace(parts[7])}
	// The dash of "4-door" is no minus.
	if len(sign) > 1 || parts[6] != "" && n.unit.suffix != "" || !n.unit.isPlausible() {
		return number{}, false
	}
	for m, grouping := range groupings {
		if halves := grouping.FindStringSubmatch(digits); halves != nil {
			n.readings[m] = sign + withoutGroups.Replace(halves[1]) + strings.TrimSuffix("."+halves[2], ".") + exponent
		}
	}
	return n, n.readings != [2]string{}
}

func isNumber(text string) bool {
	_, ok := parseNumber(text)
	return ok
}

func isBareNumber(text string) bool {
	n, ok := parseNumber(text)
	return ok && n.unit == unit{}
}

// onlyMark returns the decimal mark that the number proves, if it proves one.
func (n number) onlyMark() (mark, bool) {
	if n.readings[decimalPoint] == "" {
		return decimalComma, true
	}
	return decimalPoint, n.readings[decimalComma] == ""
}

func (n number) hasTwoReadings() bool {
	_, proven := n.onlyMark()
	return !proven && n.readings[decimalPoint] != n.readings[decimalComma]
}

// value is false for a number that a float64 would turn into another.
func (n number) value(m mark) (float64, bool) {
	if only, proven := n.onlyMark(); proven {
		m = only
	}
	value, err := strconv.ParseFloat(n.readings[m], 64)
	mantissa, _, _ := strings.Cut(strings.ToLower(n.readings[m]), "e")
	if value == 0 {
		return 0, !strings.ContainsAny(mantissa, "123456789")
	}
	if strings.ContainsAny(n.readings[m], ".eE") {
		return value, err == nil
	}
	const padding = "+-0"
	return value, strings.TrimLeft(mantissa, padding) == strings.TrimLeft(strconv.FormatFloat(value, 'f', -1, 64), padding)
}

// isPlausible keeps "BMW 320" and "3 men in a boat" from being numbers.
func (u unit) isPlausible() bool {
	if isCode(u.prefix) {
		if _, err := currency.ParseISO(u.prefix); err != nil {
			return false
		}
	}
	return utf8.RuneCountInString(u.prefix+u.suffix) <= deck.MaxUnitLength && strings.Count(u.suffix, " ") < 3
}

// singular makes "1 year" and "2 years" one unit, but not "m" and "ms".
func (u unit) singular() unit {
	if len(u.suffix) > 3 || u.suffix == "lbs" || u.suffix == "yrs" || u.suffix == "hrs" {
		u.suffix = strings.TrimSuffix(u.suffix, "s")
	}
	return u
}

func (u unit) quoted() string { return game.Quote(strings.TrimSpace(u.prefix + " " + u.suffix)) }
