package ui

import (
	"parlour/internal/front"
	"parlour/internal/prose"
)

func rules(options front.Options) []front.Section {
	lives, _ := livesOf(options) // The options in force have been checked.
	return []front.Section{
		{Title: "How to play", Points: []string{
			"A word or phrase is hidden, with a blank for each letter. Guess one letter at a time.",
			"A right guess shows every place where that letter stands.",
			"A wrong guess costs a life and draws more of the figure. You have " + prose.Count(lives, "life", "lives") + ".",
			"Find every letter to win. Run out of lives and you lose.",
		}},
		{Title: "If you are stuck", Points: []string{
			"A hint shows the word's clue, if it has one. It is free.",
			"Reveal uncovers one letter and costs a life. You cannot spend your last life on it.",
			"You may guess the whole answer. Right wins at once; wrong costs a life.",
		}},
		{Title: "Letters", Points: []string{
			"Capitals never matter, and a plain letter also finds its accented forms.",
			"Spaces, digits and punctuation are shown from the start.",
			"Repeating a guess, or typing something that is not a letter, costs nothing.",
		}},
	}
}

func moves() []front.Usage {
	return []front.Usage{
		{Form: "a letter", Does: "guess that letter"},
		{Form: "hint", Does: "show the clue, for free"},
		{Form: "reveal", Does: "uncover a letter, for one life"},
		{Form: "guess TEXT", Does: "try the whole answer"},
	}
}
