package spec

import (
	"cmp"
	"io"
	"strconv"
	"time"
	"unicode/utf8"

	"golang.org/x/text/language"

	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/listflags"
)

const (
	callerName  = "The caller"
	defaultSize = 4
)

// Config is the game's options.
type Config struct {
	atTable bool
	shelf   wordlist.Shelf
	input   io.Reader

	kind cards.Kind
	pack string
	// language is the dealer's, whose packs are offered first.
	language string
	size     int // 0 unless one is chosen
	// free is what a free centre says, and voice the language that words are spoken in.
	free, voice string
	// pattern is the one at a table, and at home the plan of each round that has none of its own.
	pattern  string
	switches bingo.Switches
	marking  string

	// At home.
	count, title string
	file         listflags.File
	perPage      int
	rounds       int
	plans        [bingo.MostRounds]string
	// forGuests is set in the copy that those who join by phone are given.
	forGuests bool

	// At a table.
	delay time.Duration

	words *wordlist.List // that Prepare has read
}

func (c *Config) side() int { return cmp.Or(c.size, defaultSize) }

func (c *Config) style() bingo.Style { return bingo.StyleOf(c.kind, c.side(), prose.Clean(c.free)) }

func (c *Config) patternChoices() (choices []game.Choice) {
	for _, pattern := range c.style().Patterns() {
		choices = append(choices, game.Choice{Value: string(pattern), Label: pattern.Title()})
	}
	return choices
}

// firstPattern is a table's only one. Any other round begins with its plan.
func (c *Config) firstPattern() bingo.Pattern {
	if pattern, err := c.style().ReadPattern(c.pattern); err == nil && c.atTable {
		return pattern
	}
	return bingo.Line
}

func (c *Config) rules() bingo.Rules {
	rules := bingo.Rules{Pattern: c.firstPattern(), ComputerCalls: c.atTable, OnScreens: c.atTable, Switches: c.switches}
	// The computer never shows a word, so with clues there is nothing that it could mark.
	rules.Switches.Daub = c.marking == bySelf || c.atTable && c.switches.Clues
	return rules
}

// cardCount allows 0, for people who have their own cards, but does not offer it to somebody who asked for too many.
func (c *Config) cardCount() (int, error) {
	count, err := strconv.Atoi(c.count)
	if err != nil || count < 0 || count > cards.MaxCount {
		return 0, game.Misuse(msg.New("--count takes a number from 1 to {most}, not {value}").Int("most", cards.MaxCount).With("value", msg.Quote(c.count)))
	}
	return count, nil
}

// Check implements game.Config.
func (c *Config) Check() error {
	switch {
	case c.pack != "" && c.file.Path != "":
		return game.Misuse(msg.New("choose one of --words and --pack"))
	case c.kind != cards.Words && (c.file.Path != "" || c.pack != "" || c.size != 0):
		return game.Misuse(msg.New("--words, --pack and --size go with --kind words"))
	case utf8.RuneCountInString(prose.Clean(c.title)) > bingo.MaxTitleLength:
		return game.Misuse(msg.New("a title can have at most {most} characters").Int("most", bingo.MaxTitleLength))
	case c.free != "" && (c.kind != cards.Words || c.side()%2 == 0):
		return game.Misuse(msg.New("--free goes with --kind words and --size 3 or 5"))
	case utf8.RuneCountInString(prose.Clean(c.free)) > bingo.MaxLabelLength:
		return game.Misuse(msg.New("a free centre can have at most {most} characters").Int("most", bingo.MaxLabelLength))
	case c.voice != "" && !isLanguage(c.voice):
		return game.Misuse(msg.New("--voice takes a language's tag, such as es or pt-BR, not {value}").With("value", msg.Quote(c.voice)))
	case c.atTable:
		return c.checkPattern()
	}
	_, err := c.cardCount()
	if err == nil {
		_, err = c.plan()
	}
	return err
}

func isLanguage(tag string) bool {
	_, err := language.Parse(tag)
	return err == nil && len(tag) <= bingo.MaxLabelLength/2
}

func (c *Config) checkPattern() error {
	if _, err := c.style().ReadPattern(c.pattern); err != nil {
		return game.Misuse(msg.New("--pattern cannot be {value}. {cause}").With("value", msg.Quote(c.pattern)).Because(err))
	}
	return nil
}

// Rules implements game.Config.
func (c *Config) Rules() []game.Section {
	switch {
	case c.atTable:
		return text.PlayersRules(c.kind, c.rules(), c.delay)
	case c.forGuests:
		return text.GuestsRules()
	}
	return text.CallersRules()
}

// Moves implements game.Config.
func (c *Config) Moves() []game.Usage {
	if c.atTable || c.forGuests {
		return text.PlayersMoves(c.forGuests || c.rules().Switches.Daub)
	}
	return text.CallersMoves()
}

// Seating implements game.Config. No turn is timed, since play never waits for a person.
func (c *Config) Seating() game.Seating {
	seating := game.Seating{
		Least: 1, Most: bingo.MostScreens, About: text.About(c.kind, c.firstPattern()), Reserved: []string{callerName}, Delay: c.delay, AtOnce: true,
	}
	if c.forGuests {
		seating.About = text.AboutEvening(prose.Clean(c.title))
	}
	return seating
}

// ForGuests implements game.Occasion.
func (c *Config) ForGuests() game.Config {
	theirs := *c
	theirs.forGuests = true
	return &theirs
}
