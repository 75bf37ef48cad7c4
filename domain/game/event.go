package game

import (
	"time"

	"cardroom/domain/words"
)

// An Event is something that happened, as one seat may know it.
type Event interface{ Message() words.Message }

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

// VoiceOf words messages for one seat, or for a spectator.
func VoiceOf(listener Seat, names []string) words.Voice {
	return words.Voice{Names: names, Listener: int(listener)}
}

// Finished ends every game.
type Finished struct{ Winners []Seat }

func (e Finished) Message() words.Message {
	switch len(e.Winners) {
	case 0:
		return words.Say("game.nobody-wins")
	case 1:
		return words.Say("game.won", "player", e.Winners[0])
	default:
		return words.Say("game.win-shared", "players", words.ListOf(e.Winners))
	}
}
