// Package line plays games one line at a time: in plain words for people, and
// in JSON for programs. One loop serves both; only the encoders differ.
package line

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/game"
	"parlour/internal/prose"
	"parlour/internal/room"
	"parlour/internal/table"
	"parlour/internal/visit"
)

// A request is a line of input, understood.
type request struct {
	Seat *int   `json:"seat"`
	Move string `json:"move"`
	At   *int   `json:"at"`
}

// An outcome is what came of a line.
type outcome int

const (
	opened outcome = iota
	moved
	woken // by somebody else's move at a shared table
	heard // only news of people there
	looked
	helped
	advised
	refused
	left
)

// A reply is what to tell whoever sent a line.
type reply struct {
	outcome outcome
	seat    int   // that sent it
	refusal error // why, if refused
	advice  []front.Report
}

// An encoder is one of the two dialects.
type encoder interface {
	// read waits for a line.
	read(ctx context.Context) (string, error)
	decode(line string, round *visit.Round) (request, error)
	encode(round *visit.Round, r reply) error
	// forget drops what has been said of a game that has given way to another.
	forget()
}

// A session plays rounds of one game until the player leaves.
type session struct {
	visit   *visit.Visit
	encoder encoder
	round   *visit.Round
	// untold is the greatest change at a shared table since the last reply.
	untold room.Change
}

// run returns nil when the player leaves and io.EOF when the input ends.
func (s *session) run(ctx context.Context) error {
	for r := (reply{outcome: opened}); ; {
		err := cmp.Or(s.round.RunComputers(), s.follow())
		if err == nil {
			err = s.tell(r)
		}
		if err != nil || r.outcome == left {
			return err
		}
		switch line, err := s.encoder.read(ctx); {
		case errors.Is(err, errWoken):
			r = reply{outcome: heard}
		case errors.Is(err, errTooLong):
			r = refusal(s.round.Focus(), err)
		case err != nil:
			return err
		default:
			if r, err = s.answer(ctx, line); err != nil {
				return err
			}
		}
	}
}

// answer acts on a line. Its error is a failure of the program, not a refusal.
func (s *session) answer(ctx context.Context, line string) (reply, error) {
	if err := s.follow(); err != nil {
		return reply{}, err
	}
	req, err := s.encoder.decode(line, s.round)
	seat := s.round.Focus()
	if err == nil && req.Seat != nil {
		if err = s.round.CheckSeat(*req.Seat); err == nil {
			seat = *req.Seat
		}
	}
	at := table.Anytime
	if err == nil && req.At != nil {
		at, err = *req.At, s.round.CheckAt(*req.At)
	}
	if err != nil {
		return refusal(seat, err), nil
	}

	switch command := strings.ToLower(prose.Clean(req.Move)); {
	case command == "wait" && s.round.Place != nil:
		return reply{outcome: looked, seat: seat}, s.wait(ctx)
	case command == "look", command == "wait":
		return reply{outcome: looked, seat: seat}, nil
	case command == "help":
		return reply{outcome: helped, seat: seat}, nil
	case command == "leave", command == "quit" && !slices.Contains(s.round.Legal(seat), command):
		s.visit.LeaveTable(true)
		return reply{outcome: left, seat: seat}, nil
	case command == "again":
		return s.again(seat)
	case command == string(front.Hint), command == string(front.Review):
		if advice := s.round.Consult(front.Topic(command), seat); advice != nil {
			return adviceReply(seat, advice), nil
		}
	}
	return s.move(table.Request{Seat: seat, Move: req.Move, At: at}), nil
}

func refusal(seat int, why error) reply { return reply{outcome: refused, seat: seat, refusal: why} }

func adviceReply(seat int, advice front.Advice) reply {
	reports, err := advice()
	if err != nil {
		return refusal(seat, err)
	}
	return reply{outcome: advised, seat: seat, advice: reports}
}

func (s *session) move(request table.Request) reply {
	seat := request.Seat
	if s.round.Over() {
		return refusal(seat, game.Refusal("The game is over: type again for another, or leave."))
	}
	if err := s.round.Play(request); err != nil {
		return refusal(seat, err)
	}
	return reply{outcome: moved, seat: seat}
}

func (s *session) again(seat int) (reply, error) {
	if !s.round.Over() {
		return refusal(seat, game.Refusal("This game is not over yet: finish it first, or leave.")), nil
	}
	round, err := s.visit.Again(s.round)
	switch {
	case err != nil && round == s.round:
		return refusal(seat, err), nil
	case err != nil:
		return reply{}, err
	case round == s.round:
		return reply{outcome: heard}, nil
	}
	s.round = round
	return reply{outcome: opened}, nil
}

// ended treats the end of input as the ordinary way out that it is.
func ended(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
