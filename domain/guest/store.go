package guest

import (
	"context"
	"time"
)

// A Store keeps guests, their devices and their codes.
type Store interface {
	AddGuest(ctx context.Context, g Guest, token Hash, at time.Time) error
	Guest(context.Context, ID) (Guest, error)
	RenameGuest(ctx context.Context, id ID, name string) error

	// DeviceWithToken may answer ErrUnknown or ErrSignedOut.
	DeviceWithToken(context.Context, Hash) (DeviceID, error)
	Keys(context.Context, ID) (Keys, error)
	// NoteUse dates the devices that have no use noted since a time.
	NoteUse(ctx context.Context, tokens []Hash, at, since time.Time) error
	// ChangeKeys stores what decide makes of a guest's keys, which nothing else changes meanwhile.
	ChangeKeys(ctx context.Context, id ID, decide func(Keys) (Change, error)) error

	// Code may answer ErrWrongCode.
	Code(context.Context, Hash) (Code, error)
	ForgetDeviceCodes(ctx context.Context, madeBefore time.Time) error

	// LastSignOut is a mark that every sign-out changes.
	LastSignOut(context.Context) (string, error)
	SignedOutAmong(ctx context.Context, tokens []Hash) ([]Hash, error)
}

// Keys are a guest's ways in.
type Keys struct {
	// Devices are those that are signed in, oldest first.
	Devices []Device
	// LastNumber is the highest that any device has had.
	LastNumber int
	// Codes may include some that are spent or too old.
	Codes []Code
}

// A Change to a guest's keys is stored whole or not at all. What it puts is new, or replaces what has its hash.
type Change struct {
	PutDevices, SignOut []Device
	PutCodes, EndCodes  []Code
}
