package graph

import (
	"cmp"
	"context"
	"encoding/base64"
	"net/http"
	"slices"
	"strconv"
	"time"

	"cardroom/domain/deck"
	"cardroom/domain/game"
	"cardroom/domain/picture"
	"cardroom/domain/room"
	"cardroom/graph/limit"
)

const (
	pixelsPerValue = 16
	keepCost       = 20
	// pictureWait is how long a reader may take over a picture.
	pictureWait = 30 * time.Second
)

func (m mutations) AddPicture(ctx context.Context, encoded string, passphrase, roomID *string) (_ string, err error) {
	if roomID != nil {
		_, err = m.House.Outline(ctx, room.ID(*roomID), playerOf(ctx))
	} else {
		err = m.checkPassphrase(ctx, passphrase)
	}
	if err != nil {
		return "", err
	}
	file, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return "", game.Refuse(game.BadInput, "picture.bad-base64")
	}
	id, err := m.Album.Add(ctx, playerOf(ctx), file, func(pixels int) error {
		if err := m.Limits.Pictures.Take(addressOf(ctx), playerOf(ctx), len(file), pixels); err != nil {
			return err
		}
		// Even a small picture is heavy work, so that few are unpacked at once.
		return spend(ctx, limit.Light+pixels/pixelsPerValue)
	})
	return string(id), err
}

func (m mutations) KeepPictures(ctx context.Context, named []string) (lacking []string, _ error) {
	if len(named) > deck.MaxCards {
		return nil, game.Refuse(game.BadInput, "picture.too-many", "count", deck.MaxCards)
	}
	if err := spend(ctx, len(named)*keepCost); err != nil {
		return nil, err
	}
	ids := make([]picture.ID, len(named))
	for i, id := range named {
		ids[i] = picture.ID(id)
	}
	ids, err := m.Album.Keep(ctx, ids)
	for _, id := range ids {
		lacking = append(lacking, string(id))
	}
	return lacking, err
}

func (f fields) HasBuiltInArt(_ context.Context, d *deck.Deck) (bool, error) {
	return slices.ContainsFunc(d.Cards, func(card deck.Card) bool { return f.Album.IsBuiltIn(card.Picture) }), nil
}

// ServePictures answers GET /pictures/{id}. It needs no token: an id cannot be guessed without having the picture.
func (r *Resolver) ServePictures(proxies limit.Proxies) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		address := proxies.AddressOf(request)
		if err := r.Limits.PictureLoads.Take(address, 1); err != nil {
			http.Error(w, err.Error(), http.StatusTooManyRequests)
			return
		}
		found, err := r.Album.Find(request.Context(), picture.ID(request.PathValue("id")))
		if err != nil {
			http.Error(w, "the database is unavailable", http.StatusServiceUnavailable)
			return
		}
		if found == nil {
			http.NotFound(w, request)
			return
		}
		job := r.Limits.Open(address)
		defer job.Close()
		deadline := time.Now().Add(pictureWait)
		if err := cmp.Or(job.Hold(len(found.File)), http.NewResponseController(w).SetWriteDeadline(deadline)); err != nil {
			http.Error(w, err.Error(), http.StatusTooManyRequests)
			return
		}
		header := w.Header()
		header.Set("Content-Type", found.MediaType)
		header.Set("Content-Length", strconv.Itoa(len(found.File)))
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Content-Security-Policy", "default-src 'none'; sandbox")
		// Not public: a shared cache would tell one reader what another has loaded.
		header.Set("Cache-Control", "private, max-age=31536000, immutable")
		_, _ = w.Write(found.File)
	}
}
