package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"cardroom/cli/screen"
	"cardroom/domain/game"
)

// readRecordFile stops just past the largest record, which game.ReadRecord then refuses.
func readRecordFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, cause(err)
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, game.MaxRecordBytes+1))
	return start, cause(err)
}

// cause leaves the system call and the path out of a file's error.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// checkSave refuses a --save in a folder that is not there, before a game is played for it.
func (f PlayerFlags) checkSave() error {
	if _, err := os.Stat(filepath.Dir(f.Save)); err != nil {
		return f.cannotSave(err)
	}
	return nil
}

// save writes a finished game's record, if that was asked for and there is one.
func (f PlayerFlags) save(s *screen.Screen, record string) error {
	if f.Save == "" || record == "" {
		return nil
	}
	if err := os.WriteFile(f.Save, []byte(record+"\n"), 0o666); err != nil {
		return f.cannotSave(err)
	}
	s.Sayf("The record is in %s.", game.Printable(f.Save))
	return nil
}

func (f PlayerFlags) cannotSave(err error) error {
	return fmt.Errorf("cannot save the record as %s: %w", game.Printable(f.Save), cause(err))
}
