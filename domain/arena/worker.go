package arena

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"cardroom/domain/game"
)

// A worker plays one game at a time, with programs of its own.
type worker struct {
	Contest
	finished func(Game) error
	entrants []*entrant
	last     Game
}

// An entrant is one place in the line-up, whichever seat it has.
type entrant struct {
	player game.Level
	name   string
	// program is nil for a bot, and until it is first needed.
	program Program

	// These are of the game in play.
	seat game.Seat
	told int
	luck *rand.Rand
}

func newWorker(c Contest, finished func(Game) error) *worker {
	w := &worker{Contest: c, finished: finished}
	var names []string
	for i, player := range c.LineUp {
		names = append(names, game.FreeName(nameOf(player), names))
		w.entrants = append(w.entrants, &entrant{player: player, name: names[i]})
	}
	return w
}

// nameOf is one that a record may have. Of a long command it keeps the end, where the file is named.
func nameOf(player game.Level) string {
	command, _ := CommandOf(player)
	letters := []rune(game.Printable(strings.Join(strings.Fields(command), " ")))
	if len(letters) > game.MaxNameLength {
		return "…" + string(letters[len(letters)-game.MaxNameLength+1:])
	}
	return string(letters)
}

func (w *worker) playDeal(ctx context.Context, d deal) (results []result, err error) {
	for i, seated := range d.seatings {
		g := Game{Number: d.first + i, Seated: seated}
		if g.Match, err = game.Begin(w.Engine, w.Dealer, len(seated), d.shuffle); err != nil {
			return nil, err
		}
		if w.last, err = w.play(ctx, g, w.seat(seated, d.luck)); err != nil {
			return nil, err
		}
		if err := w.finished(w.last); err != nil {
			return nil, err
		}
		results = append(results, result{seated, w.last.Match.Position.Outcome()})
	}
	return results, nil
}

// seat readies the entrants for a game, and returns them by seat.
func (w *worker) seat(seated []game.Level, luck uint64) (table []*entrant) {
	for seat, player := range seated {
		e := w.entrants[slices.IndexFunc(w.entrants, func(e *entrant) bool { return e.player == player && !slices.Contains(table, e) })]
		e.seat, e.told, e.luck = game.Seat(seat), 0, rand.New(rand.NewPCG(luck, uint64(seat)))
		table = append(table, e)
	}
	return table
}

func (w *worker) play(ctx context.Context, g Game, table []*entrant) (_ Game, err error) {
	for _, e := range table {
		g.Names = append(g.Names, e.name)
		if command, isProgram := CommandOf(e.player); isProgram && e.program == nil {
			program, err := w.Start(command)
			if err != nil {
				return g, err
			}
			e.program = program
		}
	}
	for !g.Match.Over() {
		move, err := table[g.Match.Position.Turn()].choose(ctx, g)
		if err != nil {
			return g, err
		}
		if g.Match, err = g.Match.Play(move); err != nil {
			return g, err
		}
	}
	for e := range w.programs {
		if _, err := e.tell(ctx, g); err != nil {
			return g, err
		}
	}
	return g, nil
}

func (e *entrant) choose(ctx context.Context, g Game) (string, error) {
	if e.program != nil {
		return e.tell(ctx, g)
	}
	return g.Match.Engine.Bot.Choose(e.player, g.Match.Sight(e.seat), e.luck), ctx.Err()
}

func (e *entrant) tell(ctx context.Context, g Game) (string, error) {
	move, err := e.program.Tell(ctx, NewsOf(g.Match, g.Names, e.seat, e.told))
	if err != nil {
		return "", &Fault{Game: g, Seat: e.seat, Err: err}
	}
	e.told = len(g.Match.Facts)
	return move, nil
}

func (w *worker) programs(yield func(*entrant) bool) {
	for _, e := range w.entrants {
		if e.program != nil && !yield(e) {
			return
		}
	}
}

func (w *worker) finish(ctx context.Context) error {
	for e := range w.programs {
		if err := e.program.Finish(ctx); err != nil {
			return &Fault{Game: w.last, Seat: e.seat, Err: err}
		}
	}
	return nil
}

func (w *worker) stop() {
	for e := range w.programs {
		e.program.Stop()
	}
}
