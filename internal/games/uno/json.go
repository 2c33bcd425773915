package uno

import (
	"encoding/json"

	"parlour/internal/game"
)

// JSON implements game.View.
func (v MatchView) JSON(to game.Viewer) ([]byte, error) {
	counts, names, called := make([]int, v.Seats), make([]string, v.Seats), []int{}
	for seat := range v.Seats {
		counts[seat], names[seat] = int(v.Counts[seat]), to.Seats[seat].Name
		if v.Called.Has(seat) {
			called = append(called, seat)
		}
	}
	var partner *int
	if v.Has(Partners) && v.Seat != game.Onlooker {
		partner = new(v.Partner(v.Seat))
	}
	return json.Marshal(struct {
		Hand      []Card   `json:"hand"`
		Top       Card     `json:"top"`
		Colour    Colour   `json:"colour"`
		Owed      int      `json:"owed"`
		Offer     Card     `json:"offer"`
		Counts    []int    `json:"counts"`
		DrawPile  int      `json:"draw_pile"`
		Turn      int      `json:"turn"`
		Direction int      `json:"direction"`
		Scores    []int    `json:"scores"`
		Names     []string `json:"names"`
		Called    []int    `json:"called"`
		Partner   *int     `json:"partner,omitempty"`
		Places    []int    `json:"places,omitempty"`
	}{v.Hand.List(), v.Top, v.Colour, v.Owed, v.Offer, counts, v.DrawPile, v.Turn, v.Direction, v.Scores, names, called, partner, v.Placed()})
}

// Result implements game.View.
func (v MatchView) Result() ([]byte, error) {
	return json.Marshal(struct {
		Winners []int `json:"winners"`
		Scores  []int `json:"scores"`
		Places  []int `json:"places,omitempty"`
	}{v.Winners, v.Scores, v.Placed()})
}

// JSON implements game.Event.
func (e Event) JSON(game.Viewer) ([]byte, error) {
	// The pointers are for facts whose zero means something.
	facts := struct {
		Seat     *int   `json:"seat,omitempty"`
		Target   *int   `json:"target,omitempty"`
		Card     Card   `json:"card,omitempty"`
		Cards    []Card `json:"cards,omitempty"`
		Colour   Colour `json:"colour,omitempty"`
		Count    *int   `json:"count,omitempty"`
		Bluff    *bool  `json:"bluff,omitempty"`
		Penalty  bool   `json:"penalty,omitempty"`
		Jumped   bool   `json:"jumped,omitempty"`
		Scores   []int  `json:"scores,omitempty"`
		Shared   bool   `json:"shared,omitempty"`
		Unscored bool   `json:"unscored,omitempty"`
		Partner  *int   `json:"partner,omitempty"`
		Place    int    `json:"place,omitempty"`
	}{Seat: &e.Seat, Card: e.Card, Cards: e.Cards.List(), Colour: e.Colour, Penalty: e.Penalty, Jumped: e.Jumped, Scores: e.Scores, Shared: e.Shared, Unscored: e.Unscored}
	switch e.Kind {
	case Reversed, Stalled, HandOver:
		facts.Seat = nil
	case Reshuffled:
		facts.Seat, facts.Count = nil, &e.Count
	case Dealt, Drew, CardsLeft, Won, WonMatch:
		facts.Count = &e.Count
	case WentOut:
		facts.Place = e.Count
	case Offered, Gave, CannotGive, Swapped, Rotated, Caught:
		facts.Target = &e.Target
	case Challenged:
		facts.Target, facts.Bluff = &e.Target, &e.Bluff
	}
	if e.Partnered {
		facts.Partner = &e.Target
	}
	return json.Marshal(facts)
}
