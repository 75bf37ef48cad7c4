// Package view is what the games' text views share, in local games, networked games and replays.
package view

import (
	"fmt"
	"time"

	"cardroom/cli/screen"
	"cardroom/domain/game"
	"cardroom/domain/words"
)

// A Narrator shows one kind of game in text, and reads the moves that are typed. It
// remembers what it has shown, so each game played needs a new one.
type Narrator interface {
	// Tell prints something that happened on the way to the scene.
	Tell(Scene, Event)
	// Turn prints what is new about the turn to be played.
	Turn(Scene)
	// Show prints all that the seat sees.
	Show(Scene)
	// Score words how a seat stands, in the cells of a row.
	Score(game.Standing) []string
	// Hands words each seat's cards for a replay, and says which deal they are of, from 1.
	Hands(game.Match) (hands []string, deal int)

	// Question asks for the seat's move. In English it begins "Your move:", for which scripts wait.
	Question(Scene) string
	// Answers are what Tab completes: the legal moves, as screen.Offer takes them.
	Answers(Scene) []string
	// Spell is a legal move as a player of this language would type it.
	Spell(sc Scene, move string) string
	// Claims says whether a line is a move, though it may look like a command.
	Claims(sc Scene, line string) bool
	// Read turns an answer into a move for the rules to judge. It returns "" if
	// there is a further question.
	Read(sc Scene, line string) (string, error)
	// Help lists the forms of a move, each with its meaning.
	Help(Scene) [][]string
}

// An Event is something that happened.
type Event struct {
	// Type is its name in the schema, if it came from a server.
	Type     string
	Sentence words.Sentence
	// Detail is the engine's event, where a narrator shows more than the sentence.
	Detail game.Event
}

// A Scene is a game in play or over, as the terminal shows it to one seat or a spectator.
type Scene struct {
	game.View
	// Rules are the engine's own. From a server, they have what the game's reader fills in.
	Rules   game.Rules
	Names   []string
	Winners []game.Seat
	Ending  Ending
	// Remarks say of some seats that they are away, not connected and so on.
	Remarks map[game.Seat]string
	// Deadline is by this computer's clock, and zero while no clock runs.
	Deadline time.Time
}

// An Ending is a game.Ending in words. Without a highlight, it has no Title or Story.
type Ending struct{ Reason, Title, Story string }

// SceneOf is what a seat sees of a match in this process.
func SceneOf(match game.Match, names []string, seat game.Seat) Scene {
	sc := Scene{View: game.ViewOf(match.Position, seat), Rules: match.Dealer.Rules(), Names: names, Winners: match.Position.Outcome().Winners}
	if e := match.Ending(); e != nil {
		sc.Ending.Reason = e.Reason.In(screen.Language)
		if e.Highlight != nil {
			sc.Ending.Title, sc.Ending.Story = e.Highlight.Title.In(screen.Language), sc.Word(e.Highlight.Story).String()
		}
	}
	return sc
}

// MyTurn says whether the seat is to move.
func (sc Scene) MyTurn() bool { return len(sc.LegalMoves) > 0 }

// Word words a message for the seat.
func (sc Scene) Word(what words.Wordy) words.Sentence {
	return game.VoiceOf(sc.Seat, sc.Names).In(screen.Language).Word(what)
}

// Text is screen.Text for a message that names players.
func (sc Scene) Text(key string, values ...any) string {
	return sc.Word(words.Say(key, values...)).String()
}

// Label names a seat in a list.
func (sc Scene) Label(seat game.Seat) string {
	return sc.Text("terminal.label", "player", seat, "name", words.Name(sc.Names[seat]))
}

// Rows has one for each seat: its label, its cells and any remark.
func (sc Scene) Rows(cells func(game.Standing) []string) (rows [][]string) {
	for i, standing := range sc.Standings {
		rows = append(rows, append(append([]string{sc.Label(game.Seat(i))}, cells(standing)...), sc.Remarks[game.Seat(i)]))
	}
	return rows
}

// Clock is the time left for the turn, to follow a sentence, or "".
func (sc Scene) Clock() string {
	if sc.Deadline.IsZero() {
		return ""
	}
	seconds := int(max(time.Until(sc.Deadline), 0).Round(time.Second).Seconds())
	return " " + screen.Text("terminal.time-left", "time", fmt.Sprintf("%d:%02d", seconds/60, seconds%60))
}

// Narrate tells the facts of a match in this process, as one seat learns them. It leaves the finish to End.
func Narrate(n Narrator, sc Scene, facts []game.Fact, witness game.Seat) {
	for _, fact := range facts {
		event := fact.SeenBy(witness)
		if _, finish := event.(game.Finished); !finish {
			n.Tell(sc, Event{Sentence: sc.Word(event), Detail: event})
		}
	}
}

// End prints the final scores, the highlight, and who won and why.
func End(s *screen.Screen, n Narrator, sc Scene) {
	s.Say("", screen.Strong(screen.Text("terminal.final-scores")))
	s.Columns(sc.Rows(n.Score))
	if sc.Ending.Story != "" {
		s.Tell("terminal.highlight", "title", sc.Ending.Title, "story", sc.Ending.Story)
	}
	s.Say(sc.Ending.Reason, screen.Good(sc.Word(game.Finished{Winners: sc.Winners}).String()))
}
