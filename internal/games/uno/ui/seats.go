package ui

import (
	"slices"
	"strconv"
	"strings"

	"parlour/internal/table"
)

// nameSeats gives people their names, numbers those who have none, and names the computer players after birds.
func nameSeats(kinds, names []string) []table.Seat {
	birds := slices.DeleteFunc(
		[]string{"Robin", "Wren", "Finch", "Lark", "Jay", "Dove", "Swift", "Heron", "Kite", "Teal", "Rook"},
		func(bird string) bool {
			return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(bird, name) })
		})
	seats, people := make([]table.Seat, len(kinds)), 0
	for i, kind := range kinds {
		seats[i].Kind = kind
		if kind != table.Person {
			seats[i].Name, birds = birds[0], birds[1:]
			continue
		}
		seats[i].Name = "Player " + strconv.Itoa(people+1)
		if people < len(names) && names[people] != "" {
			seats[i].Name = names[people]
		}
		people++
	}
	return seats
}
