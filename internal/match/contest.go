package match

import (
	"context"
	"encoding/json"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/store"
)

// hosting is who is given the whole of a game with results when it is over. In a contest, everybody else has their own part.
type hosting struct {
	host     *store.Player
	hostSeat int
	results  string // the ID of the host's copy
}

// Host says who that is, if anybody can be, and their seat or else game.Onlooker.
func (m *Match) Host(history *store.Player, seat int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.host, m.hostSeat = history, seat
}

// grace is how long a contest waits for those who are away, so that a page can be loaded again.
const grace = 20 * time.Second

func (m *Match) master() int { return len(m.Seats) - 1 }

// masterDue is the deadline of a contest's master.
func (m *Match) masterDue(seat int) (due time.Time) {
	if seat == nobody || !m.attended() {
		return due
	} else if wait := m.Contest.Wait(); wait > 0 {
		due = m.turnBegan.Add(wait)
	}
	if given := m.lastLeft.Add(grace); m.Contest.Stalled(m.away) && (due.IsZero() || given.Before(due)) {
		return given
	}
	return due
}

// ErrNoContest refuses what only a contest has.
var ErrNoContest = msg.New("That is only for a race.")

// Steer makes a move for a contest's master.
func (m *Match) Steer(ctx context.Context, move string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.Contest == nil {
		return ErrNoContest
	} else if err := m.make(game.Move{Seat: m.master(), Text: move}); err != nil {
		return err
	}
	return m.save(ctx)
}

// A Desk is what the host of a game with results has before them.
type Desk struct {
	// Step is the label for moving a contest on, until it is over. Aloud is what to read out.
	Step  msg.Message
	Aloud string
	// Missed is set once it is over, if there is anything to play again. Results is then the ID of the host's copy, if they keep one.
	Missed  json.RawMessage
	Results string
}

// Desk returns nil unless the game has results.
func (m *Match) Desk() *Desk {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case m.Contest != nil && m.awaited() == nobody:
		return &Desk{Missed: m.Contest.Missed(), Results: m.results}
	case m.Contest != nil:
		return &Desk{Step: m.Contest.Step(), Aloud: m.Contest.Aloud()}
	}
	if _, has := m.report(); has {
		return &Desk{Results: m.results}
	}
	return nil
}

func (m *Match) report() (game.Report, bool) {
	if m.Opened.Report == nil {
		return game.Report{}, false
	}
	return m.Opened.Report(m.record.Seats)
}

// Report returns the results so far.
func (m *Match) Report() (game.Report, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch report, has := m.report(); {
	case has:
		return report, nil
	case m.Contest != nil:
		return game.Report{}, msg.New("only the host of a race has its results")
	}
	return game.Report{}, msg.New("only a race, a bingo night and bingo with clues have results")
}

func (m *Match) fileAlone(ctx context.Context, player *store.Player, seat int) error {
	own := m.record
	own.Setup, own.Seats, own.Moves = m.Contest.Alone(seat), append(game.People(own.Seats[seat].Name), own.Seats[m.master()]), nil
	for _, move := range m.record.Moves {
		switch {
		case move.Seat == m.master():
			move.Seat = 1
		case move.Seat == seat && !m.isJoining(move):
			move.Seat = 0
		default:
			continue
		}
		own.Moves = append(own.Moves, move)
	}
	alone, err := m.reopen(own)
	if err == nil {
		_, err = m.fileFor(ctx, player, alone, 0)
	}
	return err
}
