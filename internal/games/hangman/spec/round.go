package spec

import (
	"cmp"
	"encoding/json"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
	"parlour/internal/wordlist"
)

// usualRound is the number of words that teams play, with no list of their own.
const usualRound = 10

// roundConfig is the options that give the games at home an end.
type roundConfig struct {
	teams    game.Company
	count    int
	practise bool
}

func (c *Config) roundOptions() game.Options {
	teams := c.round.teams.Option("have the teams in this `LIST` take turns at one screen, and keep their score", c.unused("teams"))
	teams.Name, teams.Displaces = "teams", []string{"mode", "names", "daily", "count"}
	teams.Label, teams.Question = msg.New("Teams"), msg.New("Which teams? (As in: Owls, Foxes)")
	teams.Help = msg.New("They take turns at this screen, and it keeps the score.")
	teams.Also = func(names string) game.Values {
		if strings.Trim(names, ", ") == "" {
			return game.Values{"count": ""}
		}
		return game.Values{"daily": "", "practise": ""}
	}
	usual := game.Choice{Label: msg.Number(usualRound)}
	if c.ownList() {
		usual.Label = msg.New("the whole list")
	}
	hasTeams := len(c.round.teams) > 0
	return game.Options{teams, {
		Name: "count", Type: game.Number(&c.round.count, 1, hangman.MostRaceWords, append([]game.Choice{usual}, game.Choices("3", "5", "12", "20")...)...),
		Hidden: !hasTeams, Usage: "have the teams play `N` words (default: all of a list of your own, or else 10)",
		Label: msg.New("How many words"), Help: msg.New("After the last, the team with most points wins."),
	}, {
		Name: "practise", Type: game.Switch(&c.round.practise), Unremembered: true, Hidden: hasTeams || c.unused("practise"),
		Displaces: []string{"words", "pack", "level", "mode", "names", "daily", "teams", "count"},
		Usage:     "play the words that you have lost or struggled with, until you find each cleanly",
		Label:     msg.New("Practise"), Help: msg.New("Only the words that you have lost or struggled with."),
		Also: func(on string) game.Values {
			if on != "true" {
				return nil
			}
			return game.Values{"daily": "", "words": "", "pack": "", "level": ""} // A list left over from another day would hide some.
		},
	}}
}

func (c *Config) checkRound() error {
	switch r, teams := c.round, len(c.round.teams); {
	case teams == 1 || teams > hangman.MostTeams || slices.Contains(r.teams, ""):
		return game.Misuse(msg.New("--teams takes 2 to {most} names with commas between, as in Owls,Foxes").Int("most", hangman.MostTeams))
	case teams == 0 && r.count > 0:
		return game.Misuse(msg.New("--count goes with --teams"))
	case teams > 0 && r.practise:
		return game.Misuse(msg.New("choose one of --teams and --practise"))
	case c.daily && (teams > 0 || r.practise):
		return game.Misuse(msg.New("--daily has no meaning with --teams or --practise"))
	}
	return c.round.teams.Check(len(c.round.teams))
}

// An earlier is a game that another may follow.
type earlier struct {
	hangman.Setup
	standing hangman.Standing
}

// readEarlier gives what it can: a game that cannot be read is one that nothing follows from.
func readEarlier(setup, standing []byte) (e earlier) {
	if json.Unmarshal(setup, &e.Setup) != nil || json.Unmarshal(standing, &e.standing) != nil || e.Round == nil || e.standing.Round == nil {
		return earlier{}
	}
	return e
}

// next returns the round as its next word finds it. A word that was left unfinished is still to be played.
func (e earlier) next() hangman.Round {
	r := *e.Round
	if !e.standing.Over {
		return r
	}
	r.Word, r.Points = r.Word+1, nil
	for _, team := range e.standing.Round.Teams {
		r.Points = append(r.Points, team.Points)
	}
	if !e.standing.Won {
		r.Missed = append(r.Missed, hangman.RaceWord{Word: e.standing.Word, Clue: e.Clue, Topic: e.Topic})
	}
	return r
}

// chooseAtHome deals the next word of a round, or the first of one, if the options call for rounds.
func (c *Config) chooseAtHome(draw game.Draw) (hangman.Setup, error) {
	last := readEarlier(draw.Previous, draw.Standing)
	practising := last.Round != nil && last.Round.Practice
	switch {
	case c.round.practise && (draw.Previous == nil || practising && last.standing.Round.Left > 0):
		return c.choosePractice(draw)
	case last.Round == nil || practising:
		last = c.leftOff(draw)
	case draw.Sequel == hangman.PlayMissed && len(last.next().Missed) > 0:
		missed := last.next().Missed
		return chooseToCome(hangman.Round{Word: 1, Words: len(missed), ToCome: missed, Points: c.noPoints()}, last.Setup), nil
	}
	if last.Round != nil && last.standing.Round.Left > 0 {
		switch r := last.next(); {
		case len(r.ToCome) > 0:
			return chooseToCome(r, last.Setup), nil
		case r.List != "" && r.List == c.fingerprint():
			if last.standing.Over && c.mode() == hangman.Guess {
				r.Done = append(r.Done, slices.IndexFunc(c.entries, func(e wordlist.Entry) bool { return e.Word == last.Word }))
			}
			return c.chooseIn(r, draw), nil
		case len(r.Points) > 0: // Teams keep their score, even if their list has changed or gone.
			r.List, r.Done = "", nil
			return c.chooseIn(r, draw), nil
		}
	}
	if r := c.newRound(); r != nil {
		return c.chooseIn(*r, draw), nil
	}
	return c.choose(draw, c.entries), nil
}

func (c *Config) noPoints() []int { return make([]int, len(c.round.teams)) }

// ownList reports whether the words are guessed from a file, or from a list that a server's host has put beside the packs.
func (c *Config) ownList() bool {
	pack, found := c.shelf.Find(c.pack) // Only a built-in one has a language.
	return c.mode() == hangman.Guess && (c.file.Path != "" || found && pack.Language == "")
}

// newRound is nil if the options call for none, or for a word that is not the list's to give.
func (c *Config) newRound() *hangman.Round {
	switch {
	case c.ownList() && c.round.count == 0 && !c.daily:
		return &hangman.Round{Word: 1, Words: len(c.entries), List: c.fingerprint(), Points: c.noPoints()}
	case len(c.round.teams) > 0:
		return &hangman.Round{Word: 1, Words: min(cmp.Or(c.round.count, usualRound), len(c.entries)), List: c.fingerprint(), Points: c.noPoints()}
	}
	return nil
}

// leftOff finds the player's last game from their list, so that a new run goes on from there. Teams start afresh.
func (c *Config) leftOff(draw game.Draw) earlier {
	if !c.ownList() || len(c.round.teams) > 0 || c.daily || draw.Seeded || draw.Past == nil {
		return earlier{}
	}
	games, _ := draw.Past() // Without them, the list starts again.
	for _, past := range games {
		if e := readEarlier(past.Setup, past.Standing); e.Round != nil && e.Round.List == c.fingerprint() && len(e.Round.Points) == 0 {
			return e
		}
	}
	return earlier{}
}

// fingerprint tells a list by its words, since this week's may well have last week's name.
func (c *Config) fingerprint() string {
	if c.listPrint == "" {
		hash := fnv.New64a()
		for _, entry := range c.entries {
			_, _ = hash.Write([]byte(entry.Word + "\n")) // A hash never fails.
		}
		c.listPrint = strconv.FormatUint(hash.Sum64(), 36)
	}
	return c.listPrint
}

func (c *Config) chooseIn(r hangman.Round, draw game.Draw) hangman.Setup {
	entries := c.entries
	if len(r.Done) > 0 && len(r.Done) < len(entries) {
		entries = make([]wordlist.Entry, 0, len(entries))
		done := slices.Sorted(slices.Values(r.Done))
		for i, entry := range c.entries {
			if _, found := slices.BinarySearch(done, i); !found {
				entries = append(entries, entry)
			}
		}
	}
	setup := c.choose(draw, entries)
	setup.Round = &r
	return setup
}

func chooseToCome(r hangman.Round, last hangman.Setup) hangman.Setup {
	word := r.ToCome[0]
	r.ToCome = r.ToCome[1:]
	return hangman.Setup{Word: word.Word, Clue: word.Clue, Topic: word.Topic, Alphabet: last.Alphabet, Language: last.Language, Round: &r}
}

// choosePractice keeps to the list or the pack, if the options name one.
func (c *Config) choosePractice(draw game.Draw) (hangman.Setup, error) {
	if draw.Past == nil {
		return hangman.Setup{}, msg.New("--practise goes by your saved games, and saving is off")
	}
	games, err := draw.Past()
	if err != nil {
		return hangman.Setup{}, err
	}
	if draw.Previous != nil { // Saving it may have failed.
		games = slices.Insert(games, 0, game.Past{Options: game.Values{"lives": strconv.Itoa(c.lives)}, Setup: draw.Previous, Standing: draw.Standing})
	}
	troubles, narrowed := hangman.Troubles(games), cmp.Or(c.file.Path, c.pack, c.level) != ""
	if narrowed {
		listed := map[string]bool{}
		for _, entry := range c.entries {
			listed[strings.ToLower(entry.Word)] = true
		}
		troubles = slices.DeleteFunc(troubles, func(s hangman.Setup) bool { return !listed[strings.ToLower(s.Word)] })
	}
	switch {
	case len(troubles) > 0:
		s := troubles[0]
		return hangman.Setup{Word: s.Word, Clue: s.Clue, Topic: s.Topic, Alphabet: s.Alphabet, Language: s.Language, Round: &hangman.Round{Word: 1, Words: len(troubles), Practice: true}}, nil
	case draw.Previous != nil: // They have been found in another window.
		return c.choose(draw, c.entries), nil
	}
	return hangman.Setup{}, game.NothingToDeal{Message: text.NothingToPractise(narrowed)}
}
