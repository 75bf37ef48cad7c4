package db

import (
	"context"
	"regexp"
	"slices"

	"gorm.io/gorm"

	"cardroom/domain/erasure"
	"cardroom/domain/guest"
	"cardroom/domain/picture"
	"cardroom/domain/room"
)

// documentsAtOnce is small, since a deck or a room can be megabytes.
const documentsAtOnce = 20

// onCard finds pictures in JSON. In a text of the user's own, the quotes would be escaped.
var onCard = regexp.MustCompile(`"picture":"([0-9a-f]{32})"`)

// An illustrated is a row with cards that have pictures.
type illustrated struct {
	ID      string
	GuestID guest.ID
	Cards   string
}

// eachIllustrated goes through a query's rows that have any of some pictures.
func (s *Store) eachIllustrated(ctx context.Context, query string, among map[picture.ID]bool, use func(illustrated, []picture.ID)) error {
	from := func(db *gorm.DB) *gorm.DB {
		return db.Table("(" + query + ") AS documents").Where(`cards LIKE '%"picture":%'`)
	}
	return pages(ctx, s, "", documentsAtOnce, from, "id", func(row illustrated) string {
		var found []picture.ID
		for _, id := range picturesIn(row.Cards) {
			if among[picture.ID(id)] {
				found = append(found, picture.ID(id))
			}
		}
		if found != nil {
			use(row, found)
		}
		return row.ID
	})
}

func (s *Store) PictureUses(ctx context.Context, among map[picture.ID]bool) (uses erasure.Uses, _ error) {
	for query, use := range map[string]func(illustrated, []picture.ID){
		"SELECT id, guest_id, deck AS cards FROM decks": func(row illustrated, found []picture.ID) {
			uses.Decks = append(uses.Decks, erasure.DeckUse{ID: row.ID, Owner: row.GuestID, Pictures: found})
		},
		"SELECT id, room AS cards FROM rooms":              func(row illustrated, _ []picture.ID) { uses.Rooms = append(uses.Rooms, room.ID(row.ID)) },
		"SELECT hash AS id, deck AS cards FROM game_decks": func(row illustrated, _ []picture.ID) { uses.GameDecks = append(uses.GameDecks, row.ID) },
	} {
		if err := s.eachIllustrated(ctx, query, among, use); err != nil {
			return uses, err
		}
	}
	return uses, nil
}

func (s *Store) PicturesOf(ctx context.Context, owner guest.ID) (ids []picture.ID, err error) {
	err = s.read(ctx, "find a guest's pictures", func(db *gorm.DB) *gorm.DB {
		return db.Model(&pictureRow{}).Where("guest_id = ?", owner).Order("id").Pluck("id", &ids)
	})
	return ids, err
}

func (s *Store) HandOverPictures(ctx context.Context, ids []picture.ID, from, to guest.ID) error {
	return s.write(ctx, "hand pictures over", func(tx *gorm.DB) error {
		return tx.Model(&pictureRow{}).Where("id IN ? AND guest_id = ?", ids, from).Update("guest_id", to).Error
	})
}

func (s *Store) RemovePictures(ctx context.Context, ids []picture.ID) error {
	for some := range slices.Chunk(ids, documentsAtOnce) {
		if err := s.write(ctx, "remove pictures", func(tx *gorm.DB) error { return tx.Delete(&pictureRow{}, "id IN ?", some).Error }); err != nil {
			return err
		}
	}
	return nil
}
