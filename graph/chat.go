package graph

import (
	"context"

	"cardroom/domain/game"
	"cardroom/domain/table"
	"cardroom/domain/words"
	"cardroom/graph/model"
)

func (m mutations) SendMessage(ctx context.Context, id, message string, key *string) (*table.Game, error) {
	return m.speak(ctx, key, func(key string) (*table.Game, error) {
		return m.Hall.Say(ctx, game.ID(id), playerOf(ctx), message, key)
	})
}

func (m mutations) SendReaction(ctx context.Context, id string, reaction table.Reaction, key *string) (*table.Game, error) {
	return m.speak(ctx, key, func(key string) (*table.Game, error) {
		return m.Hall.React(ctx, game.ID(id), playerOf(ctx), reaction, key)
	})
}

func (m mutations) speak(ctx context.Context, key *string, say func(key string) (*table.Game, error)) (*table.Game, error) {
	id, err := idFor(ctx, key)
	if err != nil {
		return nil, err
	}
	if err := m.Limits.Chat.Take(playerOf(ctx), 1); err != nil {
		return nil, err
	}
	return say(string(id))
}

func (fields) Messages(ctx context.Context, view *table.Game, last int) ([]model.MessageSent, error) {
	messages, err := view.Messages(last)
	sent := make([]model.MessageSent, len(messages))
	for i, message := range messages {
		caption := model.Caption{Revision: message.Revision, Parts: words.Voice{Language: words.LanguageOf(ctx)}.Word(message)}
		sent[i] = model.MessageSent{Caption: caption, MessageSent: message.MessageSent}
	}
	return sent, err
}
