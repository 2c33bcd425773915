package spec

import (
	"slices"
	"strconv"
	"strings"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// birds name the computer players. There is one more than there are seats.
var birds = []string{"Robin", "Wren", "Finch", "Lark", "Jay", "Dove", "Swift", "Heron", "Kite", "Teal", "Rook"}

// kinds says who plays each seat. At a table, computers have those that the people leave.
func (c *Config) kinds(start game.Start) []string {
	if !c.atTable {
		return c.Players
	}
	kinds := slices.Repeat([]string{c.computer}, c.Seating().Size(len(start.People)))
	for seat := range kinds {
		if start.Seated == nil && seat < len(start.People) || slices.Contains(start.Seated, seat) {
			kinds[seat] = game.Person
		}
	}
	return kinds
}

// people counts those who play at home.
func (c *Config) people() int {
	return len(slices.DeleteFunc(slices.Clone(c.Players), func(kind string) bool { return kind != game.Person }))
}

func (c *Config) checkCompany() error {
	people := c.people()
	if len(c.company) > people {
		return game.Misuse(msg.New("--names has more names than --players has people; give each a seat, as in --players me,me"))
	}
	return c.company.Check(people, birds[:len(c.Players)-people]...)
}

// Seats names the Players of a game that has no people.
func (c *Config) Seats() []game.Seat { return c.nameSeats(c.Players, game.Start{}) }

// nameSeats gives people and outside programs their names, and the computer players those of birds that nobody has.
func (c *Config) nameSeats(kinds []string, start game.Start) []game.Seat {
	names := c.company.Names(c.people(), start.Player())
	if c.atTable {
		names = game.Company(start.People).Names(len(start.People), "")
	}
	seats, taken := make([]game.Seat, len(kinds)), append(slices.Clone(names), start.Player())
	for i, kind := range kinds {
		seats[i].Kind = kind
		if name, ok := game.OutsiderName(kind); ok {
			seats[i].Name = name
			for n := 2; prose.HasName(taken, seats[i].Name); n++ {
				seats[i].Name = name + " " + strconv.Itoa(n)
			}
			taken = append(taken, seats[i].Name)
		}
	}
	free := slices.DeleteFunc(slices.Clone(birds), func(bird string) bool { return prose.HasName(taken, bird) })
	for i, kind := range kinds {
		if kind == game.Person {
			seats[i].Name, names = names[0], names[1:]
		} else if !game.IsOutsider(kind) {
			seats[i].Name, free = free[0], free[1:]
		}
	}
	return seats
}

// reseat returns the changes that seat other players. Each name stays with its seat, or goes with its person.
func (c *Config) reseat(players []string) game.Values {
	var kept game.Company
	left := c.company
	for seat, kind := range players {
		var name string
		if len(left) > 0 && c.Players[seat] == game.Person {
			name, left = left[0], left[1:]
		}
		if kind == game.Person {
			kept = append(kept, name)
		}
	}
	return game.Values{"players": strings.Join(players, ","), "names": kept.String()}
}
