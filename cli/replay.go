package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
)

// Replay is the command `cardroom replay`.
type Replay struct {
	File string `arg:"" help:"A record, as JSON."`
	JSON bool   `name:"json" help:"Print only the final position, as JSON."`
}

// Run plays the record through the rules.
func (r *Replay) Run(env *Env) error {
	if err := r.replay(env); err != nil {
		return fmt.Errorf("%s: %w", game.Printable(r.File), err)
	}
	return nil
}

func (r *Replay) replay(env *Env) error {
	file, err := readRecordFile(r.File)
	if err != nil {
		return err
	}
	record, err := game.ReadRecord(file)
	if err != nil {
		return err
	}
	if !r.JSON {
		return tellRecord(env, record)
	}
	match, err := record.Final(env.Engines)
	if err != nil {
		return err
	}
	return printPosition(env, match)
}

// printPosition adds the keys that all games share to the engine's own.
func printPosition(env *Env, match game.Match) error {
	position := match.Position
	var keys map[string]any
	if err := json.Unmarshal(game.JSON(position.Open()), &keys); err != nil {
		return err
	}
	keys["over"], keys["turn"] = match.Over(), position.Turn()
	if match.Over() {
		keys["turn"] = nil
	}
	keys["winners"] = append([]game.Seat{}, position.Outcome().Winners...)
	keys["legalMoves"] = append([]string{}, position.LegalMoves()...)
	return json.NewEncoder(os.Stdout).Encode(keys)
}

func tellRecord(env *Env, record game.Record) error {
	if _, err := record.Begin(env.Engines); err != nil {
		return err
	}
	s := screen.New(os.Stdin, os.Stdout)
	text, err := view.New(record.Game, s)
	if err != nil {
		return err
	}
	var match game.Match
	var table view.Table
	told := 0
	for match, err = range record.Replay(env.Engines) {
		if err != nil {
			return err
		}
		// A record has no secrets: what a player drew is told as they saw it.
		mover := game.NoSeat
		if len(match.Moves) == 0 {
			s.Say(screen.Strong(match.Engine.Kind.Title().String()+": "+game.List(record.Players)+"."), text.Describe(match.Dealer.Rules()))
		} else {
			mover = match.Moves[len(match.Moves)-1].Seat
		}
		table = view.TableOf(match, record.Players, game.NoSeat)
		for _, fact := range match.Facts[told:] {
			view.Tell(text, table, view.EventOf(fact.SeenBy(mover), table.Voice()))
		}
		told = len(match.Facts)
		text.Reveal(table, match.Position.Open(), false)
	}
	if match.Over() {
		view.End(s, text, table)
		return nil
	}
	s.Say("", "The record ends after "+game.Count(len(match.Moves), "move")+", before the game does.")
	text.Show(table)
	text.Reveal(table, match.Position.Open(), true)
	s.Say("Legal moves: " + strings.Join(match.Position.LegalMoves(), ", "))
	return nil
}
