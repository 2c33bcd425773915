package table

import (
	"math"
	"slices"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/store"
)

// A Stage is how far a table has got.
type Stage string

// The stages.
const (
	Waiting Stage = "waiting"
	Playing Stage = "playing"
	Over    Stage = "over"
	Closed  Stage = "closed"
)

// State is a table as one person is told of it. It is also the JSON protocol's table.
type State struct {
	Code string `json:"code"`
	// Game is as people type it.
	Game      string   `json:"game"`
	Stage     Stage    `json:"stage"`
	People    []Member `json:"people"`
	Onlookers []string `json:"watching"`
	// Teams are those of the next game, if it has partners.
	Teams []Team `json:"teams,omitempty"`
	// Deadline is when the computer will move for the seat that is Awaited, or the next game will begin.
	Deadline time.Time `json:"deadline,omitzero"`
	// Saved is false while a restart would lose something.
	Saved bool `json:"saved"`
	// Link is the invitation for browsers, if whoever tells of the table knows one.
	Link string `json:"link,omitempty"`
	// Options are those of the game on the table, or of the next.
	Options game.Values `json:"options"`
	// Games counts those that have been finished, and ComputerWins those that no member won.
	Games        int `json:"games"`
	ComputerWins int `json:"computer_wins"`

	Paused        bool `json:"paused"`
	Locked        bool `json:"locked"`
	FriendlyNames bool `json:"friendly_names"`
	Reactions     bool `json:"reactions"`
	// Crowd is set if People leaves most of them out. Occasion is set if the game is run from elsewhere.
	Crowd    bool `json:"crowd,omitempty"`
	Occasion bool `json:"occasion,omitempty"`
	// Results is the ID of the last race in their history, for the host. So are Banned and Desk.
	Results string      `json:"results,omitempty"`
	Desk    *match.Desk `json:"-"`
	Contest bool        `json:"-"`
	Banned  []string    `json:"banned,omitempty"`

	Kind    game.Kind    `json:"-"`
	Config  game.Config  `json:"-"`
	Seating game.Seating `json:"-"`
	Awaited int          `json:"-"`
	// Winners holds those who have won a game and are no longer members.
	Winners []Standing `json:"-"`
	Reacted []Reacted  `json:"-"`
	// SentAway says why the table is Closed to this person, if it is not to the rest.
	SentAway msg.Message `json:"-"`
}

// A Member is somebody who has a seat, or will have one in the next game, or runs the table without one.
type Member struct {
	Name string `json:"name"`
	// Seat is game.Onlooker until they are dealt in.
	Seat     int  `json:"seat"`
	Here     bool `json:"here"`
	Host     bool `json:"host"`
	Ready    bool `json:"ready"`
	You      bool `json:"you"`
	Wins     int  `json:"wins"`
	HostOnly bool `json:"host_only,omitempty"`
	// Dozing is set for somebody who is not here, but has only just gone and would be dealt in.
	Dozing bool `json:"-"`
}

// closedState tells nothing but which table it was.
func (t *table) closedState(why msg.Message) State {
	return State{
		Code: t.Code, Game: t.kind.Command, Stage: Closed, People: []Member{}, Onlookers: []string{}, Saved: true, Options: t.shown,
		Kind: t.kind, Config: t.config, Seating: t.seating, Awaited: game.Onlooker, SentAway: why,
	}
}

func (t *table) state(key string) State {
	s := t.closedState(msg.Message{})
	s.Onlookers, s.Saved, s.Reacted = t.onlookers(), t.trouble == nil, t.lately()
	if !t.closed { // Its game may be what failed, and so is not asked.
		s.Stage, s.Awaited, s.Deadline = t.stage()
		s.Deadline = s.Deadline.UTC().Truncate(time.Millisecond)
	}
	s.Games, s.ComputerWins = t.Games, t.ComputerWins
	s.Paused, s.Locked, s.FriendlyNames, s.Reactions = t.Paused, t.Locked, t.FriendlyNames, !t.NoReactions
	if len(t.Members) == 0 {
		return s
	}
	for _, m := range t.Others {
		if m.Wins > 0 && m.Exit != store.Banned && m.Exit != store.Removed {
			s.Winners = append(s.Winners, Standing{m.Name, m.Wins, m.Key == key})
		}
	}
	host := t.host()
	if key == host.Key {
		s.Banned, s.Results = t.banned(), t.Results
	}
	s.Contest, s.Occasion, s.Crowd = t.seating.Contest, t.forOccasion(), t.isOneOfMany(key)
	if key == host.Key && t.match != nil && !t.closed {
		if s.Desk = t.match.Desk(); s.Desk != nil && !host.HostOnly {
			s.Desk.Aloud = ""
		}
	}
	s.People, s.Teams = t.listFor(key, host.Key, s.Crowd), t.teams()
	return s
}

func (t *table) listFor(key, host string, crowd bool) (people []Member) {
	for i := range t.Members {
		m := &t.Members[i]
		if crowd && m.Key != key && m.Key != host && m.Wins == 0 {
			continue
		}
		here, connected := t.attendance[m.Key]
		people = append(people, Member{
			Name: m.Name, Seat: m.Seat, Here: here, Host: m.Key == host && (here || m.HostOnly), Ready: t.ready[m.Key], You: m.Key == key,
			Wins: m.Wins, HostOnly: m.HostOnly, Dozing: !here && connected,
		})
	}
	return people
}

// stage counts a game that has just ended, if that has yet to be done, so that no state has the end without the score.
func (t *table) stage() (stage Stage, awaited int, deadline time.Time) {
	if t.match == nil {
		return Waiting, game.Onlooker, deadline
	}
	status := t.match.Status()
	if !status.Over {
		return Playing, status.Awaited, status.Deadline
	}
	if !t.Scored {
		t.saveTable(status)
	}
	if t.countsDown() {
		deadline = t.firstReady.Add(RematchWait)
	}
	return Over, game.Onlooker, deadline
}

// You returns the person who is being told, and whether they are a member.
func (s State) You() (Member, bool) {
	if i := slices.IndexFunc(s.People, func(m Member) bool { return m.You }); i >= 0 {
		return s.People[i], true
	}
	return Member{Seat: game.Onlooker}, false
}

// YouHost reports whether they are in charge.
func (s State) YouHost() bool {
	you, _ := s.You()
	return you.Host && s.Stage != Closed
}

// MayChoose reports whether they can choose the next game now.
func (s State) MayChoose() bool { return s.YouHost() && s.Stage != Playing && !s.Occasion }

func (m Member) wouldPlay() bool { return (m.Here || m.Dozing) && !m.HostOnly }

// Here counts the members who would be dealt in.
func (s State) Here() int { return len(s.names(Member.wouldPlay)) }

// TimeLeft is the time until the turn runs out, or the next game begins. It is 0 if neither will.
func (s State) TimeLeft() time.Duration {
	if s.Deadline.IsZero() {
		return 0
	}
	return max(0, time.Until(s.Deadline))
}

// SecondsLeft rounds that up.
func (s State) SecondsLeft() int { return int(math.Ceil(s.TimeLeft().Seconds())) }

// HasPart reports whether the person who is being told has a seat in the game on the table, or runs it.
func (s State) HasPart() bool {
	you, _ := s.You()
	return you.Seat != game.Onlooker || you.HostOnly
}

// Restrictions says what the host has turned off, if anything.
func (s State) Restrictions() (said msg.Message) {
	if s.Locked {
		said = msg.New("The table is locked.")
	}
	if !s.Reactions && s.Stage != Closed {
		said = msg.Join(said, msg.New("Reactions are off."))
	}
	return said
}

// WhilePaused says that the table is paused, given what to tell a host who can go on.
func (s State) WhilePaused(goOn msg.Message) msg.Message {
	if s.YouHost() {
		return msg.Join(msg.New("Paused."), goOn).In(msg.Orange | msg.Bold)
	}
	return msg.New("Paused by the host.").In(msg.Orange | msg.Bold)
}

// MayAskAgain reports whether the person who is being told can ask for another game, once this one is over.
func (s State) MayAskAgain() bool {
	you, member := s.You()
	return member && !you.Ready && !s.Occasion
}

// MayStart reports whether the person who is being told can begin a game from the lobby.
func (s State) MayStart() bool {
	you, _ := s.You()
	return s.Stage == Waiting && you.Host && s.Here() >= s.Seating.Least
}

func (s State) names(holds func(Member) bool) []msg.Message {
	var names []msg.Message
	for _, m := range s.People {
		if holds(m) {
			names = append(names, msg.Raw(m.Name))
		}
	}
	return names
}

// Name is the stage in a player's word.
func (s Stage) Name() msg.Message {
	return msg.New(map[Stage]msg.Pattern{Waiting: "waiting", Playing: "playing", Over: "over", Closed: "closed"}[s])
}

// Summary says in a few words which table this is.
func (s State) Summary() msg.Message {
	summary := msg.New("{game} {code}, with nobody else yet")
	switch others := s.names(func(m Member) bool { return !m.You }); {
	case s.Crowd:
		summary = msg.New("{game} {code}, with many others")
	case len(others) > 3:
		summary = msg.Plural(len(others)-1, "{game} {code}, with {name} and {count} other", "{game} {code}, with {name} and {count} others").
			With("name", others[0])
	case len(others) > 0:
		summary = msg.New("{game} {code}, with {names}").With("names", msg.And(others...))
	}
	return summary.With("game", s.Kind.Title.In(s.Kind.Colour|msg.Bold)).With("code", msg.Raw(s.Code).In(msg.Bold))
}

// TypeStart is the Advice for a host who plays by lines.
var TypeStart = msg.New("Type start when everybody is here.")

// Advice says what the table is waiting for in its lobby, given what to tell a host who can start it.
func (s State) Advice(start msg.Message) msg.Message {
	if wanted := s.Seating.Least - s.Here(); wanted > 0 {
		return msg.Plural(wanted, "Waiting for {count} more person.", "Waiting for {count} more people.")
	} else if s.MayStart() {
		return start.In(msg.Bold)
	}
	host := s.names(func(m Member) bool { return m.Host })
	if host == nil {
		return msg.New("Waiting for somebody to come back.")
	}
	return msg.New("Waiting for {host} to start the game.").With("host", host[0])
}

// Rematch says whom the next game is waiting for, to somebody who has asked for it. To others it says nothing.
func (s State) Rematch() msg.Message {
	if you, _ := s.You(); !you.Ready {
		return msg.Message{}
	}
	return s.NotReady()
}

// NotReady says whom the next game is waiting for, once anybody has asked for it.
func (s State) NotReady() msg.Message {
	if s.Paused || !slices.ContainsFunc(s.People, func(m Member) bool { return m.Ready }) {
		return msg.Message{}
	}
	const mostNames = 6
	names := s.names(func(m Member) bool { return m.wouldPlay() && !m.Ready })
	if s.Crowd {
		return msg.New("Waiting for the others.")
	} else if len(names) > mostNames {
		return msg.New("Waiting for {count} people.").Int("count", len(names))
	}
	return msg.New("Waiting for {names}.").With("names", msg.And(names...))
}

// Stalled tells a host what to do if play is waiting for somebody who is away, and has no timer to end that. Otherwise it says nothing.
func (s State) Stalled() msg.Message {
	away := s.names(func(m Member) bool { return m.Seat == s.Awaited && m.Seat != game.Onlooker && !m.Here })
	if !s.YouHost() || away == nil || s.Paused || !s.Deadline.IsZero() {
		return msg.Message{}
	}
	return msg.New("To go on without {name}, remove them.").With("name", away[0]).In(msg.Orange)
}

// YourName reminds somebody of the name that the table has given them, if it has.
func (s State) YourName() msg.Message {
	if you, member := s.You(); member && s.FriendlyNames && !you.HostOnly {
		return msg.New("You are {name}.").With("name", msg.Raw(you.Name).In(msg.Bold))
	}
	return msg.Message{}
}

// SeatKept is for a member who is going away in the middle of things.
func (s State) SeatKept() msg.Message {
	if !s.Saved {
		return msg.New("This table is not being saved, so your seat is kept only until the server stops.")
	}
	return msg.New("Your seat is kept.")
}
