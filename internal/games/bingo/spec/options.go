package spec

import (
	"slices"

	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/sheet"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/listflags"
)

// Options implements game.Config.
func (c *Config) Options() game.Options {
	if c.atTable {
		return slices.Concat(
			game.Options{c.kindOption(), c.packOption(), c.sizeOption(), c.freeOption(), c.patternOption(), c.delayOption()},
			c.callingOptions(), game.Options{game.Language(&c.language)})
	}
	file := c.file.Options("for --kind words, take them from `FILE`", c.kind != cards.Words)
	also := file[0].Also
	file[0].Also = func(path string) game.Values {
		if path == "" { // The words must come from somewhere.
			return also(path).With(game.Values{"pack": c.packs()[0].Name})
		}
		return also(path)
	}
	return slices.Concat(
		game.Options{c.kindOption(), c.countOption(), c.packOption()},
		file,
		game.Options{c.sizeOption(), c.freeOption(), c.titleOption(), perPageOption(&c.perPage), c.patternOption()},
		c.planOptions(),
		c.callingOptions(), game.Options{game.Language(&c.language)})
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
		o.Default, o.Displaces = string(cards.Faery), []string{"pack", "size", "free", "pattern", "clues", "voice"}
	}
	return o
}

// startAfresh resets the options that another kind may not allow.
func (c *Config) startAfresh(kind string) game.Values {
	changes := game.Values{"pack": "", "size": "", "free": "", "voice": "", "clues": "", "pattern": string(bingo.Line)}
	if kind == string(cards.Words) {
		changes["pack"] = c.packs()[0].Name
	}
	if c.atTable {
		return changes
	}
	return changes.With(game.Values{"words": ""}).With(withoutPlans(0))
}

func (c *Config) countOption() game.Option {
	return game.Option{
		Name: "count", Default: "30", Type: game.String(&c.count, game.Choices("0", "4", "6", "12", "20", "30", "60", "100")...),
		Usage: "make `N` cards, up to 1000",
		Label: msg.New("Cards"), Help: msg.New("How many to make. It can be any number, or 0 if people have their own."),
		Question: msg.New("How many cards? (Up to 1000.)"), Note: c.note,
	}
}

func (c *Config) packs() wordlist.Shelf { return c.shelf.For(wordlist.Dealt(c.language)) }

func (c *Config) packOption() game.Option {
	o := game.Option{
		Name: "pack", Type: game.String(&c.pack, listflags.Choices(c.packs())...),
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
		Also: func(size string) game.Values {
			changes := game.Values{}
			if size != "3" && size != "5" {
				changes["free"] = ""
			}
			if !slices.Contains([]bingo.Pattern{bingo.TwoLines, bingo.Corners, bingo.X, bingo.Full}, bingo.Pattern(c.pattern)) { // The rest may not fit.
				changes["pattern"] = string(bingo.Line)
			}
			return changes
		},
	}
}

func (c *Config) freeOption() game.Option {
	o := game.Option{
		Name: "free", Type: game.String(&c.free), Usage: "for --size 3 or 5, give cards a free centre that says `TEXT`",
		Label: msg.New("Free centre"), Help: msg.New("The middle square needs no call, and says what you like."),
		Question: msg.New("What should the free centre say?"), Hidden: c.kind != cards.Words || c.side()%2 == 0,
	}
	if c.free == "" {
		o.Shown = msg.New("none")
	}
	return o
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
	o := game.Option{
		Name: "pattern", Default: string(bingo.Line), Type: game.String(&c.pattern, c.patternChoices()...),
		Usage: "play for this `PATTERN`: line, two-lines, corners, x, full, or another that bingo patterns lists",
		Label: msg.New("Pattern"), Help: msg.New("What a card needs to win."),
	}
	if !c.atTable {
		o.Usage, o.Help = "play each round for these `PATTERNS`, as in line,full", msg.New("What a card needs to win, in each round that has no plan.")
	}
	return o
}

// The ways of marking cards on screens.
const bySelf, forThem = "self", "auto"

// callingOptions are those that a caller can change during the game too, and the voice.
func (c *Config) callingOptions() game.Options {
	marking := game.Option{
		Name: "marking", Default: bySelf,
		Type:  game.OneOf(&c.marking, game.Choice{Value: bySelf, Label: msg.New("by each player")}, game.Choice{Value: forThem, Label: msg.New("automatic")}),
		Usage: "mark cards on screens in this `WAY`: {choices}",
		Label: msg.New("Marking"), Help: msg.New("Whether people daub the cards on their screens, or have them marked."),
	}
	if c.atTable {
		marking.Default, marking.Hidden = forThem, c.switches.Clues
	}
	voice := game.Option{
		Name: "voice", Type: game.String(&c.voice, game.Choices("", "en", "es", "fr", "de", "it", "pt", "nl")...),
		Usage: "have a browser speak the words in the language with this `TAG`, such as es (default the pack's)",
		Label: msg.New("Voice"), Help: msg.New("The language in which a browser speaks the words."),
		Question: msg.New("Which language? (A tag, such as es or pt-BR.)"), Hidden: c.kind != cards.Words,
	}
	if c.voice == "" {
		voice.Shown = msg.New("auto")
	}
	return game.Options{
		{
			Name: "clues", Type: game.Switch(&c.switches.Clues), Usage: "call each word by its clue, and keep the word back",
			Label: msg.New("Clues"), Help: msg.New("A screen shows only the clue, and players work out the square."), Hidden: c.kind != cards.Words,
		},
		marking,
		{
			Name: "skip", Type: game.Switch(&c.switches.Skip), Usage: "leave out the balls that the pattern cannot use",
			Label: msg.New("Skip balls"), Help: msg.New("The balls that the pattern cannot use are not called."), Hidden: c.kind != cards.Ball75 && c.kind != cards.Faery,
		},
		{
			Name: "nicknames", Type: game.Switch(&c.switches.Nicknames), Usage: "call numbers by their nicknames too",
			Label: msg.New("Nicknames"), Help: msg.New("Traditional calls, such as two little ducks."), Hidden: c.kind != cards.Ball75 && c.kind != cards.Ball90,
		},
		voice,
	}
}

func (c *Config) delayOption() game.Option {
	return game.Option{
		Name: "delay", Default: "4", Type: game.Seconds(&c.delay, 0, 30, game.Choices("2", "3", "4", "6", "10")...),
		Usage: "wait `SECONDS` before each ball",
		Label: msg.New("Delay"), Help: msg.New("The pause before each ball."),
	}
}
