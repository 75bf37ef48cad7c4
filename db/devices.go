package db

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"cardroom/domain/guest"
)

const hashesInStatement = 500

func rowOfDevice(d guest.Device) deviceRow {
	return deviceRow{
		TokenHash: d.Token[:], GuestID: d.Guest, Number: d.Number, Label: d.Label,
		AddedAt: max(0, d.AddedAt.UnixMilli()), UsedAt: max(0, d.UsedAt.UnixMilli()),
	}
}

func (row deviceRow) device() guest.Device {
	known := func(at int64) time.Time {
		if at == 0 {
			return time.Time{}
		}
		return instant(at)
	}
	return guest.Device{
		DeviceID: guest.DeviceID{Guest: row.GuestID, Number: row.Number}, Token: guest.Hash(row.TokenHash), Label: row.Label,
		AddedAt: known(row.AddedAt), UsedAt: known(row.UsedAt),
	}
}

func rowOfCode(c guest.Code) codeRow {
	return codeRow{
		Hash: c.Hash[:], GuestID: c.Holder.Guest, Holder: c.Holder.Number, Recovery: c.Recovery, Salt: c.Salt, MadeAt: c.MadeAt.UnixMilli(), Spent: c.Spent,
	}
}

func (row codeRow) code() guest.Code {
	return guest.Code{
		Hash: guest.Hash(row.Hash), Holder: guest.DeviceID{Guest: row.GuestID, Number: row.Holder},
		Recovery: row.Recovery, Salt: row.Salt, MadeAt: instant(row.MadeAt), Spent: row.Spent,
	}
}

func bytesOf(hashes []guest.Hash) [][]byte {
	all := make([][]byte, len(hashes))
	for i := range hashes {
		all[i] = hashes[i][:]
	}
	return all
}

func (s *Store) DeviceWithToken(ctx context.Context, token guest.Hash) (guest.DeviceID, error) {
	var row deviceRow
	err := s.read(ctx, "read a token", func(db *gorm.DB) *gorm.DB { return db.Find(&row, "token_hash = ?", token[:]) })
	switch {
	case err != nil:
		return guest.DeviceID{}, err
	case row.GuestID == guest.Nobody:
		return guest.DeviceID{}, guest.ErrUnknown
	case row.SignedOut:
		return guest.DeviceID{}, guest.ErrSignedOut
	}
	return row.device().DeviceID, nil
}

func (s *Store) Code(ctx context.Context, hash guest.Hash) (guest.Code, error) {
	var row codeRow
	if err := s.read(ctx, "read a code", func(db *gorm.DB) *gorm.DB { return db.Find(&row, "hash = ?", hash[:]) }); err != nil {
		return guest.Code{}, err
	}
	if row.GuestID == guest.Nobody {
		return guest.Code{}, guest.ErrWrongCode
	}
	return row.code(), nil
}

// findKeys returns the query that failed, or the last.
func findKeys(db *gorm.DB, id guest.ID, keys *guest.Keys) *gorm.DB {
	var devices []deviceRow
	if found := db.Order("number").Find(&devices, "guest_id = ? AND NOT signed_out", id); found.Error != nil {
		return found
	}
	var codes []codeRow
	if found := db.Find(&codes, "guest_id = ?", id); found.Error != nil {
		return found
	}
	for _, row := range devices {
		keys.Devices = append(keys.Devices, row.device())
	}
	for _, row := range codes {
		keys.Codes = append(keys.Codes, row.code())
	}
	return db.Raw("SELECT COALESCE(MAX(number), 0) FROM devices WHERE guest_id = ?", id).Scan(&keys.LastNumber)
}

func (s *Store) Keys(ctx context.Context, id guest.ID) (keys guest.Keys, err error) {
	err = s.read(ctx, "read a guest's devices", func(db *gorm.DB) *gorm.DB { return findKeys(db, id, &keys) })
	return keys, err
}

func (s *Store) ChangeKeys(ctx context.Context, id guest.ID, decide func(guest.Keys) (guest.Change, error)) error {
	var refusal error
	err := s.write(ctx, "change a guest's devices", func(tx *gorm.DB) error {
		if err := lockGuests(tx, id); err != nil {
			return err
		}
		var keys guest.Keys
		if err := findKeys(tx, id, &keys).Error; err != nil {
			return err
		}
		var change guest.Change
		if change, refusal = decide(keys); refusal != nil {
			return nil //nolint:nilerr // A refusal is no failure of the database.
		}
		return storeChange(tx, change)
	})
	return cmp.Or(err, refusal)
}

func storeChange(tx *gorm.DB, change guest.Change) error {
	replacing := func(key string, columns ...string) *gorm.DB {
		return tx.Clauses(clause.OnConflict{Columns: []clause.Column{{Name: key}}, DoUpdates: clause.AssignmentColumns(columns)})
	}
	var errs []error
	for _, c := range change.EndCodes {
		errs = append(errs, tx.Delete(&codeRow{}, "hash = ?", c.Hash[:]).Error)
	}
	for _, c := range change.PutCodes {
		errs = append(errs, replacing("hash", "holder", "spent").Create(new(rowOfCode(c))).Error)
	}
	for _, d := range change.PutDevices {
		errs = append(errs, replacing("token_hash", "label", "used_at").Create(new(rowOfDevice(d))).Error)
	}
	for _, d := range change.SignOut {
		errs = append(errs,
			tx.Exec("UPDATE devices SET signed_out = TRUE, label = '' WHERE token_hash = ?", d.Token[:]).Error,
			tx.Exec("UPDATE last_sign_out SET mark = ?", rand.Text()).Error)
	}
	return cmp.Or(errs...)
}

// unlocked passes over the rows that another transaction holds, so that tidying can deadlock with nothing.
var unlocked = clause.Locking{Strength: clause.LockingStrengthUpdate, Options: clause.LockingOptionsSkipLocked}

func (s *Store) NoteUse(ctx context.Context, tokens []guest.Hash, at, since time.Time) error {
	for some := range slices.Chunk(bytesOf(tokens), hashesInStatement) {
		err := s.write(ctx, "note the devices in use", func(tx *gorm.DB) error {
			stale := tx.Model(&deviceRow{}).Clauses(unlocked).Select("token_hash").Where("token_hash IN ? AND used_at < ?", some, since.UnixMilli())
			return tx.Exec("UPDATE devices SET used_at = ? WHERE token_hash IN (?)", at.UnixMilli(), stale).Error
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) ForgetDeviceCodes(ctx context.Context, madeBefore time.Time) error {
	return s.write(ctx, "forget old codes", func(tx *gorm.DB) error {
		old := tx.Model(&codeRow{}).Clauses(unlocked).Select("hash").Where("recovery = FALSE AND made_at < ?", madeBefore.UnixMilli())
		return tx.Exec("DELETE FROM codes WHERE hash IN (?)", old).Error
	})
}

func (s *Store) LastSignOut(ctx context.Context) (mark string, err error) {
	err = s.read(ctx, "look for sign-outs", func(db *gorm.DB) *gorm.DB { return db.Raw("SELECT mark FROM last_sign_out").Scan(&mark) })
	return mark, err
}

func (s *Store) SignedOutAmong(ctx context.Context, tokens []guest.Hash) (ended []guest.Hash, err error) {
	for some := range slices.Chunk(bytesOf(tokens), hashesInStatement) {
		var rows []deviceRow
		err := s.read(ctx, "read who is signed out", func(db *gorm.DB) *gorm.DB { return db.Find(&rows, "token_hash IN ? AND signed_out", some) })
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			ended = append(ended, guest.Hash(row.TokenHash))
		}
	}
	return ended, nil
}
