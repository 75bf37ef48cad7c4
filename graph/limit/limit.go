// Package limit bounds what one address or one guest may ask of the server.
// docs/limits.md states every figure.
//
// Cores and memory are under one rule, which a Job carries out: work is counted
// before it is done, and what is in hand at once is bounded for each address and
// for the server. A Rate is for what lasts, such as guests and games.
package limit

import (
	"net/netip"
	"runtime"
	"sync"

	"cardroom/domain/guest"
)

// Limits hold for one server. They leave room for a class of 200 behind one address, and for a busy bot.
type Limits struct {
	Guests, Games, Decks, Guesses *Rate[netip.Addr]
	Moves, Chat, Downloads        *Rate[guest.ID]
	Devices                       *Rate[netip.Addr]
	Codes                         *Codes
	Rooms                         *Rate[netip.Addr]
	RoomChanges                   *Rate[guest.ID]
	Pictures                      *Pictures
	Reports                       *Rate[guest.ID]
	ReportsFrom                   *Rate[netip.Addr]
	PictureLoads                  *Rate[netip.Addr]

	lifted bool
	// pace is for light work, in values. Heavy work needs a place in a lane.
	pace  *Rate[netip.Addr]
	lanes [lanes]places

	mu       sync.Mutex
	inHand   inHand
	accounts map[netip.Addr]*account
}

// New returns the limits. If they are lifted, only those of the whole server hold.
func New(lifted bool) *Limits {
	l := &Limits{lifted: lifted, accounts: map[netip.Addr]*account{}}
	l.lanes = [lanes]places{heavyLane: make(places, max(1, runtime.GOMAXPROCS(0)/2)), slowLane: make(places, 1)}
	if !lifted {
		l.Guests = newRate[netip.Addr]("guests", 1, 600)
		l.Games = newRate[netip.Addr]("games", 10, 600)
		l.Decks = newRate[netip.Addr]("decks", 0.1, 600)
		l.Guesses = newRate[netip.Addr]("guesses", 0.2, 300)
		l.Devices = newRate[netip.Addr]("devices", 1, 1000)
		l.Codes = newCodes()
		l.Rooms = newRate[netip.Addr]("rooms", 1.0/60, 200)
		l.RoomChanges = newRate[guest.ID]("room-changes", 2, 300)
		l.Pictures = newPictures()
		l.PictureLoads = newRate[netip.Addr]("requests", 500, 50_000)
		l.Moves = newRate[guest.ID]("moves", 1000, 2000)
		l.Chat = newRate[guest.ID]("chat", 1, 10)
		l.Downloads = newRate[guest.ID]("downloads", 1.0/600, 5)
		l.Reports = newRate[guest.ID]("reports", 1.0/60, 20)
		l.ReportsFrom = newRate[netip.Addr]("reports", 1.0/60, 400)
		l.pace = newRate[netip.Addr]("requests", 1_000_000, 200_000)
	}
	return l
}

// Connect counts a request or a socket in, until the function that it returns is called.
func (l *Limits) Connect(address netip.Addr) (disconnect func(), err error) {
	job := l.Open(address)
	if err := job.take(connections, 1); err != nil {
		job.Close()
		return nil, err
	}
	return job.Close, nil
}

// Connected is the number of requests and sockets that are open.
func (l *Limits) Connected() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.inHand[connections]
}
