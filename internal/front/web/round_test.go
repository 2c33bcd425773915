package web_test

import (
	"testing"

	"parlour/internal/game"
)

func TestTeamsKeepTheirScoreOverAReloadBetweenWords(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	c := s.owner()
	s.begin("hangman", game.Values{"teams": "Owls,<Foxes>", "count": "2", "lives": "1"}, otter, "t")
	s.want(c.Get("screen/hangman"), 200, "<Foxes>, pick a letter.", "Word 1 of 2")
	c.Open("hangman").Play("z")
	s.want(c.Get("hangman"), 200, "Next word", "The answer is")
	page := c.Open("hangman").Play("again").Await("Word 2 of 2")
	page.Send("verb=guess", "text=zzz", "at=0").Await("The winner: Owls!").Await("Missed words")
	page.Play("missed").Await("Word 1 of 2").Play("t").Await("is in 2 places")
}

func TestPracticeInABrowser(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	c := s.owner()
	s.want(c.Post("options/hangman", "option:practise=true", "go="), 200, "Good news: you have no words to practise.")
	s.begin("hangman", game.Values{"lives": "1"}, otter, "z")
	s.want(c.Get("statistics"), 200, "Words to practise: ", "otter")
	c.Post("options/hangman", "option:practise=true", "go=")
	c.Open("hangman").Await("Practice: 1 to go").Await("It swims").Play("o").Play("t").Play("e").Play("r").Await("Practice is done!")
	if page := c.Get("hangman"); page.Says("Practice") || len(page.Moves()) < 26 {
		t.Error("there is no ordinary game after practice")
	}
}
