package spec

import (
	"cmp"
	"time"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/listflags"
)

const (
	computerSets, personSets = "computer", "person"
	fold, own, strict        = "fold", "own", "strict"
	mostPeople               = 40
	friendsAtHome            = 2
)

// Config is Hangman's options. The zero Config is enough to declare them and to learn the rules in force.
type Config struct {
	atTable bool
	shelf   wordlist.Shelf
	minds   *minds

	homeMode hangman.Mode
	friends  game.Company
	setter   string // at a table
	language string // the dealer's
	pack     string
	file     listflags.File
	level    string
	daily    bool
	clues    bool
	lives    int
	accents  string
	picture  hangman.Picture
	turn     time.Duration

	race  raceConfig
	round roundConfig

	// Prepare fills these in.
	entries  []wordlist.Entry
	alphabet string
	speltIn  string // the list's language, if its own letters are kept apart
	mind     *mind

	listPrint string // the entries' fingerprint, once it has been needed
}

// mode is the one chosen at home, or the one that a table's game is most like.
func (c *Config) mode() hangman.Mode {
	if c.setter == personSets {
		return hangman.Friend
	}
	return cmp.Or(c.homeMode, hangman.Guess)
}

// InForce is the rules that the options make, before anybody sits at a table.
func (c *Config) InForce() hangman.Rules {
	rules := hangman.Rules{Mode: c.mode(), Lives: c.lives, Clues: c.clues, Picture: c.picture, Sides: len(c.round.teams)}
	switch c.accents {
	case strict:
		rules.Accents = hangman.Strict
	case own:
		rules.Accents = hangman.Own.In(c.speltIn)
	}
	return rules
}

// Check implements game.Config.
func (c *Config) Check() error {
	switch {
	case c.setter == personSets && cmp.Or(c.pack, c.level) != "":
		return game.Misuse(msg.New("--pack and --level have no meaning with --setter person"))
	case c.file.Path != "" && c.pack != "":
		return game.Misuse(msg.New("choose one of --words and --pack"))
	case len(c.friends) > 0 && c.mode() != hangman.Friend:
		return game.Misuse(msg.New("--names goes with --mode friend"))
	case len(c.friends) > friendsAtHome:
		return game.Misuse(msg.New("--names takes two names at most: one friend sets the word and one guesses"))
	}
	if err := cmp.Or(c.checkRace(), c.checkRound()); err != nil {
		return err
	}
	given := map[string]bool{"words": c.file.Path != "", "pack": c.pack != "", "level": c.level != "", "daily": c.daily}
	given["teams"], given["practise"], given["clues"] = len(c.round.teams) > 0, c.round.practise, c.clues
	for _, name := range unusedBy(c.mode()) {
		if given[name] {
			return game.Misuse(msg.New("--{flag} has no meaning with --mode {mode}").Str("flag", name).Str("mode", string(c.mode())))
		}
	}
	return c.friends.Check(friendsAtHome)
}

// unusedBy lists the options that a mode has no use for.
func unusedBy(mode hangman.Mode) []string {
	switch mode {
	case hangman.Friend:
		return []string{"words", "pack", "level", "daily", "clues", "teams", "count", "practise"}
	case hangman.Solve:
		return []string{"level", "daily", "clues", "names", "teams", "count", "practise"}
	case hangman.Evil:
		return []string{"level", "daily", "clues", "names", "practise"}
	}
	return []string{"names"}
}

// Rules implements game.Config.
func (c *Config) Rules() []game.Section {
	if c.racing() {
		return text.RaceRules(c.raceRules())
	} else if c.atTable {
		return text.TableRules(c.InForce())
	}
	return text.RoundRules(c.InForce(), c.round.practise)
}

// Moves implements game.Config.
func (c *Config) Moves() []game.Usage {
	if !c.atTable && (c.ownList() || c.mode() == hangman.Guess && len(c.round.teams) > 0) {
		return append(text.Moves(c.mode()), text.MissedUsage)
	}
	return text.Moves(c.mode())
}

// Seating implements game.Config.
func (c *Config) Seating() game.Seating {
	if c.racing() {
		return c.raceSeating()
	}
	seating := game.Seating{Least: 1, Most: mostPeople, About: text.AboutTable(c.mode()), Turn: c.turn, Delay: time.Second}
	if c.setter == personSets {
		seating.Least = 2
	}
	return seating
}
