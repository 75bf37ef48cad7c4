package guest

import (
	"cmp"
	"context"
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"slices"
	"time"

	"cardroom/domain/code"
	"cardroom/domain/game"
)

const (
	// CodeLife is how long a device code works.
	CodeLife = 10 * time.Minute
	// MaxDevices is how many a guest may have. One more signs out the one that was used longest ago,
	// since a refusal would lock out someone who has lost them all.
	MaxDevices = 100
)

// ErrWrongCode does not say whether a code ever worked.
var ErrWrongCode = game.Refuse(game.NotFound, "guest.wrong-code")

// A Code is what is stored of one. A device code is short, and works once and briefly.
// A recovery code is long, and works until there is a newer one.
type Code struct {
	Hash Hash
	// Holder is the device that made it or, of a recovery code, came in by it last.
	Holder   DeviceID
	Recovery bool
	// Salt goes into the tokens that it gives.
	Salt   string
	MadeAt time.Time
	Spent  bool
}

// Recovery returns the guest's recovery code.
func (k Keys) Recovery() (Code, bool) { return k.code(func(c Code) bool { return c.Recovery }) }

func (k Keys) code(wanted func(Code) bool) (Code, bool) {
	if i := slices.IndexFunc(k.Codes, wanted); i >= 0 {
		return k.Codes[i], true
	}
	return Code{}, false
}

// hashOfCode is slow, so that whoever gets a fresh backup cannot try every short code while one still works.
func hashOfCode(c code.Code) Hash {
	const rounds = 10_000
	sum, err := pbkdf2.Key(sha256.New, string(c), []byte("cardroom device code"), rounds, sha256.Size)
	if err != nil {
		panic(err) // It refuses only these constants.
	}
	return Hash(sum)
}

// NewDeviceCode makes a device code for a token's guest. label is that of the token's device.
func (r *Registry) NewDeviceCode(ctx context.Context, token, label string) (code.Code, error) {
	return r.newCode(ctx, token, label, code.Short)
}

// NewRecoveryCode is NewDeviceCode for a recovery code, and ends the one before.
func (r *Registry) NewRecoveryCode(ctx context.Context, token, label string) (code.Code, error) {
	return r.newCode(ctx, token, label, code.Long)
}

func (r *Registry) newCode(ctx context.Context, token, label string, length code.Length) (code.Code, error) {
	made := code.New(length)
	stored := Code{Hash: hashOfCode(made), Recovery: length == code.Long, Salt: rand.Text(), MadeAt: r.Now()}
	return made, r.changeAs(ctx, token, func(caller Device, keys Keys) Change {
		stored.Holder = caller.DeviceID
		caller.Label, caller.UsedAt = cmp.Or(caller.Label, label), stored.MadeAt
		change := Change{PutDevices: []Device{caller}, PutCodes: []Code{stored}}
		if old, ok := keys.Recovery(); ok && stored.Recovery {
			change.EndCodes = []Code{old}
		}
		return change
	})
}

// A Claim is a code that was found to be right, and the token that it would give.
type Claim struct {
	code  Code
	token string
}

// Guest is whose code it is.
func (c Claim) Guest() ID { return c.code.Holder.Guest }

// Unguessable says that what was typed can only be a recovery code, which needs no limit on guesses.
func Unguessable(typed string) bool {
	_, ok := code.Read(typed, code.Long)
	return ok
}

// Claim looks a code of either kind up, and changes nothing. The same key gives the same
// token again, even for a code that it has spent, so that a lost answer costs nothing.
func (r *Registry) Claim(ctx context.Context, typed, key string) (Claim, error) {
	read, ok := code.Read(typed, code.Short)
	if !ok {
		read, ok = code.Read(typed, code.Long)
	}
	if !ok {
		return Claim{}, ErrWrongCode
	}
	found, err := r.store.Code(ctx, hashOfCode(read))
	if err != nil {
		return Claim{}, err
	}
	if !found.Recovery && r.Now().Sub(found.MadeAt) >= CodeLife {
		return Claim{}, ErrWrongCode
	}
	sum := hashOf(found.Salt + string(read) + cmp.Or(key, rand.Text()))
	claim := Claim{code: found, token: base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(sum[:16])}
	switch _, err := r.store.DeviceWithToken(ctx, hashOf(claim.token)); {
	case errors.Is(err, ErrSignedOut), errors.Is(err, ErrUnknown) && found.Spent:
		return Claim{}, ErrWrongCode
	case err != nil && !errors.Is(err, ErrUnknown):
		return Claim{}, err
	}
	return claim, nil
}

// Redeem adds the device of a claim, and returns its token, unless the code has ended meanwhile.
func (r *Registry) Redeem(ctx context.Context, claim Claim, label string) (string, error) {
	id, now := claim.code.Holder.Guest, r.Now()
	return claim.token, r.change(ctx, id, func(keys Keys) (change Change, err error) {
		if slices.ContainsFunc(keys.Devices, func(d Device) bool { return d.Has(claim.token) }) {
			return change, nil
		}
		used, ok := keys.code(func(c Code) bool { return c.Hash == claim.code.Hash })
		if !ok || used.Spent {
			return change, ErrWrongCode
		}
		if len(keys.Devices) >= MaxDevices {
			change = keys.signingOut(slices.MinFunc(keys.Devices, func(a, b Device) int { return a.UsedAt.Compare(b.UsedAt) }))
		}
		added := Device{DeviceID: DeviceID{id, keys.LastNumber + 1}, Token: hashOf(claim.token), Label: label, AddedAt: now, UsedAt: now}
		if used.Spent = !used.Recovery; used.Recovery {
			used.Holder = added.DeviceID
		}
		change.PutDevices, change.PutCodes = []Device{added}, []Code{used}
		return change, nil
	})
}
