package view

import (
	"errors"
	"strings"

	"cardroom/cli/screen"
	"cardroom/domain/game"
)

// ErrQuit is returned by a command that ends the player's part in a game.
var ErrQuit = errors.New("the player quit")

// A Command goes by its English name, and is typed as that or as the language's word.
type Command string

// Quit is a command everywhere.
const Quit Command = "quit"

func (c Command) key() string { return "terminal.typed.command." + string(c) }

// Word is what the player is told to type.
func (c Command) Word() string { return screen.Word(c.key()) }

// Begins says whether a line is the command, and returns what follows it. A slash before it makes no
// difference, but tells a command from a move of the same name.
func (c Command) Begins(line string) (argument string, ok bool) {
	word, argument, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	return strings.TrimSpace(argument), screen.Means(word, c.key())
}

// Is says whether a line is the command, with nothing after it.
func (c Command) Is(line string) bool {
	argument, ok := c.Begins(line)
	return ok && argument == ""
}

// IsYes says whether a line agrees to a question.
func IsYes(line string) bool { return screen.Means(line, "terminal.typed.answer.yes") }

// IsNo says whether a line declines a question.
func IsNo(line string) bool { return screen.Means(line, "terminal.typed.answer.no") }

// YesAndNo are what Tab completes after a question.
func YesAndNo() []string {
	return []string{screen.Word("terminal.typed.answer.yes"), screen.Word("terminal.typed.answer.no")}
}

func levelKey(level game.Level) string { return "terminal.typed.level." + string(level) }

// LevelName is a level as it is shown and typed.
func LevelName(level game.Level) string { return screen.Word(levelKey(level)) }

// LevelNames are those of game.Levels.
func LevelNames() (names []string) {
	for _, level := range game.Levels {
		names = append(names, LevelName(level))
	}
	return names
}

// ReadLevel finds the level that a word means.
func ReadLevel(word string) (game.Level, bool) {
	for _, level := range game.Levels {
		if screen.Means(word, levelKey(level)) {
			return level, true
		}
	}
	return "", false
}

// Advise prints a hint, whose move is as the narrator spells it.
func Advise(s *screen.Screen, move, reason string) {
	s.Tell("terminal.hint", "move", screen.Strong(move), "reason", reason)
}
