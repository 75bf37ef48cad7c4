package deck

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cardroom/domain/game"
)

// A Format is how a category's values were written. No commitment binds it, so
// none of its parts may round a value, hide a digit or add one that counts.
type Format struct {
	// Decimals is the least number of decimal places.
	Decimals int `json:"decimals,omitempty"`
	// Thousands is a comma or a space, if they are set apart.
	Thousands string `json:"thousands,omitempty"`
	// Time is Minutes or Hours, if the values are times in seconds.
	Time string `json:"time,omitempty"`
	// Singular stands for the suffix after 1.
	Singular string `json:"singular,omitempty"`
}

// The ways to write a time.
const (
	Minutes = "m:ss"
	Hours   = "h:mm:ss"
)

// MaxDecimals is the most that a format pads a value to.
const MaxDecimals = 10

func (c *Category) checkFormat() error {
	f := c.Format
	var key string
	switch {
	case f.Decimals < 0 || f.Decimals > MaxDecimals:
		key = "decimals"
	case !slices.Contains([]string{"", ",", " "}, f.Thousands):
		key = "thousands"
	case !slices.Contains([]string{"", Minutes, Hours}, f.Time):
		key = "time"
	case f.Singular != "" && !IsSingular(f.Singular, c.Suffix):
		key = "singular"
	default:
		return nil
	}
	return game.Refuse(game.BadInput, "deck.bad-format", "category", game.Quote(c.Name), "key", key)
}

// IsSingular says whether one unit is the singular of another. "m" is not that of "ms".
func IsSingular(one, many string) bool {
	ending, begins := strings.CutPrefix(many, one)
	return begins && len(one) > 2 && slices.Contains([]string{"s", "es", "e", "n", "en"}, ending) ||
		strings.HasSuffix(one, "y") && many == one[:len(one)-1]+"ies" ||
		slices.Contains([]string{"foot feet", "person people", "lb lbs", "yr yrs", "hr hrs"}, one+" "+many)
}

// NeedsExponent says whether a value is too large or too small to be written out.
func NeedsExponent(value float64) bool {
	size := math.Abs(value)
	return size >= 1e15 || size > 0 && size < 1e-6
}

// These match a record's unit that would pass for part of the number beside it.
var (
	prefixJoins = regexp.MustCompile(`[\pN\p{Pd}−(]|(^|\PL)[.,]$`)
	suffixJoins = regexp.MustCompile(`^(\pN|[^\pL/]+\p{Nd}|[eEx×][-+ ]?\pN|[\p{Pd}−]$)`)
)

// Label prints a value in the category's format, with its unit, as a file would have it.
func (c *Category) Label(value Value) string { return c.label(value, ".", ",") }

func (c *Category) label(value Value, point, comma string) string {
	if value == nil {
		return Dash
	}
	sign, prefix, suffix := "", c.Prefix, c.Suffix
	if *value < 0 {
		sign = "-"
	}
	if math.Abs(*value) == 1 && c.Format.Singular != "" {
		suffix = c.Format.Singular
	}
	if prefixJoins.MatchString(prefix) {
		sign, prefix = "["+prefix+"] "+sign, ""
	}
	if suffixJoins.MatchString(suffix) {
		suffix = "[" + suffix + "]"
	}
	if suffix != "" && suffix != "%" && suffix != "°" && suffix[0] != '/' {
		suffix = " " + suffix
	}
	return sign + prefix + c.Format.digits(math.Abs(*value), point, comma) + suffix
}

func (f Format) digits(size float64, point, comma string) string {
	if NeedsExponent(size) && (f.Time == "" || size > 1) {
		return strings.Replace(strconv.FormatFloat(size, 'e', -1, 64), ".", point, 1)
	}
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(size, 'f', -1, 64), ".")
	switch seconds := int64(size); {
	case f.Time == Hours:
		whole = fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	case f.Time == Minutes:
		whole = fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	case f.Thousands != "":
		separator := comma
		if f.Thousands == " " {
			// A number must not break across lines.
			separator = "\u00a0"
		}
		for at := len(whole) - 3; at > 0; at -= 3 {
			whole = whole[:at] + separator + whole[at:]
		}
	}
	fraction += strings.Repeat("0", max(f.Decimals-len(fraction), 0))
	return strings.TrimSuffix(whole+point+fraction, point)
}
