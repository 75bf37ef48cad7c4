package game

import (
	"bytes"
	"encoding/json"
	"iter"

	"cardroom/domain/words"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// RecordFormat is the newest format of record. A game is written in the oldest that can hold it.
	RecordFormat = 2
	// MaxRecordBytes is above the longest game that the options allow.
	MaxRecordBytes = 4 << 20
	// mostStructure bounds a file's keys, lists and objects. Its size is no bound
	// on memory: an empty object takes three bytes to write and a hundred to hold.
	mostStructure = 100_000
)

// A Record is one game as JSON: see docs/records.md.
type Record struct {
	Format  int      `json:"format"`
	Game    Kind     `json:"game"`
	Players []string `json:"players"`
	Setup
	Moves []string `json:"moves"`

	Rigged     bool   `json:"rigged,omitempty"`
	Commitment string `json:"commitment,omitempty"`
	Shuffle
}

// ReadRecord reads a record file. It leaves the set-up and moves to Replay.
func ReadRecord(file []byte) (Record, error) {
	var record Record
	if err := readFile(file, &record); err != nil {
		return Record{}, err
	}
	switch {
	case record.Format > RecordFormat:
		return Record{}, Refuse(BadInput, "record.newer", "format", record.Format)
	case record.Format < 1:
		return Record{}, Refuse(BadInput, "record.no-format", "format", 1)
	}
	for seat, name := range record.Players {
		clean, err := CleanLine(words.Say("text.name"), name, MaxNameLength)
		if err != nil {
			return Record{}, Refuse(BadInput, "record.in-player", "number", seat+1, "reason", err)
		}
		record.Players[seat] = clean
	}
	return record, nil
}

// ReadRig reads the deck and the deals of a record file, and nothing else.
func ReadRig(file []byte) (Setup, error) {
	var rig struct {
		Deck  json.RawMessage   `json:"deck"`
		Deals []json.RawMessage `json:"deals"`
	}
	if err := readFile(file, &rig); err != nil {
		return Setup{}, err
	}
	if len(rig.Deals) == 0 {
		return Setup{}, Refuse(BadInput, "record.no-deals")
	}
	return Setup{Deck: rig.Deck, Deals: JSON(rig.Deals)}, nil
}

func readFile(file []byte, into any) error {
	if len(file) > MaxRecordBytes {
		return Refuse(BadInput, "record.too-large", "megabytes", MaxRecordBytes>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil || len(bytes.TrimSpace(text)) == 0 {
		return Refuse(BadInput, "record.not-text")
	}
	return readJSON(words.Say("record.whole"), text, into, mostStructure)
}

// JSON encodes a value of a type that always can be.
func JSON(value any) json.RawMessage {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return encoded
}

// Begin deals the record's game. Rounds past its last deal are shuffled from
// its seed; a record without one plays the same way each time it is read.
func (r Record) Begin(engines Engines) (Match, error) {
	engine, err := engines.Find(r.Game)
	if err != nil {
		return Match{}, err
	}
	dealer, err := engine.Prepare(r.Setup)
	if err != nil {
		return Match{}, err
	}
	return Begin(engine, dealer, len(r.Players), r.Shuffle)
}

// Replay yields the record's match at the deal and after each move. It ends
// with an error, which names the move, if the rules refuse the record.
func (r Record) Replay(engines Engines) iter.Seq2[Match, error] {
	return func(yield func(Match, error) bool) {
		match, err := r.Begin(engines)
		if !yield(match, err) || err != nil {
			return
		}
		for i, move := range r.Moves {
			match, err = match.Play(move)
			if position, ok := match.Position.(Strayer); ok && err == nil {
				err = position.Strayed()
			}
			if err != nil {
				err = Refuse(IllegalMove, "record.in-move", "number", i+1, "move", Quote(move), "reason", err)
			}
			if !yield(match, err) || err != nil {
				return
			}
		}
	}
}

// Final plays the whole record.
func (r Record) Final(engines Engines) (match Match, err error) {
	for match, err = range r.Replay(engines) {
		continue
	}
	return match, err
}
