package admin

import (
	"errors"
	"fmt"
	"time"

	"cardroom/db"
	"cardroom/domain/upkeep"
)

const mostLargest = 5

// A use of space counts the rows of its first table.
var uses = []struct {
	title  string
	tables []string
}{
	{"Tables, with moves and chat", []string{"games", "entries", "agenda", "seatings", "invitations", "appearances"}},
	{"Results, with records", []string{"results", "result_seats"}},
	{"Ratings", []string{"ratings"}},
	{"Games' copies of decks", []string{"game_decks", "former_decks"}},
	{"Saved decks", []string{"decks"}},
	{"Pictures", []string{"pictures"}},
	{"Rooms", []string{"rooms", "memberships"}},
	{"Players", []string{"guests", "devices", "codes"}},
}

type space struct{}

func (space) Run(d *Desk) error {
	sizes, err := d.store.TableSizes(d.ctx)
	if err != nil {
		return err
	}
	var rest int64
	for _, bytes := range sizes {
		rest += bytes
	}
	say("%s takes %s.", d.store.Location(), size(rest))
	const row = "  %-28s %10v %10s"
	for _, use := range uses {
		var bytes int64
		for _, table := range use.tables {
			bytes += sizes[table]
		}
		rows, err := d.store.Count(d.ctx, use.tables[0])
		if err != nil {
			return err
		}
		rest -= bytes
		say(row, use.title, rows, size(bytes))
	}
	free, reported := sizes[db.FreePages]
	if say(row, "All else", "", size(rest-free)); reported {
		say(row, "Free, and used again first", "", size(free))
	}
	return d.showLargest()
}

func (d *Desk) showLargest() error {
	largest, err := d.store.Largest(d.ctx, mostLargest)
	for _, group := range []struct {
		title, kind string
		sizes       []db.Size
	}{
		{"The players with most in decks and pictures", "player", largest.Players}, {"The largest decks", "deck", largest.Decks}, {"The largest rooms", "room", largest.Rooms},
	} {
		if len(group.sizes) > 0 {
			say("")
			say("%s:", group.title)
		}
		for _, s := range group.sizes {
			say("  %10s  %s %s  %s", size(s.Bytes), group.kind, s.ID, quoted(s.Name))
		}
	}
	return err
}

type prune struct {
	OlderThan upkeep.Age `required:"" env:"-" placeholder:"AGE" help:"How long ago a game must have ended, such as 12h, 90d, 26w or 2y."`
	asking
}

func (p prune) Run(d *Desk) error {
	if p.OlderThan == 0 {
		return errors.New("--older-than needs an age, such as 90d")
	}
	before := p.OlderThan.Before(time.Now())
	old, err := d.store.Prunable(d.ctx, before)
	if err != nil {
		return err
	}
	if old == 0 {
		say("No game that ended before %s is left to prune.", when(before))
		return nil
	}
	say("This removes the moves, chat and records of %s that ended before %s.", count(old, "game"), when(before))
	say("They can no longer be replayed or verified. Their results stay, and so do statistics, standings and ratings.")
	if err := p.confirm(d.ctx); err != nil {
		return err
	}
	pruned, err := d.store.Prune(d.ctx, before)
	say("Pruned %s.", count(pruned, "game"))
	if err == nil {
		_, err = d.store.SweepGameDecks(d.ctx)
	}
	if err != nil {
		return fmt.Errorf("%w: run this again to go on", err)
	}
	return d.eraser.Scrub(d.ctx)
}
