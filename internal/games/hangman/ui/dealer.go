package ui

import (
	"cmp"
	"encoding/json"
	"time"

	"parlour/internal/front"
	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/table"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/listflags"
)

// A dealer starts one game after another with the same options.
type dealer struct {
	config
	entries  []wordlist.Entry
	alphabet string
}

func (l *library) prepare(options front.Options) (front.Dealer, error) {
	c, err := configOf(options)
	if err != nil {
		return front.Dealer{}, err
	}
	d, list, err := l.dealer(c)
	if err != nil {
		return front.Dealer{}, err
	}
	known := l.mind(c, list)
	return front.Dealer{
		Deal:   d.deal,
		Open:   func(start front.Start) (*front.Round, error) { return openWith(c, known, start) },
		Notice: listflags.Notice(list, options["words"]),
	}, nil
}

func (l *library) dealer(c config) (*dealer, *wordlist.List, error) {
	if c.Mode == hangman.Friend {
		return &dealer{config: c}, &wordlist.List{}, nil
	}
	list, err := l.list(c)
	if err != nil {
		return nil, nil, err
	}
	d := &dealer{config: c, entries: list.Entries, alphabet: c.Accents.AlphabetOf(list.Words)}
	if c.level >= 0 {
		d.entries = wordlist.AtLevel(list.Entries, c.Accents, c.level)
	}
	return d, list, nil
}

func (d *dealer) deal(draw front.Draw) (json.RawMessage, error) {
	setup, err := front.ReadSetup[hangman.Setup](draw.Setup)
	if err != nil {
		return nil, err
	}
	rules := d.Rules
	rules.Company = draw.People
	if d.Mode == hangman.Solve {
		setup.Alphabet += d.alphabet
	} else if setup == (hangman.Setup{}) {
		setup = d.choose(draw)
		// Each game begins one seat further on. With no game before, seat 0 sets the word or guesses first.
		previous, _ := front.ReadSetup[hangman.Setup](draw.Previous) // It has been played.
		if draw.Previous != nil || d.Mode == hangman.Friend {
			setup.Guesser = (previous.Guesser + 1) % rules.Seats()
		}
	}
	if setup, err = setup.Resolve(rules); err != nil {
		return nil, err
	}
	return json.Marshal(setup)
}

func (d *dealer) choose(draw front.Draw) hangman.Setup {
	switch d.Mode {
	case hangman.Friend:
		return hangman.Setup{}
	case hangman.Evil:
		return hangman.Setup{Word: d.slipperyWord(draw), Alphabet: d.alphabet}
	}
	var entry wordlist.Entry
	var date string
	if d.daily {
		// Only the first game is the day's: playing again must not repeat it.
		entry, date, d.daily = wordlist.Daily(d.entries, draw.Now), draw.Now.Format(time.DateOnly), false
	} else {
		var forget []string
		entry, forget = wordlist.Pick(d.entries, draw.Played.Recall(), draw.Random)
		draw.Played.Note(entry.Word, forget)
	}
	return hangman.Setup{Word: entry.Word, Clue: entry.SafeClue(), Topic: entry.Topic, Alphabet: d.alphabet, Daily: date}
}

// slipperyWord gives the shape to dodge in. Very long words have too few look-alikes, so it prefers others.
func (d *dealer) slipperyWord(draw front.Draw) string {
	var word string
	for range 20 {
		word = d.entries[draw.Random.IntN(len(d.entries))].Word
		if n := len([]rune(word)); n >= 4 && n <= 9 {
			break
		}
	}
	return word
}

func (l *library) open(start front.Start) (*front.Round, error) {
	c, err := configOf(start.Options)
	if err != nil {
		return nil, err
	}
	return openWith(c, l.mind(c, nil), start)
}

func openWith(c config, known *mind, start front.Start) (*front.Round, error) {
	setup, err := front.ReadSetup[hangman.Setup](start.Setup)
	if err != nil {
		return nil, err
	}
	computer := opponent{known, start.Random, start.Pool}
	var state game.State[hangman.View, hangman.Event]
	if c.Mode == hangman.Solve {
		state, err = hangman.NewPuzzle(setup, c.Rules)
	} else {
		state, err = hangman.New(setup, c.Rules, computer)
	}
	if err != nil {
		return nil, err
	}
	round := c.round(table.New(state, seatsFor(c.Mode, start.Player), bots{hangman.Solver: computer}))
	round.SameView = true
	round.Friendly = c.Mode == hangman.Solve || c.Mode == hangman.Friend
	return round, nil
}

type bots = map[int]game.Bot[hangman.View, hangman.Event]

func (c config) round(t *table.Table[hangman.View, hangman.Event]) *front.Round {
	return front.NewRound(t, front.Face[hangman.View, hangman.Event]{
		Tell:     narrator{c.Rules}.tell,
		Describe: func(v hangman.View, to front.Audience) front.Position { return position{v, to, c.picture} },
		NewStage: func(controls front.Controls) front.Stage[hangman.View] {
			return &scene{controls: controls, picture: c.picture}
		},
		Apart: c.Company > 0,
	})
}

func seatsFor(mode hangman.Mode, player string) []table.Seat {
	switch mode {
	case hangman.Solve:
		return append(front.Alone(player), table.Seat{Name: "The computer", Kind: "solver"})
	case hangman.Friend:
		return append(front.Alone(cmp.Or(player, "Player 1")), front.Alone("Player 2")...)
	}
	return front.Alone(player)
}
