package deckfile

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"cardroom/domain/deck"
)

// A number is a cell's value under each decimal mark: 1,234 has two readings,
// and 1,5 has one.
type number struct {
	unit unit
	// readings are in strconv's syntax, and "" where the mark makes no sense.
	readings [2]string
	// digits are as they were written, with their marks.
	digits string
	// time is deck.Minutes or deck.Hours if the readings are seconds.
	time string
}

const maxNumberBytes = 120

var (
	numberParts = regexp.MustCompile(`^([-+]?) ?` +
		`([A-Z]{0,3}\p{Sc}|[A-Z]{3}|kr\.?|Rs\.?|Fr\.)? ?([-+]?)` +
		`([.,]?\d(?:[\d.,' ]*\d)?\.??)([eE][-+]?\d+)?(-?) ?` +
		`((?:[\pL\p{Sc}%‰°'"′″℃℉]|/\pL)(?:[\pL\pM\p{Sc}\p{No}%°./·^ -]|/100)*[23]?|/ ?10{1,2}|/ ?5)?$`)
	groupings = [2]*regexp.Regexp{
		Point: regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+|(?:'\d{3})+)|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?$`),
		Comma: regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(?:(?:\.\d{3})+|(?: \d{3})+|(?:'\d{3})+))(?:,(\d+))?$`),
	}
	bracketed     = regexp.MustCompile(`^([^\d(]*)\((.*\d.*)\)([^\d)]*)$`)
	timeParts     = regexp.MustCompile(`^(-?)(?:(\d{1,9}):([0-5]\d)|(\d{1,9})):([0-5]\d)(?:[.,](\d+))? ?(h|hrs?|hours|mins?|minutes|s)?$`)
	typography    = strings.NewReplacer("−", "-", "–", "-", "‑", "-", "’", "'")
	withoutGroups = strings.NewReplacer(",", "", ".", "", " ", "", "'", "")
)

// parseNumber reads a number as spreadsheets and people write them.
func parseNumber(text string) *number {
	if len(text) > maxNumberBytes || !strings.ContainsAny(text, "0123456789０１２３４５６７８９") {
		return nil
	}
	if strings.Trim(text, "0123456789") == "" {
		return &number{readings: [2]string{text, text}, digits: text}
	}
	text = typography.Replace(strings.Join(strings.Fields(width.Fold.String(text)), " "))
	if parts := timeParts.FindStringSubmatch(text); parts != nil {
		return parseTime(parts)
	}
	// Accountants put a negative number in brackets.
	parts := numberParts.FindStringSubmatch(bracketed.ReplaceAllString(text, "-$1$2$3"))
	if parts == nil {
		return nil
	}
	sign, digits, exponent := parts[1]+parts[3]+parts[6], parts[4], parts[5]
	n := &number{unit: unit{prefix: parts[2], suffix: strings.TrimSpace(parts[7])}, digits: digits}
	// The dash of "4-door" is no minus.
	if len(sign) > 1 || parts[6] != "" && n.unit.suffix != "" || !n.unit.isPlausible() {
		return nil
	}
	for m, grouping := range groupings {
		if halves := grouping.FindStringSubmatch(digits); halves != nil {
			n.readings[m] = sign + withoutGroups.Replace(halves[1]) + strings.TrimSuffix("."+halves[2], ".") + exponent
		}
	}
	if n.readings == [2]string{} {
		return nil
	}
	return n
}

func parseTime(parts []string) *number {
	seconds := 0
	for _, part := range []string{parts[2], parts[3] + parts[4], parts[5]} {
		sixtieths, _ := strconv.Atoi(part)
		seconds = 60*seconds + sixtieths
	}
	reading := strings.TrimSuffix(parts[1]+strconv.Itoa(seconds)+"."+parts[6], ".")
	n := &number{unit: unit{suffix: parts[7], isTime: true}, readings: [2]string{reading, reading}, time: deck.Minutes}
	if parts[2] != "" {
		n.time = deck.Hours
	}
	return n
}

// markOr returns the mark that the number proves, or else the one given.
func (n number) markOr(m Mark) Mark {
	if only, proven := n.onlyMark(); proven {
		return only
	}
	return m
}

// onlyMark returns the decimal mark that the number proves, if it proves one.
func (n number) onlyMark() (Mark, bool) {
	if n.readings[Point] == "" {
		return Comma, true
	}
	return Point, n.readings[Comma] == ""
}

func (n number) hasTwoReadings() bool {
	_, proven := n.onlyMark()
	return !proven && n.readings[Point] != n.readings[Comma]
}

// value is false for a number that a float64 would turn into another.
func (n number) value(m Mark) (float64, bool) {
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

// thousands is what sets them apart on a card. A point would mislead beside the card's decimal point.
func (n number) thousands(m Mark) string {
	whole, _, _ := strings.Cut(n.digits, ".,"[m:m+1])
	switch {
	case strings.Contains(whole, ","):
		return ","
	case strings.ContainsAny(whole, ". '"):
		return " "
	}
	return ""
}

func (n number) decimals(m Mark) string {
	_, fraction, _ := strings.Cut(n.readings[m], ".")
	return fraction
}
