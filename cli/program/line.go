package program

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"cardroom/domain/game"
)

// A Line is what a program is sent when it is to move, and at a game's end. Its raw parts are the API's JSON.
type Line struct {
	Game       game.Kind      `json:"game"`
	Seat       game.Seat      `json:"seat"`
	Version    int            `json:"version"`
	LegalMoves []string       `json:"legalMoves"`
	Hand       jsontext.Value `json:"hand"`
	Board      jsontext.Value `json:"board"`
	Seats      jsontext.Value `json:"seats"`
	// Events are those since the last line.
	Events []jsontext.Value `json:"events"`
	// Rules are on a game's first line only, since they may hold a whole deck.
	Rules   jsontext.Value `json:"rules,omitzero"`
	Over    bool           `json:"over"`
	Winners []game.Seat    `json:"winners"`
}

// An update is a value of gameUpdated. The arena and a live table both make their lines from one.
type update struct {
	Game struct {
		Status     string    `json:"status"`
		MySeat     game.Seat `json:"mySeat"`
		Version    int       `json:"version"`
		LegalMoves []struct {
			Notation string `json:"notation"`
		} `json:"legalMoves"`
		Hand    jsontext.Value `json:"hand"`
		Board   jsontext.Value `json:"board"`
		Seats   jsontext.Value `json:"seats"`
		Rules   jsontext.Value `json:"rules"`
		Winners []game.Seat    `json:"winners"`
	} `json:"game"`
	Events []jsontext.Value `json:"events"`
}

// trusting skips a check that the server's JSON always passes, and that takes much of a line's time.
var trusting = jsontext.AllowDuplicateNames(true)

func unmarshal(text []byte, into any) error { return json.Unmarshal(text, into, trusting) }

func (u update) line(kind game.Kind) Line {
	g := u.Game
	line := Line{
		Game: kind, Seat: g.MySeat, Version: g.Version, Hand: g.Hand, Board: g.Board, Seats: g.Seats,
		Events: u.Events, Rules: g.Rules, Over: g.Status == "FINISHED" || g.Status == "ABANDONED", Winners: g.Winners,
	}
	for _, move := range g.LegalMoves {
		line.LegalMoves = append(line.LegalMoves, move.Notation)
	}
	return line
}

// Text ends in a line feed.
func (l Line) Text() ([]byte, error) {
	text, err := json.Marshal(l, trusting)
	return append(text, '\n'), err
}
