package apitest

import (
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"
)

// A Room is what tests read of one.
type Room struct {
	ID, Code   string
	Me         struct{ ID string }
	MyTable    *struct{ ID string }
	Standings  []Standing
	Tournament *struct {
		Round               int
		RoundOver, Finished bool
		Progress            []struct{ ID string }
		Standings           []Standing
	}
}

// A Standing is one line of a room's or a tournament's.
type Standing struct {
	Member             struct{ Name string }
	Place, Games, Wins int
	Points             float64
}

const (
	standingFields = `{place member{id name here} games wins points}`
	// RoomFields are about what a room's page asks for.
	RoomFields = `{id code me{id} myTable{id} members{id name here muted} standings` + standingFields + ` seasonStandings` + standingFields +
		` tournament{round roundOver finished progress{id status seats{name score}} standings` + standingFields + `}}`
)

// RoomCall makes a call that answers with a room, such as `mutation{joinRoom(code:"X")`, which it completes.
func (c Client) RoomCall(ctx context.Context, call string, values ...any) (room Room, err error) {
	err = c.Do(ctx, fmt.Sprintf(call, values...)+RoomFields+"}", nil, &room)
	return room, err
}

// Tournament has so many pupils join a room at once and play some rounds, each with the room's page
// open throughout. game is a NewGame in GraphQL's own notation. It returns the room as it ends, or the first refusal.
func (c Client) Tournament(ctx context.Context, pupils, rounds int, game string, joined func()) (room Room, err error) {
	teacher, err := c.Guest(ctx, "Teacher")
	if err != nil {
		return room, err
	}
	if room, err = teacher.RoomCall(ctx, `mutation{createRoom(name:"Class")`); err != nil {
		return room, err
	}
	class, ctx := errgroup.WithContext(ctx)
	id, code, arrived := room.ID, room.Code, make(chan struct{}, pupils)
	for range pupils {
		class.Go(func() error { return c.attend(ctx, code, arrived) })
	}
	class.Go(func() error {
		for range pupils {
			select {
			case <-arrived:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		joined()
		if _, err := teacher.RoomCall(ctx, `mutation{startTournament(roomId:%q,game:%s,rounds:%d)`, id, game, rounds); err != nil {
			return err
		}
		return teacher.followRoom(ctx, id, true, func(now Room) (err error) {
			if room = now; now.Tournament.RoundOver && !now.Tournament.Finished {
				_, err = teacher.RoomCall(ctx, `mutation{startRound(roomId:%q,round:%d)`, id, now.Tournament.Round+1)
			}
			return err
		})
	})
	err = class.Wait()
	return room, err
}

func (c Client) attend(ctx context.Context, code string, arrived chan<- struct{}) error {
	pupil, err := c.Guest(ctx, "Pupil")
	if err != nil {
		return err
	}
	room, err := pupil.RoomCall(ctx, `mutation{joinRoom(code:%q)`, code)
	if err != nil {
		return err
	}
	arrived <- struct{}{}
	var playing errgroup.Group
	sat := ""
	err = pupil.followRoom(ctx, room.ID, false, func(room Room) error {
		if room.MyTable == nil || room.MyTable.ID == sat {
			return nil
		}
		sat = room.MyTable.ID
		_, err := pupil.Join(ctx, sat)
		playing.Go(func() error {
			_, err := pupil.PlayOut(ctx, room.MyTable.ID)
			return err
		})
		return err
	})
	if err != nil {
		return err
	}
	return playing.Wait()
}

// followRoom returns once the room's tournament has finished.
func (c Client) followRoom(ctx context.Context, id string, progress bool, see func(Room) error) error {
	socket, err := c.Connect(ctx)
	if err != nil {
		return err
	}
	defer socket.CloseNow()
	err = socket.Begin(ctx, "room", fmt.Sprintf(`subscription{roomUpdated(id:%q,progress:%t)%s}`, id, progress, RoomFields), nil)
	for err == nil {
		var room Room
		if err = socket.Next(ctx, &room); err == nil {
			err = see(room)
		}
		if room.Tournament != nil && room.Tournament.Finished {
			break
		}
	}
	return err
}
