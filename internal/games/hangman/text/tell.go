// Package text holds what Hangman says, and the lines and art with which plain mode shows it.
package text

import (
	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

// Tell puts an event into words.
func Tell(e hangman.Event, v hangman.View, to game.Viewer) msg.Message {
	if v.Race != nil {
		return tellRace(e, v, to)
	} else if to.AtTable {
		return tellTable(e, v.Rules, to)
	}
	if v.Round != nil {
		if news := tellRound(e, v, to); !news.IsZero() {
			return news
		}
	}
	if e.Kind == hangman.Invited && v.Mode == hangman.Solve && hangman.IsKorean(v.Alphabet) {
		return msg.New("Think of a word, and count its letters as you type them: 나무 has 4.")
	}
	return tell(e, v.Rules, to)
}

func tell(e hangman.Event, rules hangman.Rules, to game.Viewer) msg.Message {
	switch e.Kind {
	case hangman.Invited:
		if rules.Mode == hangman.Solve {
			return msg.New("Think of a word or a phrase, and I will try to guess it.")
		}
		return to.Between(e.Seat, 1-e.Seat,
			"You choose the word, and {target} will guess it.", "{player} chooses the word, and you will guess it.", "{player} chooses the word, and {target} will guess it.")
	case hangman.Started:
		return opening(e, rules.Mode)
	case hangman.Asked:
		if e.Unsure {
			return msg.New("I know no word like that: if an answer was wrong, undo it. I guess {letter}.").With("letter", Letter(e.Letter, msg.Accent))
		}
		return msg.New("I guess {letter}.").With("letter", Letter(e.Letter, msg.Accent))
	case hangman.Undone:
		return msg.New("Your answer about {letter} is taken back.").With("letter", Letter(e.Letter, msg.Accent))
	case hangman.Hit:
		return msg.Plural(e.Count, "Yes! {letter} is in {count} place.", "Yes! {letter} is in {count} places.").With("letter", Letter(e.Letter, msg.Good))
	case hangman.Miss:
		return msg.New("No {letter} in it.").With("letter", Letter(e.Letter, msg.Bad))
	case hangman.Revealed:
		return msg.Plural(e.Count, "For one life: {letter} is in {count} place.", "For one life: {letter} is in {count} places.").
			With("letter", Letter(e.Letter, msg.Good))
	case hangman.Clue:
		return Clue(e.Text)
	case hangman.RightGuess:
		return msg.New("That is it!").In(msg.Good | msg.Bold)
	case hangman.WrongGuess:
		return msg.New("It is not {attempt}.").With("attempt", msg.Quote(e.Text).In(msg.Bad|msg.Bold))
	case hangman.Learnt:
		return msg.New("Thank you! Next time I will know {word}").With("word", msg.Raw(e.Text).Stop().In(msg.Bold))
	case hangman.Shared:
		return rules.ShareLine(e.Text, e.Count)
	}
	return ending(e, rules.Mode, to)
}

// tellTable says who made each guess, and speaks of the guessers as a team.
func tellTable(e hangman.Event, rules hangman.Rules, to game.Viewer) msg.Message {
	switch e.Kind {
	case hangman.Invited:
		return to.Either(e.Seat, "You choose the word, and the others will guess it.", "{player} chooses the word, and the others will guess it.")
	case hangman.Won:
		return answered(to.Either(e.Seat, "<em>You finish it! </em>The answer is {word}", "<em>{player} finishes it! </em>The answer is {word}"), msg.Good, e.Text)
	case hangman.Lost:
		return answered(msg.New("<em>Out of lives. </em>The answer is {word}"), msg.Bad, e.Text)
	}
	news := tell(e, rules, to)
	if e.Kind == hangman.Started || e.Kind == hangman.Clue || to.IsYou(e.Seat) {
		return news
	}
	return msg.New("<em>{player}:</em> {news}").Em(msg.Dim).With("player", to.Name(e.Seat)).With("news", news)
}

func opening(e hangman.Event, mode hangman.Mode) msg.Message {
	length := msg.Plural(e.Count, "The answer has {count} letter.", "The answer has {count} letters.")
	switch {
	case e.Text != "":
		return msg.Join(length, msg.New("The topic is {topic}.").With("topic", msg.Raw(e.Text).In(msg.Accent|msg.Bold)))
	case mode == hangman.Evil:
		return msg.Join(length, msg.New("I will dodge, but never lie."))
	}
	return length
}

func ending(e hangman.Event, mode hangman.Mode, to game.Viewer) msg.Message {
	switch won := e.Kind == hangman.Won; {
	case mode == hangman.Solve && won:
		return answered(msg.New("<em>I have it! </em>The answer is {word}"), msg.Accent, e.Text)
	case mode == hangman.Solve:
		return msg.New("I am out of lives: you win!").In(msg.Good | msg.Bold)
	case won:
		return answered(to.Either(e.Seat, "<em>You win! </em>The answer is {word}", "<em>{player} wins! </em>The answer is {word}"), msg.Good, e.Text)
	}
	return answered(to.Either(e.Seat,
		"<em>Out of lives: you lose. </em>The answer is {word}", "<em>Out of lives: {player} loses. </em>The answer is {word}"), msg.Bad, e.Text)
}

// answered gives an ending its {word}, which brings the full stop unless it ends a sentence already.
func answered(ending msg.Message, colour msg.Tone, word string) msg.Message {
	return ending.Em(colour|msg.Bold).With("word", msg.Raw(word).Stop().In(msg.Bold))
}

// Letter is a guessed letter as it stands in a sentence.
func Letter(letter rune, colour msg.Tone) msg.Message {
	return msg.Raw(hangman.Capital(letter)).In(colour | msg.Bold)
}

// Clue gives a word's clue.
func Clue(clue string) msg.Message {
	return msg.New("<em>Clue: </em>{clue}").Em(msg.Dim).With("clue", msg.Raw(clue).Stop().In(msg.Accent))
}
