package spec

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"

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
	setup, err := c.cardsFor(draw)
	if err != nil {
		return nil, err
	}
	draw.Random.Shuffle(len(setup.Balls), func(i, j int) { setup.Balls[i], setup.Balls[j] = setup.Balls[j], setup.Balls[i] })
	return json.Marshal(setup)
}

func (c *Config) cardsFor(draw game.Draw) (bingo.Setup, error) {
	switch {
	case c.atTable:
		return c.makeCards(draw.People, draw.Random)
	case draw.Previous != nil: // Playing again keeps the cards that people are holding.
		return game.ReadSetup[bingo.Setup](draw.Previous)
	}
	count, _ := c.cardCount() // It has been checked.
	return c.makeCards(count, draw.Random)
}

func (c *Config) makeCards(count int, random *rand.Rand) (setup bingo.Setup, err error) {
	setup = bingo.Setup{Kind: c.kind, Title: prose.Clean(c.title), Cards: []cards.Card{}, Balls: c.kind.Balls(), Clues: map[string]string{}}
	words := cmp.Or(c.words, &wordlist.List{})
	for _, i := range random.Perm(len(words.Entries))[:min(len(words.Entries), mostWords)] {
		entry := words.DrawClue(words.Entries[i], random)
		if setup.Balls = append(setup.Balls, entry.Word); entry.Clue != "" {
			setup.Clues[entry.Word] = entry.SafeClue()
		}
	}
	if count > 0 {
		setup.Cards, err = cards.Make(cards.Order{Kind: c.kind, Count: count, Size: c.side(), Words: setup.Balls}, random)
	}
	return setup, err
}

// lateCard deals one more card into a game. It tries for one that has not won already, which would be a win for nothing.
func lateCard(state *bingo.State, setup bingo.Setup, random *rand.Rand) (found json.RawMessage) {
	const tries = 50
	if len(setup.Cards) >= mostPeople {
		return nil
	}
	order := cards.Order{Kind: setup.Kind, Count: 1, Size: len(setup.Cards[0]), Words: setup.Balls}
	for range tries {
		made, err := cards.Make(order, random)
		if err != nil {
			return nil
		}
		if wider, wins, ok := state.WithCard(made[0]); ok {
			if found, _ = json.Marshal(wider); !wins { // On failure it is nil.
				break
			}
		}
	}
	return found
}
