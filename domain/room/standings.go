package room

import (
	"cmp"
	"math"
	"slices"

	"cardroom/domain/guest"
)

// A Standing is one line of a table of standings.
type Standing struct {
	Place       int
	Member      Person
	Games, Wins int
	Points      float64

	// finalist is more for a better finish in the final, and 0 outside it.
	finalist float64
}

func better(a, b Standing) int {
	return cmp.Or(cmp.Compare(b.finalist, a.finalist), cmp.Compare(b.Points, a.Points), cmp.Compare(b.Wins, a.Wins))
}

// membersByGuest says whose each guest's results are.
func (r *Room) membersByGuest() map[guest.ID]string {
	members := make(map[guest.ID]string, len(r.People))
	for _, m := range r.People {
		members[m.Guest] = m.ID
		for _, former := range m.Former {
			members[former] = m.ID
		}
	}
	return members
}

// tally adds rounds up by member. Someone who was dealt into a round both as their old self and their new has the better result.
func (r *Room) tally(rounds [][]Score) map[string]Standing {
	members, totals := r.membersByGuest(), map[string]Standing{}
	for _, scores := range rounds {
		best := map[string]Score{}
		for _, score := range scores {
			if old, twice := best[members[score.GuestID]]; !twice || score.Points > old.Points {
				best[members[score.GuestID]] = score
			}
		}
		for id, score := range best {
			totals[id] = totals[id].plus(score)
		}
	}
	return totals
}

// sum adds totals up by member.
func (r *Room) sum(scores []Score) map[string]Standing {
	members, totals := r.membersByGuest(), map[string]Standing{}
	for _, score := range scores {
		totals[members[score.GuestID]] = totals[members[score.GuestID]].plus(score)
	}
	return totals
}

func (s Standing) plus(score Score) Standing {
	// With up to five opponents, points are whole sixths. Rounding to those keeps equal sums equal.
	const parts = 6
	s.Games, s.Wins, s.Points = s.Games+score.Games, s.Wins+score.Wins, math.Round((s.Points+score.Points)*parts)/parts
	return s
}

// scores lists each round's, given the present one's.
func (t *Tournament) scores(present []Score) [][]Score {
	rounds := [][]Score{present}
	for _, round := range t.Drawn {
		rounds = append(rounds, round.Scores)
	}
	return rounds
}

// tournamentTotals has everyone who has had a seat.
func (r *Room) tournamentTotals(present []Score) map[string]Standing {
	t, members := r.Tournament, r.membersByGuest()
	totals := r.tally(t.scores(present))
	for _, pairing := range t.present().Tables {
		for _, person := range pairing.People {
			if _, scored := totals[members[person.ID]]; !scored {
				totals[members[person.ID]] = Standing{}
			}
		}
	}
	for _, score := range present {
		if t.inFinal() && score.GameID == t.present().Tables[0].ID {
			total := totals[members[score.GuestID]]
			total.finalist = 1 + score.Points
			totals[members[score.GuestID]] = total
		}
	}
	return totals
}

// rank places those of some people who have a total.
func rank(people []Person, totals map[string]Standing) (standings []Standing) {
	for _, person := range people {
		if total, ok := totals[person.ID]; ok {
			total.Member = person
			standings = append(standings, total)
		}
	}
	slices.SortStableFunc(standings, better)
	for i := range standings {
		if standings[i].Place = i + 1; i > 0 && better(standings[i-1], standings[i]) == 0 {
			standings[i].Place = standings[i-1].Place
		}
	}
	return standings
}
