package spec

import (
	"slices"
	"strconv"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/listflags"
)

// Options implements game.Config.
func (c *Config) Options() game.Options {
	if c.atTable {
		timer := game.Timer(&c.turn)
		if c.racing() {
			timer.Label, timer.Help = msg.New("Time for a word"), msg.New("After this long, the answer is shown.")
		}
		return slices.Concat(
			game.Options{c.tableModeOption(), c.setterOption(), c.packOption()},
			c.file.Options("take the words from `FILE`", c.unused("words"), "pack", "setter"),
			c.raceOptions(),
			game.Options{c.levelOption(), c.livesOption(), c.pictureOption(), c.accentsOption(), timer, game.Language(&c.language)})
	}
	file := c.file.Options("take the words from `FILE`: a list, a spreadsheet or a flashcard export", c.unused("words"), "pack", "mode", "names", "daily")
	return slices.Concat(
		game.Options{c.modeOption(), c.namesOption(), c.packOption()},
		file,
		game.Options{c.levelOption(), c.dailyOption(), c.livesOption(), c.pictureOption(), c.accentsOption(), c.cluesOption()},
		c.roundOptions(), game.Options{game.Language(&c.language)})
}

func (c *Config) unused(name string) bool { return slices.Contains(unusedBy(c.mode()), name) }

func (c *Config) modeOption() game.Option {
	choice := func(mode hangman.Mode, label msg.Message) game.Choice {
		return game.Choice{Value: string(mode), Label: label, Help: text.AboutMode(mode)}
	}
	return game.Option{
		Name: "mode", Default: string(hangman.Guess), Displaces: []string{"words", "pack", "level", "daily", "clues", "names", "teams", "count"},
		Type: game.OneOf(&c.homeMode,
			choice(hangman.Guess, msg.New("mode::guess")), choice(hangman.Friend, msg.New("friend")),
			choice(hangman.Solve, msg.New("solve")), choice(hangman.Evil, msg.New("evil"))),
		Usage: "play in this `MODE`: {choices}", Label: msg.New("Mode"),
		Also: func(mode string) game.Values {
			cleared := game.Values{}
			for _, name := range unusedBy(hangman.Mode(mode)) {
				cleared[name] = ""
			}
			return cleared
		},
	}
}

func (c *Config) namesOption() game.Option {
	return c.friends.Option("call the two friends of --mode friend by this `LIST` of names", c.unused("names"))
}

func (c *Config) setterOption() game.Option {
	return game.Option{
		Name: "setter", Default: computerSets, Displaces: []string{"pack", "level", "words", "mode"}, Hidden: c.racing(),
		Type: game.OneOf(&c.setter,
			game.Choice{Value: computerSets, Label: msg.New("computer"), Help: text.AboutTable(hangman.Guess)},
			game.Choice{Value: personSets, Label: msg.New("person"), Help: text.AboutTable(hangman.Friend)}),
		Usage: "have `WHO` set the word: computer, or person for each in turn", Label: msg.New("Word set by"),
		Also: func(string) game.Values { return game.Values{"pack": "", "level": "", "words": ""} },
	}
}

// packOption takes any name, so that a saved game opens although its pack has gone.
func (c *Config) packOption() game.Option {
	usual, language := game.Choice{Label: msg.New("everyday words")}, c.dealtIn()
	packs := slices.DeleteFunc(c.shelf.For(language), func(p wordlist.Pack) bool { return p.IsWhole() && p.Language == language })
	if c.mode() == hangman.Guess || language != wordlist.English {
		usual.Label = msg.New("all topics")
	} else if c.mode() == hangman.Solve {
		usual.Label, packs = msg.New("dictionary"), slices.DeleteFunc(packs, func(p wordlist.Pack) bool { return p.Name == wordlist.DictionaryPack })
	}
	option := game.Option{
		Name: "pack", Displaces: []string{"words", "mode", "names"}, Hidden: c.unused("pack"),
		Type:  game.String(&c.pack, slices.Insert(listflags.Choices(packs), 0, usual)...),
		Usage: "take the words from the pack called `NAME` (see parlour packs)", Label: msg.New("Words"), Help: msg.New("One of the packs."),
	}
	if c.atTable {
		option.Displaces, option.Usage = []string{"setter", "words"}, "take the words from the pack called `NAME`"
	}
	if c.file.Path != "" { // A step either way only puts the file away.
		option.Type, option.Shown = game.String(&c.pack, usual), msg.New("own file")
		option.Also = func(string) game.Values { return game.Values{"words": ""} }
	}
	return option
}

func (c *Config) levelOption() game.Option {
	option := game.Option{
		Name: "level", Displaces: []string{"mode", "names"}, Hidden: c.unused("level"),
		Type: game.OneOf(&c.level,
			game.Choice{Label: msg.New("any")}, game.Choice{Value: "easy", Label: msg.New("easy")},
			game.Choice{Value: "normal", Label: msg.New("normal")}, game.Choice{Value: "hard", Label: msg.New("hard")}),
		Usage: "keep to the words of this `LEVEL`: {choices}",
		Label: msg.New("Level"), Help: msg.New("Easy words are short and familiar, hard ones long or rare."),
	}
	if c.atTable {
		option.Displaces = []string{"setter"}
	}
	return option
}

func (c *Config) dailyOption() game.Option {
	return game.Option{
		Name: "daily", Type: game.Switch(&c.daily), Once: true, Displaces: []string{"words", "pack", "level", "mode", "names", "lives", "teams", "count"},
		Hidden: c.unused("daily") || len(c.round.teams) > 0,
		Also:   func(string) game.Values { return game.Values{"practise": ""} },
		Usage:  "play today's word, which is the same for everyone",
		Label:  msg.New("Daily word"), Help: msg.New("Begin with today's word, which is the same for everyone."),
	}
}

func (c *Config) cluesOption() game.Option {
	option := game.Option{
		Name: "clues", Type: game.Switch(&c.clues), Hidden: c.unused("clues"), Displaces: []string{"mode", "names"},
		Usage: "show each clue from the start", Label: msg.New("Show clues"), Help: msg.New("Each word's clue is on show from the start."),
	}
	if c.atTable {
		option.Usage, option.Displaces = "show each clue of a race from the start", nil
	}
	return option
}

func (c *Config) livesOption() game.Option {
	return game.Option{
		Name: "lives", Default: strconv.Itoa(hangman.DefaultLives), Type: game.Number(&c.lives, hangman.MinLives, hangman.MaxLives),
		Usage: "start with `N` lives, from 1 to 12", Label: msg.New("Lives"), Help: msg.New("How many misses it takes to finish the picture."),
	}
}

func (c *Config) pictureOption() game.Option {
	return game.Option{
		Name: "picture", Default: string(hangman.Gallows),
		Type: game.OneOf(&c.picture,
			game.Choice{Value: string(hangman.Gallows), Label: msg.New("gallows")},
			game.Choice{Value: string(hangman.Snowman), Label: msg.New("snowman")},
			game.Choice{Value: string(hangman.Flower), Label: msg.New("flower")}),
		Usage: "draw this `PICTURE`: {choices}", Label: msg.New("Picture"), Help: msg.New("What the misses draw."),
	}
}

func (c *Config) accentsOption() game.Option {
	return game.Option{
		Name: "accents", Default: fold,
		Type: game.OneOf(&c.accents,
			game.Choice{Value: fold, Label: msg.New("fold")},
			game.Choice{Value: own, Label: msg.New("own letters"), Help: msg.New("Accents fold, but a language's own letters, such as Ñ, stay apart.")},
			game.Choice{Value: strict, Label: msg.New("strict"), Help: msg.New("Each accented letter must be guessed for itself.")}),
		Usage: "treat accents in this `WAY`: fold, so that e finds é; own, which keeps ñ apart; or strict",
		Label: msg.New("Accents"), Help: msg.New("With fold, a plain letter also finds its accented forms."),
	}
}
