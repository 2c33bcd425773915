package outside

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/protocol"
)

// An agent is a program in one seat of one game. It is a game.Outsider.
type agent struct {
	*program
	kind game.Kind

	mu sync.Mutex
	// asked is the latest exchange, and shown the frame that it was made from.
	asked *exchange
	shown game.Frame
}

// Move implements game.Agent. If the context ends first, the bot is left to think, and is not sent the same position again.
func (a *agent) Move(ctx context.Context, frame game.Frame) (string, error) {
	e, err := a.send(frame)
	if err != nil {
		return "", game.Fault{Message: msg.Of(err)}
	}
	// Counting out its time in parts keeps it from being blamed for a stop, such as Ctrl-Z.
	const parts = 10
	tick := time.NewTicker(a.config.Patience / parts)
	defer tick.Stop()
	for range parts {
		select {
		case <-e.done:
			return a.understand(e, frame)
		case <-ctx.Done():
			return "", ctx.Err()
		case <-tick.C:
		}
	}
	return "", a.hung(e)
}

// End implements game.Outsider.
func (a *agent) End(frame game.Frame) { _, _ = a.send(frame) } // A failure shows in the next game.

func (a *agent) send(frame game.Frame) (*exchange, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	news := frame
	if a.asked != nil && a.shown.Moves == frame.Moves {
		return a.asked, nil
	} else if a.asked != nil && a.shown.First == frame.First { // Its last answer was not waited for.
		news.Events = frame.Events[len(a.shown.Events):]
	}
	line, err := encode(a.kind, news)
	if err != nil {
		return nil, err
	}
	process, err := a.running()
	if err != nil {
		return nil, err
	}
	a.asked, a.shown = process.send(line, frame.Over()), frame
	return a.asked, nil
}

// encode speaks to the bot as --json would if it were the only person in the game.
func encode(kind game.Kind, frame game.Frame) ([]byte, error) {
	frame.Seats = slices.Clone(frame.Seats)
	for seat := range frame.Seats {
		frame.Seats[seat].Kind = ""
	}
	frame.Seats[frame.Seat].Kind = game.Person
	f := protocol.NewFrame(kind, frame, msg.English)
	f.Tell(kind, frame)
	line, err := game.Facts(f)
	return line, cmp.Or(f.Err(), err)
}

func (a *agent) understand(e *exchange, frame game.Frame) (string, error) {
	if errors.Is(e.err, bufio.ErrTooLong) {
		return "", a.fault(e, msg.New("the bot {name} wrote more than 64 KiB without ending the line").Str("name", a.Name))
	} else if e.err != nil {
		return "", a.stopped(e)
	}
	switch req, err := protocol.Decode(e.answer); {
	case err != nil:
		return "", a.refuse(e, err)
	case req.Seat != nil && *req.Seat != frame.Seat:
		return "", a.refuse(e, msg.New("Its seat is {seat}.").Int("seat", frame.Seat))
	case req.At != nil && *req.At != frame.Moves:
		return "", a.refuse(e, msg.New("The game's move count is {moves}, not {at}.").Int("moves", frame.Moves).Int("at", *req.At))
	case waits(req):
		return "", nil
	default:
		return req.Move, nil
	}
}

// waits reports whether an answer lets a chance go by.
func waits(req protocol.Request) bool {
	move := prose.Clean(req.Move)
	return move == "" || strings.EqualFold(move, "wait")
}

// Refused implements game.Outsider.
func (a *agent) Refused(why error) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if req, _ := protocol.Decode(a.asked.answer); waits(req) { // It has been understood.
		why = msg.New("It is its turn, so it cannot wait.")
	}
	return a.refuse(a.asked, why)
}

func (a *agent) refuse(e *exchange, why error) error {
	what := msg.New("the bot {name} answered {answer}, which was refused: {cause}").Str("name", a.Name).With("answer", quote(e.answer)).Because(why)
	// A stray line is taken for the next answer, so it may have been meant for no frame, or an earlier one.
	return a.fault(e, what, msg.New("Every line of its standard output is taken as an answer, so print anything else to standard error."))
}

func (a *agent) stopped(e *exchange) error {
	select {
	case <-e.process.exited:
		return a.fault(e, msg.New("the bot {name} stopped without answering ({status})").Str("name", a.Name).Str("status", e.process.cmd.ProcessState.String()))
	case <-time.After(grace):
		return a.fault(e, msg.New("the bot {name} closed its output without answering").Str("name", a.Name))
	}
}

func (a *agent) hung(e *exchange) error {
	e.process.kill()
	<-e.done
	what := msg.New("the bot {name} gave no answer in {seconds} s; it must flush its output after each line, or be given longer with --bot-timeout")
	if e.answer != "" {
		what = msg.New("the bot {name} wrote {answer}, but did not end the line in {seconds} s").With("answer", quote(e.answer))
	}
	return a.fault(e, what.Str("name", a.Name).Str("seconds", strconv.FormatFloat(a.config.Patience.Seconds(), 'f', -1, 64)))
}

// fault ends the process, which can no longer be trusted to keep in step. Advice goes wherever the frame does.
func (a *agent) fault(e *exchange, what msg.Message, advice ...msg.Message) error {
	e.process.kill()
	if e.process.games.Load() == 1 { // Those who have missed this find out in their second game.
		advice = append(advice, msg.New("Note that a bot must read each game's last frame, not answer it, and go on to the next game."))
	}
	fault := game.Fault{Message: msg.Join(slices.Insert(advice, 0, what.Stop())...), Frame: e.frame}
	if a.config.Faults != nil {
		a.config.Faults(fault)
		return game.Fault{Message: msg.Join(what.Stop(), msg.New("Its frame will be shown when you leave."))}
	}
	return fault
}

// quote has more room than msg.Quote, since an answer may be an object.
func quote(answer string) msg.Message {
	const longest = 200
	return msg.Raw(`"` + ansi.Truncate(prose.Clean(answer), longest, "...") + `"`)
}
