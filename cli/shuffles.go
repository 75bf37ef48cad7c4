package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"

	"cardroom/cli/screen"
	"cardroom/domain/game"
	"cardroom/domain/game/audit"
)

// shortCommitment is how many digits are enough for players to compare.
const shortCommitment = 12

// A shuffleNote is what a terminal saw and sent before a deal. It replaces an earlier one of the same commitment and name.
type shuffleNote struct {
	Commitment string `json:"commitment"`
	Name       string `json:"name"`
	Entropy    string `json:"entropy"`
}

// shufflesFile has a note on each line.
func shufflesFile() string { return filepath.Join(xdg.StateHome, "cardroom", "shuffles.jsonl") }

func (n shuffleNote) keep() error {
	if err := os.MkdirAll(filepath.Dir(shufflesFile()), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(shufflesFile(), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(append(game.JSON(n), '\n'))
	return errors.Join(err, file.Close())
}

// noteShuffle shows a person the short form. A script gets the full values, as does anyone if they cannot be kept.
func (v *visit) noteShuffle(name, entropy string) {
	commitment := v.Game.Commitment
	v.note = shuffleNote{Commitment: commitment, Name: name, Entropy: entropy}
	if v.note.keep() == nil && v.Screen.Watched {
		v.Screen.Say(screen.Faint(screen.Text("terminal.shuffle-noted", "commitment", commitment[:min(len(commitment), shortCommitment)])))
		return
	}
	v.Screen.Say(screen.Faint(screen.Text("terminal.commitment", "commitment", commitment)), screen.Faint(screen.Text("terminal.entropy", "entropy", entropy)))
}

// withdrawEntropy is for a seat that was lost before the deal, whose entropy goes with it.
func (v *visit) withdrawEntropy() {
	if v.note.Entropy != "" {
		v.note.Entropy = ""
		_ = v.note.keep() // The note matters only if somebody else takes the same name.
	}
}

// memoriesOf returns what terminals on this computer noted of a record's game. It knows the game by its
// entropy too, so that a record with another commitment fails, and does not pass as a stranger's.
func memoriesOf(record game.Record) (memories []audit.Memory) {
	text, _ := os.ReadFile(shufflesFile())
	latest := map[[2]string]shuffleNote{}
	for line := range bytes.Lines(text) {
		var n shuffleNote
		if json.Unmarshal(line, &n) == nil {
			latest[[2]string{n.Commitment, n.Name}] = n
		}
	}
	for _, n := range latest {
		used := n.Entropy != "" && slices.Contains(record.Entropy, n.Entropy)
		if !used && !slices.Contains(record.Players, n.Name) {
			// They were removed while their terminal was closed.
			n.Entropy = ""
		}
		if used || n.Commitment == record.Commitment {
			memories = append(memories, audit.Memory{Commitment: n.Commitment, Entropy: n.Entropy})
		}
	}
	return memories
}
