package cli

import (
	"fmt"
	"os"

	"cardroom/cli/screen"
	"cardroom/domain/game"
	"cardroom/domain/game/audit"
)

// Verify is the command `cardroom verify`.
type Verify struct {
	File       string `arg:"" help:"The record of a finished game, as JSON."`
	Commitment string `placeholder:"HEX" help:"The commitment that you saw before the deal."`
	Entropy    string `placeholder:"TEXT" help:"The entropy that you sent."`
}

// Run fails unless every deal came from the committed shuffle.
func (v *Verify) Run(env *Env) error {
	if err := v.verify(env); err != nil {
		return fmt.Errorf("%s: %w", game.Printable(v.File), err)
	}
	return nil
}

func (v *Verify) verify(env *Env) error {
	file, err := readRecordFile(v.File)
	if err != nil {
		return err
	}
	record, err := game.ReadRecord(file)
	if err != nil {
		return err
	}
	pass, err := audit.Check(env.Engines, record, audit.Memory{Commitment: v.Commitment, Entropy: v.Entropy})
	if err != nil {
		return err
	}
	contributors := "nobody, so the server alone decided the deals"
	if len(pass.Contributors) > 0 {
		contributors = game.List(pass.Contributors)
	}
	s := screen.New(os.Stdin, os.Stdout)
	s.Say(screen.Good("The shuffle checks out."))
	s.Columns([][]string{
		{"Commitment", record.Commitment},
		{"Entropy from", contributors},
		{"Dealt again", game.Count(pass.Deals, "deal") + ", card for card"},
		{"Played again", game.Count(pass.Moves, "move") + ", all legal, to the end"},
	})
	s.Say(v.caveat())
	return nil
}

// caveat says how much the pass is worth: any server can write a record that agrees with itself.
func (v *Verify) caveat() string {
	switch {
	case v.Commitment == "":
		return "This shows that the record agrees with itself. Give --commitment and --entropy to check it against what you saw and sent."
	case v.Entropy == "":
		return "It is the commitment that you saw. Give --entropy to check that your share was used."
	default:
		return "It is the commitment that you saw, and your entropy was used."
	}
}
