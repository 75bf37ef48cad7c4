package graph

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/mileusna/useragent"

	"cardroom/domain/code"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/graph/model"
	"cardroom/graph/transport"
)

// codeCost is for a code's slow hash.
const codeCost = 10_000

// labelOf names the caller's device in words that are the same in every language, such as "Firefox, Android".
func labelOf(ctx context.Context) string {
	agent := useragent.Parse(transport.CallerOf(ctx).Agent)
	system := agent.OS
	if agent.IsIOS() {
		system = agent.Device
	}
	// A header that would be no name gives no label.
	label, _ := game.CleanName(strings.Trim(agent.Name+", "+system, ", "))
	return label
}

func (m mutations) CreateDeviceCode(ctx context.Context) (*model.DeviceCode, error) {
	return m.createCode(ctx, m.Guests.NewDeviceCode)
}

func (m mutations) CreateRecoveryCode(ctx context.Context) (*model.DeviceCode, error) {
	return m.createCode(ctx, m.Guests.NewRecoveryCode)
}

func (m mutations) createCode(ctx context.Context, create func(ctx context.Context, token, label string) (code.Code, error)) (*model.DeviceCode, error) {
	if err := m.Limits.Devices.Take(addressOf(ctx), 1); err != nil {
		return nil, err
	}
	if err := spend(ctx, codeCost); err != nil {
		return nil, err
	}
	made, err := create(ctx, tokenOf(ctx), labelOf(ctx))
	return &model.DeviceCode{Code: made.Shown()}, err
}

func (m mutations) RedeemDeviceCode(ctx context.Context, typed string, key *string) (*model.Guest, error) {
	if err := checkKey(key); err != nil {
		return nil, err
	}
	if err := spend(ctx, codeCost); err != nil {
		return nil, err
	}
	guesses := m.Limits.Codes
	if guest.Unguessable(typed) {
		// So no guesser can keep anyone from recovering.
		guesses = nil
	}
	var claim guest.Claim
	err := guesses.Guess(ctx, addressOf(ctx), func() (err error) {
		claim, err = m.Guests.Claim(ctx, typed, valueOr(key, ""))
		return err
	})
	if err != nil {
		return nil, err
	}
	if err := m.Limits.Devices.Take(addressOf(ctx), 1); err != nil {
		return nil, err
	}
	token, err := m.Guests.Redeem(ctx, claim, labelOf(ctx))
	return &model.Guest{Token: token}, err
}

func (m mutations) SignOut(ctx context.Context, device *string) (bool, error) {
	number := guest.ThisDevice
	if device != nil {
		var err error
		if number, err = strconv.Atoi(*device); err != nil || number < 1 {
			return false, game.Refuse(game.BadInput, "api.bad-device")
		}
	}
	return true, m.Guests.SignOut(ctx, tokenOf(ctx), number)
}

func (f fields) Devices(ctx context.Context, g *guest.Guest) ([]model.Device, error) {
	keys, err := f.Guests.Keys(ctx, g.ID)
	recovery, _ := keys.Recovery()
	devices := make([]model.Device, len(keys.Devices))
	for i, d := range keys.Devices {
		devices[i] = model.Device{
			ID: strconv.Itoa(d.Number), Label: d.Label, Current: d.Has(tokenOf(ctx)),
			AddedAt: ifKnown(d.AddedAt), UsedAt: ifKnown(d.UsedAt), HoldsRecoveryCode: recovery.Holder == d.DeviceID,
		}
	}
	return devices, err
}

func (f fields) RecoveryCodeMadeAt(ctx context.Context, g *guest.Guest) (*time.Time, error) {
	keys, err := f.Guests.Keys(ctx, g.ID)
	recovery, _ := keys.Recovery()
	return ifKnown(recovery.MadeAt), err
}

func ifKnown(at time.Time) *time.Time {
	if at.IsZero() {
		return nil
	}
	return &at
}
