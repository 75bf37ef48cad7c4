package eights

import (
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// summarise names the rank that stacks, and says nothing of debts where there are none.
func summarise(rules game.Rules, option string, said words.Message) words.Message {
	switch r := rules.(Rules); {
	case r.DebtRank == "" && (option == "stackTwos" || option == "noAnswers" || option == "debtEndsTurn"):
		return words.Message{}
	case option == "stackTwos" && r.StackTwos:
		said.Values = []any{"count", r.DebtRank}
	}
	return said
}

// explain tells the rules to someone who has never played by them.
func explain(rules game.Rules) (told []words.Message) {
	r := rules.(Rules)
	tell := func(applies bool, sentence words.Message) {
		if applies {
			told = append(told, sentence)
		}
	}
	debts, debt := r.DebtRank != "", r.DebtRank.Rank()
	tell(r.ShortPack, words.Say("crazy-eights.rule.short-pack"))
	tell(true, words.Say("crazy-eights.rule.aim", "count", r.HandSize))
	tell(r.MayKeep, words.Say("crazy-eights.rule.draw-or-keep", "count", r.DrawLimit))
	tell(!r.MayKeep, words.Say("crazy-eights.rule.draw", "count", r.DrawLimit))
	tell(true, words.Say("crazy-eights.rule.wild", "ranks", r.WildRank))
	tell(r.SkipRank != "", words.Say("crazy-eights.rule.skip", "ranks", r.SkipRank))
	tell(r.ReverseRank != "", words.Say("crazy-eights.rule.reverse", "ranks", r.ReverseRank))
	tell(debts && !r.DebtEndsTurn, words.Say("crazy-eights.rule.debt", "ranks", r.DebtRank))
	tell(debts && r.DebtEndsTurn, words.Say("crazy-eights.rule.debt-ends-turn", "ranks", r.DebtRank))
	tell(debts && r.StackTwos, words.Say("crazy-eights.rule.stack", "rank", debt))
	tell(debts && !r.StackTwos && !r.NoAnswers, words.Say("crazy-eights.rule.answer", "rank", debt))
	tell(r.LastCardCall, words.Say("crazy-eights.rule.call"))
	tell(r.Reshuffle, words.Say("crazy-eights.rule.reshuffle"))
	tell(true, words.Say("crazy-eights.rule.score", "count", r.WildRank, "rank", r.WildRank.Rank()))
	tell(true, words.Say("crazy-eights.rule.target", "count", words.Number(r.TargetScore)))
	return told
}
