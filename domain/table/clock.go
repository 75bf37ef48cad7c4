package table

import (
	"slices"
	"time"

	"cardroom/domain/game"
)

const (
	// DefaultTurnSeconds is the clock of a table with several people.
	DefaultTurnSeconds = 60
	maxTurnSeconds     = 24 * 60 * 60

	// A game that nobody has touched for this long is abandoned.
	gameLife = 7 * 24 * time.Hour
	// A quiet table leaves the lobby after this long, since its host has likely gone.
	listingLife = time.Hour
)

// clocked says whether turns are timed. A person alone with bots is never hurried.
func (s *state) clocked() bool {
	return s.status == Playing && s.TurnSeconds > 0 && s.count(player.present) > 1
}

// paused says whether everyone still in the game has timed out in a row, so
// that it waits for them instead of playing itself out.
func (s *state) paused() bool {
	if !s.clocked() || s.timingOut || s.count(func(p player) bool { return p.away }) == 0 {
		return false
	}
	contenders := s.contenders()
	return len(contenders) > 0 && !slices.ContainsFunc(contenders, func(p player) bool { return !p.away })
}

// deadline is zero unless a clock is running.
func (s *state) deadline() time.Time {
	if !s.clocked() || !s.players[s.turn()].present() || s.paused() {
		return time.Time{}
	}
	return s.turnBegan.Add(time.Duration(s.TurnSeconds) * time.Second)
}

// due says when the game next needs attention, and what is to be done then. It
// is zero once the game has ended.
func (s *state) due(botDelay time.Duration) (time.Time, Action) {
	turn := s.turn()
	switch deadline := s.deadline(); {
	case s.ended():
		return time.Time{}, ""
	case turn != game.NoSeat && !s.players[turn].present():
		return s.movedAt.Add(s.botPause(botDelay)), actMove
	case s.timingOut:
		return s.movedAt, actTimeout
	case !deadline.IsZero():
		return deadline, actTimeout
	case s.listed:
		return s.touchedAt.Add(listingLife), actUnlist
	default:
		return s.touchedAt.Add(gameLife), actExpire
	}
}

// botPause is how long a bot waits, so that people can follow its moves.
func (s *state) botPause(botDelay time.Duration) time.Duration {
	if !s.BotsPause || len(s.contenders()) == 0 {
		return 0
	}
	pace := s.engine.Pace
	if s.match.Position.MidTurn() {
		pace *= 0.6
	}
	return time.Duration(float64(botDelay) * pace)
}
