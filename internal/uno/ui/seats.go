package ui

import (
	"slices"
	"strconv"
	"strings"

	"parlour/internal/table"
)

// nameSeats gives the first person the player's name, numbers the other people,
// and names the computer players after birds.
func nameSeats(kinds []string, player string) []table.Seat {
	birds := slices.DeleteFunc(
		[]string{"Robin", "Wren", "Finch", "Lark", "Jay", "Dove", "Swift", "Heron", "Kite", "Teal", "Rook"},
		func(bird string) bool { return strings.EqualFold(bird, player) })
	seats, people := make([]table.Seat, len(kinds)), 0
	for i, kind := range kinds {
		seats[i].Kind = kind
		if kind != table.Person {
			seats[i].Name, birds = birds[0], birds[1:]
			continue
		}
		people++
		seats[i].Name = "Player " + strconv.Itoa(people)
		if people == 1 && player != "" {
			seats[i].Name = player
		}
	}
	return seats
}
