package trumps

import (
	"encoding/json"
	"slices"

	"cardroom/domain/deck"
	"cardroom/domain/game"
)

// A position is the table and the score so far.
type position struct {
	dealer *dealer
	dealt  *deal
	piles  Piles

	draws     int
	roundsWon [MaxSeats]int
	// lasted is the last round that each seat played in, which ranks those who are out.
	lasted [MaxSeats]int
	last   *Round
}

func (p *position) Turn() game.Seat { return p.piles.Chooser }

func (p *position) over() bool { return p.piles.Chooser == game.NoSeat }

func (p *position) MidTurn() bool { return false }

func (p *position) LegalMoves() []string {
	if p.over() {
		return nil
	}
	return p.dealer.categoryNames()
}

func (p *position) Apply(move string) (game.Position, []game.Fact, error) {
	if p.over() {
		return nil, nil, game.Refuse(game.IllegalMove, "game.over")
	}
	category, err := p.dealer.category(move)
	if err != nil {
		return nil, nil, err
	}
	next := *p
	next.piles = p.piles.Fork()
	next.playRound(category)
	return &next, next.tell(), nil
}

func (p *position) playRound(category int) {
	t := &p.piles
	round := &Round{Number: t.Rounds + 1, Chooser: t.Chooser, Turns: t.turns(), Category: t.Rules.Deck.Categories[category].Name, Shown: p.turnUp(category)}
	if round.Winner = t.Play(category); round.Winner == game.NoSeat {
		p.draws++
	}
	for _, shown := range round.Shown {
		p.lasted[shown.Seat] = round.Number
		if shown.Seat == round.Winner {
			p.roundsWon[shown.Seat]++
		}
	}
	round.CardCounts, round.CommunalCount = t.CardCounts(), len(t.Communal)
	p.last = round
}

func (p *position) turnUp(category int) []Shown {
	shown := make([]Shown, 0, p.piles.Seats)
	for seat, hand := range p.piles.Hands {
		if len(hand) > 0 {
			card := &p.dealer.rules.Deck.Cards[hand[0]]
			shown = append(shown, Shown{Seat: game.Seat(seat), Index: hand[0], Card: card, category: &p.dealer.rules.Deck.Categories[category], value: card.Values[category]})
		}
	}
	return shown
}

// withTopCards makes a fact in which each seat sees its own top card. A table keeps its facts, so this keeps no pile.
func (p *position) withTopCards(event func(top *deck.Card) game.Event) game.Fact {
	tops := make([]*deck.Card, p.piles.Seats)
	for seat := range tops {
		if hand := p.piles.Hands[seat]; len(hand) > 0 {
			tops[seat] = &p.dealer.rules.Deck.Cards[hand[0]]
		}
	}
	return game.Private(event(nil), func(seat game.Seat) game.Event { return event(tops[seat]) })
}

// tell lists what the last round did.
func (p *position) tell() []game.Fact {
	round := p.last
	facts := []game.Fact{p.withTopCards(func(top *deck.Card) game.Event { return RoundPlayed{Result: round, TopCard: top} })}
	for _, shown := range p.last.Shown {
		if p.last.CardCounts[shown.Seat] == 0 {
			facts = append(facts, game.Public(PlayerOut{Seat: shown.Seat}))
		}
	}
	if p.over() {
		facts = append(facts, game.Public(game.Finished{Winners: p.Outcome().Winners}))
	}
	return facts
}

func (p *position) Outcome() game.Outcome {
	outcome := game.Outcome{Rounds: p.piles.Rounds, Draws: p.draws, RoundsWon: slices.Clone(p.roundsWon[:p.piles.Seats])}
	if !p.over() {
		return outcome
	}
	merits := p.piles.CardCounts()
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
