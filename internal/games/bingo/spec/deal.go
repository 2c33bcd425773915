package spec

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"slices"

	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/listflags"
)

// mostWords keeps a game with a long list to the length of an ordinary one.
const mostWords = 90

// Prepare implements game.Config.
func (c *Config) Prepare() (msg.Message, error) {
	if c.kind != cards.Words {
		return msg.Message{}, nil
	}
	list, err := c.list()
	if err != nil {
		return msg.Message{}, err
	}
	if c.switches.Clues && !slices.ContainsFunc(list.Entries, func(e wordlist.Entry) bool { return e.Clue != "" }) {
		return msg.Message{}, msg.New("--clues needs a list that has clues, and this has none")
	}
	if c.words = list; c.atTable {
		// A list that is too short for even one card is refused before anybody is invited.
		_, err = c.makeCards(1, game.FreshLuck())
		return msg.Message{}, err
	}
	return c.file.Notice(list), nil
}

func (c *Config) list() (*wordlist.List, error) {
	switch {
	case c.pack != "":
		return listflags.BingoPack(c.shelf, c.pack)
	case c.atTable:
		return nil, game.Misuse(msg.New("--kind words needs --pack NAME"))
	case c.file.Path == "":
		return nil, game.Misuse(msg.New("--kind words needs --words FILE or --pack NAME"))
	}
	c.file.ForBingo = true
	return c.file.Read(c.input)
}

// Deal implements game.Config.
func (c *Config) Deal(draw game.Draw) (json.RawMessage, error) {
	setup, err := c.booksFor(draw)
	if err != nil {
		return nil, err
	}
	rounds := setup.AllRounds()
	for i := range rounds {
		balls := slices.Clone(setup.Balls)
		draw.Random.Shuffle(len(balls), func(i, j int) { balls[i], balls[j] = balls[j], balls[i] })
		rounds[i].Balls = balls
	}
	return json.Marshal(setup.WithRounds(rounds))
}

func (c *Config) booksFor(draw game.Draw) (bingo.Setup, error) {
	switch {
	case c.atTable:
		return c.makeCards(draw.People, draw.Random)
	case draw.Previous != nil: // Playing again keeps the cards that people are holding.
		return game.ReadSetup[bingo.Setup](draw.Previous)
	}
	count, _ := c.cardCount() // These have been checked.
	rounds, _ := c.plan()
	setup, err := c.makeCards(count, draw.Random)
	if err != nil {
		return setup, err
	}
	order := setup.Order(count)
	order.Words, rounds[0].Cards, rounds[0].Balls = setup.Balls, setup.Cards, setup.Balls
	for i := 1; i < len(rounds) && count > 0 && err == nil; i++ {
		order.Unlike = append(order.Unlike, rounds[i-1].Cards...)
		rounds[i].Cards, err = cards.Make(order, game.Fork(draw.Random))
	}
	return setup.WithRounds(rounds), err
}

func (c *Config) makeCards(count int, random *rand.Rand) (setup bingo.Setup, err error) {
	setup = bingo.Setup{
		Kind: c.kind, Title: prose.Clean(c.title), Cards: []cards.Card{}, Balls: c.kind.Balls(), Clues: map[string]string{}, Free: prose.Clean(c.free), Voice: c.voice,
	}
	if pack, found := c.shelf.Find(c.pack); found && c.voice == "" {
		setup.Voice = pack.Language
	}
	words := cmp.Or(c.words, &wordlist.List{})
	for _, i := range random.Perm(len(words.Entries))[:min(len(words.Entries), mostWords)] {
		entry := words.DrawClue(words.Entries[i], random)
		if setup.Balls = append(setup.Balls, entry.Word); entry.Clue != "" {
			setup.Clues[entry.Word] = entry.SafeClue()
		}
	}
	if count == 0 && c.kind == cards.Words {
		setup.Size = c.side()
	} else if count > 0 {
		setup.Cards, err = cards.Make(cards.Order{Kind: c.kind, Count: count, Size: c.side(), Words: setup.Balls, Free: setup.Free}, random)
	}
	return setup, err
}
