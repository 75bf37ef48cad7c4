package cli

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/term"

	"cardroom/db"
)

type backup struct {
	File string `arg:"" help:"The file to create, or - for standard output."`
}

func (b backup) Run(env *Env) error {
	if b.File == "-" {
		if term.IsTerminal(int(os.Stdout.Fd())) {
			return errors.New("a backup is not text: send it to a file or a pipe, as in cardroom backup - | gzip > copy.db.gz")
		}
		return db.BackupTo(env.Context, env.database(), os.Stdout)
	}
	if err := db.Backup(env.Context, env.database(), b.File); err != nil {
		return err
	}
	fmt.Println("The database is copied to", b.File)
	return nil
}

type copyToPostgres struct {
	URL string `arg:"" help:"The postgres:// URL of an empty database."`
}

func (c copyToPostgres) Run(env *Env) error {
	tables, err := db.Copy(env.Context, env.database(), c.URL)
	if err != nil {
		return err
	}
	for _, copied := range tables {
		fmt.Printf("%12d  %s\n", copied.Rows, copied.Table)
	}
	fmt.Println("Every row is copied, and was read back the same. Start the server with that URL as its --db.")
	fmt.Printf("Once it works, delete %s: what people delete from now on would stay in it.\n", env.database())
	return nil
}

type recount struct{}

func (recount) Run(env *Env) error {
	store, err := db.OpenExisting(env.Context, env.database())
	if err == nil {
		err = errors.Join(store.Recount(env.Context), store.Close())
	}
	if err == nil {
		fmt.Println("The statistics are counted anew from the results.")
	}
	return err
}
