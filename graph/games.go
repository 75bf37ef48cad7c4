package graph

import (
	"context"
	"encoding/json"
	"maps"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
	"cardroom/graph/model"
)

// A hint is a hard bot's move, of some milliseconds.
const hintCost = 20_000

func (q queries) Game(ctx context.Context, id string) (*table.Game, error) {
	viewer, err := q.viewer(ctx)
	if err != nil {
		return nil, err
	}
	return orNull(q.Hall.Game(ctx, game.ID(id), viewer))
}

func (q queries) Lobby(ctx context.Context) ([]table.Game, error) {
	viewer, err := q.viewer(ctx)
	if err != nil {
		return nil, err
	}
	return q.Hall.Lobby(ctx, viewer)
}

func (q queries) Server(context.Context) (*model.Server, error) { return &q.About, nil }

func (m mutations) CreateGame(ctx context.Context, input model.NewGame) (*table.Game, error) {
	host, err := m.Guests.Find(ctx, playerOf(ctx))
	if err != nil {
		return nil, err
	}
	// Whoever made the room gave the passphrase, and the hall lets only its members in.
	if valueOr(input.RoomID, "") == "" {
		if err := m.checkPassphrase(ctx, input.Passphrase); err != nil {
			return nil, err
		}
	}
	id, err := idFor(ctx, input.Key)
	if err != nil {
		return nil, err
	}
	if err := m.Limits.Games.Take(addressOf(ctx), 1); err != nil {
		return nil, err
	}
	setup, err := m.setupOf(ctx, input, host.ID)
	if err != nil {
		return nil, err
	}
	return m.Hall.Create(ctx, host, table.Request{
		ID: id, Origin: originOf(ctx), Venue: table.Venue(valueOr(input.RoomID, "")), Kind: input.Kind,
		Setup: setup, Seats: input.Seats, TurnSeconds: input.TurnSeconds,
		Listed: valueOr(input.Listed, false), BotsPause: valueOr(input.BotsPause, true),
	})
}

func (r *Resolver) setupOf(ctx context.Context, input model.NewGame, host guest.ID) (setup game.Setup, err error) {
	if input.Rig != nil {
		if err := spendOnRecord(ctx, *input.Rig); err != nil {
			return setup, err
		}
		if setup, err = game.ReadRig([]byte(*input.Rig)); err != nil {
			return setup, err
		}
	}
	engine, err := r.Engines.Find(input.Kind)
	if err != nil {
		return setup, err
	}
	if setup.Options, err = optionsIn(input, engine); err != nil || !engine.NeedsDeck || setup.Deck != nil {
		return setup, err
	}
	item, err := r.Shelf.Find(ctx, valueOr(input.DeckID, r.Shelf.DefaultID()), host)
	if err == nil {
		item, err = r.openDeck(ctx, item)
	}
	if err == nil {
		setup.Deck = item.Deck.JSON()
	}
	return setup, err
}

// optionsIn picks one game's options out of the input, whose fields are named as they are.
func optionsIn(input model.NewGame, engine game.Engine) (json.RawMessage, error) {
	input.Rig = nil // It can be large.
	var fields map[string]json.RawMessage
	err := json.Unmarshal(game.JSON(input), &fields)
	maps.DeleteFunc(fields, func(name string, _ json.RawMessage) bool { return !engine.Options.Has(name) })
	return game.JSON(fields), err
}

func (m mutations) JoinGame(ctx context.Context, id string, entropy, device *string) (*table.Game, error) {
	joiner, err := m.Guests.Find(ctx, playerOf(ctx))
	if err != nil {
		return nil, err
	}
	return m.Hall.Join(ctx, game.ID(id), joiner, valueOr(entropy, ""), table.Device(valueOr(device, "")))
}

func (m mutations) AddBot(ctx context.Context, id string, level game.Level, seat *int) (*table.Game, error) {
	return m.Hall.AddBot(ctx, game.ID(id), playerOf(ctx), level, seat)
}

func (m mutations) StartGame(ctx context.Context, id string, fillWith *game.Level) (*table.Game, error) {
	return m.Hall.Start(ctx, game.ID(id), playerOf(ctx), valueOr(fillWith, ""))
}

func (m mutations) RemovePlayer(ctx context.Context, id string, seat int, name *string) (*table.Game, error) {
	return m.Hall.Remove(ctx, game.ID(id), playerOf(ctx), game.Seat(seat), name)
}

func (m mutations) HandOver(ctx context.Context, id, name string) (*table.Game, error) {
	return m.Hall.HandOver(ctx, game.ID(id), playerOf(ctx), name)
}

func (m mutations) ReadmitPlayer(ctx context.Context, id, name string) (*table.Game, error) {
	return m.Hall.Readmit(ctx, game.ID(id), playerOf(ctx), name)
}

func (m mutations) ReleaseSeat(ctx context.Context, id, name string) (*table.Game, error) {
	return m.Hall.Release(ctx, game.ID(id), playerOf(ctx), name)
}

func (m mutations) ListGame(ctx context.Context, id string, listed bool, passphrase *string) (*table.Game, error) {
	return m.Hall.List(ctx, game.ID(id), playerOf(ctx), listed, m.checkPassphrase(ctx, passphrase))
}

func (m mutations) MakeMove(ctx context.Context, id string, version int, move string) (*table.Game, error) {
	return m.Hall.Move(ctx, game.ID(id), playerOf(ctx), version, move)
}

func (m mutations) LeaveGame(ctx context.Context, id string) (*table.Game, error) {
	return m.Hall.Leave(ctx, game.ID(id), playerOf(ctx))
}

func (m mutations) StandIn(ctx context.Context, id string, seat int) (*table.Game, error) {
	return m.Hall.StandIn(ctx, game.ID(id), playerOf(ctx), game.Seat(seat))
}

func (m mutations) ResumeGame(ctx context.Context, id string) (*table.Game, error) {
	return m.Hall.Resume(ctx, game.ID(id), playerOf(ctx))
}

func (m mutations) Rematch(ctx context.Context, id string, rules *model.NewGame) (*table.Game, error) {
	if err := m.Limits.Games.Take(addressOf(ctx), 1); err != nil {
		return nil, err
	}
	if rules == nil {
		return m.Hall.Rematch(ctx, game.ID(id), playerOf(ctx), originOf(ctx))
	}
	change, err := m.ruleChangeOf(ctx, *rules)
	if err != nil {
		return nil, err
	}
	return m.Hall.RematchUnder(ctx, game.ID(id), playerOf(ctx), originOf(ctx), change)
}

func (r *Resolver) ruleChangeOf(ctx context.Context, rules model.NewGame) (change table.RuleChange, err error) {
	change = table.RuleChange{Kind: rules.Kind, Seats: rules.Seats, TurnSeconds: rules.TurnSeconds, BotsPause: rules.BotsPause}
	if change.ID, err = idFor(ctx, rules.Key); err != nil {
		return change, err
	}
	change.Setup, err = r.setupOf(ctx, rules, playerOf(ctx))
	if rules.DeckID == nil {
		// The table's own deck stays, where a new game would have the server's default.
		change.Setup.Deck = nil
	}
	return change, err
}

func (m mutations) TakeHint(ctx context.Context, id string) (*game.Advice, error) {
	if err := spend(ctx, hintCost); err != nil {
		return nil, err
	}
	advice, err := m.Hall.Hint(ctx, game.ID(id), playerOf(ctx))
	return &advice, err
}
