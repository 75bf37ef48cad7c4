package table

import (
	"context"
	"slices"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

const maxMessageLength = 200

// A Reaction is one of a few presets. The values are stored.
type Reaction string

// The reactions.
const (
	Applause Reaction = "applause"
	Laugh    Reaction = "laugh"
	Wow      Reaction = "wow"
	Ouch     Reaction = "ouch"
	Thinking Reaction = "thinking"
	GoodGame Reaction = "good-game"
)

var reactions = map[Reaction]string{
	Applause: "applauds", Laugh: "laughs", Wow: "is amazed", Ouch: "winces", Thinking: "is thinking", GoodGame: "says good game",
}

// A Message is a line of chat, with the revision that brought it.
type Message struct {
	Revision int
	MessageSent
}

// A sentKey is the key of something that a guest has said.
type sentKey struct {
	guest guest.ID
	key   string
}

// Say adds a line to the table's chat, unless the caller has sent that key before.
func (h *Hall) Say(ctx context.Context, id game.ID, caller guest.ID, message, key string) (*View, error) {
	if h.config.NoChat {
		return nil, game.Refuse(game.Forbidden, "chat is switched off on this server")
	}
	message, err := game.VisibleLine("a message", message, maxMessageLength)
	if err != nil {
		return nil, err
	}
	return h.speak(ctx, id, caller, Entry{Action: actMessage, Text: message, Key: key})
}

// React shows a reaction to the table, unless the caller has sent that key before.
func (h *Hall) React(ctx context.Context, id game.ID, caller guest.ID, reaction Reaction, key string) (*View, error) {
	return h.speak(ctx, id, caller, Entry{Action: actReaction, Text: string(reaction), Key: key})
}

func (h *Hall) speak(ctx context.Context, id game.ID, caller guest.ID, entry Entry) (*View, error) {
	return h.asPlayer(ctx, id, caller, func(s *state, seat game.Seat) (*Entry, error) {
		if slices.Contains(s.keys, sentKey{caller, entry.Key}) {
			return nil, nil
		}
		entry.Seat = seat
		return s.aside(entry)
	})
}

func (s *state) hear(entry Entry) {
	speaker := s.players[entry.Seat]
	if entry.Key != "" {
		s.keys = append(s.keys, sentKey{speaker.Guest, entry.Key})
	}
	if entry.Action == actReaction {
		s.announce(ReactionSent{Seat: entry.Seat, Name: speaker.name, Reaction: Reaction(entry.Text)})
		return
	}
	sent := MessageSent{Seat: entry.Seat, Name: speaker.name, Message: entry.Text}
	s.chat = append(s.chat, Message{Revision: s.Revision, MessageSent: sent})
	s.announce(sent)
}
