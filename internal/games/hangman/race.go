package hangman

import (
	"encoding/json"
	"slices"
	"time" //nolint:depguard // It says how long to wait, and reads no clock.

	"parlour/internal/game"
	"parlour/internal/msg"
)

// Limits on a race.
const (
	MostRacers    = 200
	MostRaceWords = 500
	MostRaceTeams = 8
)

// FindingPoints are for finding a word. Each life that is left adds one, and speed adds nothing.
const FindingPoints = 10

// RaceSetup fixes a race's words.
type RaceSetup struct {
	Words    []RaceWord `json:"words"`
	Alphabet string     `json:"alphabet,omitempty"`
	// Language is as in a Setup.
	Language string `json:"language,omitempty"`
	// From holds, for each seat, the place of the first word that its person was there for.
	From []int `json:"from,omitempty"`
	// Alone marks one person's copy of a race that others were in.
	Alone bool `json:"alone,omitempty"`
}

// A RaceWord is one of them.
type RaceWord struct {
	Word  string `json:"word"`
	Clue  string `json:"clue,omitempty"`
	Topic string `json:"topic,omitempty"`
}

// RaceRules are those of a race, besides each word's.
type RaceRules struct {
	Rules
	// Teams is 0 if it is each for themselves. Seats are dealt to them in turn.
	Teams int
	// Aloud has the host read each word out.
	Aloud bool
	// Timer is the most that a word lasts, or 0 for no limit. Pause is how long its answer is shown, and then the leaders.
	Timer, Pause time.Duration
}

// A Phase is how far a race has got with a word.
type Phase string

// The phases.
const (
	Guessing Phase = "guessing"
	Answer   Phase = "answer"
	Leaders  Phase = "leaders"
)

// An Attempt is how one person did with one word.
type Attempt struct {
	// Result is found, missed, unfinished or absent.
	Result string `json:"result"`
	Misses int    `json:"misses"`
	Points int    `json:"points"`
}

// The results of an attempt.
const (
	Found      = "found"
	Missed     = "missed"
	Unfinished = "unfinished"
	Absent     = "absent"
)

// A Race is everybody guessing at the same word at once, each with their own letters and lives. After those who are dealt in
// comes its master's seat, and then any latecomer's.
type Race struct {
	rules RaceRules
	setup RaceSetup
	// dealt holds each word's game as it begins. word is the place of the present one.
	dealt []Game
	word  int
	phase Phase
	tried bool // whether anybody has made a move at the present word
	ended bool
	// games holds each seat's game of the present word, and busy whether that is going on.
	games []Game
	busy  []bool
	// attempts holds each seat's for each word that is closed, and points their sums.
	attempts [][]Attempt
	points   []int
	leaders  []int // the seats that have points, the best first
	// master has a place in each list of seats, but never races.
	master int
	news   int
}

// NewRace starts a race for the rules' Company.
func NewRace(setup RaceSetup, rules RaceRules) (*Race, error) {
	people := rules.Company
	if len(setup.Words) == 0 || len(setup.Words) > MostRaceWords || people < 1 || people > MostRacers || len(setup.From) > people {
		return nil, msg.New("a race has from 1 to {words} words and from 1 to {people} people").Int("words", MostRaceWords).Int("people", MostRacers)
	}
	setup.From = append(slices.Clip(setup.From), make([]int, people-len(setup.From))...)
	setup.From = append(setup.From, MostRaceWords)
	rules.Accents = rules.Accents.In(setup.Language)
	r := &Race{rules: rules, setup: setup, master: people, games: make([]Game, people+1), busy: make([]bool, people+1), points: make([]int, people+1)}
	alone := rules.Rules
	alone.Company = 0
	for _, w := range setup.Words {
		g, err := New(Setup{Word: w.Word, Clue: w.Clue, Topic: w.Topic, Alphabet: setup.Alphabet, Edition: Edition}, alone, nil)
		if err != nil {
			return nil, err
		}
		r.dealt = append(r.dealt, *g)
	}
	r.begin()
	return r, nil
}

func (r *Race) isRacer(seat int) bool { return seat >= 0 && seat < len(r.games) && seat != r.master }

func (r *Race) races(seat int) bool { return r.isRacer(seat) && r.setup.From[seat] <= r.word }

func (r *Race) begin() []Event {
	r.phase, r.tried = Guessing, false
	for seat := range r.games {
		r.games[seat], r.busy[seat] = r.dealt[r.word], r.races(seat)
	}
	return r.opening(r.word)
}

func (r *Race) opening(word int) []Event {
	g := &r.dealt[word]
	started := g.started()
	started.Seat = r.master
	events := []Event{{Kind: NextWord, Seat: r.master, Count: word + 1}, started}
	if g.opensWithClue() {
		events = append(events, Event{Kind: Clue, Seat: r.master, Text: g.setup.Clue})
	}
	return events
}

// Opening implements game.State.
func (r *Race) Opening() []Event { return r.opening(0) }

// Actors implements game.State.
func (r *Race) Actors() []int {
	if r.ended {
		return nil
	}
	actors := []int{r.master}
	for seat, busy := range r.busy {
		if busy {
			actors = append(actors, seat)
		}
	}
	return actors
}

// Legal implements game.State.
func (r *Race) Legal(seat int) []string {
	switch {
	case r.ended:
	case seat == r.master:
		return []string{game.MoveOn, game.Finish}
	case r.races(seat) && r.busy[seat]:
		return r.games[seat].Legal(0)
	}
	return nil
}

// Apply implements game.State.
func (r *Race) Apply(m game.Move) (game.Move, []Event, error) {
	switch _, joining := game.Joining(m.Text); {
	case r.ended:
		return m, nil, game.ErrOver
	case joining && m.Seat > r.master && m.Seat <= len(r.games):
		return game.Move{Seat: m.Seat, Text: m.Text}, nil, r.admit(m.Seat)
	case m.Seat == r.master && (m.Text == game.MoveOn || m.Text == game.Finish):
		return game.Move{Seat: m.Seat, Text: m.Text}, r.moveOn(m.Text == game.Finish), nil
	case !r.isRacer(m.Seat):
		return m, nil, game.ErrNotYourTurn
	case !r.busy[m.Seat]:
		return m, nil, msg.New("Wait for the next word.")
	}
	g := &r.games[m.Seat]
	made, events, err := g.Apply(game.Move{Text: m.Text})
	if err != nil {
		return m, nil, err
	}
	for i := range events {
		if events[i].Seat = m.Seat; events[i].Kind == Lost {
			events[i].Text = "" // The others are still guessing, and it might be called out.
		}
	}
	if r.tried = true; g.over() {
		r.busy[m.Seat] = false
		r.news++
	}
	return game.Move{Seat: m.Seat, Text: made.Text}, events, nil
}

func (r *Race) moveOn(finish bool) (events []Event) {
	r.news++
	closing, last := r.phase == Guessing, r.word == len(r.dealt)-1
	if closing && finish && !r.tried { // The bell has rung, and nobody should be marked down for this word.
		clear(r.busy)
	} else if closing {
		events = append(events, r.close())
	}
	switch {
	case closing && !finish:
	case finish || last:
		r.phase, r.ended = Leaders, true
		events = append(events, Event{Kind: RaceOver, Seat: r.master, Count: len(r.attempts)})
	case r.phase == Answer:
		r.phase = Leaders
	default:
		r.word++
		events = r.begin()
	}
	return events
}

// close scores the present word.
func (r *Race) close() Event {
	attempts, found := make([]Attempt, len(r.games)), 0
	r.leaders = nil
	for seat := range r.games {
		g := &r.games[seat]
		attempt := Attempt{Result: Missed, Misses: r.rules.Lives - g.lives}
		switch {
		case !r.races(seat):
			attempt.Result = Absent
		case g.won():
			attempt.Result, attempt.Points = Found, FindingPoints+g.lives
			found++
		case r.busy[seat]:
			attempt.Result = Unfinished
		}
		if attempts[seat], r.busy[seat], r.points[seat] = attempt, false, r.points[seat]+attempt.Points; r.points[seat] > 0 {
			r.leaders = append(r.leaders, seat)
		}
	}
	slices.SortStableFunc(r.leaders, func(a, b int) int { return r.points[b] - r.points[a] })
	r.attempts, r.phase = append(r.attempts, attempts), Answer
	return Event{Kind: Answered, Seat: r.master, Text: r.dealt[r.word].setup.Word, Count: found}
}

// Witness implements game.State. Nobody knows of another's guesses.
func (r *Race) Witness(seat int, e Event) Event {
	if e.Seat != seat && e.Seat != r.master {
		return Event{}
	}
	return e
}

// Wait implements game.Contest.
func (r *Race) Wait() time.Duration {
	switch {
	case r.phase != Guessing:
		return max(r.rules.Pause, time.Nanosecond)
	case !slices.Contains(r.busy, true):
		return time.Nanosecond
	}
	return r.rules.Timer
}

// Stalled implements game.Contest.
func (r *Race) Stalled(away []int) bool {
	for seat, busy := range r.busy {
		if busy && !slices.Contains(away, seat) {
			return false
		}
	}
	return slices.Contains(r.busy, true)
}

// News counts the moves that anybody but the mover could notice.
func (r *Race) News() int { return r.news }

// Step implements game.Contest.
func (r *Race) Step() msg.Message {
	return msg.New(map[Phase]msg.Pattern{Guessing: "Show the answer", Answer: "Show the leaders", Leaders: "Next word"}[r.phase])
}

// Aloud implements game.Contest.
func (r *Race) Aloud() string {
	if !r.rules.Aloud || r.phase != Guessing {
		return ""
	}
	return r.dealt[r.word].setup.Word
}

func (s RaceSetup) marshal() json.RawMessage {
	setup, _ := json.Marshal(s) // Text and numbers cannot fail.
	return setup
}

// admit has a latecomer begin at the present word or, if that is closed, the next.
func (r *Race) admit(seat int) error {
	switch {
	case seat < len(r.games):
		return nil
	case len(r.attempts) == len(r.dealt) || len(r.games) > MostRacers:
		return msg.New("There is no place for anybody else in this race.")
	}
	r.setup.From = append(r.setup.From, len(r.attempts))
	r.games, r.busy, r.points = append(r.games, r.dealt[r.word]), append(r.busy, r.phase == Guessing), append(r.points, 0)
	for i := range r.attempts {
		r.attempts[i] = append(r.attempts[i], Attempt{Result: Absent})
	}
	r.news++
	return nil
}

// Alone implements game.Contest.
func (r *Race) Alone(seat int) json.RawMessage {
	setup := r.setup
	setup.From, setup.Alone = setup.From[seat:seat+1], true
	return setup.marshal()
}
