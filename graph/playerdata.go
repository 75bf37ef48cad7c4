package graph

import (
	"archive/zip"
	"bytes"
	"context"
	"log/slog"

	"cardroom/domain/game"
	"cardroom/graph/limit"
	"cardroom/graph/transport"
)

func (m mutations) DeleteMe(ctx context.Context) (bool, error) {
	if err := limit.JobOf(ctx).SpendSeconds(ctx); err != nil {
		return false, err
	}
	id, err := m.Guests.Confirm(ctx, tokenOf(ctx))
	if err != nil {
		return false, err
	}
	// The caller cannot ask again, so their hanging up stops nothing.
	ctx = context.WithoutCancel(ctx)
	defer m.Guests.Recheck(ctx)
	return true, m.Eraser.Player(ctx, id)
}

// PlayerFile is the caller's dossier as a ZIP archive.
func (r *Resolver) PlayerFile(log *slog.Logger) transport.File {
	return transport.File{Name: "cardroom-player.zip", MediaType: "application/zip", Make: func(ctx context.Context, out *bytes.Buffer, send func() error) error {
		var unsent error
		err := r.zipDossier(ctx, zip.NewWriter(out), func() error { unsent = send(); return unsent })
		if err != nil && unsent == nil && ctx.Err() == nil && game.CodeOf(err) == "" {
			log.Error("could not make a player's download", "error", err)
			return errInternal
		}
		return err
	}}
}

func (r *Resolver) zipDossier(ctx context.Context, archive *zip.Writer, send func() error) error {
	if tokenOf(ctx) == "" {
		return errNeedsToken
	}
	id, err := r.Guests.Confirm(ctx, tokenOf(ctx))
	if err != nil {
		return err
	}
	if err := r.Limits.Downloads.Take(id, 1); err != nil {
		return err
	}
	err = r.Dossiers.Compile(ctx, id, func(name string, content []byte) error {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: r.Now()})
		if err == nil {
			_, err = file.Write(content)
		}
		if err == nil {
			err = send()
		}
		if err != nil {
			return err
		}
		// The next file may take the replay of a game, so it waits for a turn.
		return limit.JobOf(ctx).Spend(ctx, limit.Light+1)
	})
	if err == nil {
		err = archive.Close()
	}
	if err != nil {
		return err
	}
	return send()
}
