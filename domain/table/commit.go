package table

import (
	"slices"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/ledger"
)

const farDeadline = 10 * time.Second

// commitOf gathers what must be stored with the entry that led from before to next.
func (h *Hall) commitOf(before, next *state, entry Entry) Commit {
	commit := Commit{Game: next.ID, Kind: next.Kind, Entry: entry, After: before.Mark}
	wasDue, _ := before.due(h.config.BotDelay)
	commit.Due, _ = next.due(h.config.BotDelay)
	// Most moves only push a far deadline further. One sweep can store that for many of them.
	commit.KeepsDue = !commit.Due.Before(wasDue) && wasDue.Sub(entry.At) > farDeadline
	if next.asides == before.asides && next.status == before.status {
		return commit
	}
	if was, is := before.roster(), next.roster(); !was.equal(is) {
		commit.Roster = &is
	}
	// A rigged game can be over as it is dealt.
	if dealt := next.match.Position != nil; dealt && !before.ended() && (next.ended() || entry.Action == actLeave) {
		commit.Result, commit.Entrants = new(next.settle()), next.entrants()
	}
	return commit
}

func (s *state) roster() Roster {
	if s.ended() {
		return Roster{}
	}
	roster := Roster{Listed: s.listed, Guests: s.guests()}
	if host := s.host(); host != game.NoSeat {
		// A rematch at which nobody sits is no offer: it may have lost the race to be one.
		roster.Host, roster.Invited = s.players[host].Guest, s.undecided()
	}
	return roster
}

func (r Roster) equal(other Roster) bool {
	return r.Listed == other.Listed && r.Host == other.Host && slices.Equal(r.Guests, other.Guests) && slices.Equal(r.Invited, other.Invited)
}

// settle writes a game down for its players' histories. While it runs, it is only in those of the leavers.
func (s *state) settle() ledger.Result {
	players := make([]ledger.Player, len(s.players))
	for seat, p := range s.players {
		players[seat] = ledger.Player{Name: p.name, Bot: p.Program || !p.held() || p.unseen, Left: p.left || p.unseen}
		if p.left || s.ended() {
			players[seat].Guest = p.Guest
		}
	}
	result := ledger.Settle(s.ID, s.match, players, s.touchedAt)
	if s.status == Abandoned {
		result.Ending = ledger.Abandoned
	}
	return result
}
