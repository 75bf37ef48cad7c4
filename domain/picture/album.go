package picture

import (
	"context"
	"slices"
	"time"

	"cardroom/domain/guest"
)

// A Store keeps pictures.
type Store interface {
	// AddPicture is KeepPictures for a picture that is there already, which stays its first owner's.
	AddPicture(ctx context.Context, p Picture, owner guest.ID, at time.Time) error
	// KeepPictures counts as a use of those that it has, and returns them.
	KeepPictures(context.Context, []ID) ([]ID, error)
	// Picture returns nil if there is none with the id.
	Picture(context.Context, ID) (*Picture, error)
}

// An Album is all the pictures that a server has.
type Album struct {
	store   Store
	builtIn map[ID]Picture
}

// NewAlbum returns an album of the stored pictures, and of some that come with the server.
func NewAlbum(store Store, builtIn ...Picture) *Album {
	album := &Album{store: store, builtIn: map[ID]Picture{}}
	for _, p := range builtIn {
		album.builtIn[p.ID] = p
	}
	return album
}

// IsBuiltIn says whether a picture comes with the server.
func (a *Album) IsBuiltIn(id ID) bool {
	_, ok := a.builtIn[id]
	return ok
}

// Find returns nil if there is no such picture.
func (a *Album) Find(ctx context.Context, id ID) (*Picture, error) {
	if p, ok := a.builtIn[id]; ok {
		return &p, nil
	}
	if !id.WellFormed() {
		return nil, nil
	}
	return a.store.Picture(ctx, id)
}

// Keep counts as a use of some pictures, which puts off their being swept away. It returns those that the album lacks.
func (a *Album) Keep(ctx context.Context, ids []ID) (lacking []ID, err error) {
	lacking = slices.DeleteFunc(slices.Clone(ids), a.IsBuiltIn)
	stored := slices.DeleteFunc(slices.Clone(lacking), func(id ID) bool { return !id.WellFormed() })
	if len(stored) > 0 {
		stored, err = a.store.KeepPictures(ctx, stored)
	}
	return slices.DeleteFunc(lacking, func(id ID) bool { return slices.Contains(stored, id) }), err
}

// Add keeps a user's file, once allow has agreed to the work. A file that the album
// served is taken as it is, so that a deck does not fade each time that it is passed on.
func (a *Album) Add(ctx context.Context, owner guest.ID, file []byte, allow func(pixels int) error) (ID, error) {
	known, err := a.Find(ctx, IDOf(file))
	if err != nil {
		return "", err
	}
	if known != nil {
		if lacking, err := a.Keep(ctx, []ID{known.ID}); err != nil || len(lacking) == 0 {
			return known.ID, err
		}
	}
	upload, err := Measure(file)
	if err != nil {
		return "", err
	}
	if err := allow(upload.Pixels); err != nil {
		return "", err
	}
	redrawn, err := upload.Redraw()
	if err != nil {
		return "", err
	}
	return redrawn.ID, a.store.AddPicture(ctx, redrawn, owner, time.Now())
}
