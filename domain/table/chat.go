package table

import (
	"context"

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

// Say adds a line to the table's chat.
func (h *Hall) Say(ctx context.Context, id game.ID, caller guest.ID, message string) (*View, error) {
	if h.config.NoChat {
		return nil, game.Refuse(game.Forbidden, "chat is switched off on this server")
	}
	message, err := game.CleanLine("a message", message, maxMessageLength)
	if err != nil {
		return nil, err
	}
	return h.speak(ctx, id, caller, Entry{Action: actMessage, Text: message})
}

// React shows a reaction to the table.
func (h *Hall) React(ctx context.Context, id game.ID, caller guest.ID, reaction Reaction) (*View, error) {
	return h.speak(ctx, id, caller, Entry{Action: actReaction, Text: string(reaction)})
}

func (h *Hall) speak(ctx context.Context, id game.ID, caller guest.ID, entry Entry) (*View, error) {
	return h.asPlayer(ctx, id, caller, func(s *state, seat game.Seat) (*Entry, error) {
		entry.Seat = seat
		return s.aside(entry)
	})
}
