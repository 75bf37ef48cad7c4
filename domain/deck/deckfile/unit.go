package deckfile

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/currency"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// A unit is what stands before and after a number's digits.
type unit struct {
	prefix, suffix string
	isTime         bool
}

// A measure is a known unit: its size in the first unit of its kind.
type measure struct{ kind, size string }

var measures = func() map[string]measure {
	known := make(map[string]measure)
	for kind, units := range map[string]string{
		"mass":   "1 g gr gram gramme|0.001 mg milligram|1000 kg kgs kilo kilogram|1e6 t tonne|453.59237 lb lbs pound|28.349523125 oz ounce",
		"length": `1 m metre meter|0.001 mm millimetre millimeter|0.01 cm centimetre centimeter|1000 km kms kilometre kilometer|0.0254 in inch inches " ″|0.3048 ft foot feet ' ′|0.9144 yd yard|1609.344 mi mile`,
		"volume": "1 l litre liter|0.001 ml mL cc millilitre milliliter|0.01 cl",
		"time":   "1 s sec second|0.001 ms|60 min minute|3600 h hr hrs hour|86400 d day|604800 wk week",
		"age":    "1 mo month|12 y yr yrs year",
		"speed":  "1 km/h kph kmh kmph|3.6 m/s|1.609344 mph",
		"count":  "1e3 k thousand|1e6 M mn million|1e9 bn billion|1e12 tn trillion",
		"power":  "1 w watt|1000 kw|1e6 MW",
	} {
		for spellings := range strings.SplitSeq(units, "|") {
			fields := strings.Fields(spellings)
			for _, spelling := range fields[1:] {
				known[spelling] = measure{kind, fields[0]}
			}
		}
	}
	return known
}()

var (
	isCurrencyCode = regexp.MustCompile(`^[A-Z]{3}$`).MatchString
	// caseCounts in mW and MW, and in Gb and GB.
	caseCounts = regexp.MustCompile(`^([mM].?|[MGT][bB].*)$`).MatchString
)

// spelling is the suffix without what does not count: a full stop, letter case, a plural's s.
func (u unit) spelling() string {
	spelling := strings.TrimSuffix(u.suffix, ".")
	if !caseCounts(spelling) {
		spelling = strings.ToLower(spelling)
	}
	if _, known := measures[spelling]; !known && len(spelling) > 3 {
		spelling = strings.TrimSuffix(spelling, "s")
	}
	return spelling
}

// plain is the same for every spelling of a unit.
func (u unit) plain() unit {
	u.suffix = u.spelling()
	if m, known := measures[u.suffix]; known {
		u.suffix = m.size + " " + m.kind
	}
	return u
}

func (u unit) is(other unit) bool {
	return u == other || u.plain() == other.plain() ||
		u.prefix == other.prefix && (deck.IsSingular(u.suffix, other.suffix) || deck.IsSingular(other.suffix, u.suffix))
}

// convert gives a value in another unit of its kind. It is exact if a card can show all its digits.
func (u unit) convert(value float64, to unit) (converted float64, exact, ok bool) {
	from, into := measures[u.spelling()], measures[to.spelling()]
	if from.kind == "" || from.kind != into.kind || u.prefix != to.prefix || u.isTime || to.isTime {
		return 0, false, false
	}
	ratio := func(text string) *big.Rat {
		r, _ := new(big.Rat).SetString(text)
		return r
	}
	size := ratio(strconv.FormatFloat(value, 'g', -1, 64))
	converted, _ = size.Quo(size.Mul(size, ratio(from.size)), ratio(into.size)).Float64()
	const mostDigits = 7
	short := ratio(strconv.FormatFloat(converted, 'g', mostDigits, 64))
	return converted, short != nil && short.Cmp(size) == 0, short != nil
}

// isPlausible keeps "BMW 320" and "3 men in a boat" from being numbers.
func (u unit) isPlausible() bool {
	if isCurrencyCode(u.prefix) {
		if _, err := currency.ParseISO(u.prefix); err != nil {
			return false
		}
	}
	return utf8.RuneCountInString(u.prefix+u.suffix) <= deck.MaxUnitLength && strings.Count(u.suffix, " ") < 3
}

func (u unit) around(digits string) string {
	return strings.TrimSpace(u.prefix + digits + " " + u.suffix)
}

func (u unit) quoted() words.Message { return game.Quote(u.around("")) }
