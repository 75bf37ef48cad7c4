package program

import (
	"context"
	"errors"

	"cardroom/domain/arena"
	"cardroom/domain/game"
	"cardroom/domain/table"
	"cardroom/graph"
)

// A Scribe writes the arena's news of one kind of game as lines, with the server's own code.
type Scribe struct {
	kind         game.Kind
	first, later graph.Teller
}

// NewScribe makes one, which is safe for concurrent use.
func NewScribe(kind game.Kind) (Scribe, error) {
	s := selectionOf(kind)
	first, firstErr := graph.NewTeller(s.subscription(s.rules))
	later, laterErr := graph.NewTeller(s.subscription(""))
	return Scribe{kind: kind, first: first, later: later}, errors.Join(firstErr, laterErr)
}

// Line is the one that a live table would give.
func (s Scribe) Line(ctx context.Context, news arena.News) (Line, error) {
	teller, voice := s.later, game.VoiceOf(news.Seat, news.Names)
	if news.Rules != nil {
		teller = s.first
	}
	told := make([]table.Told, len(news.Events))
	for i, event := range news.Events {
		told[i] = table.Told{Sentence: voice.Word(event), Event: event}
	}
	text, err := teller.Tell(ctx, asAtTable(news), told)
	if err != nil {
		return Line{}, err
	}
	var data struct {
		GameUpdated update `json:"gameUpdated"`
	}
	err = unmarshal(text, &data)
	return data.GameUpdated.line(s.kind), err
}

func asAtTable(news arena.News) *table.Game {
	shared := &table.Shared{Status: table.Playing, Version: news.Version, Rules: news.Rules, Board: news.Board, Winners: news.Winners}
	if news.Turn == game.NoSeat {
		shared.Status = table.Finished
	}
	for seat, standing := range news.Standings {
		shared.Seats = append(shared.Seats, table.Seat{Name: news.Names[seat], CardCount: standing.CardCount, Score: standing.Score})
	}
	view := &table.Game{Shared: shared, MySeat: news.Seat, Hand: news.Hand}
	for _, move := range news.LegalMoves {
		view.LegalMoves = append(view.LegalMoves, table.LegalMove{Notation: move})
	}
	return view
}

// Starter returns what a contest starts its programs with.
func (s Scribe) Starter(limits Limits) func(command string) (arena.Program, error) {
	return func(command string) (arena.Program, error) {
		started, err := Start(command, limits)
		return entrant{started, s}, err
	}
}

type entrant struct {
	*Program
	scribe Scribe
}

func (e entrant) Tell(ctx context.Context, news arena.News) (string, error) {
	line, err := e.scribe.Line(ctx, news)
	if err != nil {
		return "", err
	}
	return e.Send(ctx, line)
}
