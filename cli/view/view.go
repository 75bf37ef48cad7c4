// Package view shows a seat its game in text, and reads the moves that it
// types. Local games, networked games and replays share it.
package view

import (
	"fmt"
	"time"

	"cardroom/cli/screen"
	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/trumps"
	"cardroom/domain/words"
)

// A View is one kind of game in text. It remembers what it has shown, so each
// game played needs a new one.
type View interface {
	// Describe words the options.
	Describe(game.Rules) string
	// Tell prints something that happened on the way to the table.
	Tell(Table, Event)
	// Turn prints what is new about the turn to be played.
	Turn(Table)
	// Show prints all that the seat sees.
	Show(Table)
	// Scores prints how a finished game stands.
	Scores(Table)
	// Reveal prints the hands of a replay, if they were not printed in this deal.
	// With again it prints them anyway.
	Reveal(t Table, open game.Open, again bool)

	// Question asks for the seat's move.
	Question(Table) string
	// Claims says whether a line is a move, though it may look like a command.
	Claims(t Table, line string) bool
	// Read turns an answer into a move for the rules to judge. It returns "" if
	// there is a further question.
	Read(t Table, line string) (string, error)
	// Help lists the forms of a move, each with its meaning.
	Help() [][]string
}

// New returns the view of a kind of game.
func New(kind game.Kind, s *screen.Screen) (View, error) {
	switch kind {
	case eights.Kind:
		return &eightsView{screen: s}, nil
	case trumps.Kind:
		return &trumpsView{screen: s}, nil
	}
	return nil, fmt.Errorf("the game %s cannot be shown in a terminal", game.Quote(string(kind)))
}

// A Table is a game in play or over, as one seat or a spectator sees it.
type Table struct {
	game.View
	Rules game.Rules
	// Version is the number of moves made.
	Version int
	Names   []string
	Winners []game.Seat
	// Remarks say of some seats that they are away, not connected and so on.
	Remarks map[game.Seat]string
	// Deadline is by this computer's clock, and zero while no clock runs.
	Deadline time.Time
}

// TableOf is what a seat sees of a match in this process.
func TableOf(match game.Match, names []string, seat game.Seat) Table {
	return Table{
		View: game.ViewOf(match.Position, seat), Rules: match.Dealer.Rules(), Version: len(match.Moves),
		Names: names, Winners: match.Position.Outcome().Winners,
	}
}

// Over says whether the game has ended.
func (t Table) Over() bool { return t.Turn == game.NoSeat }

// MyTurn says whether the seat is to move.
func (t Table) MyTurn() bool { return len(t.LegalMoves) > 0 }

// Voice words sentences for the seat.
func (t Table) Voice() words.Voice { return game.VoiceOf(t.Seat, t.Names) }

// name and does are on their way out: word a message instead.
func (t Table) name(seat game.Seat) string {
	if seat == t.Seat {
		return "you"
	}
	return t.Names[seat]
}

func (t Table) does(seat game.Seat, third, second string) string {
	if seat == t.Seat {
		return "You " + second
	}
	return t.Names[seat] + " " + third
}

// label names a seat in a list.
func (t Table) label(seat game.Seat) string {
	if seat == t.Seat {
		return t.Names[seat] + " (you)"
	}
	return t.Names[seat]
}

// clock is the time left for the turn, to follow a sentence, or "".
func (t Table) clock() string {
	if t.Deadline.IsZero() {
		return ""
	}
	return fmt.Sprintf(" [%s left]", max(time.Until(t.Deadline), 0).Round(time.Second))
}

// An Event is something that happened.
type Event struct {
	// Text is its sentence.
	Text string
	// Detail is the engine's event, where a view shows more than the sentence.
	Detail game.Event
}

// EventOf words an event of a match in this process.
func EventOf(event game.Event, voice words.Voice) Event {
	return Event{Text: voice.Word(event).String(), Detail: event}
}

// End prints the final scores and the winner.
func End(s *screen.Screen, v View, t Table) {
	s.Say("", screen.Strong("Final scores"))
	v.Scores(t)
	s.Say(screen.Good(t.Voice().Word(game.Finished{Winners: t.Winners}).String()))
}

// Tell prints events. It leaves the finish to End.
func Tell(v View, t Table, events ...Event) {
	for _, event := range events {
		if _, finish := event.Detail.(game.Finished); !finish {
			v.Tell(t, event)
		}
	}
}
