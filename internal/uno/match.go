package uno

import (
	"math/rand/v2"
	"slices"

	"parlour/internal/game"
)

// A Match is a game of UNO as a table runs it: moves as text, events, scores,
// and a record of its luck.
type Match struct {
	hand    Hand
	luck    luck
	opening []Event
	events  []Event // of the move being made
}

// MatchView is what one seat knows of a match.
type MatchView struct {
	View
	Scores  []int
	Winners []int // once the match is over
}

// Over implements game.View.
func (v MatchView) Over() bool { return v.Phase == Finished }

// New starts a match from a setup that Resolve has completed. Reshuffles draw on random.
func New(setup Setup, seats int, random *rand.Rand) (*Match, error) {
	if err := setup.check(seats); err != nil {
		return nil, err
	}
	m := &Match{luck: luck{random: random}}
	m.hand = Hand{shuffler: &m.luck, listener: m.record}
	m.hand.begin(setup)
	m.opening = m.events
	return m, nil
}

func (m *Match) record(e Event) { m.events = append(m.events, e) }

// Opening implements game.State.
func (m *Match) Opening() []Event { return slices.Clone(m.opening) }

// Actors implements game.State.
func (m *Match) Actors() []int {
	if m.hand.Phase == Finished {
		return nil
	}
	return []int{m.hand.Turn}
}

// Legal implements game.State.
func (m *Match) Legal(seat int) []string {
	view := m.hand.View(seat)
	var legal []string
	for _, move := range view.Moves() {
		legal = append(legal, move.String())
	}
	return legal
}

// Apply implements game.State.
func (m *Match) Apply(request game.Move) (game.Move, []Event, error) {
	if m.hand.Phase == Finished {
		return request, nil, game.ErrOver
	}
	view := m.hand.View(request.Seat)
	move, err := view.Parse(request.Text)
	if err != nil {
		return request, nil, err
	}
	m.events, m.luck.given, m.luck.met = nil, request.Chance, nil
	if err := m.hand.Apply(request.Seat, move); err != nil {
		return request, nil, err
	}
	return game.Move{Seat: request.Seat, Text: move.String(), Chance: m.luck.met}, m.events, nil
}

// View implements game.State.
func (m *Match) View(seat int) MatchView {
	v := MatchView{View: m.hand.View(seat), Scores: make([]int, m.hand.Seats)}
	for seat, won := range m.hand.winners {
		if won {
			v.Winners = append(v.Winners, seat)
			v.Scores[seat] = m.hand.score
		}
	}
	return v
}

// Witness implements game.State.
func (*Match) Witness(seat int, e Event) Event { return Witness(seat, e) }
