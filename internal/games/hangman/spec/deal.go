package spec

import (
	"encoding/json"
	"slices"
	"time"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
	"parlour/internal/wordlist"
)

// Prepare implements game.Config.
func (c *Config) Prepare() (msg.Message, error) {
	if c.mode() == hangman.Friend {
		c.spellAs(&wordlist.List{})
		return msg.Message{}, nil
	}
	list, err := c.list()
	if err != nil {
		return msg.Message{}, err
	}
	c.spellAs(list)
	rules := c.InForce()
	c.entries, c.alphabet = list.Entries, rules.Accents.AlphabetOf(list.Words)
	if c.level != "" {
		c.entries = wordlist.AtLevel(list.Entries, rules.Accents, slices.Index(wordlist.Levels(), c.level))
	}
	c.mind = c.mindOf(rules, func() (*wordlist.List, error) { return list, nil })
	if c.atTable {
		return msg.Message{}, nil // Only the host could do anything about a pack's faults.
	}
	return c.file.Notice(list), nil
}

func (c *Config) spellAs(list *wordlist.List) {
	if c.accents == own {
		c.speltIn = list.SpeltIn(c.language)
	}
}

// Deal implements game.Config.
func (c *Config) Deal(draw game.Draw) (json.RawMessage, error) {
	if c.racing() {
		return c.dealRace(draw)
	}
	setup, err := game.ReadSetup[hangman.Setup](draw.Setup)
	if err != nil {
		return nil, err
	}
	rules := c.InForce()
	rules.Company = draw.People
	if c.mode() == hangman.Solve {
		setup.Alphabet += c.alphabet
	} else if setup == (hangman.Setup{}) {
		if c.atTable {
			setup = c.choose(draw, c.entries)
		} else if setup, err = c.chooseAtHome(draw); err != nil {
			return nil, err
		}
		// Each game begins one seat further on. With no game before, seat 0 sets the word or guesses first.
		previous, _ := game.ReadSetup[hangman.Setup](draw.Previous) // It has been played.
		if draw.Previous != nil || c.mode() == hangman.Friend {
			setup.Guesser = (previous.Guesser + 1) % rules.Seats()
		}
	}
	if rules.Sides > 0 && setup.Round == nil { // The word is a setup file's.
		setup.Round = c.newRound()
	}
	setup.Edition = max(setup.Edition, hangman.Edition)
	if c.accents == own && setup.Language == "" {
		setup.Language = c.speltIn
		if draw.Setup != nil || setup.Round != nil && setup.Round.Practice { // The word may be from another list.
			setup.Language = hangman.LanguageOf(slices.Values([]string{setup.Word}), c.speltIn)
		}
	}
	if setup, err = setup.Resolve(setup.Under(rules)); err != nil {
		return nil, err
	}
	return json.Marshal(setup)
}

func (c *Config) choose(draw game.Draw, entries []wordlist.Entry) hangman.Setup {
	switch c.mode() {
	case hangman.Friend:
		return hangman.Setup{}
	case hangman.Evil:
		return hangman.Setup{Word: c.slipperyWord(draw), Alphabet: c.alphabet}
	}
	var entry wordlist.Entry
	var date string
	if c.daily && draw.Previous == nil {
		// Only the first game is the day's: playing again must not repeat it.
		entry, date, c.daily = wordlist.Daily(c.entries, draw.Now), draw.Now.Format(time.DateOnly), false
	} else {
		var forget []string
		entry, forget = wordlist.Pick(entries, draw.Played.Recall(), draw.Random)
		draw.Played.Note(entry.Word, forget)
	}
	return hangman.Setup{Word: entry.Word, Clue: entry.SafeClue(), Topic: entry.Topic, Alphabet: c.alphabet, Daily: date}
}

// slipperyWord gives the shape to dodge in. Very long words have too few look-alikes, so it prefers others.
func (c *Config) slipperyWord(draw game.Draw) string {
	shortest, longest := 4, 9
	if c.pack == "" && c.file.Path == "" { // Everyday words have fewer still: at six letters a good guesser can get through.
		shortest, longest = 3, 5+draw.Random.IntN(2)
	}
	var word string
	for range 20 {
		word = c.entries[draw.Random.IntN(len(c.entries))].Word
		if n := len([]rune(word)); n >= shortest && n <= longest {
			break
		}
	}
	return word
}
