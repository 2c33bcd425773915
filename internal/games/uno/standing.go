package uno

import (
	"encoding/json"
	"slices"

	"parlour/internal/game"
)

// Standing is how a match stands for one seat. It is stored.
type Standing struct {
	Rivals int `json:"rivals"`
	// Rival and RivalCards are given when there is only one.
	Rival      string `json:"rival,omitempty"`
	RivalCards int    `json:"rival_cards,omitempty"`
	Cards      int    `json:"cards,omitempty"`
	Points     int    `json:"points,omitempty"`
	Target     int    `json:"target,omitempty"`
	// Partner is a name, and Place the seat's once it is settled.
	Partner string `json:"partner,omitempty"`
	Place   int    `json:"place,omitempty"`
	Over    bool   `json:"over,omitempty"`
	Won     bool   `json:"won,omitempty"`
}

func (v MatchView) won() bool { return slices.Contains(v.Winners, v.Seat) }

// Standing implements game.View.
func (v MatchView) Standing(to game.Viewer) ([]byte, error) {
	s := Standing{Rivals: v.Seats, Cards: v.Hand.Len(), Target: int(v.Target), Over: v.Over(), Won: v.won()}
	if v.Seat != game.Onlooker {
		s.Rivals, s.Points, s.Place = v.Seats-v.Team(v.Seat).Len(), v.Scores[v.Seat], int(v.Places[v.Seat])
		if v.Has(Partners) {
			s.Partner = to.Seats[v.Partner(v.Seat)].Name
		}
	}
	if s.Rivals == 1 {
		rival := v.After(v.Seat)
		s.Rival, s.RivalCards = to.Seats[rival].Name, int(v.Counts[rival])
	}
	return json.Marshal(s)
}

// Tallies names the counts of games and of wins against a kind of seat. They are stored, so they must not change.
func Tallies(kind string) (games, wins string) {
	return "games against " + kind, "wins against " + kind
}

// Outcome implements game.View. It counts a game once against each kind of opponent.
func (v MatchView) Outcome(to game.Viewer) game.Outcome {
	outcome := game.Outcome{Won: v.won(), Tally: game.Tally{}}
	for _, seat := range slices.DeleteFunc(v.Others(), v.Team(v.Seat).Has) {
		games, wins := Tallies(to.Seats[seat].Kind)
		if outcome.Tally[games] = 1; outcome.Won {
			outcome.Tally[wins] = 1
		}
	}
	return outcome
}
