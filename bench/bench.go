package main

import (
	"context"
	"log"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"cardroom/db/dbtest"
	"cardroom/graph/apitest"
)

// A bench is one round's database, servers and sockets.
type bench struct {
	ctx      context.Context
	stop     context.CancelFunc
	database string
	cleanups []func() error
	failed   sync.Once
}

func newBench(ctx context.Context, postgres bool) *bench {
	b := &bench{}
	b.ctx, b.stop = context.WithCancel(ctx)
	if postgres {
		server, err := dbtest.StartPostgres()
		b.check(err)
		b.cleanups = append(b.cleanups, server.Remove)
		b.database, err = server.NewDatabase(ctx)
		b.check(err)
		return b
	}
	// The system's folder for temporary files may be in memory, where a commit would cost nothing.
	folder, err := os.MkdirTemp(".tools", "load-")
	b.check(err)
	b.cleanups = append(b.cleanups, func() error { return os.RemoveAll(folder) })
	b.database = filepath.Join(folder, "cardroom.db")
	return b
}

func (b *bench) close() {
	b.stop()
	for _, cleanup := range slices.Backward(b.cleanups) {
		_ = cleanup()
	}
}

// check ends the program on an error, since a figure measured past one would mean nothing.
func (b *bench) check(err error) {
	if err != nil {
		// Closing makes other errors, which would hide this one.
		b.failed.Do(func() {
			b.close()
			log.Fatal(err)
		})
	}
}

func (b *bench) ok(g apitest.Game, err error) apitest.Game {
	b.check(err)
	return g
}

// background runs until the round ends.
func (b *bench) background(run func() error) {
	go func() {
		if err := run(); b.ctx.Err() == nil {
			b.check(err)
		}
	}()
}

// diskMiB is the size of a SQLite database with its side files.
func (b *bench) diskMiB() (mib float64) {
	files, err := filepath.Glob(b.database + "*")
	b.check(err)
	for _, file := range files {
		info, err := os.Stat(file)
		b.check(err)
		mib += float64(info.Size()) / (1 << 20)
	}
	return mib
}
