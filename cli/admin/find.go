package admin

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"cardroom/domain/game"
)

// mostFound bounds the lines of each kind.
const mostFound = 50

type find struct {
	Kind string `arg:"" help:"player, deck, picture, message, table or room. It may be left out, unless you search messages."`
	What string `arg:"" optional:"" help:"An id, a code or a link; or part of a name or a message."`
}

func (f find) Run(d *Desk) error {
	among, what := kinds(), f.Kind
	if f.What != "" {
		only, err := kindNamed(f.Kind)
		if err != nil {
			return err
		}
		among, what = []kind{only}, f.What
	} else if _, err := kindNamed(what); err == nil {
		return fmt.Errorf("say which %s to find", what)
	}
	if strings.TrimSpace(what) == "" {
		return errors.New("say what to find")
	}
	for _, k := range among {
		if t, err := k.open(d, idIn(what)); err != nil {
			return err
		} else if t != nil {
			return d.show(t)
		}
	}
	total := 0
	for _, k := range among {
		// Searching messages reads every log.
		if k.search == nil || k.name == "message" && len(among) > 1 {
			continue
		}
		found, err := d.search(k, what)
		if total += found; err != nil {
			return err
		}
	}
	if total == 0 {
		return errors.New("nothing was found for " + game.Quote(what).String())
	}
	return nil
}

func (d *Desk) show(t *thing) error {
	say("%s", t)
	if err := t.details(); err != nil {
		return err
	}
	if t.refusal != nil {
		say("It cannot be removed, since %v.", t.refusal)
	} else {
		say("To remove it: %s", d.command("remove", t.kind, t.id))
	}
	return nil
}

func (d *Desk) search(k kind, words string) (found int, _ error) {
	folding := cases.Fold()
	fold := func(text string) string { return folding.String(norm.NFKC.String(text)) }
	sought, ids := fold(strings.TrimSpace(words)), []string{}
	err := k.search(d, func(text string) bool { return strings.Contains(fold(text), sought) }, func(id string) {
		if slices.Contains(ids, id) {
			return
		}
		if found++; found <= mostFound {
			ids = append(ids, id)
		}
	})
	if err != nil || found == 0 {
		return 0, err
	}
	if say("%s:", count(found, k.name)); found > mostFound {
		defer say("  Only %d are shown. Give more of the words.", mostFound)
	}
	return found, list(d, k.open, ids...)
}

type remove struct {
	Kind string `arg:"" help:"player, deck, picture, message, table or room."`
	What string `arg:"" help:"Its id, code or link, as find shows it. A name will not do."`
	asking
}

func (r remove) Run(d *Desk) error {
	k, err := kindNamed(r.Kind)
	if err != nil {
		return err
	}
	t, err := k.open(d, idIn(r.What))
	if err != nil {
		return err
	}
	if t == nil {
		return fmt.Errorf("%s is the id, code or link of no %s in %s: look for it with cardroom admin find", game.Quote(r.What), k.name, d.store.Location())
	}
	if t.refusal != nil {
		return fmt.Errorf("nothing was removed, since %w", t.refusal)
	}
	say("This removes %s", t)
	for line := range strings.SplitSeq(t.warning, "\n") {
		say("%s", line)
	}
	if err := r.confirm(d.ctx); err != nil {
		return err
	}
	if err := errors.Join(t.remove(), d.eraser.Scrub(d.ctx)); err != nil {
		return fmt.Errorf("%w: it is safe to run this again", err)
	}
	say("The %s is removed.", k.name)
	return nil
}
