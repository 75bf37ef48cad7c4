package table

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/words"
)

const maxMessageLength = 200

// A Reaction is one of a few presets. The values are stored.
type Reaction string

const (
	Applause Reaction = "applause"
	Laugh    Reaction = "laugh"
	Wow      Reaction = "wow"
	Ouch     Reaction = "ouch"
	Thinking Reaction = "thinking"
	GoodGame Reaction = "good-game"
)

// speakerOf returns what stands for a guest who takes the next seat, through a series and under any name, so that
// others can mute them. It is made from where they first sat, and so tells nothing of who they are elsewhere.
func (s *state) speakerOf(id guest.ID) string {
	if id == guest.Nobody {
		return ""
	}
	for _, d := range s.departed {
		if d.guest == id {
			return d.speaker
		}
	}
	for _, person := range s.Series.regulars() {
		if person.Guest == id && person.Speaker != "" {
			return person.Speaker
		}
	}
	sum := sha256.Sum256(fmt.Appendln(nil, s.ID, s.Revision, len(s.players)))
	return hex.EncodeToString(sum[:8])
}

// A ChatLine is a message, with the revision that brought it.
type ChatLine struct {
	Revision int
	MessageSent
}

// A sentKey is the key of something that a guest has said.
type sentKey struct {
	guest guest.ID
	key   string
}

// Say adds a line to the table's chat, unless the caller has sent that key before.
func (h *Hall) Say(ctx context.Context, id game.ID, caller guest.ID, message, key string) (*Game, error) {
	if h.config.NoChat {
		return nil, game.Refuse(game.Forbidden, "table.no-chat")
	}
	message, err := game.VisibleLine(words.Say("table.a-message"), message, maxMessageLength)
	if err != nil {
		return nil, err
	}
	return h.speak(ctx, id, caller, Entry{Action: actMessage, Text: message, Key: key})
}

// React shows a reaction to the table, unless the caller has sent that key before.
func (h *Hall) React(ctx context.Context, id game.ID, caller guest.ID, reaction Reaction, key string) (*Game, error) {
	return h.speak(ctx, id, caller, Entry{Action: actReaction, Text: string(reaction), Key: key})
}

func (h *Hall) speak(ctx context.Context, id game.ID, caller guest.ID, entry Entry) (*Game, error) {
	return h.asPlayer(ctx, id, caller, func(s *state, seat game.Seat) (*Entry, error) {
		// A server may go on knowing a token for a second, and a finished game keeps its seats.
		if s.players[seat].Erased {
			return nil, errNotSeated
		}
		if slices.Contains(s.keys, sentKey{caller, entry.Key}) {
			return nil, nil
		}
		if err := h.heardAt(ctx, s.Venue, caller, entry.Action == actMessage); err != nil {
			return nil, err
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
		s.announce(ReactionSent{Seat: entry.Seat, Name: speaker.name, Speaker: speaker.speaker, Reaction: Reaction(entry.Text)})
		return
	}
	sent := MessageSent{Seat: entry.Seat, Name: speaker.name, Speaker: speaker.speaker, Line: entry.Text}
	s.chat = append(s.chat, ChatLine{Revision: s.Revision, MessageSent: sent})
	s.announce(sent)
}
