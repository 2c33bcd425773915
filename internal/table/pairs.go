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
	computers, teams := len(seats)-len(people), 0
	var rest []store.Member
	for i, m := range people {
		together := func(other store.Member) bool { return other.Pair == m.Pair && other.Key != m.Key }
		switch partner := slices.IndexFunc(people, together); {
		case m.Pair == 0, partner < 0 && computers == 0:
			rest = append(rest, m)
		case partner < 0:
			seats[teams], teams, computers = m, teams+1, computers-1
		case partner > i:
			seats[teams], seats[teams+len(seats)/2], teams = m, people[partner], teams+1
		}
	}
	open := len(seats)/2 - teams
	for i, m := range rest {
		seats[teams+i%open+i/open*len(seats)/2] = m
	}
	return seats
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

// pair makes two people partners from the next game on or, given one, gives them a computer.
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
	people := len(t.present())
	computers := t.seating.Size(people) - people
	if len(chosen) == 1 && computers == 0 {
		return msg.New("No computer is playing. Name two people, as in: team NAME and NAME")
	}
	t.part(chosen, computers)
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

// part frees those who are the partners of some people, and takes a computer from somebody else if one is wanted and none is spare.
func (t *table) part(people []*store.Member, computers int) {
	alone := 0
	for _, m := range t.everybody() {
		switch {
		case m.Pair == 0, slices.Contains(people, m):
		case slices.ContainsFunc(people, func(chosen *store.Member) bool { return chosen.Pair == m.Pair }):
			m.Pair = 0
		case len(people) == 1 && !slices.ContainsFunc(t.present(), func(other store.Member) bool { return other.Pair == m.Pair && other.Key != m.Key }):
			if alone++; alone >= computers {
				m.Pair = 0
			}
		}
	}
}

// NextTeams says who will be each person's partner, or nothing if the game has none.
func (s State) NextTeams() msg.Message {
	teams := msg.Clauses(msg.Each(s.Teams, func(team Team) msg.Message {
		if team[0] == "" {
			return msg.Message{}
		} else if team[1] == "" {
			return msg.New("{player} with a computer").Str("player", team[0])
		}
		return msg.New("{player} with {partner}").Str("player", team[0]).Str("partner", team[1])
	})...)
	if teams.IsZero() {
		return teams
	}
	return msg.New("Teams: {teams}.").With("teams", teams)
}

// pairings lists the ways to give somebody another partner.
func (s State) pairings(name string) (controls []Control) {
	own := slices.IndexFunc(s.Teams, func(team Team) bool { return slices.Contains(team[:], name) })
	if own < 0 {
		return nil
	}
	const help = "They sit opposite each other, from the next game."
	for i, team := range s.Teams {
		for _, other := range team {
			if other != "" && i != own {
				c := control(Pair, name+" and "+other, "Team up with {partner}", help)
				c.Label = c.Label.Str("partner", other)
				controls = append(controls, c)
			}
		}
	}
	if s.Teams[own][1] != "" && s.Here() < 2*len(s.Teams) {
		controls = append(controls, control(Pair, name, "Team up with a computer", help))
	}
	return controls
}
