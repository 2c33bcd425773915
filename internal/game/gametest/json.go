package gametest

import (
	"bytes"
	"encoding/json"
	"fmt"

	"parlour/internal/game"
)

// checkJSON holds that the protocol can give every viewer the position, and the events that led to it.
func (r *run[S, V, E]) checkJSON(events []E) error {
	seats := make([]game.Seat, r.Seats(r.state))
	for seat := range seats {
		seats[seat] = game.Seat{Name: fmt.Sprint("Player ", seat+1), Kind: game.Person}
	}
	for seat := game.Onlooker; seat < len(seats); seat++ {
		if seat == game.Onlooker && !r.Watched {
			continue
		}
		if err := r.checkJSONFor(game.Viewer{Seat: seat, Seats: seats, AtTable: r.Watched}, events); err != nil {
			return fmt.Errorf("for seat %d, %w", seat, err)
		}
	}
	return nil
}

func (r *run[S, V, E]) checkJSONFor(to game.Viewer, events []E) error {
	view := r.state.View(to.Seat)
	if err := object(view.JSON(to)); err != nil {
		return fmt.Errorf("the view: %w", err)
	}
	for _, event := range events {
		if err := object(r.state.Witness(to.Seat, event).JSON(to)); err != nil {
			return fmt.Errorf("the event %q: %w", event.Type(), err)
		}
	}
	if view.Over() {
		if err := valid(view.Result()); err != nil {
			return fmt.Errorf("the result: %w", err)
		}
	}
	if to.Seat != game.Onlooker { // Nothing is stored for one.
		if err := valid(view.Standing(to)); err != nil {
			return fmt.Errorf("the standing: %w", err)
		}
	}
	return nil
}

func valid(data []byte, err error) error {
	if err == nil && !json.Valid(data) {
		return fmt.Errorf("%q is not JSON", data)
	}
	return err
}

func object(data []byte, err error) error {
	if err == nil && !bytes.HasPrefix(data, []byte("{")) {
		return fmt.Errorf("%q is not an object", data)
	}
	return valid(data, err)
}
