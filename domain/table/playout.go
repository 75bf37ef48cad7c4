package table

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"cardroom/domain/game"
)

// Once no guest holds cards, nothing paces a game. So its moves are stored many to
// an entry, and the games of one origin are played out one after another.
const (
	movesInPlayOut = 200
	// mostInLane is the backlog at which an origin may open no more tables.
	mostInLane = 20
	// laneRecheck is how soon another server takes a waiting game over, should this one go.
	laneRecheck = 10 * time.Second
)

// A lane is the games of one origin that bots are playing out.
type lane struct {
	turn chan struct{}
	// games is guarded by the hall's mutex.
	games int
}

// inLane runs play once the origin's earlier games are done.
func (h *Hall) inLane(ctx context.Context, origin Origin, play func() error) error {
	h.mu.Lock()
	l := h.lanes[origin]
	if l == nil {
		l = &lane{turn: make(chan struct{}, 1)}
		h.lanes[origin] = l
	}
	l.games++
	h.mu.Unlock()
	defer func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if l.games--; l.games == 0 {
			delete(h.lanes, origin)
		}
	}()
	select {
	case l.turn <- struct{}{}:
		defer func() { <-l.turn }()
		return play()
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (h *Hall) backlog(origin Origin) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	if l := h.lanes[origin]; l != nil {
		return l.games
	}
	return 0
}

func (h *Hall) playOut(ctx context.Context, t *table) error {
	return h.inLane(ctx, t.state.Load().Origin, func() error {
		for {
			s := t.state.Load()
			if _, action := s.due(0); action != actPlayOut {
				return nil
			}
			moves, err := h.botMoves(ctx, s)
			if err == nil {
				err = h.writeAfter(ctx, t, s, &Entry{Action: actPlayOut, Text: strings.Join(moves, "\n")})
			}
			if err != nil {
				return err
			}
		}
	})
}

// botMoves thinks ahead on a match of its own, since the state's lists are shared.
func (h *Hall) botMoves(ctx context.Context, s *state) (moves []string, err error) {
	match := s.match
	match.Moves, match.Facts = slices.Clip(match.Moves), slices.Clip(match.Facts)
	for len(moves) < movesInPlayOut && !match.Over() {
		seat := match.Position.Turn()
		move, err := h.config.Bots.Choose(ctx, s.engine.Bot, cmp.Or(s.players[seat].Level, game.Medium), match.Sight(seat))
		if err != nil {
			return nil, err
		}
		if match, err = match.Play(move); err != nil {
			return nil, err
		}
		moves = append(moves, move)
	}
	return moves, nil
}
