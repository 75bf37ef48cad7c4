package deckfile

import (
	"regexp"
	"strings"

	"cardroom/domain/deck"
)

// This file holds the words that the reader gives a meaning to.

func oneOf(alternatives string) func(string) bool {
	pattern := regexp.MustCompile(`^(?i:` + alternatives + `)$`)
	return func(text string) bool { return len(text) <= deck.MaxNameLength && pattern.MatchString(text) }
}

const (
	wins    = `( wins| is better| is best)?`
	noValue = `[-–—?.]+|#?n/?a|n\.a\.|nan|null|none|nil|unknown|tb[acd]`
)

var (
	isNameHeading = oneOf(`(card[ _]?)?names?|nom|nombre|nome|naam|navn|namn|nazwa`)
	// isUsualFirstHeading heads names only in the first column: elsewhere a
	// description is prose, and a model may be a year.
	isUsualFirstHeading = oneOf(`description|card|title|model|item|individual`)
	endsInName          = oneOf(`.*[ _]name`)
	isRemarksHeading    = oneOf(`notes?|comments?|remarks?|(fun )?facts?|source`)
	isAsideHeading      = oneOf(`description|bio|about|info|type|kind|group|category|class|id|code|symbol|emoji`)
	isCounterHeading    = oneOf(`|#|id|no\.?|nr\.?|index`)

	isLower       = oneOf(`(low|lower|lowest|smaller|smallest|less|min)` + wins)
	isHigher      = oneOf(`(high|higher|highest|bigger|biggest|larger|more|max)` + wins)
	saysLowerWins = oneOf(`.*\b(low|lower|lowest|smaller|less) (wins|is better|is best)\b.*`)

	isLabelsName  = oneOf(`\(?(units?|labels?)\)?:?`)
	isSummaryName = oneOf(`(grand )?(totals?|sum|average|avg|mean):?`)
	// isMissing recognises what people and spreadsheets put for no value.
	isMissing = oneOf(noValue)
	// isPlaceholder also recognises what stands for a number that no card can hold.
	isPlaceholder = oneOf(noValue + `|[-+]?inf(inity)?|∞|#[a-z/0]+[!?]?|#+`)

	link = regexp.MustCompile(`(?i)^(https?://|www\.|data:)|\.(png|jpe?g|gif|svg|webp)$`)
)

func isDirection(text string) bool { return isLower(text) || isHigher(text) }

// looksLikeFormula says whether a spreadsheet would compute the text, or would
// once the apostrophes that guard it were gone.
func looksLikeFormula(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && strings.ContainsAny(text[:1], "=+-@")
}
