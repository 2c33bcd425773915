package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// ThinkingTime is the most that a built-in agent has for a move, with any wait for the pool.
const ThinkingTime = time.Minute

// A thinker is the agent that moves for a seat.
type thinker struct {
	game.Agent
	standIn bool
	heard   int // how many events it has been given
}

func (t *thinker) choose(ctx context.Context, frame game.Frame) (string, error) {
	if _, keepsTime := t.Agent.(game.Outsider); keepsTime {
		return t.Move(ctx, frame)
	}
	ctx, stop := context.WithTimeout(ctx, ThinkingTime)
	defer stop()
	return t.Move(ctx, frame)
}

// refused is the error for a move of its that the rules would not take.
func (t *thinker) refused(move string, why error) error {
	if outsider, ok := t.Agent.(game.Outsider); ok {
		return outsider.Refused(why)
	}
	return fmt.Errorf("its move %q was refused: %w", move, why)
}

// A decision is what an agent has chosen in one position, and when it may be done.
type decision struct {
	course   *course
	seat, at int
	move     string
	due      time.Time
}

// Step waits for the next thing that no person does, and does it: an agent moves or lets a chance go
// by, or somebody's time runs out. It returns sooner if anything else changes, in another window too, or the game is over.
// Whoever runs the match calls it again and again; to hold play up, they stop.
// An error is the context's, or a fault in a game.
func (m *Match) Step(ctx context.Context) error {
	m.stepping.Lock()
	defer m.stepping.Unlock()
	changed := m.Changed()
	if err := m.think(ctx); err != nil {
		return err
	}
	var fallen <-chan time.Time
	if due, pending := m.next(); pending {
		fallen = time.After(time.Until(due))
	}
	for {
		select {
		case <-m.nextLook():
			m.CatchUp(ctx)
			continue
		case <-ctx.Done():
		case <-changed:
		case <-fallen:
			if ctx.Err() == nil {
				return m.act(ctx)
			}
		}
		return ctx.Err()
	}
}

// toDecide finds the seat whose agent is to be asked. Those that may act out of turn come first, each once in a position.
func (m *Match) toDecide(actors []int) int {
	if len(actors) == 0 || !m.attended() {
		return nobody
	}
	for _, seat := range actors[1:] {
		if !m.isPerson(seat) && !slices.Contains(m.declined, seat) {
			return seat
		}
	}
	if m.isHeld(actors[0]) || m.Contest != nil {
		return m.covering
	}
	return actors[0]
}

// decided is false again if a person has come back to the seat meanwhile.
func (m *Match) decided() bool {
	d := m.decision
	return d != nil && d.at == len(m.record.Moves) && (!m.isHeld(d.seat) || d.seat == m.covering)
}

// think has an agent decide, unless none has to. It does not hold the lock meanwhile.
func (m *Match) think(ctx context.Context) error {
	agent, frame, d := m.ask()
	if agent == nil {
		return nil
	}
	move, err := agent.choose(ctx, frame)
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	}

	m.mu.Lock()
	defer m.mu.Unlock()
	agent.heard, d.move = frame.First+len(frame.Events)+frame.Unseen, move
	switch {
	case d.course != m.course:
		return nil
	case err != nil:
		return m.replace(d.seat, err)
	case move == "":
		d.due = time.Time{} // A pause would show that the agent had a choice.
	case m.decision != nil && m.decision.seat == d.seat && m.decision.move == move:
		d.due = m.decision.due // What has happened since has not changed its mind, and so does not delay it.
	}
	if d.at == len(m.record.Moves) {
		m.decision = &d
	}
	return nil
}

func (m *Match) ask() (*thinker, game.Frame, decision) {
	m.mu.Lock()
	defer m.mu.Unlock()
	actors := m.State.Actors()
	seat := m.toDecide(actors)
	if seat == nobody || m.decided() {
		return nil, game.Frame{}, decision{}
	}
	agent := m.thinkerAt(seat)
	return agent, m.frame(m.viewer(seat), agent.heard), decision{course: m.course, seat: seat, at: len(m.record.Moves), due: m.due(seat, actors)}
}

func (m *Match) thinkerAt(seat int) *thinker {
	switch {
	case m.thinkers[seat] != nil:
	case m.isPerson(seat):
		m.thinkers[seat] = &thinker{Agent: m.StandIn(seat), standIn: true}
	case m.outsider != nil:
		m.thinkers[seat] = &thinker{Agent: cmp.Or(m.outsider(m.Kind, m.record.Seats, seat), m.Agents[seat])}
	default:
		m.thinkers[seat] = &thinker{Agent: m.Agents[seat]}
	}
	return m.thinkers[seat]
}

// replace gives the seat of an agent that has failed to a stand-in, for the rest of the game.
func (m *Match) replace(seat int, cause error) error {
	name := m.record.Seats[seat].Name
	if _, named := errors.AsType[game.Fault](cause); named && m.StandIn == nil {
		return cause
	} else if m.StandIn == nil || m.thinkers[seat].standIn {
		return fmt.Errorf("the computer cannot move for %s: %w", name, cause)
	}
	m.thinkers[seat], m.decision = &thinker{Agent: m.StandIn(seat), standIn: true}, nil
	m.notices = append(m.notices, m.takeover(name, cause))
	m.changed.Raise()
	return nil
}

// next is when the next thing falls due, if anything will.
func (m *Match) next() (time.Time, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.decided() && m.attended() {
		return m.decision.due, true
	}
	awaited := m.awaited()
	alarm, _ := m.alarm(awaited)
	return alarm, !alarm.IsZero() || awaited == nobody
}

// act does what has fallen due, unless a person has got in first.
func (m *Match) act(ctx context.Context) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	awaited := m.awaited()
	if !m.decided() || !m.attended() {
		m.ring(awaited)
		return nil
	}
	d := m.decision
	m.decision = nil
	if d.move == "" && d.seat != awaited {
		m.declined = append(m.declined, d.seat)
		return nil
	}
	if refusal := m.make(game.Move{Seat: d.seat, Text: d.move}); refusal != nil {
		return m.replace(d.seat, m.thinkers[d.seat].refused(d.move, refusal))
	}
	err := m.save(ctx)
	if errors.Is(err, ErrMovedOn) {
		m.notices = append(m.notices, Warning(msg.New("This game has moved on in another window. Here is how it stands now.")))
		return nil
	}
	return err
}
