package graph

import (
	"context"
	"fmt"

	"cardroom/domain/game"
	"cardroom/domain/table"
	"cardroom/domain/words"
	"cardroom/graph/model"
	"cardroom/graph/transport"
)

func (s subscriptions) GameUpdated(ctx context.Context, id string, after *int, face model.Face) (<-chan *table.Update, error) {
	viewer, err := s.viewer(ctx)
	if err != nil {
		return nil, err
	}
	return transport.Stream(ctx, s.keeping(ctx, id), func(wake func()) (table.Stream[*table.Update], error) {
		updates, err := s.Hall.Watch(ctx, game.ID(id), viewer, after, wake)
		if err == nil && face == model.FaceDown {
			updates = table.FaceDown(updates)
		}
		return updates, err
	})
}

func (s subscriptions) SeatsConnected(ctx context.Context, id string) (<-chan []int, error) {
	return transport.Stream(ctx, s.keeping(ctx, id), func(wake func()) (table.Stream[[]int], error) { return s.Hall.WatchConnected(ctx, game.ID(id), wake) })
}

func (s subscriptions) SeatsAbsent(ctx context.Context, id string) (<-chan []int, error) {
	return transport.Stream(ctx, s.keeping(ctx, id), func(wake func()) (table.Stream[[]int], error) { return s.Hall.WatchAbsent(ctx, game.ID(id), wake) })
}

func (s subscriptions) Spectators(ctx context.Context, id string) (<-chan int, error) {
	return transport.Stream(ctx, s.keeping(ctx, id), func(wake func()) (table.Stream[int], error) { return s.Hall.WatchSpectators(ctx, game.ID(id), wake) })
}

func (s subscriptions) LobbyUpdated(ctx context.Context) (<-chan []table.Game, error) {
	viewer, err := s.viewer(ctx)
	if err != nil {
		return nil, err
	}
	return transport.Stream(ctx, keepingNothing, func(wake func()) (table.Stream[[]table.Game], error) { return s.Hall.WatchLobby(ctx, viewer, wake) })
}

const sentenceCost = 3

func (fields) Events(ctx context.Context, update *table.Update) ([]model.Event, error) {
	if err := spend(ctx, update.EventCount()*sentenceCost); err != nil {
		return nil, err
	}
	return eventsOf(update.Events(words.LanguageOf(ctx)))
}

func eventsOf(told []table.Told) ([]model.Event, error) {
	events := make([]model.Event, len(told))
	for i := range told {
		caption := model.Caption{Revision: told[i].Revision, Parts: told[i].Sentence}
		if events[i] = caption.Event(told[i].Event); events[i] == nil {
			return nil, fmt.Errorf("the schema has no type for the event %T", told[i].Event)
		}
	}
	return events, nil
}
