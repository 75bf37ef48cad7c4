package cli

import (
	"io"
	"os"
	"path/filepath"

	"cardroom/cli/screen"
	"cardroom/domain/game"
)

// withRecord uses the record in a file, and names the file in any error.
func withRecord(path string, use func(game.Record) error) error {
	record, err := readRecord(path)
	if err == nil {
		err = use(record)
	}
	if err != nil {
		return screen.Problem("terminal.file.about", "file", game.Printable(path), "reason", err)
	}
	return nil
}

// readRecord stops just past the largest record, which game.ReadRecord then refuses.
func readRecord(path string) (game.Record, error) {
	file, err := os.Open(path)
	if err != nil {
		return game.Record{}, game.FileFault(err)
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, game.MaxRecordBytes+1))
	if err != nil {
		return game.Record{}, game.FileFault(err)
	}
	return game.ReadRecord(start)
}

// checkSave refuses a --save in a folder that is not there, before a game is played for it.
func (f PlayerFlags) checkSave() error {
	if _, err := os.Stat(filepath.Dir(f.Save)); err != nil {
		return cannotSave(f.Save, err)
	}
	return nil
}

// save writes a finished game's record, if that was asked for and there is one.
func (f PlayerFlags) save(s *screen.Screen, record string) error {
	if f.Save == "" || record == "" {
		return nil
	}
	if err := os.WriteFile(f.Save, []byte(record+"\n"), 0o666); err != nil {
		return cannotSave(f.Save, err)
	}
	s.Tell("terminal.saved", "file", game.Printable(f.Save))
	return nil
}

func cannotSave(file string, err error) error {
	return screen.Problem("terminal.cannot-save", "file", game.Printable(file), "reason", game.FileFault(err))
}
