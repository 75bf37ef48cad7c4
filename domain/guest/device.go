package guest

import (
	"context"
	"slices"
	"time"

	"cardroom/domain/game"
)

// ErrSignedOut is the answer to a token that was ended.
var ErrSignedOut = game.Refuse(game.Unauthenticated, "guest.signed-out")

// A DeviceID names a device. Each guest's are numbered from 1.
type DeviceID struct {
	Guest  ID
	Number int
}

// A Device is whatever holds one token.
type Device struct {
	DeviceID
	Token Hash
	// Label is "" until the device has made or taken a code, before which there is no other to tell it from.
	Label string
	// These are zero where a release before devices did not note them.
	AddedAt, UsedAt time.Time
}

// Has says whether this is the device of a token.
func (d Device) Has(token string) bool { return d.Token == hashOf(token) }

// Keys returns a guest's ways in.
func (r *Registry) Keys(ctx context.Context, id ID) (Keys, error) { return r.store.Keys(ctx, id) }

func (k Keys) device(number int) (Device, bool) {
	i := slices.IndexFunc(k.Devices, func(d Device) bool { return d.Number == number })
	if i < 0 {
		return Device{}, false
	}
	return k.Devices[i], true
}

// changeAs changes the keys of a token's guest, unless the token has ended, however lately.
func (r *Registry) changeAs(ctx context.Context, token string, decide func(caller Device, keys Keys) Change) error {
	id, err := r.deviceWith(ctx, token)
	if err != nil {
		return err
	}
	return r.change(ctx, id.Guest, func(keys Keys) (Change, error) {
		caller, ok := keys.device(id.Number)
		if !ok {
			return Change{}, ErrSignedOut
		}
		return decide(caller, keys), nil
	})
}

// change makes a sign-out hold on this server before it is answered.
func (r *Registry) change(ctx context.Context, id ID, decide func(Keys) (Change, error)) error {
	var made Change
	err := r.store.ChangeKeys(ctx, id, func(keys Keys) (_ Change, err error) {
		made, err = decide(keys)
		return made, err
	})
	if err != nil {
		return err
	}
	for _, device := range made.SignOut {
		r.era.Add(1)
		r.dismiss(device.Token)
	}
	return nil
}

// ThisDevice stands for the caller's own number in SignOut.
const ThisDevice = 0

// SignOut ends one of the tokens of a token's guest, if it has not ended yet.
func (r *Registry) SignOut(ctx context.Context, token string, number int) error {
	return r.changeAs(ctx, token, func(caller Device, keys Keys) Change {
		if number == ThisDevice || number == caller.Number {
			return keys.signingOut(caller)
		}
		other, ok := keys.device(number)
		if !ok {
			return Change{}
		}
		change := keys.signingOut(other)
		// Whoever has that device could otherwise come straight back.
		if recovery, ok := keys.Recovery(); ok && recovery.Holder == other.DeviceID {
			change.EndCodes = append(change.EndCodes, recovery)
		}
		return change
	})
}

// signingOut ends a device, and the device codes that it made and nobody has used.
func (k Keys) signingOut(device Device) Change {
	change := Change{SignOut: []Device{device}}
	for _, c := range k.Codes {
		if c.Holder == device.DeviceID && !c.Recovery && !c.Spent {
			change.EndCodes = append(change.EndCodes, c)
		}
	}
	return change
}
