package game

import (
	"errors"
	"io/fs"
	"syscall"

	"cardroom/domain/words"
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
	Reason words.Message
}

func (r *Refusal) Error() string { return r.Reason.String() }

// Message lets a refusal be a value in another.
func (r *Refusal) Message() words.Message { return r.Reason }

// Refuse makes a Refusal, whose key and values are as for words.Say.
func Refuse(code Code, key string, values ...any) error {
	return &Refusal{Code: code, Reason: words.Message{Key: key, Values: values}}
}

// FileFault leaves the system call and the path out of a file's error, and words the common ones.
func FileFault(err error) error {
	switch failed, ok := errors.AsType[*fs.PathError](err); {
	case errors.Is(err, fs.ErrNotExist):
		return Refuse(NotFound, "terminal.file.missing")
	case errors.Is(err, fs.ErrPermission):
		return Refuse(Forbidden, "terminal.file.forbidden")
	case errors.Is(err, syscall.EISDIR):
		return Refuse(BadInput, "terminal.file.folder")
	case ok:
		return failed.Err
	}
	return err
}

// CodeOf returns the code of a refusal, and "" for any other error.
func CodeOf(err error) Code {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Code
	}
	return ""
}
