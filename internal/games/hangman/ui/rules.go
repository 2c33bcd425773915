package ui

import (
	"parlour/internal/front"
	"parlour/internal/games/hangman"
	"parlour/internal/prose"
)

func rules(options front.Options) []front.Section {
	c, _ := configOf(options) // The options in force have been checked.
	lives := prose.Count(c.Lives, "life", "lives")
	letters := front.Section{Title: "Letters", Points: []string{
		"Capitals never matter, and a plain letter also finds its accented forms.",
		"Spaces, digits and punctuation are shown from the start.",
		"Repeating a guess, or typing something that is not a letter, costs nothing.",
	}}
	if c.Accents == hangman.Strict {
		letters.Points[0] = "Capitals never matter, but each accented letter must be guessed for itself."
	}
	if c.Mode == hangman.Solve {
		return []front.Section{{Title: "How to play", Points: []string{
			"Think of a word or a phrase, and say how many letters each of its words has.",
			"The computer guesses one letter at a time. Show every place where that letter stands, or say that there is none.",
			"Each miss costs it a life, and it has " + lives + ". If it runs out, you win.",
			"If you make a slip, undo takes back your last answer.",
			letters.Points[0],
		}}}
	}
	how := front.Section{Title: "How to play", Points: []string{
		"A word or phrase is hidden, with a blank for each letter. Guess one letter at a time.",
		"A right guess shows every place where that letter stands.",
		"A wrong guess costs a life and draws more of the picture. You have " + lives + ".",
		"Find every letter to win. Run out of lives and you lose.",
	}}
	if c.Mode != hangman.Guess {
		how.Points = append(how.Points, modeHelp(c.Mode))
	}
	return []front.Section{how, {Title: "If you are stuck", Points: []string{
		"A hint shows the word's clue, if it has one. It is free.",
		"Reveal uncovers one letter and costs a life. You cannot spend your last life on it.",
		"You may guess the whole answer. Right wins at once; wrong costs a life.",
	}}, letters}
}

func moves(options front.Options) []front.Usage {
	c, _ := configOf(options) // The options in force have been checked.
	if c.Mode == hangman.Solve {
		return []front.Usage{
			{Form: "think _____ ___", Does: "give the shape of your secret (also 5 3)"},
			{Form: "no", Does: "say that the letter is not in it"},
			{Form: "_a__a ___", Does: "show where the letter is (also its places: 2 5)"},
			{Form: "undo", Does: "take back your last answer"},
		}
	}
	usages := []front.Usage{
		{Form: "a letter", Does: "guess that letter"},
		{Form: "hint", Does: "show the clue, for free"},
		{Form: "reveal", Does: "uncover a letter, for one life"},
		{Form: "guess TEXT", Does: "try the whole answer"},
	}
	if c.Mode == hangman.Friend {
		usages = append(usages, front.Usage{Form: "secret TEXT", Does: "set the word"})
	}
	return usages
}
