package eights

import "cardroom/domain/game"

// Rules are the game's options. Their order is that of the commitment.
type Rules struct {
	TargetScore  int      `json:"targetScore" default:"100" range:"1 10000" suggest:"1 50 100 200" main:"true" format:"1"`
	HandSize     int      `json:"handSize" default:"5" range:"3 8" suggest:"3 4 5 6 7 8"`
	ShortPack    bool     `json:"shortPack" default:"false"`
	WildRank     RankSign `json:"wildRank" default:"8" choices:"1,2,3,4,5,6,7,8,9,10,J,Q,K"`
	SkipRank     RankSign `json:"skipRank" default:"Q" choices:",1,2,3,4,5,6,7,8,9,10,J,Q,K"`
	ReverseRank  RankSign `json:"reverseRank" default:"1" choices:",1,2,3,4,5,6,7,8,9,10,J,Q,K"`
	DebtRank     RankSign `json:"debtRank" default:"2" choices:",1,2,3,4,5,6,7,8,9,10,J,Q,K"`
	StackTwos    bool     `json:"stackTwos" default:"false" format:"1"`
	NoAnswers    bool     `json:"noAnswers" default:"false" excludes:"stackTwos"`
	DebtEndsTurn bool     `json:"debtEndsTurn" default:"false"`
	DrawLimit    int      `json:"drawLimit" default:"3" range:"0 5" suggest:"1 2 3 4 5 0"`
	MayKeep      bool     `json:"mayKeep" default:"false"`
	Reshuffle    bool     `json:"reshuffle" default:"false"`
	LastCardCall bool     `json:"lastCardCall" default:"false"`
}

var options = game.OptionsOf[Rules](Kind)

var presets = []game.Preset{
	{Key: "cardroom", Options: `{}`},
	{Key: "plain", Options: `{"skipRank":"","reverseRank":"","debtRank":"","drawLimit":0,"mayKeep":true,"reshuffle":true}`},
	{Key: "switch", Options: `{"handSize":7,"wildRank":"1","skipRank":"8","reverseRank":"K","stackTwos":true,"debtEndsTurn":true,` +
		`"drawLimit":1,"mayKeep":true,"reshuffle":true,"lastCardCall":true}`},
	{Key: "mau-mau", Options: `{"shortPack":true,"wildRank":"J","skipRank":"8","reverseRank":"","debtRank":"7","stackTwos":true,` +
		`"drawLimit":1,"mayKeep":true,"reshuffle":true,"lastCardCall":true}`},
}

// checkRanks refuses special ranks that coincide, or that the pack lacks.
func (r Rules) checkRanks() error {
	special := []struct {
		option string
		sign   RankSign
	}{{"wildRank", r.WildRank}, {"skipRank", r.SkipRank}, {"reverseRank", r.ReverseRank}, {"debtRank", r.DebtRank}}
	for i, this := range special {
		rank := this.sign.Rank()
		if rank == NoRank {
			continue
		}
		if r.House().Pack&rank.Cards() == 0 {
			return game.Refuse(game.BadInput, "crazy-eights.rank-not-in-pack", "option", options.Noun(this.option), "rank", rank)
		}
		for _, earlier := range special[:i] {
			if earlier.sign == this.sign {
				return game.Refuse(game.BadInput, "crazy-eights.ranks-coincide",
					"option", options.Noun(earlier.option), "other", options.Noun(this.option), "rank", rank)
			}
		}
	}
	return nil
}

// A House is the rules of a round, in the form in which play consults them.
type House struct {
	Pack Cards
	// All but Wild may be NoRank.
	Wild, Skip, Reverse, Debt Rank
	// DrawLimit is the misses that end a turn, or 0 if none do.
	DrawLimit uint8

	StackDebts, NoAnswers, DebtEndsTurn, MayKeep, Reshuffle, LastCardCall bool
}

// House gives the rules of a round.
func (r Rules) House() *House {
	h := &House{
		Pack: Pack, Wild: r.WildRank.Rank(), Skip: r.SkipRank.Rank(), Reverse: r.ReverseRank.Rank(), Debt: r.DebtRank.Rank(),
		DrawLimit: uint8(r.DrawLimit), StackDebts: r.StackTwos, NoAnswers: r.NoAnswers, DebtEndsTurn: r.DebtEndsTurn,
		MayKeep: r.MayKeep, Reshuffle: r.Reshuffle, LastCardCall: r.LastCardCall,
	}
	if r.ShortPack {
		h.Pack = ShortPack
	}
	return h
}

// IsWild says whether a card always fits, and names a suit.
func (h *House) IsWild(card Card) bool { return card.Rank() == h.Wild }

// Fitting holds every card that may be played on top when suit is to follow.
func (h *House) Fitting(top Card, suit Suit) Cards {
	return top.Rank().Cards() | suit.Cards() | h.Wild.Cards()
}

// Cost is what a card scores when a round ends.
func (h *House) Cost(card Card) int {
	if h.IsWild(card) {
		return 50
	}
	return min(int(card.Rank()), 10)
}

// Points is what a hand scores when a round ends.
func (h *House) Points(hand Cards) (points int) {
	for card := range hand.All() {
		points += h.Cost(card)
	}
	return points
}
