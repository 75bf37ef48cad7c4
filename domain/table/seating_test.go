package table_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"cardroom/domain/eights"
	"cardroom/domain/game"
	"cardroom/domain/guest"
	"cardroom/domain/table"
)

func TestPlayersSitInJoiningOrderAndTheLastSeatStartsTheGame(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(shuffled(3), r.ann, r.guest("Ann"), r.ann)
		view := r.view(id, r.ann)
		require.Equal(r, table.Waiting, view.Status)
		require.Equal(r, []string{"Ann", "Ann 2"}, names(view))
		r.refused(game.NotYourTurn)(r.Move(r.Context(), id, r.ann.ID, 0, "draw"))

		view = r.ok(r.Join(r.Context(), id, r.bo, ""))
		require.Equal(r, table.Playing, view.Status)
		require.Equal(r, game.Seat(2), view.MySeat)
		r.refused(game.Forbidden)(r.Join(r.Context(), id, r.cyd, ""))
		r.refused(game.NotFound)(r.Join(r.Context(), game.NewID(), r.cyd, ""))
	})
}

func TestTwentyPeopleRacingForTheLastSeatOnTwoServersSeatOne(t *testing.T) {
	inRoom(t, func(r *room) {
		id, servers := r.sit(shuffled(2), r.ann), []*room{r, r.another()}
		var racers []guest.Guest
		for i := range 20 {
			racers = append(racers, r.guest(fmt.Sprint("Racer ", i)))
		}
		codes := make([]game.Code, len(racers))
		var racing sync.WaitGroup
		for i, racer := range racers {
			racing.Go(func() {
				_, err := servers[i%2].Join(r.Context(), id, racer, "")
				codes[i] = game.CodeOf(err)
			})
		}
		racing.Wait()

		seated := names(r.view(id, r.ann))
		require.Len(r, seated, 2)
		for i, racer := range racers {
			require.Equal(r, racer.Name != seated[1], codes[i] == game.Forbidden, racer.Name)
		}
	})
}

func TestTheRecordHasTheEntropyThatEachSeatLastGaveBeforeTheStart(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(shuffled(3), r.ann)
		commitment := r.view(id, r.ann).Commitment
		r.ok(r.Join(r.Context(), id, r.ann, "first"))
		r.ok(r.Join(r.Context(), id, r.ann, "second"))
		r.ok(r.Join(r.Context(), id, r.ann, ""))
		r.refused(game.BadInput)(r.Join(r.Context(), id, r.bo, "nul\x00"))
		r.ok(r.Join(r.Context(), id, r.bo, "bo's"))
		r.ok(r.Start(r.Context(), id, r.ann.ID, game.Easy))
		require.Nil(r, r.ok(r.Join(r.Context(), id, r.ann, "too late")).Record)

		view := r.playOut(id, r.ann, r.bo)
		record, err := game.ReadRecord([]byte(*view.Record))
		require.NoError(r, err)
		require.Equal(r, []string{"second", "bo's", ""}, record.Entropy)
		require.Equal(r, commitment, eights.Engine(nil).Commit(record.Seed, view.Rules))
	})
}

func TestOnlyTheHostArrangesTheTable(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(shuffled(4), r.ann, r.bo)
		for _, other := range []guest.ID{r.bo.ID, r.cyd.ID, guest.Nobody} {
			r.refused(game.Forbidden)(r.AddBot(r.Context(), id, other, game.Easy, nil))
			r.refused(game.Forbidden)(r.Start(r.Context(), id, other, ""))
			r.refused(game.Forbidden)(r.Remove(r.Context(), id, other, 0, nil))
			r.refused(game.Forbidden)(r.List(r.Context(), id, other, true, nil))
		}
	})
}

func TestABotSentAgainForTheSameSeatSitsOnce(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(shuffled(4), r.ann, r.bo)
		r.refused(game.StaleVersion)(r.AddBot(r.Context(), id, r.ann.ID, game.Easy, new(1)))
		r.refused(game.BadInput)(r.AddBot(r.Context(), id, r.ann.ID, game.Easy, new(3)))
		for _, seat := range []int{2, 2, 3, 3} {
			require.Len(r, r.ok(r.AddBot(r.Context(), id, r.ann.ID, game.Easy, &seat)).Seats, seat+1)
		}
		r.refused(game.Forbidden)(r.AddBot(r.Context(), id, r.ann.ID, game.Easy, nil))
	})
}

func TestTheHostCanStartWithFewerButNotTooFew(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(shuffled(5), r.ann)
		r.refused(game.BadInput)(r.Start(r.Context(), id, r.ann.ID, ""))
		r.ok(r.Join(r.Context(), id, r.bo, ""))
		view := r.ok(r.Start(r.Context(), id, r.ann.ID, ""))
		require.Equal(r, table.Playing, view.Status)
		require.Equal(r, 2, view.SeatCount)
	})
}

func TestARemovedPlayerStaysOutUntilReadmittedAndLaterSeatsMoveUp(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(shuffled(4), r.ann, r.bo, r.cyd)
		r.refused(game.BadInput)(r.Remove(r.Context(), id, r.ann.ID, 0, nil))
		r.refused(game.BadInput)(r.Remove(r.Context(), id, r.ann.ID, 3, nil))
		r.ok(r.Remove(r.Context(), id, r.ann.ID, 1, new("Bo")))
		r.refused(game.StaleVersion)(r.Remove(r.Context(), id, r.ann.ID, 1, new("Bo")))

		require.Equal(r, game.Seat(1), r.view(id, r.cyd).MySeat)
		r.refused(game.Forbidden)(r.another().Join(r.Context(), id, r.bo, ""))
		view := r.view(id, r.bo)
		require.Equal(r, new(table.Removed), view.MyDeparture)
		require.Equal(r, []string{"Bo"}, view.Removed)

		r.refused(game.Forbidden)(r.Readmit(r.Context(), id, r.cyd.ID, "Bo"))
		for range 2 {
			require.Empty(r, r.ok(r.Readmit(r.Context(), id, r.ann.ID, "Bo")).Removed)
		}
		require.Nil(r, r.view(id, r.bo).MyDeparture)
		view = r.ok(r.another().Join(r.Context(), id, r.bo, ""))
		require.Equal(r, game.Seat(2), view.MySeat)
		require.Nil(r, view.MyDeparture)
	})
}

func TestWhenTheHostLeavesAnotherPersonIsHostAndTheLastAbandonsTheTable(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(shuffled(4), r.ann)
		r.ok(r.AddBot(r.Context(), id, r.ann.ID, game.Easy, nil))
		r.ok(r.Join(r.Context(), id, r.bo, ""))
		r.refused(game.Forbidden)(r.Leave(r.Context(), id, r.cyd.ID))
		r.ok(r.Leave(r.Context(), id, r.ann.ID))
		view := r.ok(r.Leave(r.Context(), id, r.ann.ID))
		require.Equal(r, "Bo", view.Seats[view.Host].Name)
		require.Equal(r, []string{"Ann leaves.", "Bo is now the host."}, r.story(id, r.bo, view.Revision-1))

		require.Equal(r, table.Abandoned, r.ok(r.Leave(r.Context(), id, r.bo.ID)).Status)
		r.refused(game.Forbidden)(r.Join(r.Context(), id, r.cyd, ""))
	})
}

func TestASetUpThatCannotBePlayedIsRefusedAtOnce(t *testing.T) {
	inRoom(t, func(r *room) {
		wrongRig, slow := quick(), shuffled(2)
		wrongRig.Seats, slow.TurnSeconds = new(3), new(-1)
		smallDeck := table.Request{Kind: "top-trumps", Setup: game.Setup{
			Deck: []byte(`{"categories":[{"name":"n"}],"cards":[{"name":"a","values":[1]},{"name":"b","values":[2]}]}`),
		}}
		for _, request := range []table.Request{shuffled(1), shuffled(7), wrongRig, slow, smallDeck, {Kind: "snap"}} {
			r.refused(game.BadInput)(r.Create(r.Context(), r.ann, request))
		}
	})
}

func TestAGuestsGamesAreTheUnfinishedOnesWhereTheySit(t *testing.T) {
	inRoom(t, func(r *room) {
		waiting := r.sit(shuffled(3), r.bo, r.ann)
		r.pass(0)
		playing := r.sit(quick(), r.ann, r.bo)
		r.ok(r.Leave(r.Context(), r.sit(quick(), r.ann, r.bo), r.ann.ID))
		r.playOut(r.sit(quick(), r.ann, r.bo), r.ann, r.bo)
		r.sit(quick(), r.bo, r.cyd)

		games, err := r.another().GamesOf(r.Context(), r.ann.ID)
		require.NoError(r, err)
		require.Len(r, games, 2)
		require.Equal(r, []game.ID{playing, waiting}, []game.ID{games[0].ID, games[1].ID})
	})
}

func TestTheLobbyShowsListedTablesWhileTheyWait(t *testing.T) {
	inRoom(t, func(r *room) {
		other := r.another()
		wake, woken := waker()
		lobby, err := other.WatchLobby(r.Context(), guest.Nobody, wake)
		require.NoError(r, err)
		defer lobby.Close()
		require.Empty(r, next(r.T, lobby, woken))

		r.sit(shuffled(2), r.cyd)
		first, second := r.sit(shuffled(2), r.ann), r.sit(shuffled(2), r.ann)
		r.ok(r.List(r.Context(), first, r.ann.ID, true, nil))
		r.ok(r.List(r.Context(), second, r.ann.ID, true, nil))
		other.Sweep()
		require.Len(r, next(r.T, lobby, woken), 2)

		r.ok(r.Join(r.Context(), first, r.bo, ""))
		other.Sweep()
		listed := next(r.T, lobby, woken)
		require.Len(r, listed, 1)
		require.Equal(r, second, listed[0].ID)

		other.pass(time.Hour)
		other.Sweep()
		require.Empty(r, next(r.T, lobby, woken), "a quiet table leaves the lobby")
		require.Equal(r, table.Waiting, r.view(second, r.ann).Status)
	})
}

func TestTheOperatorCanSwitchChatAndTheLobbyOff(t *testing.T) {
	inRoom(t, func(r *room) {
		listed := shuffled(3)
		listed.Listed = true
		id := r.sit(listed, r.ann, r.bo)
		r.ok(r.Say(r.Context(), id, r.ann.ID, "  good   luck <b> ", ""))
		r.refused(game.BadInput)(r.Say(r.Context(), id, r.ann.ID, "\x1b[2J", ""))
		r.refused(game.BadInput)(r.Say(r.Context(), id, r.ann.ID, "\u3164\u2800", ""))
		r.refused(game.Forbidden)(r.Say(r.Context(), id, r.cyd.ID, "from the stands", ""))

		strict := r.another(func(c *table.Config) { c.NoChat, c.NoLobby = true, true })
		r.refused(game.Forbidden)(strict.Say(r.Context(), id, r.ann.ID, "hello", ""))
		r.refused(game.Forbidden)(strict.Create(r.Context(), r.ann, listed))
		r.ok(strict.React(r.Context(), id, r.bo.ID, table.Applause, ""))
		lobby, err := strict.Lobby(r.Context(), guest.Nobody)
		require.NoError(r, err)
		require.Empty(r, lobby)
		require.Equal(r, []string{"Ann says: good luck <b>", "Bo applauds."}, r.story(id, r.cyd, 2))
	})
}

func TestSomeoneWhoLeftIsNotToldThatTheTableIsFull(t *testing.T) {
	inRoom(t, func(r *room) {
		id := r.sit(barren(), r.ann, r.bo)
		require.Equal(r, new(table.Left), r.ok(r.Leave(r.Context(), id, r.bo.ID)).MyDeparture)
		_, err := r.Join(r.Context(), id, r.bo, "")
		require.ErrorContains(r, err, "you no longer have a seat")
		require.Nil(r, r.view(id, r.cyd).MyDeparture)
	})
}

func TestATableOrAMessageSentTwiceIsMadeOnce(t *testing.T) {
	inRoom(t, func(r *room) {
		request, servers := shuffled(3), []*room{r, r.another()}
		request.ID = game.NewID()
		var racing sync.WaitGroup
		for i := range 6 {
			racing.Go(func() {
				if _, err := servers[i%2].Create(r.Context(), r.ann, request); err != nil {
					r.Error(err)
				}
			})
		}
		racing.Wait()
		games, err := r.GamesOf(r.Context(), r.ann.ID)
		require.NoError(r, err)
		require.Len(r, games, 1)

		r.ok(r.Join(r.Context(), request.ID, r.bo, ""))
		for _, server := range servers {
			r.ok(server.Say(r.Context(), request.ID, r.ann.ID, "hello", "one"))
			r.ok(server.Say(r.Context(), request.ID, r.bo.ID, "hello", "one"))
			r.ok(server.React(r.Context(), request.ID, r.ann.ID, table.Wow, "two"))
			r.ok(server.Say(r.Context(), request.ID, r.ann.ID, "again", ""))
		}
		require.Equal(r, []string{"Ann says: hello", "Bo says: hello", "Ann is amazed.", "Ann says: again", "Ann says: again"}, r.story(request.ID, r.cyd, 2))
		last, err := r.spectate(request.ID).Messages(3)
		require.NoError(r, err)
		require.Len(r, last, 3)
		require.Equal(r, table.ChatLine{Revision: 4, MessageSent: table.MessageSent{Seat: 1, Name: "Bo", Line: "hello", Speaker: r.spectate(request.ID).Seats[1].Speaker}}, last[0])
	})
}
