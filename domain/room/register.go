package room

import (
	"context"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
)

// These bound the rooms that are kept in memory, with the size of each as it is stored.
const mostKnown, mostKnownBytes = 500, 32 << 20

// A Register reads rooms, and is the doorman of their tables.
type Register struct {
	store Store
	known *lru.Cache[ID, *Room]
}

// NewRegister returns a register over a store.
func NewRegister(store Store) *Register {
	known, _ := lru.New[ID, *Room](mostKnown) // fails only for a size below 1
	return &Register{store: store, known: known}
}

// room is as new as the store has it.
func (r *Register) room(ctx context.Context, id ID) (*Room, error) {
	if !id.WellFormed() {
		return nil, ErrNoSuchRoom
	}
	known, _ := r.known.Get(id)
	room, err := r.store.Room(ctx, id, known)
	if err == nil && room != known {
		r.remember(room)
	}
	return room, err
}

func (r *Register) remember(room *Room) {
	r.known.Add(room.ID, room)
	bytes := 0
	for _, known := range slices.Backward(r.known.Values()) {
		if bytes += known.Bytes; bytes > mostKnownBytes {
			r.known.Remove(known.ID)
		}
	}
}

// Bytes is the size of a room as this server last read it, or 0.
func (r *Register) Bytes(id ID) int {
	if known, ok := r.known.Peek(id); ok {
		return known.Bytes
	}
	return 0
}

// Outline returns a room in brief, for someone who is in it.
func (r *Register) Outline(ctx context.Context, id ID, caller guest.ID) (*Outline, error) {
	room, err := r.room(ctx, id)
	if err != nil {
		return nil, err
	}
	me, err := room.caller(caller)
	if err != nil {
		return nil, err
	}
	return &Outline{ID: id, Name: room.Name, Me: me.person(true), MayChat: !room.NoChat && !me.Muted}, nil
}

// GuestOf says who a member is, to someone who can see them. No client is told.
func (r *Register) GuestOf(ctx context.Context, id ID, caller guest.ID, member string) (guest.ID, error) {
	room, err := r.room(ctx, id)
	if err != nil {
		return guest.Nobody, err
	}
	me, err := room.caller(caller)
	if err != nil {
		return guest.Nobody, err
	}
	m, err := room.member(member)
	if err != nil || !m.In() && !me.Organiser {
		return guest.Nobody, errNoSuchMember
	}
	return m.Guest, nil
}

var errMembersOnly = game.Refuse(game.Forbidden, "room.members-only")

func (r *Register) player(ctx context.Context, venue table.Venue, id guest.ID) (*Outline, error) {
	outline, err := r.Outline(ctx, ID(venue), id)
	if game.CodeOf(err) == game.NotFound || err == nil && !outline.Me.Plays {
		return nil, errMembersOnly
	}
	return outline, err
}

// Seats implements table.Doorman.
func (r *Register) Seats(ctx context.Context, venue table.Venue, id guest.ID) (string, error) {
	outline, err := r.player(ctx, venue, id)
	if err != nil {
		return "", err
	}
	return outline.Me.Name, nil
}

// Hears implements table.Doorman.
func (r *Register) Hears(ctx context.Context, venue table.Venue, id guest.ID, inWords bool) error {
	switch outline, err := r.player(ctx, venue, id); {
	case err != nil || outline.MayChat:
		return err
	case outline.Me.Muted:
		return game.Refuse(game.Forbidden, "room.muted")
	case inWords:
		return game.Refuse(game.Forbidden, "room.no-chat")
	}
	return nil
}
