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

	// After so many time-outs in a row a bot stands in, and waits only standInAfter for the player.
	missesAllowed = 2
	standInAfter  = 3 * time.Second

	// After an outage, players get this long to find the server again before their clock starts.
	reconnecting = 5 * time.Second

	// A game that nobody has touched for this long is abandoned.
	gameLife = 7 * 24 * time.Hour
	// A quiet table leaves the lobby after this long, though a page may have been left open on it.
	listingLife = time.Hour
)

func checkTurnSeconds(seconds int) error {
	if seconds < 0 || seconds > maxTurnSeconds {
		return game.Refuse(game.BadInput, "table.turn-seconds", "count", seconds)
	}
	return nil
}

// clocked says whether turns can have timed out. A person alone with bots is never hurried.
func (s *state) clocked() bool {
	return s.status == Playing && s.TurnSeconds > 0 && s.company()
}

// paused says whether everyone still in the game has timed out in a row, so
// that it waits for them instead of playing itself out.
func (s *state) paused() bool {
	if !s.clocked() || s.Reserved || s.timingOut || s.playOn || s.count(func(p player) bool { return p.away }) == 0 {
		return false
	}
	contenders := s.contenders()
	return len(contenders) > 0 && !slices.ContainsFunc(contenders, func(p player) bool { return !p.away })
}

// clockStart is when the turn's time began to run, or will.
func (s *state) clockStart() time.Time {
	if s.interludeEnds.After(s.turnBegan) {
		return s.interludeEnds
	}
	return s.turnBegan
}

// deadline is zero unless a clock is running.
func (s *state) deadline() time.Time {
	if s.status != Playing || !s.company() || s.paused() || s.hurried {
		return time.Time{}
	}
	allowed := time.Duration(s.TurnSeconds) * time.Second
	switch p := s.players[s.turn()]; {
	case p.standIn.plays() && (allowed == 0 || allowed > standInAfter):
		return s.turnBegan.Add(standInAfter)
	case p.held() && allowed > 0 && s.apart():
		return s.clockStart().Add(allowed)
	default:
		return time.Time{}
	}
}

// due says when the game next needs attention, and what is to be done then. It
// is zero once the game has ended.
func (s *state) due(botDelay time.Duration) (time.Time, Action) {
	turn := s.turn()
	switch deadline := s.deadline(); {
	case s.ended():
		return time.Time{}, ""
	case s.status == Waiting && s.Reserved:
		return s.CreatedAt.Add(startsAfter), actStart
	case s.hurried || s.deserted():
		return s.movedAt, actPlayOut
	case turn != game.NoSeat && !s.players[turn].held():
		if len(s.contenders()) == 0 {
			return s.movedAt, actPlayOut
		}
		if !s.BotsPause {
			botDelay = 0
		}
		return s.movedAt.Add(s.match.BotPause(botDelay)), actMove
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
