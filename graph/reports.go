package graph

import (
	"context"

	"cardroom/domain/game"
	"cardroom/graph/model"
)

func (m mutations) Report(ctx context.Context, what model.ReportKind, gameID, roomID, deckID, speaker, memberID *string, revision *int) (bool, error) {
	by := playerOf(ctx)
	// One guest's refused tries cost their neighbours nothing.
	err := m.Limits.Reports.Take(by, 1)
	if err == nil {
		err = m.Limits.ReportsFrom.Take(addressOf(ctx), 1)
	}
	switch {
	case err != nil:
	case what == model.ReportKindName && gameID != nil && speaker != nil:
		err = m.Reports.NameAtTable(ctx, by, game.ID(*gameID), *speaker)
	case what == model.ReportKindName && roomID != nil && speaker == nil:
		err = m.Reports.NameInRoom(ctx, by, game.ID(*roomID), valueOr(memberID, ""))
	case what == model.ReportKindMessage && gameID != nil && revision != nil:
		err = m.Reports.Message(ctx, by, game.ID(*gameID), *revision)
	case what == model.ReportKindDeck && deckID != nil:
		err = m.Reports.SavedDeck(ctx, by, *deckID)
	case what == model.ReportKindDeck && gameID != nil:
		err = m.Reports.DeckAtTable(ctx, by, game.ID(*gameID))
	default:
		err = game.Refuse(game.BadInput, "report.what")
	}
	return err == nil, err
}
