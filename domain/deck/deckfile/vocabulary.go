package deckfile

import (
	"regexp"
	"strings"

	"cardroom/domain/deck"
)

// This file holds the words that the reader gives a meaning to.

func oneOf(alternatives string) func(cell) bool {
	pattern := regexp.MustCompile(`^(?i:` + alternatives + `)$`)
	return func(c cell) bool { return len(c.text) <= 4*deck.MaxNameLength && pattern.MatchString(c.text) }
}

const (
	textHeading    = "Card text"
	pictureHeading = "Card picture"
	titleLabel     = "Title: "

	wins    = `( wins| is better| is best)?`
	noValue = `[-–—−?.]+|#?n/?a|n\.a\.?|n/[dk]|k\. ?a\.|nan|null|none|nil|unknown|undefined|missing|no data|not (known|available|applicable)|tb[acd]`
)

var (
	isNameHeading = oneOf(`(card[ _]?)?names?|nom|nombre|nome|naam|navn|namn|nazwa`)
	// isUsualFirstHeading heads names only in the first column: elsewhere a
	// description is prose, and a model may be a year.
	isUsualFirstHeading = oneOf(`description|card|title|model|item|individual`)
	endsInName          = oneOf(`.*[ _]name|(?-i:.*[a-z]Name)`)
	isRemarksHeading    = oneOf(`notes?|comments?|remarks?|(fun )?facts?|source`)
	isAsideHeading      = oneOf(`description|bio|about|info|type|kind|group|category|class|maker?|manufacturer|id|code|symbol|emoji`)
	isIDHeading         = oneOf(`#|(.*[ _])?id|(?-i:.*[a-z]Id)|code|card[ _]?(#|no\.?|number)`)
	isCounterHeading    = oneOf(`|no\.?|nr\.?|n[°º]|№|num\.?|number|nummer|n[uú]m[eé]ro|index|row|card|item|serial|s\.? ?no\.?|unnamed: 0`)
	isQuantitiesHeading = oneOf(`(attribute|stat|statistic|measure|metric|property|trait|spec)s?`)
	namesQuantity       = oneOf(`((top|max|average|total) )?(age|height|weight|mass|length|width|depth|size|area|speed|power|strength|price|cost|year|population|life ?span|range|score|rating|attack|defen[cs]e|intelligence|agility|stamina|legs)( ?[(\[,].*| in .*)?|.*\((k?[gm]|[cm]m|km/h|mph|years|%|\p{Sc})\)`)

	isLower          = oneOf(`(low|lower|lowest|smaller|smallest|less|fewer|fewest|least|min)` + wins)
	isHigher         = oneOf(`(high|higher|highest|bigger|biggest|larger|largest|more|most|max)` + wins)
	isMin            = oneOf(`min`)
	saysLowerWins    = oneOf(`.*\b(low|lower|lowest|smaller|less) (wins|is better|is best)\b.*`)
	hintsAtDirection = oneOf(`lo|hi|up|down|[<>↑↓▲▼⬆⬇].?|(asc|desc)(ending)?|(min|max)imum|(short|long|fast|slow|young|old|cheap|light|heavi|earli)(er|est)` + wins +
		`|(low|high)(er|est)?\W+(w.n.?|is.*|better|best|good)|niedrig(er)?|h[oö](ch|her)|(plus )?(bas|haut)|menor|mayor`)

	isCapitals    = oneOf(`(?-i:[A-Z]{2,3})`)
	isSymbol      = oneOf(`(?-i:[A-Z][a-z]?)`)
	isSerial      = oneOf(`[a-z]\d{1,2}|\d{1,2}[a-z]|[a-z]{1,5}([-_]\d|0)\d*|[\da-f-]{24,36}`)
	isQuartetCode = oneOf(`\d{1,2}([a-f]|(?-i:[GH]))`)
	isDateHeading = oneOf(`.*(date|born|birth|died|released|launched|founded|opened).*`)
	isDaySerial   = oneOf(`[1-5]\d{4}`)
	isYear        = oneOf(`(19|20)\d\d`)
	isLink        = oneOf(`(https?://|www\.|data:).*|.*\.(png|jpe?g|gif|svg|webp)`)

	isLabelsName  = oneOf(`\(?(units?|labels?)\)?:?`)
	isSummaryName = oneOf(`(grand )?(totals?|sum|average|avg|mean):?`)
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
