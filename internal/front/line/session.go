// Package line plays games one line at a time: in plain words for people, and
// in JSON for programs. One loop serves both; only the dialects differ.
package line

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/prose"
	"parlour/internal/protocol"
)

// An outcome is what came of a line.
type outcome int

const (
	opened outcome = iota
	moved
	woken // by a change at a table, or by asking for one
	looked
	waited // at a table
	helped
	advised
	answered // a question
	ordered  // at a table
	refused
	left
)

// A reply is what to tell whoever sent a line.
type reply struct {
	outcome outcome
	seat    int   // that sent it
	refusal error // makes the outcome refused, whatever it would have been
	topic   game.Topic
	advice  []game.Advice
	asked   game.Question
	fact    msg.Message
	report  *game.Report
	notice  match.Notice // of what has been done, if the table does not tell of it
}

// A dialect is plain words or JSON.
type dialect interface {
	// read waits for a line.
	read(ctx context.Context) (string, error)
	decode(line string, over bool) (protocol.Request, error)
	// question returns the one that a decoded line asks, if the game does not take it as a move.
	question(move string) (game.Question, bool)
	// write lets the computer players move, and gives a reply with how the game then stands.
	write(ctx context.Context, r reply) error
}

// A session plays one game after another until the player leaves.
type session struct {
	*Console
	game *player.Game
}

var farewell = msg.New("Thank you for playing.")

// run returns nil when the player leaves and io.EOF when the input ends.
func (s session) run(ctx context.Context, d dialect) error {
	r := reply{outcome: opened, seat: player.Focus}
	for {
		if err := d.write(ctx, r); err != nil || r.outcome == left {
			return err
		}
		line, err := d.read(ctx)
		switch {
		case errors.Is(err, errWoken):
			r = reply{outcome: woken, seat: player.Focus}
		case errors.Is(err, errTooLong):
			r = refusal(player.Focus, err)
		case err != nil:
			return err
		default:
			r, err = s.answer(ctx, d, line)
			if err := cmp.Or(ctx.Err(), err); err != nil {
				return err
			}
		}
		if r.refusal != nil {
			r.outcome = refused
		}
	}
}

// runComputers has them move at home until a person is needed, and calls each after every step. A table does its own.
func (s session) runComputers(ctx context.Context, each func() error) error {
	for m := s.game.Match; m != nil && m.Status().Busy; {
		if err := m.Step(ctx); err != nil {
			return err
		}
		if err := each(); err != nil {
			return err
		}
	}
	return nil
}

func (s session) isShared() bool { return s.game.Match != nil && s.game.Match.Status().Shared }

// followOthers has the match take in the moves of other windows, until it is stopped.
func (s session) followOthers(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var following sync.WaitGroup
	following.Go(func() { _ = s.game.Match.Step(ctx) }) // With no computer player, it can only be stopped.
	return func() {
		cancel()
		following.Wait()
	}
}

// answer acts on a line. Its error is a failure of the program, not a refusal.
func (s session) answer(ctx context.Context, d dialect, line string) (reply, error) {
	now := s.game.Peek()
	seat, at := now.Seat, match.Anytime
	req, err := d.decode(line, now.Over())
	if err == nil && req.Seat != nil {
		if err = s.game.CheckSeat(*req.Seat); err == nil {
			seat = *req.Seat
		}
	}
	if err == nil && req.At != nil {
		at, err = *req.At, match.CheckAt(*req.At, now.Moves)
	}
	if err != nil {
		return refusal(seat, err), nil
	}
	if s.game.Table != nil {
		if r, known := s.atTable(ctx, req.Move, now); known {
			return r, nil
		}
	}
	// The move is tried first, since only the game knows that "top" fills in a word, or is a square of a card.
	r, err := s.obey(ctx, now, seat, req.Move, at)
	if question, asks := d.question(req.Move); asks && r.refusal != nil {
		r = reply{outcome: answered, seat: seat, asked: question, fact: s.game.Ask(seat, question, typedQuestion)}
	}
	return r, err
}

// obey carries out a command or makes a move, for a seat and a move count that have been checked.
func (s session) obey(ctx context.Context, now player.Update, seat int, move string, at int) (reply, error) {
	command := strings.ToLower(prose.Clean(move))
	switch {
	case command == "results" && s.game.Kind.Occasion:
		report, err := s.game.Match.Report()
		return reply{outcome: ordered, seat: seat, refusal: err, report: &report}, nil
	case command == "look", command == "wait":
		if s.isShared() {
			s.game.Match.CatchUp(ctx)
		}
		return reply{outcome: looked, seat: seat}, nil
	case command == "help":
		return reply{outcome: helped, seat: seat}, nil
	case command == "leave", command == "quit" && !slices.Contains(now.Legal, command):
		s.player.LeaveTable(true)
		return reply{outcome: left, seat: seat}, nil
	case command == "again" && !now.Over():
		return refusal(seat, msg.New("This game is not over yet: finish it first, or leave.")), nil
	case now.Over() && s.game.Offers(command):
		return reply{outcome: woken, seat: player.Focus}, s.game.Again(ctx, command)
	case command == string(game.Hint), command == string(game.Review):
		if advice, err := s.game.Advise(ctx, seat, game.Topic(command)); !errors.Is(err, match.ErrNoCoach) {
			return reply{outcome: advised, seat: seat, refusal: err, topic: game.Topic(command), advice: advice}, nil
		}
	}
	if verb, _ := prose.FirstWord(command); now.Over() && (verb == "" || verb != now.Status.Afterword) {
		return refusal(seat, msg.New("The game is over: type again for another, or leave.")), nil
	}
	return reply{outcome: moved, seat: seat, refusal: s.game.Play(ctx, seat, move, at)}, nil
}

func refusal(seat int, why error) reply { return reply{seat: seat, refusal: why} }

// ended treats the end of input as the ordinary way out that it is.
func ended(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func usage(form, does msg.Pattern) game.Usage {
	return game.Usage{Form: msg.New(form), Does: msg.New(does)}
}

// usages explains all that can be typed in a game, other than questions.
func usages(kind game.Kind, config game.Config) []game.Usage {
	all := slices.Clip(config.Moves())
	if kind.AtTable() {
		all = append(all, tableUsages...)
	} else if kind.Occasion {
		all = append(all, usage("form::results", "list the winners so far"))
	}
	return append(all,
		usage("form::look", "show the position again"),
		usage("form::help", "show this help"),
		usage("form::again", "start a new game, once this one is over"),
		usage("form::leave", "stop playing"))
}
