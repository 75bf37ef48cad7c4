package cli

import (
	"os"

	"cardroom/cli/screen"
	"cardroom/domain/game"
	"cardroom/domain/game/audit"
	"cardroom/domain/words"
)

// Verify is the command `cardroom verify`.
type Verify struct {
	File       string `arg:"" help:"The record of a finished game, as JSON."`
	Commitment string `placeholder:"HEX" help:"The commitment that you saw before the deal. Without this and --entropy, those that this computer noted at the table."`
	Entropy    string `placeholder:"TEXT" help:"The entropy that you sent."`
}

// Run fails unless every deal came from the committed shuffle.
func (v *Verify) Run(env *Env) error {
	return withRecord(v.File, func(record game.Record) error { return v.verify(env, record) })
}

func (v *Verify) verify(env *Env, record game.Record) error {
	memories := memoriesOf(record)
	if given := (audit.Memory{Commitment: v.Commitment, Entropy: v.Entropy}); given != (audit.Memory{}) || len(memories) == 0 {
		memories = []audit.Memory{given}
	}
	var pass audit.Pass
	var seen, sent bool
	for _, memory := range memories {
		var err error
		if pass, err = audit.Check(env.Engines, record, memory); err != nil {
			return err
		}
		seen, sent = seen || memory.Commitment != "", sent || memory.Entropy != ""
	}
	s := screen.New(os.Stdin, os.Stdout)
	s.Say(screen.Good(screen.Text("terminal.verify.passed")))
	s.Columns([][]string{
		screen.Cells("terminal.verify.commitment", "commitment", record.Commitment),
		screen.Cells("terminal.verify.entropy", "count", len(pass.Contributors), "names", words.Names(pass.Contributors)),
		screen.Cells("terminal.verify.deals", "count", pass.Deals),
		screen.Cells("terminal.verify.moves", "count", pass.Moves),
	})
	// Say how much the pass is worth: any server can write a record that agrees with itself.
	switch {
	case !seen:
		s.Tell("terminal.verify.by-itself")
	case !sent:
		s.Tell("terminal.verify.as-seen")
	default:
		s.Tell("terminal.verify.as-sent")
	}
	return nil
}
