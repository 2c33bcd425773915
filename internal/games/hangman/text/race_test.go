package text

import (
	"testing"

	"parlour/internal/games/hangman"
)

func TestTheEndOfARaceNamesTheWinningTeam(t *testing.T) {
	for want, race := range map[string]hangman.RaceView{
		"The race is over, and the Foxes win!":              {Teams: []int{11, 25}, Leaders: []hangman.Leader{{Points: 13}}},
		"The race is over: a draw between Owls and Otters!": {Teams: []int{12, 0, 12}, Leaders: []hangman.Leader{{Points: 12}}},
		"The race is over. Well played, everybody!":         {Teams: []int{0, 0}},
	} {
		if got := RaceStatus(hangman.View{Ended: true, Race: &race}).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
