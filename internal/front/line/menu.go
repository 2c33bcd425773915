package line

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/prose"
)

// Menu offers the games in plain lines until the player leaves.
func (c *Console) Menu(ctx context.Context) error {
	c.printMenu(ctx)
	for {
		for _, notice := range c.player.Notices() {
			c.say(notice.Text)
		}
		if err := c.prompt(msg.New("Type a game's number or name, or leave:").In(msg.Bold)); err != nil {
			return err
		}
		line, err := c.input.next(ctx)
		if word, _ := prose.FirstWord(line); word == "leave" || word == "quit" {
			return nil
		}
		if word, rest := prose.FirstWord(line); word == "web" && c.player.Saves() && c.player.Remote == nil {
			return cmp.Or(c.flush(), error(front.ToBrowser{WithPhones: slices.Contains([]string{"lan", "--lan"}, strings.ToLower(rest))}))
		}
		var g *player.Game
		if kind, ok := c.gameNamed(line); ok {
			if err := c.greet(ctx, kind); err != nil {
				return c.finish(err)
			}
			g, err = c.deal(ctx, kind)
		} else if err == nil {
			g, err = c.obey(ctx, line)
		} else if !errors.Is(err, errTooLong) {
			return c.finish(err)
		}
		switch {
		case ctx.Err() != nil:
			return c.finish(ctx.Err())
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
	switch word, rest := prose.FirstWord(line); word {
	case "", "help", "look":
		c.printMenu(ctx)
		return nil, nil
	case "continue", "resume":
		return c.player.Resume(ctx, rest)
	case "history":
		return nil, c.PrintHistory(ctx, HistoryPage)
	case "stats", "statistics":
		return nil, c.PrintStatistics(ctx)
	case "replay":
		return nil, c.PrintTranscript(ctx, rest)
	case "player":
		err := c.player.SwitchTo(ctx, rest)
		if err == nil {
			c.printMenu(ctx)
		}
		return nil, err
	case "delete-me":
		return nil, c.deletePlayer(ctx)
	case "open", "join", "watch", "tables", "unseat":
		if c.player.Remote != nil {
			return c.obeyAboutTables(ctx, word, rest)
		}
	}
	words := []string{"continue", "history", "stats", "leave"}
	for _, kind := range c.player.Offered() {
		words = append(words, kind.Command)
	}
	return nil, msg.Suggest(msg.New("there is no game {typed}").With("typed", msg.Quote(line)), line, words,
		msg.New("there is no game {typed}: choose from 1 to {last}").With("typed", msg.Quote(line)).Int("last", len(c.player.Offered())))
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
	return nil, msg.New("follow open with a game's name, and nothing more; for options, see: {command}").With("command", c.player.Suggest("open --help"))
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
