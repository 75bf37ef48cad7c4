package table

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"math/rand/v2"
	"slices"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/words"
)

// A redaction is the one change to what a game has stored. It comes with an entry of its own, so
// the log's key decides its races too, and a server that meets that entry reads the game afresh.

// A Redaction is stored whole or not at all.
type Redaction struct {
	// Commit has the entry that marks it.
	Commit
	Charter Charter
	// Rewritten replace the entries of their revisions.
	Rewritten []Entry
	// Forgotten is Nobody, or a guest who has Name from now on in the game's result and record. Seat is theirs, if that is known:
	// the result of a running game does not say whose each seat is.
	Forgotten guest.ID
	Name      string
	Seat      game.Seat
}

// ErrNoSuchMessage is the answer to a revision that is no line of chat.
var ErrNoSuchMessage = game.Refuse(game.NotFound, "table.no-such-message")

// NewClerk returns a hall for a command that runs beside the servers. It leaves bots and clocks to them.
func NewClerk(store Store, feed Feed, engines game.Engines) *Hall {
	h := NewHall(Config{Store: store, Feed: feed, Engines: engines, Now: time.Now, Log: slog.Default()})
	h.Close()
	return h
}

// Forget has a guest leave a table as anyone does, and then takes their name and words out of it.
// It says whether anyone else has a claim on the game.
func (h *Hall) Forget(ctx context.Context, id game.ID, who guest.ID) (shared bool, _ error) {
	err := h.at(ctx, id, func(t *table) error {
		_, err := h.write(ctx, t, func(s *state) (*Entry, error) { return s.leaving(who), nil })
		return err
	})
	if err == nil || errors.Is(err, errUnplayable) {
		err = h.redact(ctx, id, func(r *Redaction, log []Entry) error {
			h.forget(r, log, who)
			shared = r.Charter.Reserved || len(r.Charter.Named()) > 0 || slices.ContainsFunc(log, func(e Entry) bool { return e.Named() != guest.Nobody })
			return nil
		})
	}
	return shared, err
}

// Named lists the guests whose names a charter has.
func (c Charter) Named() (guests []guest.ID) {
	for _, person := range c.Series.regulars() {
		if !person.Erased {
			guests = append(guests, person.Guest)
		}
	}
	return guests
}

// Named returns the guest whom an entry brings into a game, or Nobody.
func (e Entry) Named() guest.ID {
	if e.Action != actJoin || e.Joiner.Erased {
		return guest.Nobody
	}
	return e.Joiner.Guest
}

func (h *Hall) forget(r *Redaction, log []Entry, who guest.ID) {
	name := formerName(r.Charter, log, who)
	// Past an entry that cannot be played, any may be theirs.
	last := h.retrace(r.Charter, log, func(i int, s *state) {
		switch entry := log[i]; {
		case entry.Named() == who:
			log[i].Text, log[i].Joiner.Erased = name, true
		case entry.spoken() && (s == nil || s.players[entry.Seat].Guest == who):
			log[i] = entry.blanked()
		case (entry.Action == actRelease || entry.Action == actReadmit) && (s == nil || s.means(entry, who)):
			log[i].Text = name
		}
	})
	r.Forgotten, r.Name, r.Seat = who, name, game.NoSeat
	if last != nil {
		r.Seat = game.Seat(slices.IndexFunc(last.players, isGuest(who)))
	}
	for _, people := range []*[]SeriesPerson{&r.Charter.Series.People, &r.Charter.Series.Absent} {
		*people = slices.Clone(*people)
		if i := slices.IndexFunc(*people, func(p SeriesPerson) bool { return p.Guest == who }); i >= 0 {
			(*people)[i].Name, (*people)[i].Erased = name, true
		}
	}
	// Nothing says whose address it stands for.
	if !r.Charter.Reserved {
		r.Charter.Origin = ""
	}
}

// retrace visits each entry's index with the state before it, and returns the last. They are nil past an entry that cannot be played.
// Seats move up before the start, so only a replay tells whose an entry is.
func (h *Hall) retrace(charter Charter, log []Entry, visit func(int, *state)) (s *state) {
	if setting, err := h.settingOf(charter); err == nil {
		s = newState(setting)
	}
	for i, entry := range log {
		if visit(i, s); s != nil {
			s, _ = s.apply(entry)
		}
	}
	return s
}

// formerName is like no name that the table has had, since some entries know a person by name alone.
// A guest who was given one keeps it.
func formerName(charter Charter, log []Entry, who guest.ID) string {
	var taken []string
	for _, person := range charter.Series.regulars() {
		if person.Guest == who && person.Erased {
			return person.Name
		}
		taken = append(taken, person.Name)
	}
	for _, entry := range log {
		if entry.Joiner.Guest == who && entry.Joiner.Erased {
			return entry.Text
		}
		if entry.Action == actJoin {
			taken = append(taken, entry.Text)
		}
	}
	return game.FreeName(words.FormerName, taken)
}

// means says whether the name in a release or a readmission is a guest's.
func (s *state) means(entry Entry, who guest.ID) bool {
	if entry.Action == actRelease {
		return slices.ContainsFunc(s.kept, func(p player) bool { return p.Guest == who && p.name == entry.Text })
	}
	return slices.ContainsFunc(s.departed, func(d departure) bool { return d.guest == who && d.name == entry.Text && d.barred })
}

func (e Entry) spoken() bool { return e.Action == actMessage || e.Action == actReaction }

func (e Entry) blanked() Entry { return Entry{Head: e.Head, At: e.At, Action: actBlank} }

// RemoveMessage takes a line out of a table's chat, unless it has been taken out.
func (h *Hall) RemoveMessage(ctx context.Context, id game.ID, revision int) error {
	return h.redact(ctx, id, func(_ *Redaction, log []Entry) error {
		if revision < 1 || revision > len(log) || log[revision-1].Action != actMessage && log[revision-1].Action != actBlank {
			return ErrNoSuchMessage
		}
		log[revision-1] = log[revision-1].blanked()
		return nil
	})
}

// ReplaceDeck gives a game that has one deck another, which must play and commit the same.
func (h *Hall) ReplaceDeck(ctx context.Context, id game.ID, old, with json.RawMessage) error {
	return h.redact(ctx, id, func(r *Redaction, _ []Entry) error {
		if bytes.Equal(r.Charter.Setup.Deck, old) {
			r.Charter.Setup.Deck = with
		}
		return nil
	})
}

// redact stores what edit makes of a game's charter and log, if that differs. It may ask more than once.
func (h *Hall) redact(ctx context.Context, id game.ID, edit func(*Redaction, []Entry) error) error {
	if !id.WellFormed() {
		return errNoSuchGame
	}
	t := h.hold(id)
	defer h.release(t)
	if err := t.enter(ctx); err != nil {
		return err
	}
	defer t.exit()
	for {
		r, err := h.redaction(ctx, id, edit)
		if r == nil {
			return err
		}
		if err := h.config.Store.Redact(ctx, *r); errors.Is(err, ErrTaken) {
			continue
		} else if err != nil {
			return err
		}
		h.signal(Signal{Game: id, Revision: r.Entry.Revision})
		if t.state.Load() != nil {
			_, err = h.catchUp(ctx, t)
		}
		return err
	}
}

func (h *Hall) redaction(ctx context.Context, id game.ID, edit func(*Redaction, []Entry) error) (*Redaction, error) {
	charter, log, err := h.stored(ctx, id)
	if err != nil {
		return nil, err
	}
	r, edited := &Redaction{Charter: *charter}, slices.Clone(log)
	if err := edit(r, edited); err != nil {
		return nil, err
	}
	for i, entry := range edited {
		if entry != log[i] {
			r.Rewritten = append(r.Rewritten, entry)
		}
	}
	if len(r.Rewritten) == 0 && bytes.Equal(game.JSON(r.Charter), game.JSON(charter)) {
		return nil, nil
	}
	// It has the time of the entry before, so that it moves no deadline.
	last := Entry{At: charter.CreatedAt}
	if len(log) > 0 {
		last = log[len(log)-1]
	}
	mark := Entry{Head: Head{Revision: last.Revision + 1, Mark: rand.Int64()}, At: last.At, Action: actRedact}
	r.Commit, r.Charter.Redacted = Commit{Game: id, Entry: mark, After: last.Mark}, mark.Revision
	return r, nil
}

// redactedAfter says whether some entries have a redaction that is later than a revision.
func redactedAfter(entries []Entry, revision int) bool {
	return slices.ContainsFunc(entries, func(e Entry) bool { return e.Action == actRedact && e.Revision > revision })
}

// stored reads a game whole: again, if a redaction came between its charter and its log.
func (h *Hall) stored(ctx context.Context, id game.ID) (*Charter, []Entry, error) {
	for {
		charter, err := h.config.Store.Charter(ctx, id)
		if err != nil {
			return nil, nil, err
		}
		if charter == nil {
			return nil, nil, errNoSuchGame
		}
		log, err := h.config.Store.Entries(ctx, id, 0)
		if err != nil || !redactedAfter(log, charter.Redacted) {
			return charter, log, err
		}
	}
}
