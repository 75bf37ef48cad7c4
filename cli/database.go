package cli

import (
	"fmt"

	"cardroom/db"
)

type backup struct {
	File string `arg:"" help:"The file to create."`
}

func (b backup) Run(env *Env) error {
	if err := db.Backup(env.Context, env.database(), b.File); err != nil {
		return err
	}
	fmt.Println("The database is copied to", b.File)
	return nil
}

type recount struct{}

func (recount) Run(env *Env) error {
	store, err := env.openStore()
	if err == nil {
		err = store.Recount(env.Context)
	}
	if err == nil {
		fmt.Println("The statistics are counted anew from the results.")
	}
	return err
}
