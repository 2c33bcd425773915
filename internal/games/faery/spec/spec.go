// Package spec describes Faery Bingo to the rest of the program.
package spec

import (
	"context"
	"encoding/json"

	"parlour/internal/game"
	"parlour/internal/games/faery"
	"parlour/internal/games/faery/text"
	"parlour/internal/msg"
)

// New describes the game.
func New() *game.Spec {
	return &game.Spec{
		Home: &game.Listing{
			Name: "bingo", Command: "bingo",
			Title: msg.New("Faery Bingo"), Blurb: msg.New("Forty balls to free fifteen faeries"),
			Examples: `  parlour bingo
  parlour bingo --name Ada --plain`,
			Colour: msg.Pink, Ranked: true, Paced: true, AsksName: true,
		},
		NewConfig: func(bool) game.Config { return Config{} },
		Text:      game.WithChanges(game.NewText(text.Tell, text.Prompt, text.Summary, text.Answers()...), text.Changes),
		Typed:     text.Typed,
		Analyse:   text.Analyse,
	}
}

// Config is empty, because the game has no options.
type Config struct{}

// Options implements game.Config.
func (Config) Options() game.Options { return nil }

// Check implements game.Config.
func (Config) Check() error { return nil }

// Rules implements game.Config.
func (Config) Rules() []game.Section { return text.Rules() }

// Moves implements game.Config.
func (Config) Moves() []game.Usage { return text.Moves() }

// Seating implements game.Config. The game is never played at a table.
func (Config) Seating() game.Seating { return game.Seating{} }

// Prepare implements game.Config.
func (Config) Prepare() (msg.Message, error) { return msg.Message{}, nil }

// Deal implements game.Config.
func (Config) Deal(draw game.Draw) (json.RawMessage, error) {
	setup, err := game.ReadSetup[faery.Setup](draw.Setup)
	if err != nil {
		return nil, err
	}
	if setup, err = setup.Resolve(draw.Random); err != nil {
		return nil, err
	}
	return json.Marshal(setup)
}

// Open implements game.Config.
func (Config) Open(_ context.Context, start game.Start) (game.Opened, error) {
	if len(start.People) != 1 {
		return game.Opened{}, msg.New("the game is for one player")
	}
	setup, err := game.ReadSetup[faery.Setup](start.Setup)
	if err != nil {
		return game.Opened{}, err
	}
	state, err := faery.New(setup)
	if err != nil {
		return game.Opened{}, err
	}
	return game.Opened{State: game.Widen(state), Seats: game.People(start.People...)}, nil
}
