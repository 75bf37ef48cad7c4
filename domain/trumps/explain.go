package trumps

import (
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// backstop is the default round limit, which only stops a game that would cycle for ever.
const backstop = 2000

// summarise does not call a game of turns one to the last card.
func summarise(rules game.Rules, option string, said words.Message) words.Message {
	if r := rules.(Rules); option == "roundLimit" && r.RoundLimit == backstop && r.takesTurns() {
		return words.Message{}
	}
	return said
}

// explain tells who chooses, and how the game ends.
func explain(rules game.Rules) (told []words.Message) {
	r := rules.(Rules)
	switch {
	case r.takesTurns():
		told = append(told, words.Say("top-trumps.rule.turns", "count", r.TurnsEach))
	case r.WinnerChooses:
		told = append(told, words.Say("top-trumps.rule.winner-chooses"))
	default:
		told = append(told, words.Say("top-trumps.rule.chooser-stays"))
	}
	if r.RoundLimit != backstop {
		told = append(told, words.Say("top-trumps.rule.round-limit", "count", words.Number(r.RoundLimit)))
	} else if !r.takesTurns() {
		told = append(told, words.Say("top-trumps.rule.last-card"))
	}
	if r.Deck.LacksValues() {
		told = append(told, words.Say("top-trumps.rule.missing-values"))
	}
	return told
}
