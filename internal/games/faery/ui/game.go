// Package ui shows Faery Bingo in every front end: its words, art and screen.
package ui

import (
	"encoding/json"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
	"parlour/internal/prose"
	"parlour/internal/table"
)

// Game describes Faery Bingo to the front ends.
func Game() *front.Game {
	return &front.Game{
		Name:  "bingo",
		Title: "Faery Bingo",
		Blurb: "Forty balls to free fifteen faeries",
		Examples: `  parlour bingo
  parlour bingo --name Ada --plain`,
		Emblem:  emblem,
		Banner:  func() []paint.Text { return []paint.Text{title()} },
		Colour:  paint.Pink,
		Greets:  true,
		Paced:   true,
		Rules:   rules,
		Moves:   moves,
		Analyse: analyse,
		Prepare: func(front.Options) (front.Dealer, error) { return front.Dealer{Deal: deal}, nil },
		Open:    open,
	}
}

func deal(draw front.Draw) (json.RawMessage, error) {
	setup, err := front.ReadSetup[faery.Setup](draw.Setup)
	if err != nil {
		return nil, err
	}
	if setup, err = setup.Resolve(draw.Random); err != nil {
		return nil, err
	}
	return json.Marshal(setup)
}

func open(start front.Start) (*front.Round, error) {
	setup, err := front.ReadSetup[faery.Setup](start.Setup)
	if err != nil {
		return nil, err
	}
	state, err := faery.New(setup)
	if err != nil {
		return nil, err
	}
	return front.NewRound(table.New(state, front.Alone(start.Player), nil), front.Face[faery.View, faery.Event]{
		Tell:     tell,
		Describe: func(v faery.View, _ front.Audience) front.Position { return position{v} },
		NewStage: newScene,
	}), nil
}

func moves(front.Options) []front.Usage {
	return []front.Usage{
		{Form: "roll", Does: "draw the next ball"},
		{Form: "quit", Does: "stop now and take your prize"},
	}
}

func rules(front.Options) []front.Section {
	return []front.Section{
		{Title: "How to play", Points: []string{
			"Fifteen faeries are caught on your board, three under each letter of BINGO.",
			"Each ball names a letter and one of the seven faeries: " + prose.List(faery.FaeryNames(), "or") + ".",
			"If that faery is under that letter, she flies free and her square reads ----. A ball frees only one, the topmost.",
			"You have 40 balls. Each is drawn afresh, so the same one can come again.",
			"The game ends when you quit, after the last ball, or when the board is clear.",
		}},
		{Title: "Prizes", Points: []string{
			"Free 1 to 5 faeries for " + prizeFor(1).name + ".",
			"Free 6 to 10 for " + prizeFor(2).name + ".",
			"Free 11 to 15 for " + prizeFor(3).name + ".",
		}},
	}
}
