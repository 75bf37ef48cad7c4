package table

import (
	"slices"

	"cardroom/domain/game"
	"cardroom/domain/guest"
)

// mostAbsent bounds those whom a series remembers besides its last game's players. Who missed most is forgotten first.
const mostAbsent = 20

// keptSeats lists the people, and then the bots.
func (series Series) keptSeats() (kept []player) {
	for _, person := range series.People {
		kept = append(kept, player{Joiner: Joiner{Guest: person.Guest, Program: person.Program, Erased: person.Erased}, name: person.Name, speaker: person.Speaker})
	}
	for _, bot := range series.Bots {
		kept = append(kept, player{Joiner: Joiner{Level: bot.Level}, name: bot.Name, seriesWins: bot.Wins})
	}
	return kept
}

func (s *state) keptBots() int {
	if first := slices.IndexFunc(s.kept, isGuest(guest.Nobody)); first >= 0 {
		return len(s.kept) - first
	}
	return 0
}

func (series Series) regulars() []SeriesPerson { return slices.Concat(series.People, series.Absent) }

// regular says whether a guest came with the series, and has not been removed from this table.
func (s *state) regular(id guest.ID) bool {
	is := func(person SeriesPerson) bool { return person.Guest == id }
	return !s.Reserved && (slices.ContainsFunc(s.Series.People, is) || slices.ContainsFunc(s.Series.Absent, is)) && !s.bars(id)
}

func (s *state) bars(id guest.ID) bool {
	return slices.ContainsFunc(s.departed, func(d departure) bool { return d.guest == id && d.barred })
}

// belongs says whether a guest goes on with the series from this table.
func (s *state) belongs(id guest.ID) bool { return s.seatOf(id) != game.NoSeat || s.regular(id) }

func (s *state) invites(id guest.ID) bool {
	return s.status == Waiting && s.regular(id) && s.seatOf(id) == game.NoSeat
}

// undecided lists those who are invited, and have neither declined nor sat and left.
func (s *state) undecided() (guests []guest.ID) {
	for _, person := range s.Series.regulars() {
		if id := person.Guest; s.invites(id) && s.departureOf(id) == nil && !slices.Contains(s.declined, id) {
			guests = append(guests, id)
		}
	}
	return guests
}

func (s *state) turnDown(id guest.ID) {
	s.declined = append(slices.Clip(s.declined), id)
	if kept := slices.IndexFunc(s.kept, isGuest(id)); kept >= 0 {
		s.announce(SeatReleased{Name: s.kept[kept].name})
		s.keepNoSeat(isGuest(id))
	}
}

func (s *state) mayGrow() bool {
	_, err := game.Begin(s.engine, s.dealer, s.seatCount()+1, game.Shuffle{})
	return err == nil
}

// makeRoom is for one who comes back to a series and finds no seat free. A table that had shrunk
// grows again; one at which a bot took their place loses the bot that has won least.
func (s *state) makeRoom() {
	bots := s.kept[len(s.kept)-s.keptBots():]
	switch {
	case len(s.players)+len(s.kept) < s.seatCount() || len(s.Series.People) == 0:
	case len(bots) == 0 || (s.seatCount() < s.Series.Widest && s.mayGrow()):
		s.addedSeats++
	default:
		bot := slices.MinFunc(bots, func(a, b player) int { return a.seriesWins - b.seriesWins })
		s.keepNoSeat(func(p player) bool { return p.name == bot.name })
		s.announce(SeatReleased{Name: bot.name})
	}
}

// nextSeries adds a finished game to the tally. A new bot replaces anyone who left, or was erased.
func (s *state) nextSeries() Series {
	series := Series{Played: s.Series.Played + 1, Wins: map[guest.ID]int{}, Previous: s.ID, Founder: s.founder, Widest: max(s.Series.Widest, len(s.players))}
	taken := namesOf(s.players)
	for i, p := range s.players {
		p.seriesWins = s.shared.Seats[i].SeriesWins
		if p.Erased {
			p.left, p.Level = true, game.Medium
		}
		if p.left {
			p.name, p.seriesWins = game.BotName(taken), 0
			taken = append(taken, p.name)
		}
		if series.keep(p); p.held() {
			series.Wins[p.Guest] = p.seriesWins
		}
	}
	return s.withAbsent(series)
}

// sameSeries is for a table that takes this one's place: it keeps a seat for all who have one here, taken or kept.
func (s *state) sameSeries() Series {
	series := s.Series
	series.People, series.Bots, series.Absent, series.Wins = nil, nil, nil, map[guest.ID]int{}
	for _, p := range slices.Concat(s.players, s.kept) {
		series.keep(p)
		if wins, played := s.Series.Wins[p.Guest]; played {
			series.Wins[p.Guest] = wins
		}
	}
	return s.withAbsent(series)
}

func (series *Series) keep(p player) {
	if p.held() {
		series.People = append(series.People, SeriesPerson{Guest: p.Guest, Name: p.name, Speaker: p.speaker})
	} else {
		series.Bots = append(series.Bots, SeriesBot{Name: p.name, Level: p.Level, Wins: p.seriesWins})
	}
}

// withAbsent adds the regulars for whom a series keeps no seat, with their wins.
func (s *state) withAbsent(series Series) Series {
	kept := series.keptSeats()
	for _, person := range s.Series.regulars() {
		wins, played := s.Series.Wins[person.Guest]
		if played && !person.Erased && !s.bars(person.Guest) && !slices.ContainsFunc(kept, isGuest(person.Guest)) && len(series.Absent) < mostAbsent {
			series.Absent, series.Wins[person.Guest] = append(series.Absent, person), wins
		}
	}
	return series
}
