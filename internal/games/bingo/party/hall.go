package party

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/game"
	"parlour/internal/prose"
)

// A Hall is a party at a shared table. Each person has the card of their seat
// and makes their own claims, and the computer calls from the seat after theirs.
//
// The first good claim stops the calling. Every good claim made before the
// caller then ends the game shares the win. A wrong claim costs nothing, but
// cannot be made again until the next ball.
type Hall struct {
	party   *Party
	claimed []int // the seats that have claimed since the last ball
	winners []int
}

// NewHall starts a game for one pattern.
func NewHall(setup Setup, pattern Pattern) (*Hall, error) {
	p, err := New(setup)
	if err != nil {
		return nil, err
	}
	if len(setup.Cards) == 0 {
		return nil, errors.New("it has no cards")
	}
	_, err = p.choose(string(pattern))
	return &Hall{party: p}, err
}

func (h *Hall) caller() int { return len(h.party.setup.Cards) }

// Opening implements game.State.
func (h *Hall) Opening() []Event {
	return []Event{{Kind: Started, Count: h.caller(), Pattern: h.party.pattern}}
}

// Actors implements game.State.
func (h *Hall) Actors() []int {
	if h.party.ended {
		return nil
	}
	actors := []int{h.caller()}
	for seat := range h.caller() {
		if h.checkClaim(seat) == nil {
			actors = append(actors, seat)
		}
	}
	return actors
}

// Legal implements game.State.
func (h *Hall) Legal(seat int) []string {
	switch {
	case !slices.Contains(h.Actors(), seat):
		return nil
	case seat == h.caller():
		return []string{h.View(seat).CallersMove()}
	}
	return []string{"claim"}
}

func (h *Hall) checkClaim(seat int) error {
	switch {
	case h.party.called == 0:
		return game.Refusal("No ball has been called yet.")
	case slices.Contains(h.winners, seat):
		return game.Refusal("You have won already.")
	case slices.Contains(h.claimed, seat):
		return game.Refusal("Wait for the next ball before you claim again.")
	}
	return nil
}

// Apply implements game.State.
func (h *Hall) Apply(m game.Move) (game.Move, []Event, error) {
	made := game.Move{Seat: m.Seat, Text: strings.ToLower(prose.Clean(m.Text))}
	switch {
	case h.party.ended:
		return m, nil, game.ErrOver
	case m.Seat < 0 || m.Seat > h.caller():
		return m, nil, game.ErrNotYourTurn
	case m.Seat == h.caller() && made.Text == h.Legal(m.Seat)[0]:
		_, events, err := h.party.Apply(made)
		h.claimed, events[0].Winners = nil, slices.Clone(h.winners)
		return made, events, err
	case m.Seat == h.caller(), made.Text != "claim" && strings.TrimSuffix(made.Text, "!") != "bingo":
		return m, nil, game.Refusal("Type claim when your card has the pattern. The computer calls the balls.")
	}
	if err := h.checkClaim(m.Seat); err != nil {
		return m, nil, err
	}
	event, err := h.party.checkCard(strconv.Itoa(m.Seat + 1))
	if h.claimed = append(slices.Clip(h.claimed), m.Seat); event.Check.Wins() {
		h.winners = append(slices.Clip(h.winners), m.Seat)
	}
	event.Kind, event.Good = Claimed, event.Check.Wins()
	return game.Move{Seat: m.Seat, Text: "claim"}, []Event{event}, err
}

// A HallView is what one seat knows: the calls, and no card but its own.
type HallView struct {
	// View's Check is how the seat's card stands. The caller and onlookers have none.
	View
	// Winners lists the seats whose claims were good.
	Winners []int
}

// CallersMove is what the caller does next.
func (v HallView) CallersMove() string {
	if len(v.Winners) > 0 || len(v.Called) == len(v.Board) {
		return "end"
	}
	return "roll"
}

// View implements game.State.
func (h *Hall) View(seat int) HallView {
	v := HallView{h.party.View(seat), slices.Clone(h.winners)}
	if v.Check, v.View.Winners = nil, nil; seat >= 0 && seat < h.caller() {
		v.Check = h.party.bestWay(h.party.setup.Cards[seat])
	}
	return v
}

// Witness implements game.State. Only the claimant is shown the card that was checked.
func (*Hall) Witness(seat int, e Event) Event {
	if e.Kind == Claimed && e.Count != seat+1 {
		e.Check = nil
	}
	return e
}
