package spec

import (
	"slices"

	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/sheet"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

// Options implements game.Config.
func (c *Config) Options() game.Options {
	if c.atTable {
		return game.Options{c.kindOption(), c.packOption(), c.sizeOption(), c.patternOption(), c.delayOption()}
	}
	file := c.file.Options("for --kind words, take them from `FILE`", c.kind != cards.Words)
	also := file[0].Also
	file[0].Also = func(path string) game.Values {
		if path == "" { // The words must come from somewhere.
			return also(path).With(game.Values{"pack": c.shelf[0].Name})
		}
		return also(path)
	}
	return slices.Concat(
		game.Options{c.kindOption(), c.countOption(), c.packOption()},
		file,
		game.Options{c.sizeOption(), c.titleOption(), perPageOption(&c.perPage)})
}

func (c *Config) kindOption() game.Option {
	var choices []game.Choice
	for _, kind := range cards.Kinds() {
		choices = append(choices, game.Choice{Value: string(kind), Label: text.KindName(kind)})
	}
	o := game.Option{
		Name: "kind", Default: string(cards.Ball75), Type: game.OneOf(&c.kind, choices...), Usage: "play this `KIND` of bingo: {choices}",
		Label: msg.New("Kind"), Help: msg.New("Faeries, 75 or 90 numbers, or the words of a list."), Also: c.startAfresh,
	}
	if c.atTable {
		o.Default, o.Displaces = string(cards.Faery), []string{"pack", "size", "pattern"}
	}
	return o
}

// startAfresh resets the options that another kind may not allow.
func (c *Config) startAfresh(kind string) game.Values {
	changes := game.Values{"pack": "", "size": ""}
	if kind == string(cards.Words) {
		changes["pack"] = c.shelf[0].Name
	}
	if c.atTable {
		changes["pattern"] = string(bingo.Line)
	} else {
		changes["words"] = ""
	}
	return changes
}

func (c *Config) countOption() game.Option {
	return game.Option{
		Name: "count", Default: "30", Type: game.String(&c.count, game.Choices("0", "4", "6", "12", "20", "30", "60", "100")...),
		Usage: "make `N` cards, up to 1000",
		Label: msg.New("Cards"), Help: msg.New("How many to make. It can be any number, or 0 if people have their own."),
		Question: msg.New("How many cards? (Up to 1000.)"),
	}
}

func (c *Config) packOption() game.Option {
	o := game.Option{
		Name: "pack", Type: game.String(&c.pack, game.Choices(c.shelf.Names()...)...),
		Usage: "for --kind words, take them from the pack called `NAME`",
		Label: msg.New("Words"), Help: msg.New("One of the packs."), Hidden: c.kind != cards.Words,
	}
	if c.pack == "" {
		o.Shown = msg.New("own file")
	}
	if !c.atTable {
		o.Also = func(string) game.Values { return game.Values{"words": ""} }
	}
	return o
}

func (c *Config) sizeOption() game.Option {
	return game.Option{
		Name: "size", Type: game.Number(&c.size, 3, 5, game.Choice{Value: "3"}, game.Choice{Label: msg.Number(defaultSize)}, game.Choice{Value: "5"}),
		Usage: "for --kind words, give cards `N` squares a side: 3, 4 or 5 (default 4)",
		Label: msg.New("Size"), Help: msg.New("Squares on each side of a card."), Hidden: c.kind != cards.Words,
	}
}

func (c *Config) titleOption() game.Option {
	o := game.Option{
		Name: "title", Type: game.String(&c.title), Usage: "head each card with `TEXT`",
		Label: msg.New("Title"), Help: msg.New("Printed at the top of each card."), Question: msg.New("What title?"),
	}
	if c.title == "" {
		o.Shown = msg.New("none")
	}
	return o
}

func perPageOption(perPage *int) game.Option {
	choices := game.Choices("", "1", "2", "4", "6", "8", "12")
	choices[0].Label = msg.New("auto")
	return game.Option{
		Name: "per-page", Type: game.Number(perPage, 1, sheet.MaxPerPage, choices...),
		Usage: "print `N` cards on a page (default 4, or 6 for --kind 90)",
		Label: msg.New("Per page"), Help: msg.New("How many cards to print on a page."),
	}
}

// patternOption leaves its value to Check, since the choices depend on the kind.
func (c *Config) patternOption() game.Option {
	return game.Option{
		Name: "pattern", Default: string(bingo.Line), Type: game.String(&c.pattern, game.Choices(c.patterns()...)...),
		Usage: "play for this `PATTERN`: line, two-lines, corners, x or full",
		Label: msg.New("Pattern"), Help: msg.New("What a card needs to win."),
	}
}

func (c *Config) delayOption() game.Option {
	return game.Option{
		Name: "delay", Default: "4", Type: game.Seconds(&c.delay, 0, 30, game.Choices("2", "3", "4", "6", "10")...),
		Usage: "wait `SECONDS` before each ball",
		Label: msg.New("Delay"), Help: msg.New("The pause before each ball."),
	}
}
