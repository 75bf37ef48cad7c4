// Package program runs a command as a player, in the arena or at a live table.
// docs/programs.md has the protocol. What it says is for a program's writer, and so in English.
package program

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"cardroom/domain/game"
)

// exitTime is how long a program has to exit by itself, once its input or its output has ended.
const exitTime = 3 * time.Second

// Limits say how long a program may take over a line. With no time for a Move, it may take any.
type Limits struct {
	Move time.Duration
	// Start is added until its first answer.
	Start time.Duration
}

// A Program is a running command that is sent lines, and answers with moves.
type Program struct {
	*process
	limits Limits
	// sent are the lines of the game in play, after those of the game before until the program answers in this one.
	sent []byte
	// begun is where this game's lines begin.
	begun int
	// asked are the moves that it last chose from.
	asked []string
}

// Start runs a command, which must be stopped.
func Start(command string, limits Limits) (*Program, error) {
	started, err := startProcess(command)
	if err != nil {
		return nil, cannotStart(command, err)
	}
	return &Program{process: started, limits: limits}, nil
}

// Stop ends the program and all that it started.
func (p *Program) Stop() { p.stop() }

// Send returns the program's choice among the line's legal moves, or "" if there are none.
// Its error is a *Failure, or the context's.
func (p *Program) Send(ctx context.Context, line Line) (string, error) {
	if line.Rules != nil {
		p.begun = len(p.sent)
	}
	text, err := line.Text()
	if err != nil {
		return "", err
	}
	p.sent = append(p.sent, text...)
	answer, err := p.exchange(ctx, text, len(line.LegalMoves) > 0)
	if err != nil || len(line.LegalMoves) == 0 {
		return "", err
	}
	i := indexOf(answer, line.LegalMoves)
	if i < 0 {
		failure := p.failure(fmt.Sprintf("It answered %s, which is not a legal move.", game.Quote(answer)), adviceOutput)
		if failure.Answer = answer; json.Valid([]byte(answer)) && strings.ContainsAny(answer, `"{[`) {
			failure.Advice = advicePlain
		}
		return "", failure
	}
	p.sent, p.begun, p.asked = slices.Delete(p.sent, 0, p.begun), 0, line.LegalMoves
	return line.LegalMoves[i], nil
}

func indexOf(answer string, moves []string) int {
	return slices.IndexFunc(moves, func(move string) bool { return strings.EqualFold(move, answer) })
}

// exchange writes a line while it listens, since a program that has stopped reading would block the write.
func (p *Program) exchange(ctx context.Context, text []byte, wanted bool) (answer string, err error) {
	select {
	case early, open := <-p.printed:
		if open {
			return "", p.unasked(early)
		}
	default:
	}
	written := make(chan struct{})
	go func() {
		_, _ = p.input.Write(text) // A program that is gone is noticed by its output.
		close(written)
	}()
	limit, timeUp := p.clock()
	printed := p.printed
	if !wanted {
		printed = nil
	}
	for printed != nil || written != nil {
		select {
		case <-written:
			written = nil
		case line, open := <-printed:
			if !open {
				return "", p.silenced(ctx)
			}
			answer, printed = line, nil
		case <-timeUp:
			if written != nil {
				return "", p.failure(fmt.Sprintf("It did not read its line in %s.", limit), adviceRead)
			}
			return "", p.failure(fmt.Sprintf("It gave no answer in %s.", limit), adviceFlush)
		case <-ctx.Done():
			return "", ctx.Err()
		}
	}
	return answer, nil
}

func (p *Program) clock() (limit time.Duration, timeUp <-chan time.Time) {
	if limit = p.limits.Move; limit == 0 {
		return 0, nil
	}
	if p.asked == nil {
		limit += p.limits.Start
	}
	return limit, time.After(limit)
}

// silenced explains why the program's output has ended.
func (p *Program) silenced(ctx context.Context) error {
	if p.flooded {
		return p.failure(fmt.Sprintf("It printed more than %d bytes on one line.", maxAnswerBytes), adviceOutput)
	}
	select {
	case <-p.exited:
		return p.ended()
	case <-time.After(exitTime):
		return p.failure("It closed its standard output.", adviceStay)
	case <-ctx.Done():
		return ctx.Err()
	}
}

// ended is for a program that has exited.
func (p *Program) ended() error {
	advice := adviceCrash
	if p.state.Success() {
		advice = adviceStay
	} else if p.begun > 0 {
		advice = adviceLastLine
	}
	return p.failure(fmt.Sprintf("It ended (%s).", p.state), advice)
}

// Finish ends the program's input, and gives it a moment to save its work and exit. How it exits no longer matters,
// but a move that is left over does: its answers were then out of step with their lines.
func (p *Program) Finish(ctx context.Context) error {
	defer p.stop()
	p.input.Close()
	for printed, exited, timeUp := p.printed, p.exited, time.After(exitTime); printed != nil || exited != nil; {
		select {
		case line, open := <-printed:
			if !open {
				printed = nil
			} else if indexOf(line, p.asked) >= 0 {
				return p.unasked(line)
			}
		case <-exited:
			exited = nil
		case <-timeUp:
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

func (p *Program) unasked(line string) error {
	return p.failure(fmt.Sprintf("It printed %s when no move was asked of it.", game.Quote(line)), adviceOutput)
}

func (p *Program) failure(what, advice string) *Failure {
	return &Failure{What: what, Advice: advice, Lines: p.sent}
}

const (
	adviceOutput   = "Print one move for each line whose legalMoves is not empty, and send anything else to standard error."
	advicePlain    = "Print the move as plain text, and not as JSON."
	adviceFlush    = "End each answer with a newline and flush it: in Python, print(move, flush=True). If it needs longer to think, raise --move-time."
	adviceRead     = "Read standard input a line at a time. If it needs longer to think, raise --move-time."
	adviceCrash    = "Whatever it wrote to standard error is above."
	adviceLastLine = "It may have failed on the last line of the game before, whose legalMoves is empty and needs no answer."
	adviceStay     = "It must go on reading and answering, game after game, until its input ends."
)

// A Failure is what a program did in place of making a move.
type Failure struct {
	What, Advice string
	// Answer is what it gave for a move, if it gave something.
	Answer string
	// Lines are what it was last sent.
	Lines []byte
}

func (f *Failure) Error() string { return f.What }
