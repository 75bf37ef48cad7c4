package apitest

import "context"

// GameFields are the fields of Game.
const GameFields = `{id status version revision commitment mySeat turn legalMoves{notation} winners record}`

// A Game is enough of one to play it.
type Game struct {
	ID, Status, Commitment, Record string
	Version, Revision              int
	MySeat, Turn                   *int
	LegalMoves                     []struct{ Notation string }
	Winners                        []int
}

// Guest returns a client for a new guest.
func (c Client) Guest(ctx context.Context, name string) (Client, error) {
	var guest struct{ Token string }
	err := c.Do(ctx, `mutation($name:String!){createGuest(name:$name){token}}`, Vars{"name": name}, &guest)
	c.Token = guest.Token
	return c, err
}

func (c Client) game(ctx context.Context, operation string, vars Vars) (game Game, err error) {
	err = c.Do(ctx, operation+GameFields+"}", vars, &game)
	return game, err
}

// Create creates a game from a NewGame.
func (c Client) Create(ctx context.Context, input Vars) (Game, error) {
	return c.game(ctx, `mutation($input:NewGame!){createGame(input:$input)`, Vars{"input": input})
}

// Join takes a seat.
func (c Client) Join(ctx context.Context, id string) (Game, error) {
	return c.game(ctx, `mutation($id:ID!){joinGame(id:$id)`, Vars{"id": id})
}

// Fill starts a game with bots in its empty seats.
func (c Client) Fill(ctx context.Context, id, level string) (Game, error) {
	return c.game(ctx, `mutation($id:ID!,$level:BotLevel){startGame(id:$id,fillWith:$level)`, Vars{"id": id, "level": level})
}

// Leave gives a seat up.
func (c Client) Leave(ctx context.Context, id string) (Game, error) {
	return c.game(ctx, `mutation($id:ID!){leaveGame(id:$id)`, Vars{"id": id})
}

// Rematch opens the next table.
func (c Client) Rematch(ctx context.Context, id string) (Game, error) {
	return c.game(ctx, `mutation($id:ID!){rematch(gameId:$id)`, Vars{"id": id})
}

// Game reads a game.
func (c Client) Game(ctx context.Context, id string) (Game, error) {
	return c.game(ctx, `query($id:ID!){game(id:$id)`, Vars{"id": id})
}

// Move makes a move.
func (c Client) Move(ctx context.Context, id string, version int, move string) (Game, error) {
	return c.game(ctx, `mutation($id:ID!,$version:Int!,$move:String!){makeMove(gameId:$id,version:$version,move:$move)`,
		Vars{"id": id, "version": version, "move": move})
}

// Seat creates a game and seats so many new guests at it, the host first.
func (c Client) Seat(ctx context.Context, input Vars, people int) (game Game, players []Client, err error) {
	for range people {
		player, err := c.Guest(ctx, "Player")
		if err != nil {
			return game, nil, err
		}
		if len(players) == 0 {
			game, err = player.Create(ctx, input)
		} else {
			game, err = player.Join(ctx, game.ID)
		}
		if err != nil {
			return game, nil, err
		}
		players = append(players, player)
	}
	return game, players, nil
}
