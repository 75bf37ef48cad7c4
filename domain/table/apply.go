package table

import (
	"fmt"
	"slices"
	"strings"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// apply returns the state after an entry. It serves new entries and stored ones
// alike, so who may do what is decided before it, and only the rules refuse here.
func (s *state) apply(entry Entry) (*state, error) {
	next := *s
	next.Head, next.touchedAt, next.shared = entry.Head, entry.At, nil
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
	switch entry.Action {
	case actMove, actTimeout:
		return s.move(entry)
	case actPlayOut:
		return s.playOut(entry)
	case actEntropy, actList, actMessage, actReaction:
		s.edit(entry.Seat).spent++
	}
	s.asides++
	switch seat := entry.Seat; entry.Action {
	case actJoin:
		return s.join(entry)
	case actStart:
		return s.start()
	case actDecline:
		if s.Reserved {
			return s.decline(entry)
		}
		s.turnDown(entry.Joiner.Guest)
	case actFinish:
		return s.hurry()
	case actEntropy:
		p := s.edit(seat)
		p.Entropy, p.Device = entry.Text, entry.Joiner.Device
	case actLeave, actRemove:
		s.leave(seat, entry.Action == actRemove)
	case actReadmit:
		s.readmit(entry.Text)
	case actRelease:
		s.keepNoSeat(func(p player) bool { return p.name == entry.Text })
		s.announce(SeatReleased{Name: entry.Text})
	case actHost:
		s.edit(s.host()).spent++
		s.chosenHost = s.players[seat].Guest
		s.announce(HostChanged{Seat: seat, Name: s.players[seat].name})
	case actList, actUnlist:
		s.listed = entry.Action == actList
	case actStandIn:
		s.turnBegan = s.touchedAt
		s.beginStandIn(seat, true)
	case actResume:
		s.resume(seat)
	case actReclock:
		s.turnBegan, s.interludeEnds = s.touchedAt, s.touchedAt.Add(reconnecting)
		s.announce(ClockRestarted{})
	case actHint:
		s.hinted = true
		s.announce(HintTaken{Seat: seat})
	case actMessage, actReaction:
		s.hear(entry)
	case actRematch:
		s.rematch, s.offers = game.ID(entry.Text), s.offers+1
		if seat != game.NoSeat {
			s.announce(RematchOffered{Seat: seat})
		}
	case actReplace:
		s.status, s.listed, s.replacement = Abandoned, false, game.ID(entry.Text)
		s.announce(RematchReplaced{GameID: s.replacement})
	case actRedact:
		s.announce(GameRedacted{})
	case actBlank:
	case actExpire:
		s.expire()
	case actLapse:
		s.abandon()
	default:
		return fmt.Errorf("unknown action %q", entry.Action)
	}
	return nil
}

func (s *state) join(entry Entry) error {
	switch joiner := entry.Joiner.Guest; {
	case joiner == guest.Nobody:
		s.edit(s.host()).spent++
	case s.Series.Played > 0 || s.Reserved:
		s.keepNoSeat(isGuest(joiner))
		s.makeRoom()
	case s.founder == guest.Nobody:
		s.founder = joiner
	}
	s.seat(player{Joiner: entry.Joiner, name: entry.Text, speaker: s.speakerOf(entry.Joiner.Guest), seatedAt: entry.At, seriesWins: s.Series.Wins[entry.Joiner.Guest]})
	return s.startIfFull()
}

func (s *state) startIfFull() error {
	if len(s.players)+s.keptBots() < s.seatCount() {
		return nil
	}
	return s.start()
}

func (s *state) seat(p player) {
	s.announce(PlayerJoined{Seat: game.Seat(len(s.players)), Name: p.name})
	s.players = append(slices.Clip(s.players), p)
}

func (s *state) keepNoSeat(forWhom func(player) bool) {
	s.kept = slices.DeleteFunc(slices.Clone(s.kept), forWhom)
}

func (s *state) readmit(name string) {
	s.departed = slices.Clone(s.departed)
	for i, d := range s.departed {
		s.departed[i].barred = d.barred && d.name != name
	}
	s.announce(PlayerReadmitted{Name: name})
}

func (s *state) start() error {
	if s.Reserved {
		s.seatAbsentees()
	}
	for _, bot := range s.kept[len(s.kept)-s.keptBots():] {
		// In a log of format 1, a person may have taken the name.
		bot.name = game.FreeSpelling(bot.name, namesOf(s.players))
		s.seat(bot)
	}
	shuffle := game.Shuffle{Seed: s.Seed}
	for _, p := range s.players {
		shuffle.Entropy = append(shuffle.Entropy, p.Entropy)
	}
	match, err := game.Begin(s.engine, s.dealer, len(s.players), shuffle)
	if err != nil {
		return err
	}
	s.status, s.listed, s.kept = Playing, false, nil
	s.announce(GameStarted{})
	s.advance(match)
	return nil
}

func (s *state) move(entry Entry) error {
	match, err := s.match.Play(entry.Text)
	if err != nil {
		return err
	}
	seat, timedOut := entry.Seat, entry.Action == actTimeout
	switch p := s.players[seat]; {
	case timedOut:
		s.timeOut(seat)
	case p.held() && (p.missed > 0 || p.standIn.plays() || s.playOn):
		s.comeBack(seat)
	}
	s.timingOut = timedOut && match.Position.MidTurn()
	s.advance(match)
	if p := s.players[seat]; p.missed >= missesAllowed && !p.standIn.plays() && !s.timingOut && !s.ended() {
		s.beginStandIn(seat, false)
	}
	return nil
}

func (s *state) timeOut(seat game.Seat) {
	p := s.edit(seat)
	p.away = true
	p.playedFor++
	if !s.timingOut {
		p.missed++
		s.announce(TurnTimedOut{Seat: seat, standIn: p.standIn.plays()})
	}
}

func (s *state) playOut(entry Entry) error {
	for notation := range strings.SplitSeq(entry.Text, "\n") {
		match, err := s.match.Play(notation)
		if err != nil {
			return err
		}
		if seat := s.turn(); s.players[seat].held() {
			s.edit(seat).playedFor++
		}
		s.advance(match)
	}
	return nil
}

// advance takes the match as the deal or a move left it.
func (s *state) advance(match game.Match) {
	for _, fact := range match.Facts[len(s.match.Facts):] {
		s.learn(fact)
		if interlude, ok := fact.SeenBy(game.NoSeat).(game.Interlude); ok {
			s.interludeEnds = s.touchedAt.Add(interlude.Lasts())
		}
	}
	s.match, s.movedAt = match, s.touchedAt
	if !match.Position.MidTurn() {
		s.turnBegan = s.touchedAt
	}
	if match.Over() {
		s.status, s.ending = Finished, match.Ending()
	}
}

func (s *state) beginStandIn(seat game.Seat, asked bool) {
	s.edit(seat).standIn = standIn{since: s.touchedAt, asked: asked}
	s.announce(StandInBegan{Seat: seat})
}

func (s *state) comeBack(seat game.Seat) {
	p := s.edit(seat)
	p.away, p.unseen, p.missed, p.standIn = false, false, 0, standIn{}
	s.playOn = s.playOn && s.out(seat)
}

func (s *state) resume(seat game.Seat) {
	if s.players[seat].standIn.plays() && seat == s.turn() {
		s.turnBegan = s.touchedAt
	}
	s.comeBack(seat)
	// One who is out and watching has no turn of their own with which to end a pause.
	if s.paused() {
		s.playOn = true
	}
	s.announce(GameResumed{Seat: seat})
}

func (s *state) leave(seat game.Seat, removed bool) {
	leaver, wasHost, out := s.players[seat], seat == s.host(), false
	replaced := s.status == Playing || s.Reserved
	s.announce(PlayerLeft{Seat: seat, Name: leaver.name, Removed: removed, Replaced: replaced})
	if !replaced {
		s.players = slices.Delete(slices.Clone(s.players), int(seat), int(seat)+1)
		if leaver.held() {
			s.departed = append(s.departed, departure{guest: leaver.Guest, name: leaver.name, speaker: leaver.speaker, removed: removed, barred: removed})
		}
	} else {
		out = s.status == Playing && s.out(seat)
		p := s.edit(seat)
		p.left, p.forfeit, p.Level = true, !out && !p.unseen, game.Medium
		p.away, p.missed, p.standIn = false, 0, standIn{}
	}
	if wasHost {
		s.chosenHost = guest.Nobody
	}
	switch host := s.host(); {
	case host == game.NoSeat && !out && !s.Reserved:
		s.abandon()
	case host != game.NoSeat && wasHost:
		s.announce(HostChanged{Seat: host, Name: s.players[host].name})
	}
}

// expire counts against those whom the game was waiting for, so that walking
// away dodges a loss no more than leaving does.
func (s *state) expire() {
	if s.status == Playing {
		for seat, standing := range s.match.Position.Standings() {
			if p := s.players[seat]; p.held() && !standing.Out && (p.away || game.Seat(seat) == s.turn()) {
				s.edit(game.Seat(seat)).forfeit = true
			}
		}
	}
	s.abandon()
}

func (s *state) abandon() {
	s.status, s.listed = Abandoned, false
	s.announce(GameAbandoned{})
}
