package bot

import (
	"math"
	"math/rand/v2"

	"cardroom/domain/eights"
	"cardroom/domain/game"
)

// The things that a judgement weighs. Danger grows as the opponents' hands shrink, and
// "late" as the stock does. A rival is an opponent, counted by their chance of winning the game.
const (
	shedTenPoints = iota
	shedTenPointsInDanger
	shedTenPointsFromShortHand
	spendWild
	spendWildInDanger
	spendWildAgainstLastCard
	spendWildLate
	spendWildWhenAhead
	spendSpareWild
	spendWildBeforeLastCard
	playDebt
	playDebtOnShortHand
	playDebtOnStuckHand
	playSkip
	playSkipInDanger
	playReverse
	keepFollower
	keepFollowersInShortHand
	keepFollowerLate
	loseWaysToFollow
	leaveCardsFitting
	leaveCardsFittingLate
	leaveNextStuck
	leaveShortHandsStuck
	leadSuitNamedByShortHand
	letNextGoOut
	letAnotherGoOut
	letRivalFollow
	considerations
)

// traits say how much of each consideration a move has.
type traits [considerations]float64

// A judgement is how the hard bot expects to play the rest of a round. It is
// quick enough for playouts.
type judgement [considerations]float64

// tuned is what TestTune finds by self-play.
var tuned = judgement{
	shedTenPoints:              13.6,
	shedTenPointsInDanger:      8.6,
	shedTenPointsFromShortHand: -5.2,
	spendWild:                  -22.1,
	spendWildInDanger:          12.7,
	spendWildAgainstLastCard:   14.2,
	spendWildLate:              5.9,
	spendWildWhenAhead:         2.6,
	spendSpareWild:             -2.0,
	spendWildBeforeLastCard:    -3.2,
	playDebt:                   -5.2,
	playDebtOnShortHand:        2.4,
	playDebtOnStuckHand:        10.7,
	playSkip:                   1.8,
	playSkipInDanger:           1.1,
	playReverse:                -1.2,
	keepFollower:               2.4,
	keepFollowersInShortHand:   7.5,
	keepFollowerLate:           -2.2,
	loseWaysToFollow:           -10.4,
	leaveCardsFitting:          -24.0,
	leaveCardsFittingLate:      14.4,
	leaveNextStuck:             5.2,
	leaveShortHandsStuck:       1.9,
	leadSuitNamedByShortHand:   -6.7,
	letNextGoOut:               -17.4,
	letAnotherGoOut:            -5.1,
	letRivalFollow:             -26.4,
}

// choose is a policy.
func (j *judgement) choose(w *world, _ *rand.Rand) eights.Move {
	var room [mostPlays]eights.Move
	best, bestWorth, o := eights.Draw, math.Inf(-1), w.outlook()
	for _, move := range w.appendPlays(room[:0]) {
		var t traits
		o.measure(move, &t)
		if worth := j.of(&t); worth > bestWorth {
			best, bestWorth = move, worth
		}
	}
	return best
}

func (j *judgement) of(t *traits) (worth float64) {
	for i := range t {
		worth += j[i] * t[i]
	}
	return worth
}

// An outlook is what is true of a turn, whichever move is made.
type outlook struct {
	*world
	hand, hidden, wilds eights.Cards
	danger, late        float64
	// eachHidden is the chance that a card of which nothing is known is a certain one.
	eachHidden float64
}

func (w *world) outlook() outlook {
	// Danger and lateness are 0 in the middle of a round, so that their weights are tuned apart from the others.
	const lateStock, usualLateness, usualDanger = 4, 0.2, 1
	o := outlook{world: w, hand: w.Hands[w.Turn], hidden: w.unseen(), wilds: w.Wild.Cards(), danger: -usualDanger}
	o.late, o.eachHidden = lateStock/float64(lateStock+w.StockCount)-usualLateness, 1/count(o.hidden)
	for seat, hand := range w.Hands[:w.Seats] {
		if game.Seat(seat) != w.Turn {
			o.danger += 1 / count(hand)
		}
	}
	return o
}

func (o *outlook) measure(move eights.Move, t *traits) {
	if move.Names {
		o.measureWild(t)
	} else {
		o.measurePlain(move.Card, t)
	}
	o.measureRest(move, t)
	o.measureLead(move, t)
}

func (o *outlook) measureWild(t *traits) {
	t[spendWild], t[spendWildInDanger], t[spendWildLate] = 1, o.danger, o.late
	t[spendWildAgainstLastCard] = oneIf(o.fewest() == 1)
	t[spendWildWhenAhead] = o.chances[o.Turn]
	t[spendSpareWild] = oneIf((o.hand & o.wilds).Count() > 1)
	t[spendWildBeforeLastCard] = oneIf(o.hand.Count() == 2)
}

func (o *outlook) measurePlain(card eights.Card, t *traits) {
	const usualCost = 5
	tens := float64(o.Cost(card)-usualCost) / 10
	t[shedTenPoints], t[shedTenPointsInDanger], t[shedTenPointsFromShortHand] = tens, tens*o.danger, tens/count(o.hand)
	switch card.Rank() {
	case o.Skip:
		t[playSkip], t[playSkipInDanger] = 1, o.danger
	case o.Reverse:
		t[playReverse] = 1
	}
}

// measureRest looks at the cards that a move leaves in the hand.
func (o *outlook) measureRest(move eights.Move, t *traits) {
	rest := o.hand &^ move.Card.Set()
	if followers := o.suitLength(rest, move.Suit); followers > 0 {
		t[keepFollower], t[keepFollowerLate] = 1, o.late
		t[keepFollowersInShortHand] = float64(followers) / count(rest)
	}
	if rest&o.wilds == 0 {
		t[loseWaysToFollow] = o.share(followed(o.hand&^o.wilds) &^ followed(rest))
	}
}

// measureLead looks at what a move leaves for the opponents to follow.
func (o *outlook) measureLead(move eights.Move, t *traits) {
	suit, next := move.Suit.Cards()&^o.wilds, o.nextAfter(move.Card)
	bySuit, byRank, byWild := o.share(suit), o.share(move.Card.Rank().Cards()&^suit&^o.wilds), o.share(o.wilds)
	t[leaveCardsFitting], t[leaveCardsFittingLate] = bySuit+byRank, (bySuit+byRank)*o.late
	for seat := range game.Seat(o.Seats) {
		if seat == o.Turn {
			continue
		}
		hand, tell := o.Hands[seat], &o.tells[seat]
		fitting := bySuit*count(hand&^tell.notOfSuit[move.Suit]) + byWild*count(hand&^tell.notWild) + byRank*count(hand)
		// This is near enough the chance of holding no card that fits, given how many to expect.
		stuck, short := 1/(1+fitting+fitting*fitting), 1/count(hand)
		switch {
		case seat != next:
			t[letAnotherGoOut] += (1 - stuck) * oneIf(short == 1)
		case move.Card.Rank() == o.Debt && o.debtsBind():
			t[playDebt], t[playDebtOnShortHand], t[playDebtOnStuckHand] = 1, short, stuck
			continue
		default:
			t[leaveNextStuck], t[letNextGoOut] = stuck, (1-stuck)*oneIf(short == 1)
		}
		t[leaveShortHandsStuck] += stuck * short
		t[letRivalFollow] += (1 - stuck) * short * o.chances[seat]
		t[leadSuitNamedByShortHand] += short * oneIf(tell.named&suit != 0)
	}
}

// share is the part of the hidden cards that are among some cards.
func (o *outlook) share(cards eights.Cards) float64 { return count(o.hidden&cards) * o.eachHidden }

// followed holds the cards on which a hand could play, by suit or by rank.
func followed(hand eights.Cards) (cards eights.Cards) {
	for card := range hand.All() {
		cards |= card.Suit().Cards() | card.Rank().Cards()
	}
	return cards
}

func count(cards eights.Cards) float64 { return float64(cards.Count()) }

func oneIf(is bool) float64 {
	if is {
		return 1
	}
	return 0
}
