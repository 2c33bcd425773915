package table

import (
	"slices"
	"strings"

	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/store"
)

// lineUp returns the seats of the next game, with no Key in a computer's. Chosen partners face each other.
// The rest take the seats that are left in the order that they came, which spreads them over the teams.
func (t *table) lineUp() []store.Member {
	people := t.present()
	if !t.seating.Pairs {
		return people
	}
	seats := make([]store.Member, t.seating.Size(len(people)))
	for len(people) > 0 {
		seat := slices.IndexFunc(seats, func(m store.Member) bool { return m.Key == "" })
		first, second := firstPair(people)
		if second > 0 {
			seats[seat+len(seats)/2] = people[second]
			people = slices.Delete(people, second, second+1)
		}
		seats[seat] = people[first]
		people = slices.Delete(people, first, first+1)
	}
	return seats
}

// firstPair finds two people who have been chosen as partners, or gives 0 and 0.
func firstPair(people []store.Member) (first, second int) {
	for i, m := range people {
		if j := slices.IndexFunc(people[i+1:], func(other store.Member) bool { return other.Pair == m.Pair }); m.Pair != 0 && j >= 0 {
			return i, i + 1 + j
		}
	}
	return 0, 0
}

// A Team is two partners' names, with "" for a computer player.
type Team [2]string

// teams lists those of the next game, if it has any.
func (t *table) teams() (teams []Team) {
	if !t.seating.Pairs {
		return nil
	}
	seats := t.lineUp()
	for seat, m := range seats[:len(seats)/2] {
		teams = append(teams, Team{m.Name, seats[seat+len(seats)/2].Name})
	}
	return teams
}

// splitPair finds where one name ends and the next begins, since either may have spaces.
func (t *table) splitPair(typed string) (first, second string) {
	words := strings.Fields(typed)
	for i := 1; i < min(len(words), longestName); i++ {
		first, second = strings.TrimSuffix(strings.Join(words[:i], " "), ","), strings.Join(words[i:], " ")
		if strings.EqualFold(words[i], "and") && t.named(second) == nil {
			second = strings.Join(words[i+1:], " ")
		}
		if t.named(first) != nil && t.named(second) != nil {
			return first, second
		}
	}
	if first, second, found := strings.Cut(typed, " and "); found && t.named(typed) == nil {
		return first, second
	}
	return typed, ""
}

// pair makes two people partners from the next game on or, given one, parts them from theirs.
func (t *table) pair(typed string) error {
	if !t.seating.Pairs {
		return msg.New("This game has no partners. Turn them on among its options first.")
	} else if typed == "" {
		return msg.New("Say whom, as in: team NAME and NAME")
	}
	first, second := t.splitPair(typed)
	var chosen []*store.Member
	for _, name := range slices.DeleteFunc([]string{first, second}, func(name string) bool { return name == "" }) {
		switch m := t.named(name); {
		case m == nil:
			return nobodyCalled(name)
		case m.HostOnly || t.member(m.Key) == nil:
			return msg.New("{name} is not playing.").Str("name", m.Name)
		case slices.Contains(chosen, m):
			return msg.New("A team needs two different people.")
		default:
			chosen = append(chosen, m)
		}
	}
	unused := 1
	for slices.ContainsFunc(t.everybody(), func(m *store.Member) bool { return m.Pair == unused }) {
		unused++
	}
	for _, m := range chosen {
		m.Pair = unused
	}
	t.keep(match.Notice{Type: Pair, Text: msg.Join(msg.New("The host has arranged the next game."), State{Teams: t.teams()}.NextTeams()).In(msg.Accent)})
	return nil
}

// NextTeams says who will be whose partner, or nothing if the game has none.
func (s State) NextTeams() msg.Message {
	if len(s.Teams) == 0 {
		return msg.Message{}
	}
	return msg.New("Teams: {teams}.").With("teams", msg.List(msg.Each(s.Teams, func(team Team) msg.Message {
		line := msg.New("{player} with {partner}").Str("partner", team[1])
		if team[0] == "" {
			return msg.New("two computers")
		} else if team[1] == "" {
			line = msg.New("{player} with a computer")
		}
		return line.With("player", msg.Raw(team[0]))
	})...))
}

// pairings lists the ways to give somebody another partner.
func (s State) pairings(name string) (controls []Control) {
	own := slices.IndexFunc(s.Teams, func(team Team) bool { return slices.Contains(team[:], name) })
	if own < 0 {
		return nil
	}
	spare := false
	for i, team := range s.Teams {
		for _, other := range team {
			if spare = spare || other == ""; other != "" && i != own {
				c := control(Pair, name+" and "+other, "Team up with {partner}", "They sit opposite each other, from the next game.")
				c.Label = c.Label.Str("partner", other)
				controls = append(controls, c)
			}
		}
	}
	if spare && s.Teams[own][1] != "" && s.paired(name) {
		controls = append(controls, control(Pair, name, "Part from their partner", "People with no chosen partner are spread over the teams."))
	}
	return controls
}

func (s State) paired(name string) bool {
	i := slices.IndexFunc(s.People, func(m Member) bool { return m.Name == name })
	return s.People[i].pair != 0 && slices.ContainsFunc(s.People, func(m Member) bool { return m.Name != name && m.pair == s.People[i].pair })
}
