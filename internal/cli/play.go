package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"parlour/internal/front/tui"
	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/table"
	"parlour/internal/textfile"
)

func (c *call) menu() error {
	c.player.SitDown(c.ctx)
	if c.fullScreen() {
		return c.show(func(*tui.App) {})
	}
	return c.thenBrowser(c.console().Menu(c.ctx))
}

// gameCommand plays one game, with a flag for each of its options. For a game at a table, it opens one.
func gameCommand(h *host, kind game.Kind) *cobra.Command {
	title, blurb := kind.Title.String(), kind.Blurb.String()
	cmd := &cobra.Command{Use: kind.Command, Short: blurb, Long: title + ": " + blurb + ".", Example: kind.Examples}
	run := func(c *call) error { return c.playNew(kind) }
	if kind.AtTable() { // The seed and the pace are not one person's to choose.
		opening := new(table.Opening)
		return h.command(cmd, slices.Concat(kind.Options(), opening.Options()), look|saves|protocol, func(c *call) error {
			if err := opening.Options().Set(c.given); err != nil {
				return err
			}
			for _, option := range opening.Options() {
				delete(c.given, option.Name)
			}
			c.player.Series(kind).Opening = *opening
			return run(c)
		})
	}
	cmd.Short, cmd.Long, cmd.GroupID = "Play "+title, cmd.Long+"\nFor the rules, run: parlour rules "+kind.Command, playGroup
	options, takes := kind.Options(), plays|protocol|noSave
	if _, seats := options.Seater(); seats {
		takes |= bots
	}
	h.command(cmd, options, takes, run).Flags().String("setup", "", "begin the first game as the JSON in `FILE` says")
	markLocal(cmd, "setup")
	return cmd
}

// playNew leaves dealing to the front ends for people, which may first ask for a name.
func (c *call) playNew(kind game.Kind) error {
	series := c.player.Series(kind)
	if err := series.UseFlags(c.given); err != nil {
		return err
	}
	if err := c.preset(series); err != nil {
		return err
	}
	if c.json || kind.AtTable() {
		g, err := series.Deal(c.ctx)
		if nothing, ok := errors.AsType[game.NothingToDeal](err); ok {
			return c.console().PrintNoGame(kind, nothing.Message)
		}
		return c.play(g, err)
	}
	c.player.SitDown(c.ctx)
	if c.fullScreen() {
		return c.show(func(app *tui.App) { app.Start(kind) })
	}
	return c.console().Start(c.ctx, kind)
}

func (c *call) preset(series *player.Series) error {
	if !c.has("setup") {
		return nil
	}
	path := c.value("setup")
	switch path {
	case "":
		return c.misuse("--setup needs a value")
	case "-":
		return misuse("--setup needs a file, because the moves come from standard input")
	}
	text, err := textfile.Read(path, textfile.MiB)
	if err == nil {
		err = series.Preset(c.ctx, []byte(text))
	}
	if err != nil {
		return msg.New("cannot use the setup file {file}: {cause}").Str("file", path).Because(err)
	}
	return nil
}

// play plays a game, if it has been found.
func (c *call) play(g *player.Game, err error) error {
	if err != nil {
		return err
	}
	c.player.SitDown(c.ctx)
	switch {
	case c.json:
		return c.console().PlayJSON(c.ctx, g)
	case c.fullScreen():
		return c.show(func(app *tui.App) { app.Play(g) })
	}
	return c.console().Play(c.ctx, g)
}

func resumeCommand(h *host) *cobra.Command {
	return h.command(&cobra.Command{
		Use: "resume [ID]", Short: "Continue your last unfinished game, or the one named", GroupID: playGroup, Args: arguments(0, 1, ""),
		Example: "  parlour resume\n  parlour resume k3f9ab --plain",
	}, nil, plays|protocol|bots, func(c *call) error {
		g, err := c.player.Resume(c.ctx, strings.Join(c.args, ""))
		if err == nil {
			err = c.checkBotsPlay(g.Peek().Seats)
		}
		return c.play(g, err)
	})
}

// rulesCommand takes each game's own options, and tells the rules that they give.
func rulesCommand(h *host) *cobra.Command {
	rules := &cobra.Command{
		Use: "rules GAME", Short: "Read a game's rules", GroupID: playGroup,
		Example: "  parlour rules hangman\n  parlour rules uno --rules official --with stacking",
	}
	for _, kind := range h.Specs.AtHome() {
		if kind.Occasion && h.remote != nil {
			continue
		}
		cmd := &cobra.Command{Use: kind.Command, Short: "Read the rules of " + kind.Title.String(), Example: "  parlour rules " + kind.Command}
		rules.AddCommand(h.command(cmd, kind.Options(), look, func(c *call) error {
			dealer, err := match.NewDealer(kind, c.given)
			if _, unseated := errors.AsType[game.SeatsError](err); err != nil && !unseated {
				return err
			}
			return c.console().PrintRules(kind, dealer.Config)
		}))
	}
	return needsGame(rules)
}
