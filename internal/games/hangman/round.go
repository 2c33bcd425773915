package hangman

import (
	"slices"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

const (
	// MostTeams can share a screen.
	MostTeams = 6
	// FinishingPoints go to the team that completes a word, besides one for each blank that it fills.
	FinishingPoints = 3
	// CleanMisses is the most that a word can cost and still have been found cleanly.
	CleanMisses = 2
)

// A Round is some words that are played one after another at home, and have an end. Each word
// is a game of its own, whose setup holds the round as it stood when that word was dealt.
type Round struct {
	// Word counts from 1. In Practice it stays 1, and Words counts those that are still to be found cleanly.
	Word     int  `json:"word"`
	Words    int  `json:"words"`
	Practice bool `json:"practice,omitempty"`
	// List is a fingerprint of the list that the words are taken from. Done holds the places in it of the earlier words.
	List string `json:"list,omitempty"`
	Done []int  `json:"done,omitempty"`
	// ToCome holds the later words of a round of missed ones.
	ToCome []RaceWord `json:"to_come,omitempty"`
	Missed []RaceWord `json:"missed,omitempty"`
	// Points are each team's.
	Points []int `json:"points,omitempty"`
}

// resolve returns a cleaned copy, or says what is wrong with the round.
func (r *Round) resolve(rules Rules) (*Round, error) {
	const most = 1 << 30
	switch {
	case r == nil && rules.Sides == 0:
		return r, nil
	case r == nil || len(r.Points) != rules.Sides || slices.ContainsFunc(r.Points, func(n int) bool { return n < 0 || n > most }):
		return nil, msg.New(`its "round" needs "points" for each team, and for no other`)
	case rules.Company > 0 || rules.Mode != Guess && rules.Sides == 0:
		return nil, msg.New(`it has a "round", which this mode does not play`)
	case r.Word < 1 || r.Word > r.Words || r.Words > most || len(r.Missed) >= r.Word:
		return nil, msg.New(`the counts in its "round" do not agree`)
	}
	clean := *r
	clean.Missed = slices.Clone(r.Missed)
	for i, missed := range clean.Missed {
		clean.Missed[i].Word = prose.Clean(missed.Word)
	}
	for _, word := range slices.Concat(clean.Missed, clean.ToCome) {
		if _, err := (Setup{Word: word.Word, Clue: word.Clue, Topic: word.Topic}).Resolve(Rules{Mode: Guess}); err != nil {
			return nil, err
		}
	}
	return &clean, nil
}

// A RoundView is how a round stands, with whatever has come of the present word.
type RoundView struct {
	Word  int `json:"word"`
	Words int `json:"words"`
	Found int `json:"found"`
	// Missed names the words that were lost.
	Missed []string `json:"missed"`
	// Left counts the words that are still to be played or, in Practice, to be found cleanly.
	Left     int   `json:"left"`
	Practice bool  `json:"practice,omitempty"`
	Points   []int `json:"points,omitempty"`
	// Winners are the seats of the teams with most points, once no word is left.
	Winners []int `json:"winners,omitempty"`
}

// Finished reports whether there is a round, and it has come to its end.
func (r *RoundView) Finished() bool { return r != nil && r.Left == 0 }

func (g *Game) roundView() *RoundView {
	r := g.setup.Round
	if r == nil {
		return nil
	}
	v := &RoundView{
		Word: r.Word, Words: r.Words, Found: r.Word - 1 - len(r.Missed), Missed: []string{},
		Left: r.Words - r.Word + 1, Practice: r.Practice, Points: slices.Clone(g.points),
	}
	for _, missed := range r.Missed {
		v.Missed = append(v.Missed, missed.Word)
	}
	if !g.over() {
		return v
	}
	if g.won() {
		v.Found++
	} else {
		v.Missed = append(v.Missed, g.setup.Word)
	}
	if !r.Practice || (Standing{Won: g.won(), Lives: g.lives, Misses: len(g.wrong) + len(g.wrongWords)}).Clean(g.rules.Lives) {
		v.Left--
	}
	for seat, points := range v.Points {
		if v.Left == 0 && points == slices.Max(v.Points) {
			v.Winners = append(v.Winners, seat)
		}
	}
	return v
}

// Clean reports whether a game that began with some lives was won with few misses, and no letter revealed.
func (s Standing) Clean(lives int) bool {
	return s.Won && s.Misses <= CleanMisses && s.Lives+s.Misses == lives
}

// roundOpening goes round the start of a word: its place comes first, and in practice its clue comes unasked.
func (r *Round) opening() Event {
	if r.Practice {
		return Event{Kind: Practising, Count: r.Words}
	}
	return Event{Kind: NextWord, Count: r.Word}
}

func (g *Game) blanks() (n int) {
	for _, p := range g.secret {
		if g.hides(p) {
			n++
		}
	}
	return n
}

// score gives a team the points for a guess, before which there were some blanks. A letter that is bought earns none.
func (g *Game) score(guess Event, blanks int) []Event {
	if g.rules.Sides == 0 || guess.Kind != Hit && guess.Kind != RightGuess {
		return nil
	}
	points := blanks - g.blanks()
	if g.won() {
		points += FinishingPoints
	}
	g.points[g.guesser] += points
	return []Event{{Kind: Scored, Count: points}}
}

// A Place is as much of a round as a Standing keeps.
type Place struct {
	Word     int    `json:"word"`
	Words    int    `json:"words"`
	Left     int    `json:"left,omitempty"`
	Missed   int    `json:"missed,omitempty"`
	Practice bool   `json:"practice,omitempty"`
	Teams    []Team `json:"teams,omitempty"`
}

// A Team is a name and its points.
type Team struct {
	Name   string `json:"name"`
	Points int    `json:"points"`
}

// PlayMissed asks for a round of the words that the last one missed.
const PlayMissed = "missed"

// Teams names the teams, if there are any, with their points.
func (v View) Teams(to game.Viewer) (teams []Team) {
	for seat := range v.Sides {
		teams = append(teams, Team{to.Seats[seat].Name, v.Round.Points[seat]})
	}
	return teams
}

func (v View) place(to game.Viewer) *Place {
	r := v.Round
	if r == nil {
		return nil
	}
	p := &Place{Word: r.Word, Words: r.Words, Left: r.Left, Practice: r.Practice, Teams: v.Teams(to)}
	if v.Mode == Guess { // A dodger would not keep to them, so they cannot be played again.
		p.Missed = len(r.Missed)
	}
	return p
}
