package upkeep

import (
	"fmt"
	"strconv"
	"time"
)

const day = 24 * time.Hour

// An Age is how old something may get, as an operator writes it. It is 0 if none was given.
type Age time.Duration

// There is no "m", which some would write for months and others for minutes.
var units = map[byte]time.Duration{'h': time.Hour, 'd': day, 'w': 7 * day, 'y': 365 * day}

const longestAge = 100 * 365 * day

// UnmarshalText reads a count of hours, days, weeks or years, such as 90d. No text is no age.
func (a *Age) UnmarshalText(text []byte) error {
	if *a = 0; len(text) == 0 {
		return nil
	}
	unit, known := units[text[len(text)-1]]
	count, err := strconv.Atoi(string(text[:len(text)-1]))
	if !known || err != nil || count < 1 || count > int(longestAge/unit) {
		return fmt.Errorf("%q is no age: give one from an hour to 100 years, such as 12h, 90d, 26w or 2y", text)
	}
	*a = Age(time.Duration(count) * unit)
	return nil
}

// Before returns the time at which what is now of this age began.
func (a Age) Before(now time.Time) time.Time { return now.Add(-time.Duration(a)) }

// Days rounds up, and is nil for no age.
func (a Age) Days() *int {
	if a == 0 {
		return nil
	}
	return new(int((time.Duration(a) + day - 1) / day))
}
