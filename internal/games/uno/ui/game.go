// Package ui shows UNO in every front end: its options, words, art and screen.
package ui

import (
	"encoding/json"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/bot"
	"parlour/internal/table"
)

// Game describes UNO to the front ends.
func Game() *front.Game {
	return &front.Game{
		Name:  "uno",
		Title: "UNO",
		Blurb: "Be first to play all your cards",
		Examples: `  parlour uno
  parlour uno --players me,hard,easy,easy
  parlour uno --rules official --with stacking,jump-in --to 500`,
		Emblem:  emblem,
		Banner:  banner,
		Colour:  paint.Cyan,
		Ink:     paint.Cyan,
		Paced:   true,
		Flags:   flags(),
		Fields:  fields,
		Rules:   rules,
		Moves:   moves,
		Analyse: analyse,
		Prepare: prepare,
		Open:    open,
		AtTable: tableGame(),
	}
}

func prepare(options front.Options) (front.Dealer, error) {
	config, err := ConfigOf(options)
	return front.Dealer{Deal: config.deal}, err
}

func (c Config) deal(draw front.Draw) (json.RawMessage, error) {
	setup, err := front.ReadSetup[uno.Setup](draw.Setup)
	if err != nil {
		return nil, err
	}
	if setup, err = setup.Resolve(c.Rules, len(c.Players), draw.Random); err != nil {
		return nil, err
	}
	return json.Marshal(setup)
}

func open(start front.Start) (*front.Round, error) {
	config, err := ConfigOf(start.Options)
	if err != nil {
		return nil, err
	}
	return config.open(start, []string{start.Player})
}

func (c Config) open(start front.Start, names []string) (*front.Round, error) {
	setup, err := front.ReadSetup[uno.Setup](start.Setup)
	if err != nil {
		return nil, err
	}
	state, err := uno.New(setup, c.Rules, len(c.Players), front.Fork(start.Random))
	if err != nil {
		return nil, err
	}
	apart := start.People != nil
	bots := map[int]game.Bot[uno.MatchView, uno.Event]{}
	for seat, kind := range c.Players {
		if kind == table.Person && apart {
			kind = standIn
		}
		if level, ok := bot.Find(kind); ok {
			if bots[seat] = level.AtTable(start.Random.Uint64()); level.Searches {
				bots[seat] = pooled{bots[seat], start.Pool}
			}
		}
	}
	return front.NewRound(table.New(state, nameSeats(c.Players, names), bots), front.Face[uno.MatchView, uno.Event]{
		Tell:     tell,
		Describe: func(v uno.MatchView, to front.Audience) front.Position { return position{v, to} },
		NewStage: newScene,
		Coach:    pooledCoach{coach{start.Random.Uint64()}, start.Pool},
		Apart:    apart,
	}), nil
}
