package graph

import (
	"context"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
	"cardroom/domain/words"
	"cardroom/graph/generated"
	"cardroom/graph/model"
)

func (m mutations) SendMessage(ctx context.Context, id, message string, key *string) (*table.Game, error) {
	return m.asSpeaker(ctx, key, func(player guest.ID, key string) (*table.Game, error) {
		return m.Hall.Say(ctx, game.ID(id), player, message, key)
	})
}

func (m mutations) SendReaction(ctx context.Context, id string, reaction table.Reaction, key *string) (*table.Game, error) {
	return m.asSpeaker(ctx, key, func(player guest.ID, key string) (*table.Game, error) {
		return m.Hall.React(ctx, game.ID(id), player, reaction, key)
	})
}

func (m mutations) asSpeaker(ctx context.Context, key *string, speak func(guest.ID, string) (*table.Game, error)) (*table.Game, error) {
	return m.asPlayer(ctx, func(player guest.ID) (*table.Game, error) {
		id, err := idFor(ctx, key)
		if err != nil {
			return nil, err
		}
		if err := m.Limits.Chat.Take(player, 1); err != nil {
			return nil, err
		}
		return speak(player, string(id))
	})
}

type games struct{}

func (*Resolver) Game() generated.GameResolver { return games{} }

func (games) Messages(_ context.Context, view *table.Game, last int) ([]model.MessageSent, error) {
	messages, err := view.Messages(last)
	sent := make([]model.MessageSent, len(messages))
	for i, message := range messages {
		caption := model.Caption{Revision: message.Revision, Parts: words.Voice{}.Word(message)}
		sent[i] = model.MessageSent{Caption: caption, MessageSent: message.MessageSent}
	}
	return sent, err
}
