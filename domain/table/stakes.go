package table

import (
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
)

// entrants says what a game means to each seat's rating. It is nil until the end, and for a rigged game.
func (s *state) entrants() []ledger.Entrant {
	if !s.ended() || s.rigged() {
		return nil
	}
	moves := make([]int, len(s.players))
	for _, move := range s.match.Moves {
		moves[move.Seat]++
	}
	entrants := make([]ledger.Entrant, len(s.players))
	for seat, place := range s.places() {
		p := s.players[seat]
		largelyPlayedFor := p.playedFor > 0 && 2*p.playedFor >= moves[seat]
		e := ledger.Entrant{Guest: p.Guest, Place: place}
		switch {
		case p.Guest == guest.Nobody:
			e.Anchor = s.engine.Bot.Rating(p.Level)
		case p.forfeit || largelyPlayedFor || p.standIn.plays():
			e.Anchor = s.engine.Bot.Rating(game.Medium)
		}
		switch {
		case s.sharedDevice(game.Seat(seat)):
			e.Stake = ledger.Nothing
		case p.forfeit:
			e.Stake = ledger.Forfeit
		case p.Guest == guest.Nobody, s.hurried, p.unseen, s.status == Abandoned && !s.out(game.Seat(seat)):
			e.Stake = ledger.Nothing
		case s.hinted || largelyPlayedFor || s.status == Abandoned:
			e.Stake = ledger.LossOnly
		}
		entrants[seat] = e
	}
	return entrants
}

// places ranks the seats. All that an abandoned game has settled is who was out.
func (s *state) places() []int {
	if s.status == Finished {
		return s.match.Position.Outcome().Places
	}
	merits := make([]int, len(s.players))
	for seat := range merits {
		if s.out(game.Seat(seat)) {
			merits[seat] = -1
		}
	}
	return game.Places(merits)
}
