package graph

import (
	"cmp"
	"context"

	"cardroom/domain/deck/shelf"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/room"
	"cardroom/domain/table"
	"cardroom/domain/words"
	"cardroom/graph/model"
	"cardroom/graph/transport"
)

// roomCost is for the several reads that make a room's view.
const roomCost = 2000

func (q queries) Room(ctx context.Context, id string) (*room.View, error) {
	viewer, err := q.viewer(ctx)
	if err := cmp.Or(err, spend(ctx, roomCost)); err != nil {
		return nil, err
	}
	return orNull(q.House.View(ctx, room.ID(id), viewer))
}

func (q queries) RoomInvitation(ctx context.Context, code string) (invitation *room.Invitation, _ error) {
	viewer, err := q.viewer(ctx)
	if err != nil {
		return nil, err
	}
	err = q.Limits.Codes.Guess(ctx, addressOf(ctx), func() error {
		invitation, err = q.House.Invitation(ctx, code, viewer)
		return err
	})
	return invitation, err
}

func (s subscriptions) RoomUpdated(ctx context.Context, id string, progress bool, part room.Interest) (<-chan *room.View, error) {
	viewer, err := s.viewer(ctx)
	if err != nil {
		return nil, err
	}
	var watch *room.Watch
	return transport.Stream(ctx, func() error { return watch.Refusal() }, func(wake func()) (_ table.Stream[*room.View], err error) {
		watch, err = s.House.Watch(ctx, room.ID(id), viewer, progress, part, wake)
		return watch, err
	})
}

func (fields) Changes(ctx context.Context, view *room.View) (*room.Changes, error) {
	if err := spend(ctx, view.Rows()); err != nil {
		return nil, err
	}
	return view.Changes(), nil
}

func (f fields) Rooms(ctx context.Context, g *guest.Guest) ([]room.Outline, error) {
	return f.House.Of(ctx, g.ID, func(rooms int) error { return spend(ctx, rooms*resolverCost) })
}

func (f fields) Room(ctx context.Context, g *table.Game) (*room.Outline, error) {
	if !g.InRoom() {
		return nil, nil
	}
	viewer, err := f.viewer(ctx)
	if err := cmp.Or(err, spend(ctx, resolverCost)); err != nil {
		return nil, err
	}
	return orNull(f.House.Outline(ctx, room.ID(g.Venue), viewer))
}

func (f fields) Decks(ctx context.Context, r *room.View) (items []shelf.Item, _ error) {
	viewer, err := f.viewer(ctx)
	if err := cmp.Or(err, spend(ctx, len(r.DeckIDs)*resolverCost)); err != nil {
		return nil, err
	}
	for _, id := range r.DeckIDs {
		item, err := orNull(f.Shelf.Find(ctx, id, viewer))
		if err != nil {
			return nil, err
		}
		if item != nil {
			items = append(items, *item)
		}
	}
	if selectsCards(ctx) {
		err = f.openDecks(ctx, items)
	}
	return items, err
}

func (f fields) Summary(ctx context.Context, rules *room.HouseRules) ([]string, error) {
	viewer, err := f.viewer(ctx)
	if err := cmp.Or(err, spend(ctx, resolverCost)); err != nil {
		return nil, err
	}
	engine, err := f.Engines.Find(rules.Kind)
	if err != nil {
		return nil, err
	}
	setup, err := f.setupOf(ctx, model.NewGame{Kind: rules.Kind, DeckID: rules.DeckID}, viewer)
	if found, err := orNull(&setup, err); found == nil {
		return nil, err
	}
	setup.Options = []byte(rules.Options)
	dealer, err := engine.Prepare(setup)
	if err != nil {
		return nil, err
	}
	return words.Paragraph(engine.Summary(dealer.Rules())).Each(words.LanguageOf(ctx)), nil
}

func (m mutations) CreateRoom(ctx context.Context, name string, passphrase, key *string) (*room.View, error) {
	organiser, err := m.Guests.Find(ctx, playerOf(ctx))
	if err := cmp.Or(err, m.checkPassphrase(ctx, passphrase)); err != nil {
		return nil, err
	}
	id, err := idFor(ctx, key)
	if err := cmp.Or(err, m.Limits.Rooms.Take(addressOf(ctx), 1)); err != nil {
		return nil, err
	}
	// A table that the caller opened with the same key has another id.
	if id != "" {
		id = game.IDFrom(string(id), "room")
	}
	return m.House.Create(ctx, id, organiser, name)
}

func (m mutations) JoinRoom(ctx context.Context, code string) (*room.View, error) {
	joiner, err := m.Guests.Find(ctx, playerOf(ctx))
	if err != nil {
		return nil, err
	}
	invitation, err := queries(m).RoomInvitation(ctx, code)
	if err == nil {
		err = spend(ctx, invitation.Bytes/bytesPerValue)
	}
	if err != nil {
		return nil, err
	}
	return m.House.Join(ctx, invitation, joiner)
}

func (m mutations) LeaveRoom(ctx context.Context, id string, asOrganiser bool) (*room.View, error) {
	return m.House.Leave(ctx, room.ID(id), playerOf(ctx), asOrganiser)
}

func (m mutations) ChangeRoom(ctx context.Context, id string, name *string, locked, chat *bool) (*room.View, error) {
	return m.House.Change(ctx, room.ID(id), playerOf(ctx), name, locked, chat)
}

func (m mutations) ChangeRoomCode(ctx context.Context, id, old string) (*room.View, error) {
	return m.House.ChangeCode(ctx, room.ID(id), playerOf(ctx), old)
}

func (m mutations) SetHouseRules(ctx context.Context, id string, input model.NewGame) (*room.View, error) {
	input.Rig = nil
	plan, err := m.planOf(ctx, input)
	if err != nil {
		return nil, err
	}
	rules := room.HouseRules{Kind: input.Kind, Options: string(plan.Setup.Options), Seats: input.Seats, TurnSeconds: input.TurnSeconds}
	if plan.Setup.Deck != nil {
		rules.DeckID = input.DeckID
	}
	return m.House.SetHouseRules(ctx, room.ID(id), playerOf(ctx), rules)
}

func (m mutations) ListRoomDeck(ctx context.Context, id, deckID string, listed bool) (*room.View, error) {
	if _, err := m.Shelf.Find(ctx, deckID, playerOf(ctx)); listed && err != nil {
		return nil, err
	}
	return m.House.ListDeck(ctx, room.ID(id), playerOf(ctx), deckID, listed)
}

func (m mutations) StartSeason(ctx context.Context, id string, season int) (*room.View, error) {
	return m.House.StartSeason(ctx, room.ID(id), playerOf(ctx), season)
}

func (m mutations) ChangeMember(ctx context.Context, id, member string, name *string, muted, organiser *bool) (*room.View, error) {
	return m.House.ChangeMember(ctx, room.ID(id), playerOf(ctx), member, name, muted, organiser)
}

func (m mutations) RemoveMember(ctx context.Context, id, member string) (*room.View, error) {
	return m.House.Remove(ctx, room.ID(id), playerOf(ctx), member)
}

func (m mutations) ReadmitMember(ctx context.Context, id, member string) (*room.View, error) {
	return m.House.Readmit(ctx, room.ID(id), playerOf(ctx), member)
}

func (m mutations) GivePlace(ctx context.Context, id, member, oldMember string) (*room.View, error) {
	return m.House.GivePlace(ctx, room.ID(id), playerOf(ctx), member, oldMember)
}

func (m mutations) DeleteRoom(ctx context.Context, id string) (bool, error) {
	return true, m.House.Delete(ctx, room.ID(id), playerOf(ctx))
}
