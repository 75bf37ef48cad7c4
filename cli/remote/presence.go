package remote

import (
	"context"
	"slices"
	"time"

	"cardroom/cli/api"
	"cardroom/cli/screen"
	"cardroom/domain/game"
)

// settling keeps a reload, or the moment between joining and connecting, from being news.
const settling = time.Second

type presence struct {
	connected api.Connected
	settled   <-chan time.Time
	// missing holds the names of the players said not to be connected.
	missing map[string]bool

	absent api.Absent
	// offered says that the player knows that a bot can stand in now.
	offered bool
}

func (p *presence) change(connected api.Connected) {
	p.connected = connected
	if p.settled == nil {
		p.settled = time.After(settling)
	}
}

// person says whether a seat is played from outside the server.
func person(seat api.Seat) bool { return seat.Level == nil && !seat.Left }

func (s *Session) tellPresence() {
	p := &s.presence
	p.settled = nil
	if !s.live || s.Game.Status == api.GameStatusAbandoned {
		return
	}
	missing := make(map[string]bool)
	for i, seat := range s.Game.Seats {
		if game.Seat(i) == s.Game.Seat() || !person(seat) {
			continue
		}
		missing[seat.Name] = !slices.Contains(p.connected, i)
		if missing[seat.Name] && !p.missing[seat.Name] {
			s.Screen.Say(screen.Faint(screen.Text("terminal.disconnected", "name", seat.Name)))
		} else if !missing[seat.Name] && p.missing[seat.Name] {
			s.Screen.Say(screen.Faint(screen.Text("terminal.connected", "name", seat.Name)))
		}
	}
	p.missing = missing
}

// offerStandIn speaks once each time that the game comes to wait for someone absent.
func (s *Session) offerStandIn() {
	turn := s.scene.Turn
	possible := s.live && s.Seated && s.Game.Status == api.GameStatusPlaying && !s.scene.MyTurn() &&
		slices.Contains(s.presence.absent, int(turn)) && !s.Game.Seats[turn].StandIn
	if possible && !s.presence.offered {
		s.Screen.Warn("terminal.offer-stand-in", "name", s.Game.Seats[turn].Name)
	}
	s.presence.offered = possible
}

func (s *Session) standIn(ctx context.Context) error {
	if s.Game.Status != api.GameStatusPlaying || s.scene.MyTurn() || !person(s.Game.Seats[s.scene.Turn]) {
		return screen.Problem("terminal.no-stand-in")
	}
	return api.StandIn(ctx, s.Client, s.Game.Id, s.scene.Turn)
}

func (s *Session) remarks() map[game.Seat]string {
	remarks := make(map[game.Seat]string)
	for i, seat := range s.Game.Seats {
		switch index := game.Seat(i); {
		case seat.Left:
			remarks[index] = screen.Text("terminal.remark.left")
		case seat.StandIn:
			remarks[index] = screen.Text("terminal.remark.stand-in")
		case seat.Bot:
			remarks[index] = screen.Text("terminal.remark.bot")
		case s.presence.missing[seat.Name]:
			remarks[index] = screen.Text("terminal.remark.disconnected")
		case seat.Away:
			remarks[index] = screen.Text("terminal.remark.away")
		}
	}
	return remarks
}

// Company says whether other people sit at the table.
func (s *Session) Company() bool {
	for i, seat := range s.Game.Seats {
		if person(seat) && game.Seat(i) != s.Game.Seat() {
			return true
		}
	}
	return false
}

// AwaitEmptyTable returns once no player is connected, or the context ends.
func (s *Session) AwaitEmptyTable(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	news := api.Client{Server: s.Client.Server}.Follow(ctx, s.Game, s.Reader)
	var empty <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-empty:
			return
		case item := <-news:
			switch item := item.(type) {
			case api.Stopped:
				return
			case api.Connected:
				if empty = nil; len(item) == 0 {
					empty = time.After(settling)
				}
			}
		}
	}
}
