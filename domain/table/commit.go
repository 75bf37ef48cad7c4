package table

import (
	"slices"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/ledger"
)

const farDeadline = 10 * time.Second

// commitOf gathers what must be stored with the entry that led from before to next.
func (h *Hall) commitOf(before, next *state, entry Entry) Commit {
	commit := Commit{Game: next.ID, Kind: next.Kind, Entry: entry}
	wasDue, _ := before.due(h.config.BotDelay)
	commit.Due, _ = next.due(h.config.BotDelay)
	// Most moves only push a far deadline further. One sweep can store that for many of them.
	commit.KeepsAppointment = !commit.Due.Before(wasDue) && wasDue.Sub(entry.At) > farDeadline
	if next.asides == before.asides && next.status == before.status {
		return commit
	}
	if was, is := before.roster(), next.roster(); was.Listed != is.Listed || !slices.Equal(was.Guests, is.Guests) {
		commit.Roster = &is
	}
	if next.ended() && !before.ended() {
		commit.Entrants = next.entrants()
		if next.status == Finished {
			commit.Result = new(next.settle())
		}
	}
	return commit
}

func (s *state) roster() Roster {
	if s.ended() {
		return Roster{}
	}
	return Roster{Listed: s.listed, Guests: s.guests()}
}

func (s *state) settle() ledger.Result {
	players := make([]ledger.Player, len(s.players))
	for seat, p := range s.players {
		players[seat] = ledger.Player{Name: p.name, Guest: p.Guest, Bot: p.Program || !p.present(), Left: p.left}
	}
	return ledger.Settle(s.ID, s.match, players, s.touchedAt)
}

// entrants ranks the seats of a game that has ended, if it is rated. Whoever
// gave up comes last, the earliest lowest, whatever a bot then made of the seat.
func (s *state) entrants() []ledger.Entrant {
	if s.match.Position == nil || s.hinted || s.rules.RiggedSeats() != 0 {
		return nil
	}
	seats := len(s.players)
	places, standings := s.match.Position.Outcome().Places, s.match.Position.Standings()
	merits := make([]int, seats)
	for seat, p := range s.players {
		switch {
		case p.forfeit > 0:
			merits[seat] = p.forfeit - 3*seats
		case s.status == Finished:
			merits[seat] = -places[seat]
		case standings[seat].Out:
			merits[seat] = -seats
		}
	}
	entrants := make([]ledger.Entrant, seats)
	for seat, place := range game.Places(merits) {
		p := s.players[seat]
		entrants[seat] = ledger.Entrant{Guest: p.Guest, Place: place}
		if p.Guest == guest.Nobody {
			entrants[seat].Anchor = s.engine.Bot.Rating(p.Level)
		}
	}
	return entrants
}
