// Package ui shows Hangman in every front end: its options, words, art and screen.
package ui

import (
	"encoding/json"
	"errors"
	"math/rand/v2"

	"parlour/internal/front"
	"parlour/internal/hangman"
	"parlour/internal/paint"
	"parlour/internal/table"
	"parlour/internal/words"
)

const (
	bannerText = ">>>>>>>>HANGMAN<<<<<<<<<<"
	promptText = "Enter a single letter:"
)

// Game describes Hangman to the front ends.
func Game() *front.Game {
	return &front.Game{
		Name:  "hangman",
		Title: "Hangman",
		Blurb: "Guess the word, letter by letter",
		Examples: `  parlour hangman
  parlour hangman --words spellings.txt --lives 10`,
		Emblem:  emblem,
		Banner:  func() []paint.Text { return []paint.Text{banner()} },
		Colour:  paint.Orange,
		Flags:   flags(),
		Fields:  fields,
		Rules:   rules,
		Moves:   moves(),
		Analyse: analyse,
		Prepare: prepare,
		Open:    open,
	}
}

func prepare(options front.Options) (front.Dealer, error) {
	if _, err := livesOf(options); err != nil {
		return front.Dealer{}, err
	}
	list, err := listOf(options)
	if err != nil {
		return front.Dealer{}, err
	}
	alphabet, bag := hangman.AlphabetOf(list.Words), words.NewBag(list)
	deal := func(data []byte, random *rand.Rand) (json.RawMessage, error) {
		setup, err := front.ReadSetup[hangman.Setup](data)
		if err != nil {
			return nil, err
		}
		if setup.Word == "" {
			if setup != (hangman.Setup{}) {
				return nil, errors.New(`it has no "word"`)
			}
			entry := bag.Draw(random)
			setup = hangman.Setup{Word: entry.Word, Clue: entry.Clue, Topic: entry.Topic, Alphabet: alphabet}
		}
		if setup, err = setup.Resolve(); err != nil {
			return nil, err
		}
		return json.Marshal(setup)
	}
	return front.Dealer{Deal: deal, Notice: skippedNotice(list)}, nil
}

func open(start front.Start) (*front.Round, error) {
	lives, err := livesOf(start.Options)
	if err != nil {
		return nil, err
	}
	setup, err := front.ReadSetup[hangman.Setup](start.Setup)
	if err != nil {
		return nil, err
	}
	state, err := hangman.New(setup, lives)
	if err != nil {
		return nil, err
	}
	return front.NewRound(table.New(state, front.Alone(start.Player), nil), front.Face[hangman.View, hangman.Event]{
		Tell:     tell,
		Describe: func(v hangman.View, _ front.Audience) front.Position { return position{v} },
		NewStage: newScene,
	}), nil
}
