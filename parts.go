package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"cardroom/db"
	"cardroom/domain/deck/shelf"
	"cardroom/domain/ledger"
)

// parts are made when a command first asks for them, and closed when it ends.
type parts struct {
	settings
	ctx context.Context

	offered []shelf.Item
	opened  *db.Store
	closers []func() error
	// failed reports a listener that stopped by itself.
	failed chan error
}

func (p *parts) decks() ([]shelf.Item, error) {
	if p.offered == nil {
		offered, notes, err := shelf.Load(p.Deck)
		if err != nil {
			return nil, err
		}
		for _, note := range notes {
			fmt.Fprintln(os.Stderr, note)
		}
		p.offered = offered
	}
	return p.offered, nil
}

func (p *parts) store() (*db.Store, error) {
	if p.opened == nil {
		store, err := db.Open(p.ctx, p.database())
		if err != nil {
			return nil, err
		}
		p.opened = store
		p.atClose(store.Close)
	}
	return p.opened, nil
}

func (p *parts) ledger() (ledger.Ledger, error) { return p.store() }

func (p *parts) atClose(closer func() error) { p.closers = append(p.closers, closer) }

func (p *parts) close() error {
	var errs []error
	for _, closer := range slices.Backward(p.closers) {
		errs = append(errs, closer())
	}
	return errors.Join(errs...)
}
