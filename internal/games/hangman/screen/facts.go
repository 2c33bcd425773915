package screen

import (
	"parlour/internal/front/paint"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
)

var toFind, hitsLabel, missesLabel = msg.New("Letters to find"), msg.New("Correct"), msg.New("Wrong")

// facts lists what is always on show, in at most height lines.
func (s *scene) facts(c *paint.Canvas, width, height int, roomy bool) []paint.Text {
	space, gap := " ", ""
	if roomy {
		space, gap = "", " "
	}
	label := func(m msg.Message) paint.Text { return paint.Dim.Text(c.Language().String(m) + space) }
	letters, lives, hits, misses := label(toFind), label(msg.New("Lives")), label(hitsLabel), label(missesLabel)
	// With little room, the longest label is left out of line with the others.
	column := max(lives.Width(), hits.Width(), misses.Width())
	if roomy {
		column = max(column, letters.Width()) + 2
	}
	lines := []paint.Text{
		paint.Join(letters.Pad(column), c.Say(text.LettersLeft(s.view))),
		paint.Join(lives.Pad(column), text.Lives(s.view, gap)),
	}
	correct := paint.Hang(hits.Pad(column), c.Say(text.CorrectGuesses(s.view, " ")), width)
	if len(correct) > 2 {
		correct = paint.Hang(hits.Pad(column), c.Say(text.CorrectGuesses(s.view, "")), width)
	}
	lines = append(lines, correct[:min(len(correct), 2)]...)

	wrong := paint.Hang(misses.Pad(column), c.Say(text.WrongGuesses(s.view, " ")), width)
	if room := height - len(lines); len(wrong) > room {
		wrong = append(wrong[:room-1], paint.Join(wrong[room-1], paint.Plain(" ")).Pad(width+1).Fit(width))
	}
	return append(lines, wrong...)
}

// factsInALine leaves out the lives, and the hits too if they would crowd out the misses.
func (s *scene) factsInALine(c *paint.Canvas) paint.Text {
	const gap = "    "
	fact := func(label, value msg.Message) paint.Text {
		return paint.JoinWith(" ", c.Say(label.In(msg.Dim)), c.Say(value))
	}
	letters, misses := fact(toFind, text.LettersLeft(s.view)), fact(missesLabel, text.WrongGuesses(s.view, " "))
	if all := paint.JoinWith(gap, letters, fact(hitsLabel, text.CorrectGuesses(s.view, " ")), misses); all.Width() <= c.Width() {
		return all
	}
	return paint.JoinWith(gap, letters, misses).Fit(c.Width())
}
