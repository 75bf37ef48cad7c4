package room

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"cardroom/domain/code"
	"cardroom/domain/game"
	"cardroom/domain/guest"
)

var errWrongCode = game.Refuse(game.NotFound, "room.wrong-code")

// An Invitation is what a right code leads to.
type Invitation struct {
	Name   string
	Locked bool
	// RoomID is nil unless the caller is in the room.
	RoomID *game.ID

	// Bytes is the size of the room.
	Bytes int

	room ID
	code code.Code
}

// Invitation looks a code up as it was typed, and changes nothing.
func (h *House) Invitation(ctx context.Context, typed string, caller guest.ID) (*Invitation, error) {
	read, ok := code.Read(typed, code.Short)
	if !ok {
		return nil, errWrongCode
	}
	var r *Room
	id, err := h.store.RoomWithCode(ctx, read)
	if err == nil {
		r, err = h.room(ctx, id)
	}
	if errors.Is(err, ErrNoSuchRoom) {
		return nil, errWrongCode
	}
	if err != nil {
		return nil, err
	}
	invitation := &Invitation{Name: r.Name, Locked: r.Locked, Bytes: r.Bytes, room: id, code: read}
	if _, err := r.caller(caller); err == nil {
		invitation.RoomID = &id
	}
	return invitation, nil
}

// Join makes a guest a member. Someone who left gets their place back.
func (h *House) Join(ctx context.Context, invitation *Invitation, g guest.Guest) (*View, error) {
	if err := h.mayEnter(ctx, invitation.room, g.ID); err != nil {
		return nil, err
	}
	err := h.write(ctx, invitation.room, func(r *Room) error {
		m := r.find(func(m Member) bool { return m.Guest == g.ID })
		switch {
		case m != nil && m.In():
		case r.Code != invitation.code:
			return errWrongCode
		case m != nil && m.Removed:
			return game.Refuse(game.Forbidden, "room.removed")
		case r.Locked:
			return game.Refuse(game.Forbidden, "room.locked")
		case m == nil:
			if err := r.makeRoom(); err != nil {
				return err
			}
			m = r.enrol(g)
		}
		m.Plays = true
		return nil
	})
	if err != nil {
		return nil, err
	}
	return h.View(ctx, invitation.room, g.ID)
}

func (h *House) mayEnter(ctx context.Context, id ID, g guest.ID) error {
	rooms, err := h.store.RoomsOf(ctx, g)
	if len(rooms) >= MaxRooms && !slices.Contains(rooms, id) {
		return game.Refuse(game.RateLimited, "room.too-many-rooms", "count", MaxRooms)
	}
	return err
}

// makeRoom forgets the earliest of those who have departed, if the room is full.
func (r *Room) makeRoom() error {
	if len(r.People) < MaxPeople {
		return nil
	}
	gone := slices.IndexFunc(r.People, func(m Member) bool { return !m.In() })
	if gone < 0 {
		return game.Refuse(game.Forbidden, "room.full", "count", MaxPeople)
	}
	r.People = slices.Delete(r.People, gone, gone+1)
	return nil
}

// enrol adds a guest. If their place was given to another, their results are their own again.
func (r *Room) enrol(g guest.Guest) *Member {
	r.disown(g.ID)
	r.LastMember++
	r.People = append(r.People, Member{ID: strconv.Itoa(r.LastMember), Guest: g.ID, Name: r.freeName(g.Name, ""), Program: g.Program})
	return &r.People[len(r.People)-1]
}

// disown takes a guest's results from whoever was given their place.
func (r *Room) disown(id guest.ID) {
	for i := range r.People {
		r.People[i].Former = slices.DeleteFunc(r.People[i].Former, func(former guest.ID) bool { return former == id })
	}
}

func (r *Room) freeName(name, forMember string) string {
	var taken []string
	for _, m := range r.People {
		if m.ID != forMember {
			taken = append(taken, m.Name)
		}
	}
	return game.FreeName(name, taken)
}

func (r *Room) checkOrganised() error {
	if r.find(func(m Member) bool { return m.Organiser }) == nil {
		return game.Refuse(game.Forbidden, "room.last-organiser")
	}
	return nil
}

// Leave ends the caller's membership. It returns nil unless they stay as an organiser.
func (h *House) Leave(ctx context.Context, id ID, caller guest.ID, asOrganiser bool) (*View, error) {
	view, err := h.change(ctx, id, caller, func(r *Room) error {
		me, err := r.caller(caller)
		if err != nil {
			return err
		}
		me.Plays, me.Organiser = false, me.Organiser && !asOrganiser
		return r.checkOrganised()
	})
	if errors.Is(err, ErrNoSuchRoom) {
		return nil, nil
	}
	return view, err
}

// ChangeMember changes what is not nil.
func (h *House) ChangeMember(ctx context.Context, id ID, caller guest.ID, member string, name *string, muted, organiser *bool) (*View, error) {
	return h.organise(ctx, id, caller, func(r *Room) error {
		m, err := r.member(member)
		if err != nil || !m.In() {
			return errNoSuchMember
		}
		if name != nil {
			clean, err := game.CleanName(*name)
			if err != nil {
				return err
			}
			m.Name = r.freeName(clean, m.ID)
		}
		if muted != nil {
			m.Muted = *muted
		}
		if organiser != nil {
			// Nobody is put out of the room by this.
			m.Organiser, m.Plays = *organiser, m.Plays || !*organiser
		}
		return r.checkOrganised()
	})
}

// Remove puts someone out of the room and of its tables.
func (h *House) Remove(ctx context.Context, id ID, caller guest.ID, member string) (*View, error) {
	var removed guest.ID
	view, err := h.organise(ctx, id, caller, func(r *Room) error {
		m, err := r.member(member)
		if err != nil {
			return err
		}
		if m.Guest == caller {
			return game.Refuse(game.BadInput, "room.remove-self")
		}
		removed, m.Plays, m.Organiser, m.Removed = m.Guest, false, false, true
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, at := range view.tables {
		if !at.Expects(removed) {
			continue
		}
		// A seat that a rematch only keeps cannot be left, and the doorman keeps them from it.
		if _, err := h.hall.Leave(ctx, at.ID, removed); err != nil && game.CodeOf(err) != game.Forbidden {
			return nil, err
		}
	}
	return view, nil
}

// Readmit lets someone who was removed join again.
func (h *House) Readmit(ctx context.Context, id ID, caller guest.ID, member string) (*View, error) {
	return h.organise(ctx, id, caller, func(r *Room) error {
		m, err := r.member(member)
		if err == nil {
			m.Removed = false
		}
		return err
	})
}

// GivePlace gives a member the name, results and cards of another, who is then forgotten.
func (h *House) GivePlace(ctx context.Context, id ID, caller guest.ID, member, oldMember string) (*View, error) {
	return h.organise(ctx, id, caller, func(r *Room) error {
		m, err := r.member(member)
		if err != nil || !m.In() {
			return errNoSuchMember
		}
		old, err := r.member(oldMember)
		switch {
		case err != nil:
			return nil //nolint:nilerr // An earlier try has given it.
		case old == m || old.Guest == caller:
			return game.Refuse(game.BadInput, "room.own-place")
		}
		m.Name, m.Former = old.Name, slices.Concat(m.Former, old.Former, []guest.ID{old.Guest})
		r.SharedDeck.credit(old.ID, m.ID)
		r.People = slices.DeleteFunc(r.People, func(m Member) bool { return m.ID == oldMember })
		return nil
	})
}
