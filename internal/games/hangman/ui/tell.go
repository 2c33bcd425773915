package ui

import (
	"fmt"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
	"parlour/internal/prose"
)

type narrator struct{ hangman.Rules }

func (n narrator) tell(e hangman.Event, to front.Audience) front.Report {
	r := front.Report{Unsure: e.Unsure}
	if to.Apart {
		r.Text = n.atTable(e, to)
	} else {
		r.Text = n.sentence(e, to)
	}
	if e.Letter != 0 {
		r.Letter = string(e.Letter)
	}
	if e.Count != 0 || e.Kind == hangman.Shared {
		r.Count = &e.Count
	}
	if len(to.Seats) > 1 || to.Apart {
		r.Seat = &e.Seat
	}
	switch e.Kind {
	case hangman.Started:
		r.Topic = e.Text
	case hangman.Clue:
		r.Clue = e.Text
	case hangman.Shared:
		r.Date = e.Text
	default:
		r.Word = e.Text
	}
	return r
}

func (n narrator) sentence(e hangman.Event, to front.Audience) paint.Text {
	letter, places := hangman.Capital(e.Letter), paint.Plain(prose.Count(e.Count, "place", "places"))
	switch e.Kind {
	case hangman.Invited:
		if n.Mode == hangman.Solve {
			return paint.Plain("Think of a word or a phrase, and I will try to guess it.")
		}
		return paint.Format("{} the word, and {} will guess it.", to.Does(e.Seat, "choose", "chooses"), paint.Plain(to.Name(1-e.Seat)))
	case hangman.Started:
		return n.opening(e)
	case hangman.Asked:
		if e.Unsure {
			return paint.Format("I know no word like that: if an answer was wrong, undo it. I guess {}.", paint.Accent.Bold(letter))
		}
		return paint.Format("I guess {}.", paint.Accent.Bold(letter))
	case hangman.Undone:
		return paint.Format("Your answer about {} is taken back.", paint.Accent.Bold(letter))
	case hangman.Hit:
		return paint.Format("Yes! {} is in {}.", paint.Good.Bold(letter), places)
	case hangman.Miss:
		return paint.Format("No {} in it.", paint.Bad.Bold(letter))
	case hangman.Revealed:
		return paint.Format("For one life: {} is in {}.", paint.Good.Bold(letter), places)
	case hangman.Clue:
		return clueText(e.Text)
	case hangman.RightGuess:
		return paint.Good.Bold("That is it!")
	case hangman.WrongGuess:
		return paint.Format("It is not {}.", paint.Bad.Bold(prose.Quote(e.Text)))
	case hangman.Shared:
		return paint.Plain(shareLine(e.Text, e.Count, n.Lives))
	}
	return n.ending(e, to)
}

// atTable says who made each guess, and speaks of the guessers as a team.
func (n narrator) atTable(e hangman.Event, to front.Audience) paint.Text {
	switch e.Kind {
	case hangman.Invited:
		return paint.Format("{} the word, and the others will guess it.", to.Does(e.Seat, "choose", "chooses"))
	case hangman.Won:
		return paint.Join(paint.Good.Bold(to.Does(e.Seat, "finish", "finishes").String()+" it! "), answerText(e.Text))
	case hangman.Lost:
		return paint.Join(paint.Bad.Bold("Out of lives. "), answerText(e.Text))
	case hangman.Started, hangman.Clue:
		return n.sentence(e, to)
	}
	if to.IsYou(e.Seat) {
		return n.sentence(e, to)
	}
	return paint.Format("{} {}", paint.Dim.Text(to.Name(e.Seat)+":"), n.sentence(e, to))
}

// waitingFor says whose turn it is, to somebody at a shared table whose turn it is not. Otherwise it is nil.
func waitingFor(v hangman.View, to front.Audience) paint.Text {
	switch {
	case !to.Apart:
	case len(v.Slots) == 0 && v.Setter != to.Seat:
		return paint.Plain(to.Name(v.Setter) + " is thinking of a word...")
	case len(v.Slots) > 0 && v.Guesser != to.Seat:
		return paint.Plain(to.Name(v.Guesser) + " is guessing...")
	}
	return nil
}

// guessPrompt asks for a letter, if it is the seat's turn.
func guessPrompt(v hangman.View, to front.Audience) paint.Text {
	if waiting := waitingFor(v, to); waiting != nil {
		return waiting
	} else if to.Apart {
		return paint.Default.Bold("Your turn. " + promptText)
	}
	return paint.Default.Bold(promptText)
}

func (n narrator) opening(e hangman.Event) paint.Text {
	text := paint.Plain("The answer has " + prose.Count(e.Count, "letter", "letters") + ".")
	switch {
	case e.Text != "":
		return paint.Format("{} The topic is {}.", text, paint.Accent.Bold(e.Text))
	case n.Mode == hangman.Evil:
		return paint.Format("{} I will dodge, but never lie.", text)
	}
	return text
}

func (n narrator) ending(e hangman.Event, to front.Audience) paint.Text {
	won := e.Kind == hangman.Won
	switch {
	case n.Mode == hangman.Solve && won:
		return paint.Join(paint.Accent.Bold("I have it! "), answerText(e.Text))
	case n.Mode == hangman.Solve:
		return paint.Good.Bold("I am out of lives: you win!")
	case won:
		return paint.Join(paint.Good.Bold(to.Does(e.Seat, "win", "wins").String()+"! "), answerText(e.Text))
	case to.IsYou(e.Seat):
		return paint.Join(paint.Bad.Bold("Out of lives: you lose. "), answerText(e.Text))
	}
	return paint.Join(paint.Bad.Bold("Out of lives: "+to.Name(e.Seat)+" loses. "), answerText(e.Text))
}

// shareLine tells how the day's game went, and nothing about its word: not even its length.
func shareLine(date string, left, lives int) string {
	if left == 0 {
		return fmt.Sprintf("Parlour Hangman %s: lost, 0/%d lives", date, lives)
	}
	return fmt.Sprintf("Parlour Hangman %s: won, %d/%d lives", date, left, lives)
}

func clueText(clue string) paint.Text {
	return paint.Join(paint.Dim.Text("Clue: "), paint.Accent.Text(prose.Stop(clue)))
}

func answerText(word string) paint.Text {
	return paint.Format("The answer is {}", paint.Default.Bold(prose.Stop(word)))
}
