package room

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
)

const (
	maxRounds = 20
	// maxSetupBytes is above the largest deck. A tournament's set-up is written with every change of its room.
	maxSetupBytes = 1 << 20
)

var errNoTournament = game.Refuse(game.NotFound, "room.no-tournament")

// A Plan is what an organiser chooses for a tournament.
type Plan struct {
	// ID is the same when a call is sent again.
	ID          game.ID    `json:"id"`
	Kind        game.Kind  `json:"kind"`
	Setup       game.Setup `json:"setup"`
	Seats       int        `json:"seats"`
	TurnSeconds int        `json:"turnSeconds"`
	Rounds      int        `json:"rounds"`
	Final       bool       `json:"final,omitempty"`
}

// A Tournament is a plan and the rounds drawn so far. A round is stored with its tables'
// ids before any is opened, so whoever opens them, however often, opens the same ones.
type Tournament struct {
	Plan
	Drawn []Round `json:"drawn"`
	// Resting members sit out. Latecomers are not among them, and so play from the next round.
	Resting []string `json:"resting,omitempty"`
	// Called says that it ends with this round, which bots play out.
	Called bool `json:"called,omitempty"`
	// OwedSince is zero once the round's tables are known to be open and, if it is called, to be hurried.
	OwedSince time.Time `json:"owedSince,omitzero"`
}

// A Round is who meets whom.
type Round struct {
	Tables []Pairing `json:"tables"`
	// Scores are copied from the results when the next round is drawn.
	Scores []Score `json:"scores,omitempty"`
}

// A Pairing is one table of a round.
type Pairing struct {
	ID     game.ID       `json:"id"`
	People []guest.Guest `json:"people"`
	// Vacated counts those who were erased. Bots have their seats, if the table is yet to be opened.
	Vacated int `json:"vacated,omitempty"`
}

// OwedSince is when the room began to have work for any server to do, or zero.
func (r *Room) OwedSince() time.Time {
	if r.Tournament == nil {
		return time.Time{}
	}
	return r.Tournament.OwedSince
}

// TournamentDeck is nil unless the room has a tournament that is played with a deck.
func (r *Room) TournamentDeck() json.RawMessage {
	if r.Tournament == nil {
		return nil
	}
	return r.Tournament.Setup.Deck
}

func (t *Tournament) present() *Round { return &t.Drawn[len(t.Drawn)-1] }

func (t *Tournament) lastRound() bool { return t.Called || len(t.Drawn) == t.Rounds }

func (t *Tournament) inFinal() bool { return t.Final && len(t.Drawn) == t.Rounds }

func (r Round) ids() []game.ID {
	ids := make([]game.ID, len(r.Tables))
	for i, pairing := range r.Tables {
		ids[i] = pairing.ID
	}
	return ids
}

// over says whether every table with people is among some scores.
func (r Round) over(scores []Score) bool {
	scored := map[game.ID]bool{}
	for _, score := range scores {
		scored[score.GameID] = true
	}
	return !slices.ContainsFunc(r.Tables, func(p Pairing) bool { return !scored[p.ID] && len(p.People) > 0 })
}

// presentScores reads before a room is changed. A result never changes, and names its table, so it cannot be out of date.
func (h *House) presentScores(ctx context.Context, id ID, caller guest.ID) ([]Score, error) {
	r, err := h.room(ctx, id)
	if err != nil {
		return nil, err
	}
	if err := r.checkOrganiser(caller); err != nil || r.Tournament == nil {
		return nil, err
	}
	return h.store.Scores(ctx, r.Tournament.present().ids())
}

// StartTournament draws a tournament's first round among some members, or among all if those are nil.
// charge is told how many tables that makes.
func (h *House) StartTournament(ctx context.Context, id ID, caller guest.ID, plan Plan, members []string, charge func(tables int)) (*View, error) {
	switch {
	case plan.Rounds < 1 || plan.Rounds > maxRounds:
		return nil, game.Refuse(game.BadInput, "room.rounds", "most", maxRounds, "count", plan.Rounds)
	case plan.Final && plan.Rounds == 1:
		return nil, game.Refuse(game.BadInput, "room.final-alone")
	case len(plan.Setup.Deck)+len(plan.Setup.Deals) > maxSetupBytes:
		return nil, game.Refuse(game.BadInput, "room.large-rig")
	}
	plan.ID = cmp.Or(plan.ID, game.NewID())
	scores, err := h.presentScores(ctx, id, caller)
	if err != nil {
		return nil, err
	}
	return h.conduct(ctx, id, caller, charge, func(r *Room) error {
		switch t := r.Tournament; {
		case t != nil && t.ID == plan.ID:
			return nil
		case t != nil && (!t.lastRound() || !t.present().over(scores)):
			return game.Refuse(game.Forbidden, "room.tournament-running")
		}
		r.Tournament = &Tournament{Plan: plan}
		return h.draw(r, members)
	})
}

// StartRound draws the next round, unless it has been drawn. Members that are not nil change who plays.
func (h *House) StartRound(ctx context.Context, id ID, caller guest.ID, round int, members []string, charge func(tables int)) (*View, error) {
	scores, err := h.presentScores(ctx, id, caller)
	if err != nil {
		return nil, err
	}
	return h.conduct(ctx, id, caller, charge, func(r *Room) error {
		switch t := r.Tournament; {
		case t == nil:
			return errNoTournament
		case round >= 1 && round <= len(t.Drawn):
			return nil
		case t.lastRound():
			return game.Refuse(game.Forbidden, "room.no-more-rounds")
		case round != len(t.Drawn)+1:
			return game.Refuse(game.BadInput, "room.next-round", "round", len(t.Drawn)+1)
		case !t.present().over(scores):
			return game.Refuse(game.Forbidden, "room.round-running", "round", len(t.Drawn))
		}
		r.Tournament.present().Scores = scores
		return h.draw(r, members)
	})
}

// Finish ends a tournament with its present round, which bots play out.
func (h *House) Finish(ctx context.Context, id ID, caller guest.ID) (*View, error) {
	return h.conduct(ctx, id, caller, func(int) {}, func(r *Room) error {
		if r.Tournament == nil {
			return errNoTournament
		}
		r.Tournament.Called, r.Tournament.OwedSince = true, h.now()
		return nil
	})
}

// conduct is organise for a change that tables must follow.
func (h *House) conduct(ctx context.Context, id ID, caller guest.ID, charge func(tables int), change func(*Room) error) (*View, error) {
	if _, err := h.Outline(ctx, id, caller); err != nil {
		return nil, err
	}
	var before, after []game.ID
	err := h.write(ctx, id, asOrganiser(caller, func(r *Room) error {
		before = r.presentTables()
		if err := change(r); err != nil {
			return err
		}
		after = r.presentTables()
		return nil
	}))
	if err != nil {
		return nil, err
	}
	// They will be opened even if the caller hangs up now.
	if !slices.Equal(before, after) {
		charge(len(after))
	}
	l := h.hold(id)
	defer h.release(l)
	l.attending.Lock()
	defer l.attending.Unlock()
	if err := h.attend(ctx, id); err != nil {
		return nil, err
	}
	return h.View(ctx, id, caller)
}

func (h *House) draw(r *Room, members []string) error {
	t := r.Tournament
	if members != nil {
		if err := r.choose(members); err != nil {
			return err
		}
	}
	var players []Member
	for _, m := range r.People {
		if m.Plays && !slices.Contains(t.Resting, m.ID) {
			players = append(players, m)
		}
	}
	if len(players) == 0 {
		return game.Refuse(game.BadInput, "room.no-players")
	}
	rand.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	totals := r.tally(t.scores(nil))
	slices.SortStableFunc(players, func(a, b Member) int { return better(totals[a.ID], totals[b.ID]) })

	var round Round
	checked := map[int]bool{}
	for _, ranks := range Pair(len(players), t.Seats, r.meetings(players), t.Final && len(t.Drawn)+1 == t.Rounds) {
		pairing := Pairing{ID: game.NewID()}
		for _, rank := range ranks {
			m := players[rank]
			pairing.People = append(pairing.People, guest.Guest{ID: m.Guest, Name: m.Name, Program: m.Program})
		}
		if !checked[len(ranks)] {
			if err := h.hall.CheckReservation(r.reservation(pairing)); err != nil {
				return err
			}
		}
		checked[len(ranks)], round.Tables = true, append(round.Tables, pairing)
	}
	t.Drawn, t.OwedSince = append(t.Drawn, round), h.now()
	return nil
}

// choose rests all but some members.
func (r *Room) choose(members []string) error {
	chosen := map[string]bool{}
	for _, id := range members {
		chosen[id] = true
	}
	r.Tournament.Resting = nil
	for _, m := range r.People {
		if m.Plays && !chosen[m.ID] {
			r.Tournament.Resting = append(r.Tournament.Resting, m.ID)
		}
		delete(chosen, m.ID)
	}
	if len(chosen) > 0 {
		return errNoSuchMember
	}
	return nil
}

// meetings counts the rounds in which two players, by their index, have met. A player meets themself by sitting alone.
func (r *Room) meetings(players []Member) func(a, b int) int {
	members, met := r.membersByGuest(), map[[2]string]int{}
	for _, round := range r.Tournament.Drawn {
		for _, pairing := range round.Tables {
			for _, a := range pairing.People {
				for _, b := range pairing.People {
					if a != b || len(pairing.People) == 1 {
						met[[2]string{members[a.ID], members[b.ID]}]++
					}
				}
			}
		}
	}
	return func(a, b int) int { return met[[2]string{players[a].ID, players[b].ID}] }
}

func (r *Room) reservation(p Pairing) table.Reservation {
	t := r.Tournament
	reservation := table.Reservation{ID: p.ID, Venue: r.venue(), Kind: t.Kind, Setup: t.Setup, TurnSeconds: t.TurnSeconds, People: p.People}
	// Someone who sits alone plays a bot.
	reservation.Bots = max(p.Vacated, 2-len(p.People))
	return reservation
}

// attend does what a room owes its tables. Every step can be taken twice, by any server.
func (h *House) attend(ctx context.Context, id ID) error {
	r, err := h.room(ctx, id)
	if errors.Is(err, ErrNoSuchRoom) {
		return nil
	}
	if err != nil || r.OwedSince().IsZero() {
		return err
	}
	t, removed := r.Tournament, r.removed()
	for _, pairing := range t.present().Tables {
		err := h.hall.Reserve(ctx, r.reservation(pairing))
		for _, person := range pairing.People {
			// Remove may have come before the table was there.
			if err == nil && slices.Contains(removed, person.ID) {
				_, err = h.hall.Leave(ctx, pairing.ID, person.ID)
			}
		}
		if err == nil && t.Called {
			err = h.hall.Finish(ctx, pairing.ID)
		}
		if _, gone := errors.AsType[table.Gone](err); err != nil && !gone {
			return err
		}
	}
	return h.write(ctx, id, func(now *Room) error {
		if slices.Equal(now.presentTables(), r.presentTables()) && now.Tournament.Called == t.Called && slices.Equal(now.removed(), removed) {
			now.Tournament.OwedSince = time.Time{}
		}
		return nil
	})
}
