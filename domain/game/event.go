package game

import (
	"strings"
	"time"
)

// An Event is something that happened, as one seat may know it.
type Event interface {
	Sentence(Voice) string
}

// An Interlude is an event that people stop to read, so that no clock starts while it lasts.
type Interlude interface {
	Event
	Lasts() time.Duration
}

// A Fact is something that happened, before anyone is told. It gives an Event
// only for a named seat, so that no caller can forget to filter it.
type Fact struct {
	public Event
	own    func(Seat) Event
}

// Public makes a fact that everyone learns in the same way.
func Public(event Event) Fact { return Fact{public: event} }

// Private makes a fact of which seats may know more than a spectator.
func Private(spectators Event, own func(Seat) Event) Fact {
	return Fact{public: spectators, own: own}
}

// SeenBy returns what a seat, or a spectator, learns of the fact.
func (f Fact) SeenBy(seat Seat) Event {
	if f.own == nil || seat == NoSeat {
		return f.public
	}
	return f.own(seat)
}

// A Voice words sentences for one listener, who is "you".
type Voice struct {
	Names    []string
	Listener Seat
}

// Name names a seat within a sentence.
func (v Voice) Name(seat Seat) string {
	if seat == v.Listener {
		return "you"
	}
	return v.Names[seat]
}

// Does begins a sentence, with the verb in the form that suits the seat:
// "Ann plays" or "You play".
func (v Voice) Does(seat Seat, third, second string) string {
	if seat == v.Listener {
		return "You " + second
	}
	return v.Names[seat] + " " + third
}

// List joins words as in "a, b and c".
func List(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " and " + words[last]
}

// Finished ends every game.
type Finished struct{ Winners []Seat }

// Sentence implements Event.
func (e Finished) Sentence(v Voice) string {
	switch len(e.Winners) {
	case 0:
		return "The game is over, and nobody wins."
	case 1:
		return v.Does(e.Winners[0], "wins", "win") + " the game."
	}
	names := make([]string, len(e.Winners))
	for i, seat := range e.Winners {
		names[i] = v.Name(seat)
	}
	return "The win is shared by " + List(names) + "."
}
