package limit

import (
	"cmp"
	"net/netip"

	"cardroom/domain/guest"
)

// Pictures limits the bytes and the pixels that guests and addresses send. A nil Pictures allows everything.
type Pictures struct {
	guestBytes, guestPixels     *Rate[guest.ID]
	addressBytes, addressPixels *Rate[netip.Addr]
}

// A guest may illustrate the largest deck each day, and an address a class's decks.
func newPictures() *Pictures {
	const day, megabyte, megapixel = 24 * 60 * 60.0, 1 << 20, 1_000_000
	return &Pictures{
		guestBytes:    newRate[guest.ID]("pictures", 200*megabyte/day, 200*megabyte),
		guestPixels:   newRate[guest.ID]("pictures", 1000*megapixel/day, 1000*megapixel),
		addressBytes:  newRate[netip.Addr]("pictures", 1000*megabyte/day, 1000*megabyte),
		addressPixels: newRate[netip.Addr]("pictures", 5000*megapixel/day, 5000*megapixel),
	}
}

// Take counts a picture, or refuses it.
func (p *Pictures) Take(address netip.Addr, sender guest.ID, bytes, pixels int) error {
	if p == nil {
		return nil
	}
	// Each picture is a row, however small.
	bytes = max(bytes, 16<<10)
	// A guest who is refused must not use up what their class shares.
	if err := cmp.Or(p.guestBytes.Take(sender, bytes), p.guestPixels.Take(sender, pixels)); err != nil {
		return err
	}
	return cmp.Or(p.addressBytes.Take(address, bytes), p.addressPixels.Take(address, pixels))
}
