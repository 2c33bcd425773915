package spec

import (
	"slices"
	"strconv"

	"parlour/internal/game"
	"parlour/internal/prose"
)

// kinds says who plays each seat. At a table the people come first, and computers make up the number.
func (c *Config) kinds(people int) []string {
	if !c.atTable {
		return c.Players
	}
	return slices.Concat(slices.Repeat([]string{game.Person}, people), slices.Repeat([]string{c.computer}, max(0, c.seats-people)))
}

// nameSeats gives people their names, numbers those who have none, and names the computer players after birds.
func (c *Config) nameSeats(kinds, names []string) []game.Seat {
	if !c.atTable {
		names = names[:min(1, len(names))] // More could use up the birds.
	}
	birds := slices.DeleteFunc(
		[]string{"Robin", "Wren", "Finch", "Lark", "Jay", "Dove", "Swift", "Heron", "Kite", "Teal", "Rook"},
		func(bird string) bool {
			return slices.ContainsFunc(names, func(name string) bool { return prose.SameName(bird, name) })
		})
	seats, people := make([]game.Seat, len(kinds)), 0
	for i, kind := range kinds {
		seats[i].Kind = kind
		if kind != game.Person {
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
