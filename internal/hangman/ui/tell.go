package ui

import (
	"parlour/internal/front"
	"parlour/internal/hangman"
	"parlour/internal/paint"
	"parlour/internal/prose"
)

func tell(e hangman.Event, _ front.Audience) front.Report {
	var r front.Report
	if e.Letter != 0 {
		r.Letter = string(e.Letter)
	}
	if e.Count != 0 {
		r.Count = &e.Count
	}
	letter, places := hangman.Capital(e.Letter), paint.Plain(prose.Count(e.Count, "place", "places"))
	switch e.Kind {
	case hangman.Started:
		r.Topic, r.Text = e.Text, paint.Plain("There "+areLetters(e.Count)+" to guess.")
		if e.Text != "" {
			r.Text = paint.Format("{} The topic is {}.", r.Text, paint.Accent.Bold(e.Text))
		}
	case hangman.Hit:
		r.Text = paint.Format("Yes! {} is in {}.", paint.Good.Bold(letter), places)
	case hangman.Miss:
		r.Text = paint.Format("No {} in it.", paint.Bad.Bold(letter))
	case hangman.Revealed:
		r.Text = paint.Format("For one life: {} is in {}.", paint.Good.Bold(letter), places)
	case hangman.Clue:
		r.Clue, r.Text = e.Text, clueText(e.Text)
	case hangman.RightGuess:
		r.Word, r.Text = e.Text, paint.Good.Bold("That is it!")
	case hangman.WrongGuess:
		r.Word, r.Text = e.Text, paint.Format("It is not {}.", paint.Bad.Bold(prose.Quote(e.Text)))
	case hangman.Won:
		r.Word, r.Text = e.Text, paint.Join(paint.Good.Bold("You win! "), answerText(e.Text))
	case hangman.Lost:
		r.Word, r.Text = e.Text, paint.Join(paint.Bad.Bold("Out of lives: you lose. "), answerText(e.Text))
	}
	return r
}

func areLetters(n int) string {
	if n == 1 {
		return "is 1 letter"
	}
	return "are " + prose.Count(n, "letter", "letters")
}

func clueText(clue string) paint.Text {
	return paint.Join(paint.Dim.Text("Clue: "), paint.Accent.Text(prose.Stop(clue)))
}

func answerText(word string) paint.Text {
	return paint.Format("The answer is {}", paint.Default.Bold(prose.Stop(word)))
}
