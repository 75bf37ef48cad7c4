package cli

import (
	"cmp"
	"encoding/json"
	"os"
	"strings"

	"cardroom/cli/screen"
	"cardroom/cli/view"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// Replay is the command `cardroom replay`.
type Replay struct {
	File string `arg:"" help:"A record, as JSON."`
	JSON bool   `name:"json" help:"Print only the final position, as JSON."`
}

// Run plays the record through the rules.
func (r *Replay) Run(env *Env) error {
	return withRecord(r.File, func(record game.Record) error {
		if r.JSON {
			return printPosition(env, record)
		}
		return tellRecord(env, record)
	})
}

// printPosition adds the keys that all games share to the engine's own.
func printPosition(env *Env, record game.Record) error {
	match, err := record.Final(env.Engines)
	if err != nil {
		return err
	}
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
	match, err := record.Begin(env.Engines)
	h, homeless := homeOf(record.Game)
	if err := cmp.Or(err, homeless); err != nil {
		return err
	}
	s := screen.New(os.Stdin, os.Stdout)
	s.Say(screen.Strong(screen.Text("terminal.replay.title", "game", record.Game.Title(), "names", words.Names(record.Players))))
	s.Say(match.Engine.Sentences(match.Dealer.Rules()).In(screen.Language))
	narrator, told, revealed := h.Narrator(s), 0, 0
	var scene view.Scene
	for match, err = range record.Replay(env.Engines) {
		if err != nil {
			return err
		}
		// A record has no secrets: what a player drew is told as they saw it.
		mover := game.NoSeat
		if len(match.Moves) > 0 {
			mover = match.Moves[len(match.Moves)-1].Seat
		}
		scene = view.SceneOf(match, record.Players, game.NoSeat)
		view.Narrate(narrator, scene, match.Facts[told:], mover)
		told = len(match.Facts)
		if hands, deal := narrator.Hands(match); deal != revealed {
			revealed = deal
			reveal(s, record.Players, hands)
		}
	}
	if match.Over() {
		view.End(s, narrator, scene)
		return nil
	}
	s.Say("", screen.Text("terminal.replay.unfinished", "count", len(match.Moves)))
	narrator.Show(scene)
	hands, _ := narrator.Hands(match)
	reveal(s, record.Players, hands)
	var moves []string
	for _, move := range match.Position.LegalMoves() {
		moves = append(moves, narrator.Spell(scene, move))
	}
	s.Tell("terminal.replay.legal-moves", "moves", strings.Join(moves, ", "))
	return nil
}

func reveal(s *screen.Screen, names, hands []string) {
	var rows [][]string
	for seat, hand := range hands {
		rows = append(rows, screen.Cells("terminal.replay.holds", "name", words.Name(names[seat]), "cards", hand))
	}
	s.Columns(rows)
}
