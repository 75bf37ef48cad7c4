package admin

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"cardroom/domain/game"
	"cardroom/domain/report"
)

// places are the kinds of thing that reports point into. Someone can give a deck and a table the same id.
var places = map[report.Kind]string{
	report.NameAtTable: "table", report.Message: "table", report.DeckAtTable: "table",
	report.NameInRoom: "room", report.RoomName: "room", report.SavedDeck: "deck",
}

type reports struct{}

func (reports) Run(d *Desk) error {
	cases, err := d.store.Cases(d.ctx)
	if err != nil {
		return err
	}
	open := 0
	for _, c := range cases {
		what, removals, err := d.subject(c.Subject)
		if err == nil && what == "" {
			_, err = d.store.Dismiss(d.ctx, c.ID())
		}
		if err != nil {
			return err
		}
		if what == "" {
			continue
		}
		open++
		say("Report %s, from %s, last at %s", c.ID(), count(c.Reporters, "player"), when(c.Latest))
		say("  %s", what)
		say("  Look:    %s", d.command("find", places[c.Kind], c.PlaceID))
		for _, removal := range removals {
			say("  Remove:  %s", d.command("remove", removal))
		}
		say("  Dismiss: %s", d.command("dismiss", c.ID()))
		say("")
	}
	say("%s waiting.", count(open, "report"))
	return nil
}

// subject reads what was reported as it is now, and names the things whose removal would end it. It says nothing of what is gone.
func (d *Desk) subject(s report.Subject) (what string, removals []string, _ error) {
	place, player := string(s.PlaceID), fmt.Sprint("player ", s.GuestID)
	itself := func(t *thing, err error) (string, []string, error) {
		if t == nil {
			return "", nil, err
		}
		return "The " + t.kind + ": " + t.summary, []string{t.kind + " " + t.id}, err
	}
	switch s.Kind {
	case report.Message:
		return itself(d.message(messageID(s.PlaceID, s.Revision)))
	case report.SavedDeck:
		return itself(d.deck(place))
	case report.RoomName:
		return itself(d.room(place))
	case report.NameAtTable:
		name, err := d.nameAt(s)
		if name == "" {
			return "", nil, err
		}
		return "A name at a table: " + quoted(name), []string{player}, nil
	case report.NameInRoom:
		r, err := d.roomWith(place)
		for i := 0; r != nil && i < len(r.People); i++ {
			if r.People[i].Guest == s.GuestID {
				return "A name in the room " + quoted(r.Name) + ": " + quoted(r.People[i].Name), []string{player}, nil
			}
		}
		return "", nil, err
	case report.DeckAtTable:
		played, err := d.deckAt(s.PlaceID)
		if played == nil {
			return "", nil, err
		}
		saved, err := d.store.DecksAt(d.ctx, s.PlaceID)
		for _, id := range saved {
			removals = append(removals, "deck "+id)
		}
		return "The deck at a table: " + quoted(played.Name), append(removals, "table "+place), err
	}
	return "", nil, fmt.Errorf("a report is of the unknown kind %q", s.Kind)
}

// nameAt also looks in the table's result, where a name outlasts pruning.
func (d *Desk) nameAt(s report.Subject) (string, error) {
	at, err := d.tableWith(s.PlaceID)
	if at != nil {
		for _, p := range at.People() {
			if p.Guest == s.GuestID {
				return p.Name, nil
			}
		}
	}
	result, resultErr := d.store.AnyResult(d.ctx, s.PlaceID)
	if result != nil {
		for _, p := range result.Players {
			if p.Guest == s.GuestID {
				return p.Name, nil
			}
		}
	}
	return "", cmp.Or(err, resultErr)
}

type dismiss struct {
	Report string `arg:"" help:"Its id, as reports shows it."`
}

func (c dismiss) Run(d *Desk) error {
	found, err := d.store.Dismiss(d.ctx, strings.ToLower(game.Printable(c.Report)))
	if err != nil {
		return err
	}
	if !found {
		return errors.New("there is no report " + game.Quote(c.Report).String())
	}
	say("The report is dismissed.")
	return nil
}
