// Package room is a lasting group: its people, its standings and its tournaments.
//
// A room is one stored document, which is replaced only if it is still as it was read,
// so any server can serve it. Its games are ordinary tables whose venue is the room's id.
package room

import (
	"slices"
	"time"

	"cardroom/domain/code"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
	"cardroom/domain/words"
)

const (
	// MaxPeople counts members and organisers. Those who have departed are forgotten to make room.
	MaxPeople = 1000
	// MaxRooms is how many one guest may be in.
	MaxRooms      = 100
	maxDecks      = 50
	maxNameLength = 60
)

var (
	// ErrNoSuchRoom is also all that an outsider learns of a room.
	ErrNoSuchRoom   = game.Refuse(game.NotFound, "room.no-such-room")
	errNotOrganiser = game.Refuse(game.Forbidden, "room.not-organiser")
	errNoSuchMember = game.Refuse(game.NotFound, "room.no-such-member")
)

// An ID names a room. It has the form of a game's, and gives nothing to an outsider.
type ID = game.ID

// A Room is stored as JSON. One that was read from the store never changes.
type Room struct {
	ID     ID        `json:"id"`
	Name   string    `json:"name"`
	Code   code.Code `json:"code"`
	Locked bool      `json:"locked,omitempty"`
	NoChat bool      `json:"noChat,omitempty"`

	// People are in joining order, and keep their place when they depart.
	People     []Member `json:"people"`
	LastMember int      `json:"lastMember"`

	HouseRules  []HouseRules `json:"houseRules,omitempty"`
	Decks       []string     `json:"decks,omitempty"`
	Season      int          `json:"season"`
	SeasonBegan time.Time    `json:"seasonBegan"`
	Tournament  *Tournament  `json:"tournament,omitempty"`
	SharedDeck  *SharedDeck  `json:"sharedDeck,omitempty"`

	// Mark is random, and new with each change.
	Mark int64 `json:"-"`
	// Redactions counts the times that results of its games were rewritten or removed.
	Redactions int `json:"-"`
	// Bytes is the size of the stored document.
	Bytes int `json:"-"`
}

// A Member is someone who is, or was, in a room.
type Member struct {
	ID    string   `json:"id"`
	Guest guest.ID `json:"guest"`
	// Former are the guests whose results they were given.
	Former    []guest.ID `json:"former,omitempty"`
	Name      string     `json:"name"`
	Program   bool       `json:"program,omitempty"`
	Plays     bool       `json:"plays,omitempty"`
	Organiser bool       `json:"organiser,omitempty"`
	Muted     bool       `json:"muted,omitempty"`
	Removed   bool       `json:"removed,omitempty"`
}

// In says whether they have not departed.
func (m Member) In() bool { return m.Plays || m.Organiser }

// HouseRules are how a room likes to play one kind of game.
type HouseRules struct {
	Kind game.Kind `json:"kind"`
	// Options is JSON text.
	Options     string  `json:"options"`
	Seats       *int    `json:"seats,omitempty"`
	TurnSeconds *int    `json:"turnSeconds,omitempty"`
	DeckID      *string `json:"deckId,omitempty"`
}

func (r *Room) venue() table.Venue { return table.Venue(r.ID) }

func (r *Room) find(is func(Member) bool) *Member {
	if i := slices.IndexFunc(r.People, is); i >= 0 {
		return &r.People[i]
	}
	return nil
}

// caller returns a guest as a member or an organiser.
func (r *Room) caller(id guest.ID) (*Member, error) {
	if m := r.find(func(m Member) bool { return m.Guest == id && m.In() }); m != nil {
		return m, nil
	}
	return nil, ErrNoSuchRoom
}

func (r *Room) checkOrganiser(id guest.ID) error {
	m, err := r.caller(id)
	if err == nil && !m.Organiser {
		return errNotOrganiser
	}
	return err
}

func (r *Room) member(id string) (*Member, error) {
	if m := r.find(func(m Member) bool { return m.ID == id }); m != nil {
		return m, nil
	}
	return nil, errNoSuchMember
}

// Guests lists those who are in the room.
func (r *Room) Guests() (guests []guest.ID) {
	for _, m := range r.People {
		if m.In() {
			guests = append(guests, m.Guest)
		}
	}
	return guests
}

// DecksInUse lists the saved decks that the room leads to.
func (r *Room) DecksInUse() []string {
	ids := slices.Clone(r.Decks)
	for _, rules := range r.HouseRules {
		if rules.DeckID != nil {
			ids = append(ids, *rules.DeckID)
		}
	}
	if r.SharedDeck != nil {
		ids = append(ids, string(r.SharedDeck.ID))
	}
	return ids
}

// removed lists those whom an organiser has put out.
func (r *Room) removed() (guests []guest.ID) {
	for _, m := range r.People {
		if m.Removed {
			guests = append(guests, m.Guest)
		}
	}
	return guests
}

func cleanName(name string) (string, error) {
	return game.VisibleLine(words.Say("room.name"), name, maxNameLength)
}
