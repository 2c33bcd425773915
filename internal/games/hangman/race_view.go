package hangman

import (
	"slices"

	"parlour/internal/game"
)

// mostLeaders is how many are named. Those behind them never are.
const mostLeaders = 5

// A RaceView is what a seat knows of a race, besides its own word.
type RaceView struct {
	// Word counts from 1.
	Word  int   `json:"word"`
	Words int   `json:"words"`
	Phase Phase `json:"phase"`
	// Of the Players who have this word, some have Finished it. Found is known once it is closed.
	Players  int `json:"players"`
	Finished int `json:"finished"`
	Found    int `json:"found"`
	// Leaders and the Teams' points are of the words that are closed.
	Leaders []Leader `json:"leaders"`
	Teams   []int    `json:"teams,omitempty"`

	// The rest are the seat's own. Racing is set if it is a person's, and Guessing while they can. Team counts from 1.
	Racing   bool `json:"-"`
	Guessing bool `json:"guessing"`
	Solved   bool `json:"solved"`
	Points   int  `json:"points"`
	Team     int  `json:"team,omitempty"`
	Winner   bool `json:"-"`
	alone    bool
}

// A Leader is a seat and its points.
type Leader struct {
	Seat   int `json:"seat"`
	Points int `json:"points"`
}

// View implements game.State. Somebody who is not guessing sees only the blanks, until the word is closed.
func (r *Race) View(seat int) View {
	g, race := r.dealt[r.word], r.standing()
	if r.isRacer(seat) {
		g, race.Racing = r.games[seat], true
		race.Guessing, race.Solved, race.Points = r.busy[seat], g.won(), r.points[seat]
		if r.word == len(r.attempts) && g.won() { // They are scored when the word closes.
			race.Points += FindingPoints + g.lives
		}
		race.Winner = r.ended && race.Points > 0 && race.Points == r.points[r.leaders[0]]
		if r.rules.Teams > 0 {
			race.Team = r.teamOf(seat)
			race.Winner = r.ended && len(r.leaders) > 0 && race.Teams[race.Team-1] == slices.Max(race.Teams)
		}
	}
	if r.setup.Alone { // How the others did is not in it.
		race.Leaders, race.Teams, race.Team, race.Winner, race.alone = []Leader{}, nil, 0, false, true
	}
	// A game that is lost would show its word, which only a closed one may.
	lives := g.lives
	if g.lives = max(1, lives); r.phase != Guessing {
		g.lives, g.clueShown = 0, true
	}
	v := g.View(0)
	v.LivesLeft, v.Guesser, v.Ended, v.Won, v.Race = lives, seat, r.ended, race.Solved, &race
	return v
}

func (r *Race) teamOf(seat int) int {
	if seat > r.master {
		seat--
	}
	return seat%r.rules.Teams + 1
}

func (r *Race) standing() RaceView {
	v := RaceView{Word: r.word + 1, Words: len(r.dealt), Phase: r.phase, Leaders: []Leader{}}
	if r.rules.Teams > 0 {
		v.Teams = make([]int, r.rules.Teams)
	}
	for seat, points := range r.points {
		if r.rules.Teams > 0 {
			v.Teams[r.teamOf(seat)-1] += points
		}
		if !r.races(seat) {
			continue
		}
		if v.Players++; !r.busy[seat] {
			v.Finished++
		}
		if r.word < len(r.attempts) && r.attempts[r.word][seat].Result == Found {
			v.Found++
		}
	}
	// In a small group the list would otherwise end with whoever is last.
	named := min(mostLeaders, len(r.leaders), max(1, len(r.points)/2))
	for _, seat := range r.leaders {
		if len(v.Leaders) == mostLeaders || r.points[seat] < r.points[r.leaders[named-1]] {
			break
		}
		v.Leaders = append(v.Leaders, Leader{seat, r.points[seat]})
	}
	return v
}

// Alone returns a racer's word as a game of their own, and who is looking at that.
func (v View) Alone(to game.Viewer) (View, game.Viewer) {
	v.Race, v.Guesser = nil, 0
	return v, game.Viewer{Seats: game.People(to.Seats[to.Seat].Name), Replay: to.Replay}
}
