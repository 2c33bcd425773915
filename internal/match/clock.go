package match

import (
	"slices"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/store"
)

const (
	// BriefTurn is the most that a match waits for somebody who seems to have gone.
	BriefTurn = 5 * time.Second
	// FairWarning is how long before their time is up a person is warned, if that is no more than half of it.
	FairWarning = 10 * time.Second
)

// A Pace is how long a match waits. With the zero Pace, computers move at once and people take all the time they like.
type Pace struct {
	// Delay is the pause before a computer's move. First takes its place before
	// the first move of the game, and Race while a person could get in first.
	Delay, First, Race time.Duration
	// Turn is the time that a person has, after which a stand-in makes one move or, with LongTurns, all in a row.
	Turn      time.Duration
	LongTurns bool
}

// A Person is who has a seat at a table. A stand-in plays for one who is no longer a Member.
type Person struct {
	// Name, if set, is the seat's from now on.
	Name         string
	Member, Here bool
	// History, if set, is given a copy of the game when it is over.
	History *store.Player
}

type clock struct {
	pace   Pace
	people []Person // by seat, and nil at home
	// away lists the seats of those who are not here, and here counts the rest.
	away   []int
	here   int
	paused bool
	// decision is an agent's move that is waiting out its pause.
	decision            *decision
	lastMove, turnBegan time.Time
	// lastLeft is when anybody last went away.
	lastLeft time.Time
	// hurried is the deadline that has been warned of.
	hurried time.Time
	// covering is the seat whose turn a stand-in is finishing, and missed counts each seat's turns missed in a row.
	covering int
	missed   map[int]int
}

func (m *Match) resetClock() {
	now := time.Now()
	m.decision, m.lastMove, m.turnBegan, m.covering, m.missed = nil, now, now, nobody, map[int]int{}
}

// SetPace sets the pace from the next decision on.
func (m *Match) SetPace(pace Pace) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.pace = pace
}

// Attend says who has each seat at a table, of those that are people's. While none of them is here, the game waits.
func (m *Match) Attend(people []Person) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.attended() {
		m.resetClock()
	}
	if m.people == nil || m.awaited() != nobody { // Those who saw the game out are owed it, even if they leave before it can be filed.
		m.people = people
	}
	wereAway := len(m.away)
	m.away, m.here = nil, 0
	for seat, person := range people {
		if person.Here {
			m.here++
		} else if m.isPerson(seat) {
			m.away = append(m.away, seat)
		}
		if person.Name == "" || person.Name == m.record.Seats[seat].Name {
			continue
		}
		// A guest's name is kept in a move, so that other windows hear of it.
		if renaming := (game.Move{Seat: seat, Text: game.Join(person.Name)}); !m.isJoining(renaming) || m.apply(renaming) != nil {
			m.rename(seat, person.Name)
		}
	}
	if len(m.away) > wereAway {
		m.lastLeft = time.Now()
	}
	m.changed.Raise()
}

// Pause stops the clock and the computer players, or starts them again with a whole turn to go.
func (m *Match) Pause(paused bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.paused = paused
	m.resetClock()
	m.changed.Raise()
}

// Welcome gives full turns again to a seat whose person has just connected.
// They need not have been away, since a dead connection can linger.
func (m *Match) Welcome(seat int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.missed, seat)
	m.changed.Raise()
}

func (m *Match) attended() bool {
	return !m.paused && (m.people == nil || m.here > 0)
}

// isHeld reports whether a seat is a person's, and they have not given it up to a stand-in.
func (m *Match) isHeld(seat int) bool {
	return m.isPerson(seat) && (m.people == nil || m.StandIn == nil || m.people[seat].Member)
}

// notePlayed gives whole turns again to somebody who has moved.
func (m *Match) notePlayed(seat int) {
	delete(m.missed, seat)
	if m.covering == seat {
		m.covering = nobody
	}
}

// make applies a move and times it. Nobody sees it until the lock is let go.
func (m *Match) make(move game.Move) error {
	awaited := m.awaited()
	if err := m.apply(move); err != nil {
		return err
	}
	m.lastMove = time.Now()
	// A call or a claim from somebody else takes no time from the turn, and adds none.
	if now := m.awaited(); now != awaited || now == move.Seat {
		m.decision, m.turnBegan = nil, m.lastMove
		if now != m.covering || !m.pace.LongTurns {
			m.covering = nobody
		}
		if now == nobody && awaited != nobody {
			m.tellOutsiders()
		}
	}
	m.changed.Raise()
	return nil
}

// due is when an agent that begins to think now may move.
func (m *Match) due(seat int, actors []int) time.Time {
	switch now := time.Now(); {
	case seat == m.covering:
		return m.lastMove.Add(m.pace.Delay)
	case slices.ContainsFunc(actors, m.isHeld):
		return now.Add(m.pace.Race)
	case len(m.record.Moves) == 0:
		return now.Add(m.pace.First)
	default:
		return now.Add(m.pace.Delay)
	}
}

// deadline is when a stand-in will move for the seat that play is waiting for, if one will.
func (m *Match) deadline(seat int) time.Time {
	switch {
	case m.Contest != nil:
		return m.masterDue(seat)
	case m.pace.Turn == 0, m.people == nil, !m.isHeld(seat), seat == m.covering, !m.attended():
		return time.Time{}
	case m.missed[seat] > 1, m.missed[seat] > 0 && !m.people[seat].Here:
		return m.turnBegan.Add(min(BriefTurn, m.pace.Turn))
	}
	return m.turnBegan.Add(m.pace.Turn)
}

// alarm is when the seat is next to hear of its deadline: a warning, if it has a whole turn, and then the end.
func (m *Match) alarm(seat int) (at time.Time, warning bool) {
	deadline := m.deadline(seat)
	if deadline.Equal(m.turnBegan.Add(m.pace.Turn)) && !deadline.Equal(m.hurried) {
		return deadline.Add(-m.warning()), true
	}
	return deadline, false
}

func (m *Match) warning() time.Duration {
	return min(FairWarning, (m.pace.Turn / 2).Truncate(time.Second))
}

// ring gives the warning or ends the turn, if either is due.
func (m *Match) ring(seat int) {
	switch at, warning := m.alarm(seat); {
	case at.IsZero() || at.After(time.Now()):
	case warning && m.warning() > 0:
		m.hurried = m.deadline(seat)
		hurry := msg.Plural(int(m.warning().Seconds()), "You have {count} second left to move.", "You have {count} seconds left to move.")
		for _, actor := range m.State.Actors() {
			if actor == seat || m.Contest != nil {
				m.notices = append(m.notices, Notice{Type: Hurry, Seat: &actor, Yours: hurry.In(msg.Orange | msg.Bold)})
			}
		}
	case m.Contest != nil:
		m.covering = seat
		m.changed.Raise()
	default:
		m.timeOut(seat)
	}
}

func (m *Match) timeOut(seat int) {
	name := m.record.Seats[seat].Name
	m.covering = seat
	m.missed[seat]++
	m.notices = append(m.notices, Notice{
		Type: TimedOut, Seat: &seat, Name: name,
		Text:  msg.New("Time is up, so the computer moves for {player}.").Str("player", name).In(msg.Orange),
		Yours: msg.New("Your time is up, so the computer moves for you.").In(msg.Orange),
	})
	m.changed.Raise()
}

// PaceOf is the pace of a table.
func PaceOf(seating game.Seating) Pace {
	pace := Pace{Delay: seating.Delay, First: seating.Delay, Race: seating.Delay, Turn: seating.Turn, LongTurns: seating.LongTurns}
	if seating.Reflexes {
		pace.Race *= 2
	}
	return pace
}
