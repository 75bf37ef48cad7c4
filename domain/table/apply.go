package table

import (
	"fmt"
	"slices"

	"cardroom/domain/game"
)

// apply returns the state after an entry. It serves new entries and stored ones
// alike, so who may do what is decided before it, and only the rules refuse here.
func (s *state) apply(entry Entry) (*state, error) {
	next := *s
	next.revision, next.touchedAt, next.shared = entry.Revision, entry.At, nil
	if err := next.enact(entry); err != nil {
		return nil, err
	}
	switch was, is := s.paused(), next.paused(); {
	case is && !was:
		next.announce(GamePaused{})
	case was && !is:
		next.turnBegan = entry.At
	}
	return &next, nil
}

func (s *state) enact(entry Entry) error {
	if entry.Action == actMove || entry.Action == actTimeout {
		return s.move(entry)
	}
	s.asides++
	switch seat := entry.Seat; entry.Action {
	case actJoin:
		return s.join(entry)
	case actStart:
		return s.start()
	case actEntropy:
		s.edit(seat).Entropy = entry.Text
	case actLeave, actRemove:
		s.leave(seat, entry.Action == actRemove)
	case actList, actUnlist:
		s.listed = entry.Action == actList
	case actResume:
		s.resume(seat)
	case actHint:
		s.hinted = true
		s.announce(HintTaken{Seat: seat})
	case actMessage:
		s.announce(MessageSent{Seat: seat, Name: s.players[seat].name, Message: entry.Text})
	case actReaction:
		s.announce(ReactionSent{Seat: seat, Name: s.players[seat].name, Reaction: Reaction(entry.Text)})
	case actRematch:
		s.rematch = game.ID(entry.Text)
		s.announce(RematchOffered{Seat: seat})
	case actExpire:
		s.expire()
	default:
		return fmt.Errorf("unknown action %q", entry.Action)
	}
	return nil
}

func (s *state) join(entry Entry) error {
	s.seat(player{Joiner: entry.Joiner, name: entry.Text, seriesWins: s.Series.Wins[entry.Joiner.Guest]})
	if len(s.players)+len(s.Series.Bots) < s.Seats {
		return nil
	}
	return s.start()
}

func (s *state) seat(p player) {
	s.announce(PlayerJoined{Seat: game.Seat(len(s.players)), Name: p.name})
	s.players = append(slices.Clip(s.players), p)
}

func (s *state) start() error {
	for _, bot := range s.Series.Bots {
		s.seat(player{Joiner: Joiner{Level: bot.Level}, name: game.FreeName(bot.Name, s.names()), seriesWins: bot.Wins})
	}
	shuffle := game.Shuffle{Seed: s.Seed}
	for _, p := range s.players {
		shuffle.Entropy = append(shuffle.Entropy, p.Entropy)
	}
	match, err := game.Begin(s.engine, s.rules, len(s.players), shuffle)
	if err != nil {
		return err
	}
	s.status, s.listed = Playing, false
	s.announce(GameStarted{})
	s.advance(match)
	return nil
}

func (s *state) move(entry Entry) error {
	match, err := s.match.Play(entry.Text)
	if err != nil {
		return err
	}
	timedOut := entry.Action == actTimeout
	if timedOut && !s.timingOut {
		s.announce(TurnTimedOut{Seat: entry.Seat})
	}
	if s.players[entry.Seat].away != timedOut {
		s.edit(entry.Seat).away = timedOut
	}
	s.timingOut = timedOut && match.Position.MidTurn()
	s.advance(match)
	return nil
}

// advance takes the match as the deal or a move left it.
func (s *state) advance(match game.Match) {
	s.learn(match.Facts[len(s.match.Facts):]...)
	s.match, s.movedAt = match, s.touchedAt
	if !match.Position.MidTurn() {
		s.turnBegan = s.touchedAt
	}
	if match.Over() {
		s.status = Finished
	}
}

func (s *state) resume(seat game.Seat) {
	s.edit(seat).away = false
	// One who is out and watching has no turn of their own with which to end a pause.
	if s.paused() {
		for other := range s.players {
			s.players[other].away = false
		}
	}
	s.announce(GameResumed{Seat: seat})
}

func (s *state) leave(seat game.Seat, removed bool) {
	leaver, wasHost, out := s.players[seat], seat == s.host(), false
	s.announce(PlayerLeft{Seat: seat, Name: leaver.name, Removed: removed, Replaced: s.status == Playing})
	if s.status == Waiting {
		s.players = slices.Delete(slices.Clone(s.players), int(seat), int(seat)+1)
		s.departed = append(s.departed, departure{guest: leaver.Guest, removed: removed})
	} else {
		out = s.match.Position.Standings()[seat].Out
		if !out {
			s.edit(seat).forfeit = s.nextForfeit()
		}
		p := s.edit(seat)
		p.left, p.away, p.Level = true, false, game.Medium
	}
	switch host := s.host(); {
	case host == game.NoSeat && !out:
		s.abandon()
	case host != game.NoSeat && wasHost:
		s.announce(HostChanged{Seat: host, Name: s.players[host].name})
	}
}

// expire counts against those whom the game was waiting for, so that walking
// away dodges a loss no more than leaving does.
func (s *state) expire() {
	if s.status == Playing {
		order := s.nextForfeit()
		for seat, standing := range s.match.Position.Standings() {
			if p := s.players[seat]; p.present() && !standing.Out && (p.away || game.Seat(seat) == s.turn()) {
				s.edit(game.Seat(seat)).forfeit = order
			}
		}
	}
	s.abandon()
}

func (s *state) nextForfeit() int { return 1 + s.count(func(p player) bool { return p.forfeit > 0 }) }

func (s *state) abandon() {
	s.status, s.listed = Abandoned, false
	s.announce(GameAbandoned{})
}
