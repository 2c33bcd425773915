package spec

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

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
	mostPeople  = 40
	defaultSize = 4
)

// Config is the game's options.
type Config struct {
	atTable bool
	shelf   wordlist.Shelf
	input   io.Reader

	kind cards.Kind
	pack string
	size int // 0 unless one is chosen

	// At home.
	count, title string
	file         listflags.File
	perPage      int

	// At a table.
	pattern string
	delay   time.Duration

	words *wordlist.List // that Prepare has read
}

func (c *Config) side() int { return cmp.Or(c.size, defaultSize) }

func (c *Config) patterns() []string {
	var names []string
	for _, pattern := range bingo.Patterns(c.kind, bingo.ShapeOf(c.kind, c.side())) {
		names = append(names, string(pattern))
	}
	return names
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
	case !c.atTable:
		_, err := c.cardCount()
		return err
	case !slices.Contains(c.patterns(), c.pattern):
		return game.NotAChoice("pattern", c.pattern, c.patterns())
	}
	return nil
}

// Rules implements game.Config.
func (c *Config) Rules() []game.Section {
	if c.atTable {
		return text.PlayersRules(c.kind, bingo.Pattern(c.pattern), c.delay)
	}
	return text.CallersRules()
}

// Moves implements game.Config.
func (c *Config) Moves() []game.Usage {
	if c.atTable {
		return text.PlayersMoves()
	}
	return text.CallersMoves()
}

// Seating implements game.Config. No turn is timed, since play never waits for a person.
func (c *Config) Seating() game.Seating {
	return game.Seating{Least: 1, Most: mostPeople, About: text.About(c.kind, bingo.Pattern(c.pattern)), Reserved: []string{callerName}, Delay: c.delay}
}
