package api

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"strings"

	"cardroom/domain/deck"
	"cardroom/domain/deck/deckfile"
	"cardroom/domain/game"
)

// enum spells a name as the API does: crazy-eights is CRAZY_EIGHTS.
func enum[T ~string](name T) string {
	return strings.ToUpper(strings.ReplaceAll(string(name), "-", "_"))
}

// Offer is what a server says of itself.
type Offer struct {
	PublicURL, NetworkURL string
	NeedsPassphrase       bool
}

// Offer asks the server about itself.
func (c Client) Offer(ctx context.Context) (Offer, error) {
	return ask[Offer](ctx, c, `{ it: server { publicUrl networkUrl needsPassphrase } }`, nil)
}

// AsNewGuest returns a client with an identity of its own. One whose token was
// lost on the way is never seen again.
func (c Client) AsNewGuest(ctx context.Context, name string) (Client, error) {
	guest, err := change[struct{ Token string }](ctx, c, `mutation($name: String!) { it: createGuest(name: $name) { token } }`, variables{"name": name})
	c.Token = guest.Token
	return c, err
}

// Game returns a game without its cards, or nil if there is none with the id.
func (c Client) Game(ctx context.Context, id game.ID) (*Game, error) {
	return ask[*Game](ctx, c, `query($id: ID!) { it: game(id: $id) {`+gameFields+`} }`, variables{"id": id})
}

// NewGame says how to set a game up.
type NewGame struct {
	Kind        game.Kind
	Seats       int
	TurnSeconds *int
	// Options are a record's, whose names the API shares.
	Options json.RawMessage
	// These may be empty.
	Rig, DeckID, Passphrase string
}

// CreateGame opens a table, with the caller in its first seat.
func (c Client) CreateGame(ctx context.Context, g NewGame) (Game, error) {
	input := variables{"kind": enum(g.Kind), "seats": g.Seats, "turnSeconds": g.TurnSeconds, "key": rand.Text()}
	if err := json.Unmarshal(g.Options, &input); err != nil {
		return Game{}, err
	}
	for key, value := range map[string]string{"rig": g.Rig, "deckId": g.DeckID, "passphrase": g.Passphrase} {
		if value != "" {
			input[key] = value
		}
	}
	return change[Game](ctx, c, `mutation($input: NewGame!) { it: createGame(input: $input) {`+gameFields+`} }`, variables{"input": input})
}

// SaveDeck keeps a deck on the server, and returns its id.
func (c Client) SaveDeck(ctx context.Context, d *deck.Deck, passphrase string) (string, error) {
	saved, err := change[struct{ ID string }](ctx, c,
		`mutation($source: DeckSource!, $passphrase: String, $key: String) { it: saveDeck(source: $source, passphrase: $passphrase, key: $key) { id } }`,
		variables{"source": variables{"name": d.Name, "text": deckfile.CSV(d)}, "passphrase": passphrase, "key": rand.Text()})
	return saved.ID, err
}

// RemoveDeck removes a deck that the caller saved.
func (c Client) RemoveDeck(ctx context.Context, id string) error {
	return c.do(ctx, `mutation($id: ID!) { it: removeDeck(id: $id) }`, variables{"id": id})
}

// Join takes a seat, unless the caller has one, and adds to the shuffle.
func (c Client) Join(ctx context.Context, id game.ID, entropy string) error {
	return c.do(ctx, `mutation($id: ID!, $entropy: String) { it: joinGame(id: $id, entropy: $entropy) { id } }`, variables{"id": id, "entropy": entropy})
}

// AddBot seats a bot. It names the next seat, so that sending it twice adds one.
func (c Client) AddBot(ctx context.Context, id game.ID, level game.Level) error {
	for {
		var table struct{ Seats []struct{} }
		err := c.call(ctx, request{`query($id: ID!) { it: game(id: $id) { seats { name } } }`, variables{"id": id}}, &table, Passing)
		if err == nil {
			err = c.do(ctx, `mutation($id: ID!, $level: BotLevel!, $seat: Int) { it: addBot(gameId: $id, level: $level, seat: $seat) { id } }`,
				variables{"id": id, "level": enum(level), "seat": len(table.Seats)})
		}
		// Stale means that a person sat down there first.
		if game.CodeOf(err) != game.StaleVersion {
			return err
		}
	}
}

// Start starts a game with the players that it has.
func (c Client) Start(ctx context.Context, id game.ID) error {
	return c.do(ctx, `mutation($id: ID!) { it: startGame(id: $id) { id } }`, variables{"id": id})
}

// Fill starts a game with bots in its empty seats.
func (c Client) Fill(ctx context.Context, id game.ID, level game.Level) error {
	return c.do(ctx, `mutation($id: ID!, $level: BotLevel) { it: startGame(id: $id, fillWith: $level) { id } }`, variables{"id": id, "level": enum(level)})
}

// Remove takes a player from the table, unless someone else has moved into their seat.
func (c Client) Remove(ctx context.Context, id game.ID, seat game.Seat, name string) error {
	return c.do(ctx, `mutation($id: ID!, $seat: Int!, $name: String) { it: removePlayer(gameId: $id, seat: $seat, name: $name) { id } }`,
		variables{"id": id, "seat": seat, "name": name})
}

// Readmit lets a person who was removed join again.
func (c Client) Readmit(ctx context.Context, id game.ID, name string) error {
	return c.do(ctx, `mutation($id: ID!, $name: String!) { it: readmitPlayer(gameId: $id, name: $name) { id } }`, variables{"id": id, "name": name})
}

// StandIn has a bot play for an absent player whose turn it is.
func (c Client) StandIn(ctx context.Context, id game.ID, seat game.Seat) error {
	return c.do(ctx, `mutation($id: ID!, $seat: Int!) { it: standIn(gameId: $id, seat: $seat) { id } }`, variables{"id": id, "seat": seat})
}

// Move sends a move until the server has taken or refused it. Its version makes
// that safe: a move that is sent twice is made once.
func (c Client) Move(ctx context.Context, id game.ID, version int, move string, retrying func(error)) error {
	operation := request{
		Query:     `mutation($id: ID!, $version: Int!, $move: String!) { it: makeMove(gameId: $id, version: $version, move: $move) { id } }`,
		Variables: variables{"id": id, "version": version, "move": move},
	}
	for attempt := 0; ; attempt++ {
		err := c.post(ctx, operation, new(any))
		if !Passing(err) {
			return err
		}
		if attempt == 0 {
			retrying(err)
		}
		if err := Pause(ctx, attempt); err != nil {
			return err
		}
	}
}

// Leave gives the caller's seat up.
func (c Client) Leave(ctx context.Context, id game.ID) error {
	return c.do(ctx, `mutation($id: ID!) { it: leaveGame(id: $id) { id } }`, variables{"id": id})
}

// Resume says that the caller is back.
func (c Client) Resume(ctx context.Context, id game.ID) error {
	return c.do(ctx, `mutation($id: ID!) { it: resumeGame(id: $id) { id } }`, variables{"id": id})
}

// Hint asks for a move.
func (c Client) Hint(ctx context.Context, id game.ID) (struct{ Move, Reason string }, error) {
	return change[struct{ Move, Reason string }](ctx, c, `mutation($id: ID!) { it: takeHint(gameId: $id) { move reason } }`, variables{"id": id})
}

// Say sends a message to the table.
func (c Client) Say(ctx context.Context, id game.ID, message string) error {
	return c.do(ctx, `mutation($id: ID!, $message: String!, $key: String) { it: sendMessage(gameId: $id, message: $message, key: $key) { id } }`,
		variables{"id": id, "message": message, "key": rand.Text()})
}

// Reactions lists what React takes.
var Reactions = []string{"applause", "laugh", "wow", "ouch", "thinking", "good-game"}

// React shows a reaction to the table.
func (c Client) React(ctx context.Context, id game.ID, reaction string) error {
	return c.do(ctx, `mutation($id: ID!, $reaction: Reaction!, $key: String) { it: sendReaction(gameId: $id, reaction: $reaction, key: $key) { id } }`,
		variables{"id": id, "reaction": enum(reaction), "key": rand.Text()})
}
