package deckfile

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"cardroom/domain/deck"
	"cardroom/domain/words"
)

// This file holds the words that the reader gives a meaning to. Those that a maker writes on purpose are in the catalogues.

// oneOf takes no notice of accents, unless the pattern has them.
func oneOf(alternatives string) func(cell) bool {
	// Most commands read no deck, and should not wait for this at their start.
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?i:` + alternatives + `)$`) })
	return func(c cell) bool {
		pattern := compiled()
		return len(c.text) <= 4*deck.MaxNameLength &&
			(pattern.MatchString(c.text) || utf8.RuneCountInString(c.text) < len(c.text) && pattern.MatchString(words.Plain(c.text)))
	}
}

const (
	textHeading    = "Card text"
	pictureHeading = "Card picture"
	titleLabel     = "Title: "
)

// listed gives an entry of the catalogues as alternatives of a pattern: those of every language.
func listed(entry words.Message) string {
	var alternatives []string
	for _, list := range entry.InEveryLanguage() {
		for word := range strings.SplitSeq(list, ", ") {
			alternatives = append(alternatives, regexp.QuoteMeta(words.Plain(word)))
		}
	}
	return `(?:` + strings.Join(alternatives, "|") + `)`
}

// wins is the pattern of a phrase such as "lower wins".
func wins(direction string) string {
	const place = "@"
	return strings.ReplaceAll(listed(words.Say("vocabulary.wins", "word", place)), place, direction)
}

var (
	lower, higher = listed(words.Say("vocabulary.lower")), listed(words.Say("vocabulary.higher"))
	noValue       = listed(words.Say("vocabulary.missing")) + `|[-–—−?.]+|#?n/?a|n\.a\.?|n/[dk]|k\. ?a\.|nan|null|undefined|tb[acd]`
)

var (
	isNameHeading = oneOf(listed(words.Say("vocabulary.name")) + `|nome|naam|navn|namn|nazwa`)
	// isUsualFirstHeading heads names only in the first column: elsewhere a
	// description is prose, and a model may be a year.
	isUsualFirstHeading = oneOf(listed(words.Say("vocabulary.first")))
	isTextHeading       = oneOf(listed(words.Say("vocabulary.text")))
	endsInName          = oneOf(`.*[ _]name|(?-i:.*[a-z]Name)`)
	isRemarksHeading    = oneOf(listed(words.Say("vocabulary.remarks")))
	isAsideHeading      = oneOf(`description|bio|about|info|type|kind|group|category|class|maker?|manufacturer|id|code|symbol|emoji`)
	isIDHeading         = oneOf(`#|(.*[ _])?id|(?-i:.*[a-z]Id)|code|card[ _]?(#|no\.?|number)`)
	isCounterHeading    = oneOf(`|no\.?|nr\.?|n[°º]|№|num\.?|number|nummer|n[uú]m[eé]ro|index|row|card|item|serial|s\.? ?no\.?|unnamed: 0`)
	isQuantitiesHeading = oneOf(`(attribute|stat|statistic|measure|metric|property|trait|spec)s?`)
	namesQuantity       = oneOf(`((top|max|average|total) )?(age|height|weight|mass|length|width|depth|size|area|speed|power|strength|price|cost|year|population|life ?span|range|score|rating|attack|defen[cs]e|intelligence|agility|stamina|legs)( ?[(\[,].*| in .*)?|.*\((k?[gm]|[cm]m|km/h|mph|years|%|\p{Sc})\)`)

	isLower          = oneOf(lower + `|` + wins(lower))
	isHigher         = oneOf(higher + `|` + wins(higher))
	isMin            = oneOf(`min`)
	saysLowerWins    = oneOf(`(.*\PL)?` + wins(lower) + `(\PL.*)?`)
	hintsAtDirection = oneOf(`lo|hi|up|down|[<>↑↓▲▼⬆⬇].?|(asc|desc)(ending)?|(short|long|fast|slow|young|old|cheap|light|heavi|earli)(er|est)( wins| is better| is best)?` +
		`|(low|high)(er|est)?\W+(w.n.?|is.*|better|best|good)`)

	isCapitals    = oneOf(`(?-i:[A-Z]{2,3})`)
	isSymbol      = oneOf(`(?-i:[A-Z][a-z]?)`)
	isSerial      = oneOf(`[a-z]\d{1,2}|\d{1,2}[a-z]|[a-z]{1,5}([-_]\d|0)\d*|[\da-f-]{24,36}`)
	isQuartetCode = oneOf(`\d{1,2}([a-f]|(?-i:[GH]))`)
	isDateHeading = oneOf(`.*(date|born|birth|died|released|launched|founded|opened).*`)
	isDaySerial   = oneOf(`[1-5]\d{4}`)
	isYear        = oneOf(`(19|20)\d\d`)
	isLink        = oneOf(`(https?://|www\.|data:).*|.*\.(png|jpe?g|gif|svg|webp)`)

	isLabelsName  = oneOf(`\(?` + listed(words.Say("vocabulary.units")) + `\)?:?`)
	isSummaryName = oneOf(`(grand )?` + listed(words.Say("vocabulary.totals")) + ` ?:?`)
	// isMissing recognises what people and spreadsheets put for no value.
	isMissing = oneOf(noValue)
	// isPlaceholder also recognises what stands for a number that no card can hold.
	isPlaceholder = oneOf(noValue + `|[-+]?inf(inity)?|∞|#[a-z/0]+[!?]?|#+`)

	// aboutTheFile recognises a line that says when or where a file was made.
	aboutTheFile = regexp.MustCompile(`(?i)(generated|exported) (on|at|by|from) |^((last |date |data |report )?(export(ed)?|generated|created|updated|modified|downloaded|printed|retrieved|date|source|author|version)(( on| at| by| from)?[:=,]| (on|at|by|from) | \d)|(.*: ?)?\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b[ T\d:Z]*$)`)
)

func isDirection(c cell) bool { return isLower(c) || isHigher(c) }

// needsGuard says whether a spreadsheet would compute the text, or Read take it
// for a row of totals, once the apostrophes that guard it were gone.
func needsGuard(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && strings.ContainsAny(text[:1], "=+-@") || isSummaryName(cell{text: text})
}
