// Package model holds the few types of the schema that are not the domain's own.
package model

import (
	"cardroom/domain/ledger"
	"cardroom/domain/table"
	"cardroom/domain/words"
)

// An Event is a domain event with its caption.
type Event interface{ isEvent() }

// A Caption is what every event has.
type Caption struct {
	Revision int
	Parts    []words.Part
}

// Text is the sentence as plain text.
func (c Caption) Text() string { return words.Sentence(c.Parts).String() }

func (Caption) isEvent() {}

// A PastGame is a result as one of its players sees it.
type PastGame struct {
	ledger.Result
	MySeat int
}

// Status is how far the game had come when it was stored.
func (p PastGame) Status() table.Status {
	return [...]table.Status{ledger.Finished: table.Finished, ledger.Abandoned: table.Abandoned, ledger.Running: table.Playing}[p.Ending]
}
