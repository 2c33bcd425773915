package match

import (
	"context"
	"slices"

	"parlour/internal/game"
)

// isJoining reports whether a move is a guest's coming, or their change of name.
func (c *course) isJoining(move game.Move) bool {
	_, joining := game.Joining(move.Text)
	seats := c.record.Seats
	return joining && c.Guests && (move.Seat == len(seats) || move.Seat < len(seats) && seats[move.Seat].Kind == game.Guest)
}

func (c *course) seatGuest(move game.Move) {
	name, _ := game.Joining(move.Text)
	if move.Seat == len(c.record.Seats) {
		c.record.Seats = append(c.record.Seats, game.Seat{Name: seatName(name), Kind: game.Guest})
	} else {
		c.rename(move.Seat, seatName(name))
	}
}

func (c *course) rename(seat int, name string) {
	c.record.Seats = slices.Clone(c.record.Seats) // Frames share them.
	c.record.Seats[seat].Name = name
}

// Admit gives one more person a seat, after all the others, if the game can take them now. It returns their seat, or else game.Onlooker.
func (m *Match) Admit(ctx context.Context, name string) (seat int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.Guests {
		return nobody
	}
	err := m.makeAndSave(ctx, func() error {
		seat = len(m.record.Seats)
		return m.apply(game.Move{Seat: seat, Text: game.Join(name)}) // Their coming is not timed, and so holds nobody up.
	})
	if err != nil {
		return nobody
	}
	m.changed.Raise()
	return seat
}
