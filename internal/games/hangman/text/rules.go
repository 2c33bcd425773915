package text

import (
	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

// AboutMode says in a sentence or two who knows the word.
func AboutMode(mode hangman.Mode) msg.Message {
	switch mode {
	case hangman.Friend:
		return msg.New("One of you types a word unseen and the other guesses. Then you change places.")
	case hangman.Solve:
		return msg.New("You think of a word, and the computer guesses it.")
	case hangman.Evil:
		return msg.New("The computer keeps changing its word to dodge your guesses, but never lies.")
	}
	return msg.New("The computer picks a word, and you guess it.")
}

// AboutTable is AboutMode for a table.
func AboutTable(mode hangman.Mode) msg.Message {
	if mode == hangman.Friend {
		return msg.New("Each in turn sets a word, and the others guess it.")
	}
	return msg.New("The computer sets a word, and you guess it in turn.")
}

// Rules explains the rules in force at home.
func Rules(rules hangman.Rules) []game.Section {
	accents := msg.New("Capitals never matter, and a plain letter also finds its accented forms.")
	if rules.Accents.IsStrict() {
		accents = msg.New("Capitals never matter, but each accented letter must be guessed for itself.")
	} else if rules.Accents&hangman.Own != 0 {
		accents = msg.New("Capitals never matter, and a plain letter also finds its accented forms, but not a language's own letters, such as Ñ in Spanish.")
	}
	if rules.Mode == hangman.Solve {
		return []game.Section{{Title: msg.New("How to play"), Points: []msg.Message{
			msg.New("Think of a word or a phrase, and say how many letters each of its words has."),
			msg.New("The computer guesses one letter at a time. Show every place where that letter stands, or say that there is none."),
			msg.Plural(rules.Lives,
				"Each miss costs it a life, and it has {count} life. If it runs out, you win.",
				"Each miss costs it a life, and it has {count} lives. If it runs out, you win."),
			msg.New("If you make a slip, undo takes back your last answer."),
			msg.New("If you win, tell the computer your word. It checks it against your answers, and knows it next time."),
			accents,
		}}}
	}
	how := game.Section{Title: msg.New("How to play"), Points: []msg.Message{
		msg.New("A word or phrase is hidden, with a blank for each letter. Guess one letter at a time."),
		msg.New("A right guess shows every place where that letter stands."),
		msg.Plural(rules.Lives,
			"A wrong guess costs a life and draws more of the picture. You have {count} life.",
			"A wrong guess costs a life and draws more of the picture. You have {count} lives."),
		msg.New("Find every letter to win. Run out of lives and you lose."),
	}}
	if rules.Mode != hangman.Guess {
		how.Points = append(how.Points, AboutMode(rules.Mode))
	}
	return []game.Section{how, {Title: msg.New("If you are stuck"), Points: []msg.Message{
		msg.New("A hint shows the word's clue, if it has one. It is free."),
		msg.New("Reveal uncovers one letter and costs a life. You cannot spend your last life on it."),
		msg.New("You may guess the whole answer. Right wins at once; wrong costs a life."),
	}}, {Title: msg.New("Letters"), Points: []msg.Message{
		accents,
		msg.New("Spaces, digits and punctuation are shown from the start."),
		msg.New("Repeating a guess, or typing something that is not a letter, costs nothing."),
	}}}
}

// TableRules explains the rules in force at a table.
func TableRules(rules hangman.Rules) []game.Section {
	table := game.Section{Title: msg.New("At a table"), Points: []msg.Message{
		AboutTable(rules.Mode),
		msg.New("The guessers share the lives, and win or lose together. Each guess passes the turn on; asking for the clue does not."),
	}}
	rules.Mode = hangman.Guess // Who sets the word has been told already.
	return append([]game.Section{table}, Rules(rules)...)
}

// Moves explains what can be typed.
func Moves(mode hangman.Mode) []game.Usage {
	if mode == hangman.Solve {
		return []game.Usage{
			{Form: msg.New("form in Hangman::think _____ ___"), Does: msg.New("give the shape of your secret (also 5 3)")},
			{Form: msg.New("form in Hangman::no"), Does: msg.New("say that the letter is not in it")},
			{Form: msg.Raw("_a__a ___"), Does: msg.New("show where the letter is (also its places: 2 5)")},
			{Form: msg.New("form in Hangman::undo"), Does: msg.New("take back your last answer")},
			{Form: msg.New("form in Hangman::word TEXT"), Does: msg.New("teach the computer the word that beat it")},
		}
	}
	usages := []game.Usage{
		{Form: msg.New("a letter"), Does: msg.New("guess that letter")},
		{Form: msg.New("form in Hangman::hint"), Does: msg.New("show the clue, for free")},
		{Form: msg.New("form in Hangman::reveal"), Does: msg.New("uncover a letter, for one life")},
		{Form: msg.New("form in Hangman::guess TEXT"), Does: msg.New("try the whole answer")},
	}
	if mode == hangman.Friend {
		usages = append(usages, game.Usage{Form: msg.New("form in Hangman::secret TEXT"), Does: msg.New("set the word")})
	}
	return usages
}

// Typed is the words of moves.
var Typed = msg.Vocabulary{First: []msg.Pattern{
	"typed in Hangman::guess", "typed in Hangman::hint", "typed in Hangman::reveal", "typed in Hangman::secret", "typed in Hangman::think",
	"typed in Hangman::no", "typed in Hangman::undo", "typed in Hangman::word", "typed in Hangman::missed",
}}
