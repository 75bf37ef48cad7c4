package game

import (
	"errors"
	"fmt"
)

// A Code says what kind of refusal this is. The API shows it as it stands.
type Code string

// The kinds of refusal.
const (
	Unauthenticated Code = "UNAUTHENTICATED"
	Forbidden       Code = "FORBIDDEN"
	NotFound        Code = "NOT_FOUND"
	BadInput        Code = "BAD_INPUT"
	NotYourTurn     Code = "NOT_YOUR_TURN"
	IllegalMove     Code = "ILLEGAL_MOVE"
	StaleVersion    Code = "STALE_VERSION"
	RateLimited     Code = "RATE_LIMITED"
	Unavailable     Code = "UNAVAILABLE"
	// Internal is what a client is told of any error that is not a refusal.
	Internal Code = "INTERNAL"
)

// Codes lists them all.
var Codes = []Code{Unauthenticated, Forbidden, NotFound, BadInput, NotYourTurn, IllegalMove, StaleVersion, RateLimited, Unavailable, Internal}

// A Refusal is an error in a player's words. Any other error is internal, and
// no client sees it.
type Refusal struct {
	Code   Code
	Reason string
}

func (r *Refusal) Error() string { return r.Reason }

// Refuse makes a Refusal.
func Refuse(code Code, format string, args ...any) error {
	return &Refusal{Code: code, Reason: fmt.Sprintf(format, args...)}
}

// CodeOf returns the code of a refusal, and "" for any other error.
func CodeOf(err error) Code {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Code
	}
	return ""
}
