package ui

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/party"
	"parlour/internal/prose"
	"parlour/internal/table"
	"parlour/internal/wordlist"
)

const (
	mostPeople = 40
	eachBall   = "each ball"
)

// TableGame describes bingo at a shared table, with a shelf of packs, to the front ends.
func TableGame(shelf wordlist.Shelf) *front.Game {
	return &front.Game{
		Name:  "bingo-table",
		Title: "Bingo table",
		Blurb: "A card each, and the computer calls",
		Examples: `  parlour open bingo
  parlour open bingo --kind words --pack animals --pattern full --delay 6`,
		Banner:  func() []paint.Text { return []paint.Text{title()} },
		Colour:  paint.Pink,
		Seating: &front.Seating{Name: "bingo", Least: func(front.Options) int { return 1 }, Most: mostPeople, About: aboutHall},
		Flags: slices.Concat([]front.Flag{
			{Name: "kind", Default: string(cards.Faery), Displaces: []string{"pack", "size", "pattern"}, Usage: "play this `KIND` of bingo: " + prose.List(kindNames(), "or")},
			{Name: "pattern", Default: string(party.Line), Usage: "play for this `PATTERN`: line, two-lines, corners, x or full"},
		}, front.PickFlags(flags(), "pack", "size"), []front.Flag{front.DelayFlag("4", eachBall)}),
		Fields: func(options front.Options) []front.Field { return hallFields(options, shelf) },
		Rules:  hallRules,
		Moves: func(front.Options) []front.Usage {
			return []front.Usage{{Form: "claim", Does: "say that your card has the pattern"}}
		},
		Prepare: func(options front.Options) (front.Dealer, error) { return prepareHall(options, shelf) },
		Open:    openHall,
	}
}

func aboutHall(options front.Options) string {
	return prose.Capital(kindName(cards.Kind(options["kind"]))) + ", playing for " + patternName(party.Pattern(options["pattern"])) + "."
}

func hallRules(options front.Options) []front.Section {
	return []front.Section{{Title: "How to play", Points: []string{
		aboutHall(options) + " Everybody has a card of their own.",
		"The computer calls a ball every " + options["delay"] + " seconds, and your card is marked for you. No ball comes twice.",
		"Claim when you have the pattern. A good claim stops the calling, and anybody else who claims before the next ball is due shares the win.",
		"After a wrong claim you must wait for the next ball.",
		"A line is a row. On square cards it may also be a column or a diagonal.",
	}}}
}

func (c config) patternNames() []string {
	var names []string
	for _, pattern := range party.Patterns(c.Kind, party.ShapeOf(c.Kind, c.Size)) {
		names = append(names, string(pattern))
	}
	return names
}

func hallFields(options front.Options, shelf wordlist.Shelf) []front.Field {
	c, _ := configOf(options) // The options in force have been checked.
	fields := []front.Field{kindField(options.With("pattern", string(party.Line)), shelf)}
	if c.Kind == cards.Words {
		fields = append(fields, packField(options, shelf), sizeField(options))
	}
	return append(fields,
		options.Choice("pattern", "Pattern", "What a card needs to win.", c.patternNames()...),
		front.DelayField(options, eachBall, "2", "3", "4", "6", "10"))
}

func prepareHall(options front.Options, shelf wordlist.Shelf) (front.Dealer, error) {
	c, configErr := configOf(options)
	_, timingErr := front.TimingOf(options)
	switch err := cmp.Or(configErr, timingErr); {
	case err != nil:
		return front.Dealer{}, err
	case !slices.Contains(c.patternNames(), options["pattern"]):
		return front.Dealer{}, front.NotAChoice("pattern", options["pattern"], c.patternNames())
	case c.Kind == cards.Words && options["pack"] == "":
		return front.Dealer{}, front.UsageError("--kind words needs --pack NAME")
	}
	list, err := c.list(options, shelf, nil)
	if err != nil {
		return front.Dealer{}, err
	}
	deal := func(draw front.Draw) (json.RawMessage, error) {
		order := c
		order.Count = draw.People
		setup, err := order.makeCards(list.Entries, draw.Random)
		if err != nil {
			return nil, err
		}
		return shuffled(setup, draw.Random)
	}
	// A list that is too short for even one card is refused before anybody is invited.
	_, err = deal(front.Draw{People: 1, Random: front.FreshLuck()})
	return front.Dealer{Deal: deal}, err
}

func openHall(start front.Start) (*front.Round, error) {
	setup, err := front.ReadSetup[party.Setup](start.Setup)
	if err != nil {
		return nil, err
	}
	if len(setup.Cards) != len(start.People) {
		return nil, errors.New("its cards do not agree with its seats")
	}
	state, err := party.NewHall(setup, party.Pattern(start.Options["pattern"]))
	if err != nil {
		return nil, err
	}
	seats := append(front.PeopleSeats(start.People), table.Seat{Name: "The caller", Kind: "caller"})
	bots := map[int]game.Bot[party.HallView, party.Event]{len(start.People): computerCaller{}}
	round := front.NewRound(table.New(state, seats, bots), front.Face[party.HallView, party.Event]{
		Tell:     hallNarrator{narrator{setup.Kind, len(setup.Balls)}}.tell,
		Describe: func(v party.HallView, to front.Audience) front.Position { return hallPosition{v, to} },
		NewStage: func(controls front.Controls) front.Stage[party.HallView] { return &hallScene{controls: controls} },
		Apart:    true,
	})
	round.Friendly = true
	return round, nil
}

type computerCaller struct{}

func (computerCaller) Move(v party.HallView, _ []party.Event) string { return v.CallersMove() }
