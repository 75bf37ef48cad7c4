package dossier

import (
	"context"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/ledger"
)

const resultsAtOnce = 100

func (d dossier) tables(ctx context.Context, ids []game.ID) error {
	for _, id := range ids {
		part, err := d.Hall.PartOf(ctx, id, d.who)
		if err == nil {
			err = d.json("tables/"+string(id), part)
		}
		if err != nil && game.CodeOf(err) != game.NotFound {
			return err
		}
	}
	return nil
}

type result struct {
	Game    game.Kind `json:"game"`
	Ending  string    `json:"ending"`
	At      time.Time `json:"at"`
	Rigged  bool      `json:"rigged"`
	Rounds  int       `json:"rounds"`
	Players []player  `json:"players"`
}

type player struct {
	Name  string `json:"name"`
	You   bool   `json:"you,omitempty"`
	Bot   bool   `json:"bot"`
	Left  bool   `json:"left"`
	Won   bool   `json:"won"`
	Score int    `json:"score"`
}

var endings = map[ledger.Ending]string{ledger.Finished: "finished", ledger.Abandoned: "abandoned", ledger.Running: "left"}

func (d dossier) results(ctx context.Context) error {
	for query := (ledger.HistoryQuery{Guest: d.who, Limit: resultsAtOnce}); ; {
		page, err := d.Store.History(ctx, query)
		if err != nil || len(page) == 0 {
			return err
		}
		for _, past := range page {
			if err := d.result(ctx, past); err != nil {
				return err
			}
			query.Before = past.ID
		}
	}
}

func (d dossier) result(ctx context.Context, past ledger.Result) error {
	r := result{Game: past.Kind, Ending: endings[past.Ending], At: past.FinishedAt, Rigged: past.Rigged, Rounds: past.Rounds}
	for _, p := range past.Players {
		r.Players = append(r.Players, player{Name: p.Name, You: p.Guest == d.who, Bot: p.Bot, Left: p.Left, Won: p.Won, Score: p.Score})
	}
	if err := d.json("results/"+string(past.ID), r); err != nil {
		return err
	}
	// Only a finished game has a record, which anyone with its link may read.
	whole, err := d.Store.Result(ctx, past.ID)
	if err != nil || whole == nil || whole.Record == "" {
		return err
	}
	return d.file("records/"+string(past.ID)+".json", []byte(whole.Record))
}
