// Package ui shows party bingo in every front end: making cards, calling and checking.
package ui

import (
	"encoding/json"
	"io"
	"math/rand/v2"
	"slices"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/party"
	"parlour/internal/table"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/listflags"
)

// Name is what a party is called in the protocol and the history.
const Name = "party"

// Game describes party bingo, with a shelf of packs, to the front ends. A word list called "-" is read from input, if that is not nil.
func Game(shelf wordlist.Shelf, input io.Reader) *front.Game {
	return &front.Game{
		Name:    Name,
		Title:   "Bingo night",
		Blurb:   "Print cards, call and check claims",
		Banner:  func() []paint.Text { return []paint.Text{title()} },
		Colour:  paint.Green,
		Paced:   true,
		Hosted:  true,
		Flags:   flags(),
		Fields:  func(options front.Options) []front.Field { return fields(options, shelf) },
		Rules:   rules,
		Moves:   moves,
		Prepare: func(options front.Options) (front.Dealer, error) { return prepare(options, shelf, input) },
		Open:    open,
	}
}

func title() paint.Text {
	return paint.Tiles("BINGO", paint.Pink, paint.Orange, paint.Green, paint.Blue, paint.Violet)
}

func prepare(options front.Options, shelf wordlist.Shelf, input io.Reader) (front.Dealer, error) {
	c, err := configOf(options)
	if err != nil {
		return front.Dealer{}, err
	}
	list, err := c.list(options, shelf, input)
	if err != nil {
		return front.Dealer{}, err
	}
	deal := func(draw front.Draw) (json.RawMessage, error) {
		// Playing again keeps the cards that people are holding.
		setup, err := front.ReadSetup[party.Setup](draw.Previous)
		if draw.Previous == nil {
			setup, err = c.makeCards(list.Entries, draw.Random)
		}
		if err != nil {
			return nil, err
		}
		return shuffled(setup, draw.Random)
	}
	return front.Dealer{Deal: deal, Notice: listflags.Notice(list, options["words"])}, nil
}

func shuffled(setup party.Setup, random *rand.Rand) (json.RawMessage, error) {
	random.Shuffle(len(setup.Balls), func(i, j int) { setup.Balls[i], setup.Balls[j] = setup.Balls[j], setup.Balls[i] })
	return json.Marshal(setup)
}

// list is empty unless the cards have words.
func (c config) list(options front.Options, shelf wordlist.Shelf, input io.Reader) (*wordlist.List, error) {
	switch pack, found := shelf.Find(options["pack"]); {
	case c.Kind != cards.Words:
		return &wordlist.List{}, nil
	case found:
		return pack.List(), nil
	case options["pack"] != "":
		return nil, front.NotAChoice("pack", options["pack"], shelf.Names())
	case options["words"] == "":
		return nil, front.UsageError("--kind words needs --words FILE or --pack NAME")
	}
	return listflags.Read(options["words"], input, options)
}

// mostWords keeps a party with a long list to the length of an ordinary one.
const mostWords = 90

func (c config) makeCards(entries []wordlist.Entry, random *rand.Rand) (party.Setup, error) {
	setup := party.Setup{Kind: c.Kind, Title: c.title, Cards: []cards.Card{}, Balls: c.Kind.Balls(), Clues: map[string]string{}}
	for _, i := range random.Perm(len(entries))[:min(len(entries), mostWords)] {
		if setup.Balls = append(setup.Balls, entries[i].Word); entries[i].Clue != "" {
			setup.Clues[entries[i].Word] = entries[i].SafeClue()
		}
	}
	if c.Count == 0 {
		return setup, nil
	}
	var err error
	if c.Kind == cards.Words {
		c.Words = slices.Clone(setup.Balls)
	}
	setup.Cards, err = cards.Make(c.Order, random)
	return setup, err
}

func open(start front.Start) (*front.Round, error) {
	c, err := configOf(start.Options)
	if err != nil {
		return nil, err
	}
	setup, err := front.ReadSetup[party.Setup](start.Setup)
	if err != nil {
		return nil, err
	}
	state, err := party.New(setup)
	if err != nil {
		return nil, err
	}
	round := front.NewRound(table.New(state, front.Alone(start.Player), nil), front.Face[party.View, party.Event]{
		Tell:     narrator{setup.Kind, len(setup.Balls)}.tell,
		Describe: func(v party.View, _ front.Audience) front.Position { return position{v} },
		NewStage: func(controls front.Controls) front.Stage[party.View] { return &scene{controls: controls} },
	})
	round.Friendly = true
	if len(setup.Cards) > 0 {
		round.Printout = Printout{setup, c.perPage}
	}
	return round, nil
}

func rules(front.Options) []front.Section {
	return []front.Section{
		{Title: "How to run it", Points: []string{
			"Print the cards and hand them out. Each has a number.",
			"Call the balls one by one. No ball comes twice.",
			"When somebody shouts, check their card's number. Parlour says whether it wins, and never gives away a win that nobody has claimed.",
			"Cards that were completed by the same ball share the win. Then go on to the next pattern, or end the party.",
		}},
		{Title: "Patterns", Points: []string{
			"A line is a row. On square cards it may also be a column or a diagonal.",
			"Then come two lines, the four corners, an X and a full house, where the card's shape allows.",
		}},
	}
}

func moves(front.Options) []front.Usage {
	return []front.Usage{
		{Form: "roll", Does: "call the next ball"},
		{Form: "clue", Does: "give the next word's clue, before roll calls it"},
		{Form: "check 17", Does: "check a claim by that card"},
		{Form: "pattern full", Does: "play for line, two-lines, corners, x or full"},
		{Form: "end", Does: "end the party"},
	}
}
