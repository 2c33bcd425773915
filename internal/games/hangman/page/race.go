package page

import (
	"slices"

	"parlour/internal/front/markup"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
)

// drawRace gives a racer who is guessing the ordinary board, as if they were alone.
func drawRace(of markup.SceneOf[hangman.View, hangman.Event]) markup.Picture {
	race, s := of.View.Race, &scene{of}
	// Only the viewer's own guesses at the present word are of any use.
	if _, number := s.latest(hangman.NextWord); number > s.First {
		s.Events, s.First = s.Events[number-s.First:], number
	}
	if !race.Guessing {
		if race.Phase == hangman.Answer { // It is everybody's answer, however they did.
			s.View.Slots, s.View.Won = slices.Clone(s.View.Slots), true
			for i := range s.View.Slots {
				if s.View.Slots[i].Hidden {
					s.View.Slots[i] = hangman.Slot{Text: s.View.Slots[i].Text, Letter: s.View.Accents.LetterOf([]rune(s.View.Slots[i].Text)[0])}
				}
			}
		}
		return markup.Picture{Body: standing(s, race), Status: text.RaceStatus(of.View), Cheer: s.Over() && (race.Winner || s.Big)}
	}
	s.View, s.Viewer = s.View.Alone(s.Viewer)
	return markup.Picture{Body: racing(s, race), Status: s.status(), Turn: true}
}
