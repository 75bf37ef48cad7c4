package trumps

import (
	"encoding/json"
	"slices"

	"cardroom/domain/game"
)

// A position shares its lists with the one before it, so none is changed in place.
type position struct {
	rules    *rules
	dealt    *deal
	hands    [][]int
	communal []int
	// chooser is NoSeat once the game is over.
	chooser game.Seat

	rounds, draws int
	roundsWon     []int
	// lasted is the last round that each seat played in, which ranks those who are out.
	lasted []int
	last   *Round
}

func (p *position) Turn() game.Seat { return p.chooser }

func (p *position) MidTurn() bool { return false }

func (p *position) LegalMoves() []string {
	if p.chooser == game.NoSeat {
		return nil
	}
	return p.rules.categoryNames()
}

func (p *position) Apply(move string) (game.Position, []game.Fact, error) {
	if p.chooser == game.NoSeat {
		return nil, nil, game.Refuse(game.IllegalMove, "the game is over")
	}
	category, err := p.rules.category(move)
	if err != nil {
		return nil, nil, err
	}
	next := *p
	next.hands, next.roundsWon, next.lasted = slices.Clone(p.hands), slices.Clone(p.roundsWon), slices.Clone(p.lasted)
	return &next, next.playRound(category), nil
}

func (p *position) playRound(category int) []game.Fact {
	p.rounds++
	named := p.rules.terms.Deck.Categories[category]
	round := &Round{Number: p.rounds, Chooser: p.chooser, Category: named.Name, Shown: p.turnUp()}
	best, alone := p.best(round.Shown, category)
	if alone {
		round.Winner, round.Winning = round.Shown[best].Seat, named.Label(round.Shown[best].Card.Values[category])
		p.collect(round.Shown, best)
	} else {
		round.Winner = game.NoSeat
		p.draws++
		p.communal = slices.Concat(p.communal, indexes(round.Shown))
	}
	round.CardCounts, round.CommunalCount = p.cardCounts(), len(p.communal)
	p.last, p.chooser = round, p.nextChooser(round.Winner)

	facts := []game.Fact{game.Public(RoundPlayed{Result: round})}
	for _, shown := range round.Shown {
		if len(p.hands[shown.Seat]) == 0 {
			facts = append(facts, game.Public(PlayerOut{Seat: shown.Seat}))
		}
	}
	if p.chooser == game.NoSeat {
		facts = append(facts, game.Public(game.Finished{Winners: p.Outcome().Winners}))
	}
	return facts
}

// turnUp takes the top card of everyone who has one.
func (p *position) turnUp() []Shown {
	shown := make([]Shown, 0, len(p.hands))
	for seat, hand := range p.hands {
		if len(hand) > 0 {
			shown = append(shown, Shown{Seat: game.Seat(seat), Index: hand[0], Card: &p.rules.terms.Deck.Cards[hand[0]]})
			p.hands[seat], p.lasted[seat] = hand[1:], p.rounds
		}
	}
	return shown
}

// best finds the best value among the cards, and whether no other ties with it.
func (p *position) best(shown []Shown, category int) (best int, alone bool) {
	alone = true
	for i := 1; i < len(shown); i++ {
		value, leading := shown[i].Card.Values[category], shown[best].Card.Values[category]
		if p.rules.terms.Deck.Categories[category].Beats(value, leading) {
			best, alone = i, true
		} else if value == leading {
			alone = false
		}
	}
	return best, alone
}

// collect puts under the winner's hand their own card, the others going round
// the table from their seat, and then the communal pile.
func (p *position) collect(shown []Shown, best int) {
	winner, cards := shown[best].Seat, indexes(shown)
	p.hands[winner] = slices.Concat(p.hands[winner], cards[best:], cards[:best], p.communal)
	p.communal = nil
	p.roundsWon[winner]++
}

func indexes(shown []Shown) []int {
	cards := make([]int, len(shown))
	for i, s := range shown {
		cards[i] = s.Index
	}
	return cards
}

func (p *position) nextChooser(winner game.Seat) game.Seat {
	holding := 0
	for _, hand := range p.hands {
		holding += min(len(hand), 1)
	}
	if holding < 2 || p.rounds == p.rules.terms.RoundLimit {
		return game.NoSeat
	}
	if winner == p.chooser || (winner != game.NoSeat && p.rules.terms.WinnerChooses) {
		return winner
	}
	// A draw leaves the choice where it is, and a loss moves it on.
	seat := int(p.chooser)
	if winner != game.NoSeat {
		seat++
	}
	for len(p.hands[seat%len(p.hands)]) == 0 {
		seat++
	}
	return game.Seat(seat % len(p.hands))
}

func (p *position) cardCounts() []int {
	counts := make([]int, len(p.hands))
	for seat, hand := range p.hands {
		counts[seat] = len(hand)
	}
	return counts
}

func (p *position) Outcome() game.Outcome {
	outcome := game.Outcome{Rounds: p.rounds, Draws: p.draws, RoundsWon: p.roundsWon}
	if p.chooser != game.NoSeat {
		return outcome
	}
	merits := p.cardCounts()
	anyCards := slices.Max(merits) > 0
	for seat := range merits {
		merits[seat] += p.lasted[seat]
	}
	outcome.Places = game.Places(merits)
	if anyCards {
		outcome.Winners = game.FirstPlaced(outcome.Places)
	}
	return outcome
}

func (p *position) Deals() json.RawMessage { return game.JSON([]*deal{p.dealt}) }
