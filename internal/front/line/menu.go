package line

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// Menu offers the games in plain lines until the player leaves.
func (c *Console) Menu(ctx context.Context) error {
	c.printMenu(ctx)
	for {
		for _, notice := range c.player.Notices() {
			c.say(notice.Text)
		}
		line, err := c.askCommand(ctx, msg.New("Type a game's number or name, or leave:"), menuWords)
		switch word, rest := prose.FirstWord(line); {
		case err != nil:
			return c.finish(err)
		case word == "leave", word == "quit":
			return nil
		case word == "web" && c.player.Saves() && c.player.Remote == nil:
			return cmp.Or(c.flush(), error(front.ToBrowser{WithPhones: slices.Contains([]string{"lan", "--lan"}, strings.ToLower(rest))}))
		}
		switch g, err := c.obey(ctx, line); {
		case ctx.Err() != nil:
			return c.finish(ctx.Err())
		case isBrokenOff(err):
			return c.finish(err)
		case err != nil:
			c.say(msg.Sentence(err).In(msg.Bad))
		case g != nil:
			if err := c.play(ctx, g); err != nil {
				return c.finish(err)
			}
			c.print(nil)
			c.printMenu(ctx)
		}
	}
}

func (c *Console) gameNamed(line string) (game.Kind, bool) {
	word := strings.ToLower(prose.Clean(line))
	for i, kind := range c.player.Offered() {
		if word == strconv.Itoa(i+1) || word == kind.Command || strings.EqualFold(word, c.Theme.Language.String(kind.Title)) {
			return kind, true
		}
	}
	return game.Kind{}, false
}

func (c *Console) deal(ctx context.Context, kind game.Kind) (*player.Game, error) {
	if err := c.greet(ctx, kind); err != nil {
		return nil, brokenOff{err}
	}
	g, err := c.player.Series(kind).Deal(ctx)
	if err != nil {
		return nil, err
	}
	if status := g.Peek().Status; status.Prints && status.Saved {
		c.say(msg.New("To print its cards, run: {command}").With("command", c.player.Suggest(g.Match.Printout().Command(status.ID))))
	}
	return g, nil
}

// obey does what a line asks, and returns the game to play if it asks for one.
func (c *Console) obey(ctx context.Context, line string) (*player.Game, error) {
	if kind, ok := c.gameNamed(line); ok {
		return c.deal(ctx, kind)
	}
	switch word, rest := prose.FirstWord(line); word {
	case "help":
		c.print(ui.UsageLines(c.menuUsages(), c.Layout())...)
		c.print(nil)
		fallthrough
	case "", "look":
		c.printMenu(ctx)
		return nil, nil
	case "options":
		return c.dealWithOptions(ctx, rest)
	case "settings":
		return nil, c.chooseSettings(ctx)
	case "results", "again", "export", "import", "forget":
		return c.obeyAboutSaved(ctx, word, rest)
	case "continue", "resume":
		return c.player.Resume(ctx, rest)
	case "history":
		if strings.EqualFold(rest, "all") {
			return nil, c.PrintHistory(ctx, store.NoLimit)
		}
		return nil, c.PrintHistory(ctx, HistoryPage)
	case "stats", "statistics":
		return nil, c.PrintStatistics(ctx)
	case "replay":
		return nil, c.PrintTranscript(ctx, rest)
	case "player":
		return nil, c.switchPlayer(ctx, rest)
	case "players":
		if c.player.Remote == nil {
			return nil, c.choosePlayer(ctx)
		}
	case "delete-me":
		return nil, c.deletePlayer(ctx)
	case "open", "join", "watch", "tables", "unseat":
		if c.player.Remote != nil {
			return c.obeyAboutTables(ctx, word, rest)
		}
	}
	words := []string{"continue", "history", "stats", "options", "settings", "leave"}
	for _, kind := range c.player.Offered() {
		words = append(words, kind.Command)
	}
	return nil, msg.Suggest(msg.New("there is no game {typed}").With("typed", msg.Quote(line)), line, words,
		msg.New("there is no game {typed}: choose from 1 to {last}").With("typed", msg.Quote(line)).Int("last", len(c.player.Offered())))
}

// dealWithOptions asks which game, if none is named. That is how a table's options are reached.
func (c *Console) dealWithOptions(ctx context.Context, named string) (*player.Game, error) {
	kinds := c.player.Offered()
	if c.player.Remote != nil {
		kinds = append(kinds, c.player.Specs.AtTables()...)
	}
	titles := msg.Each(kinds, func(kind game.Kind) msg.Message { return kind.Title })
	i := slices.IndexFunc(kinds, func(kind game.Kind) bool { return strings.EqualFold(kind.Name, named) })
	if named == "" {
		var err error
		if i, err = c.pick(ctx, titles); i < 0 {
			return nil, err
		}
	} else if i < 0 {
		if i = c.find(strings.ToLower(named), titles, true); i < 0 {
			return nil, msg.New("there is no game {typed}: choose from 1 to {last}").With("typed", msg.Quote(named)).Int("last", len(kinds))
		}
	}
	if start, err := c.chooseOptions(ctx, kinds[i]); !start {
		return nil, err
	}
	return c.deal(ctx, kinds[i])
}

func (c *Console) obeyAboutTables(ctx context.Context, word, rest string) (*player.Game, error) {
	switch {
	case word == "tables":
		return nil, c.PrintTables()
	case word != "open" && rest == "":
		return nil, msg.New("follow {command} with a table's code").Str("command", word)
	case word == "unseat":
		return nil, cmp.Or(c.player.Remote.GiveUp(rest), c.PrintTables())
	case word != "open":
		return c.player.Join(rest, word == "watch")
	}
	if named, ok := c.gameNamed(rest); ok {
		rest = named.Command
	}
	for _, kind := range c.player.Specs.AtTables() {
		if strings.EqualFold(kind.Command, rest) {
			return c.player.Series(kind).Deal(ctx)
		}
	}
	return nil, msg.New("follow open with a game's name, and nothing more; for its options, type options")
}

func (c *Console) printMenu(ctx context.Context) {
	p, title := c.player, "Parlour"
	if c.Art {
		title = "P A R L O U R"
	}
	c.print(paint.Accent.Bold(title), nil)
	if p.Name() != "" {
		c.say(msg.New("Welcome, {player}.").Str("player", p.Name()))
	}
	stats, _ := p.History.Totals(ctx) // With none, the menu does without.
	for i, kind := range c.player.Offered() {
		c.say(msg.Join(msg.New("{number}. {game}: {blurb}.").Int("number", i+1).With("game", front.Title(kind)).With("blurb", kind.Blurb),
			stats.Brief(kind).Capital().Stop().In(msg.Dim)))
	}
	c.print(nil)
	if t, ok := p.TableToResume(); ok {
		c.say(msg.New("Type continue to go back to {table}.").With("table", t.Summary()))
	} else if e, ok := p.History.Unfinished(ctx); ok {
		c.say(msg.New("Type continue for {game}, {when}.").With("game", e.Describe(!c.Art)).With("when", e.When()))
	}
	if p.Remote != nil {
		c.say(msg.New("To play with friends, type open and a game, or join or watch and a code."))
	}
	c.say(msg.New("Type options to set up a game, settings for your own, or help for every command."))
	switch {
	case p.IsGuest():
		c.say(msg.Join(player.GuestNote, msg.New("To change your name, type player NAME.")).In(msg.Dim))
	case p.Saves() && p.Remote != nil:
		c.say(msg.New("You can also type tables, unseat CODE, history, stats, resume ID, replay ID, player NAME or delete-me.").In(msg.Dim))
	case p.Saves():
		c.say(msg.New("You can also type history, stats, resume ID, replay ID or player NAME.").In(msg.Dim))
		c.say(msg.New("To play in a browser, type web, or web lan to let phones join.").In(msg.Dim))
	}
}

// menuUsages explains all that can be typed in the menu.
func (c *Console) menuUsages() (all []game.Usage) {
	local, saves := c.player.Remote == nil, c.player.Saves()
	add := func(offered bool, form, does msg.Pattern) {
		if offered {
			all = append(all, usage(form, does))
		}
	}
	add(true, "form::NUMBER or GAME", "play that game")
	add(true, "form::options [GAME]", "choose a game's options, or hear its rules")
	add(true, "form::settings", "change your name, language, colours and the like")
	add(!local, "form::open GAME", "open a table for friends")
	add(!local, "form::join CODE, watch CODE", "come to a table, to play or to watch")
	add(!local, "form::tables, unseat CODE", "list your seats, or give one up")
	add(saves, "form::continue, resume ID", "go on with your last game, or with another")
	add(saves, "form::history, history all", "list your latest games, or all of them")
	add(saves, "form::stats", "give your statistics")
	add(saves, "form::replay ID, results ID", "tell a game from its start, or give its results")
	add(saves && local, "form::again ID", "call another bingo night with the same cards")
	add(saves && local, "form::export ID [FILE], import FILE", "write a game to a file, or read one")
	add(saves, "form::forget ID", "delete a game")
	add(saves && local, "form::players, player NAME", "hand over to somebody else")
	add(saves && local, "form::web, web lan", "go on in a browser, or there with phones too")
	add(c.player.CanBeDeleted(), "form::delete-me", "delete you and your games from this server")
	add(true, "form::leave", "stop playing")
	return all
}
