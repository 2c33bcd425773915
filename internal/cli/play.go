package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"parlour/internal/front/tui"
	"parlour/internal/game"
	"parlour/internal/player"
	"parlour/internal/prose"
)

// playFlags are those of every command that plays.
type playFlags struct {
	lookFlags
	playerFlags
	json, noSave bool
}

func (f *playFlags) register(cmd *cobra.Command) {
	f.lookFlags.register(cmd)
	cmd.Flags().String(player.Pace.Name, "", "let the computer move at this `PACE` in full screen: "+prose.List(player.Pace.Values(), "or"))
	f.playerFlags.register(cmd)
	registerSeed(cmd)
	cmd.Flags().SortFlags = false
}

// registerForTable leaves out the seed and the pace, which are not one person's to choose.
func (f *playFlags) registerForTable(cmd *cobra.Command) {
	f.lookFlags.register(cmd)
	f.playerFlags.register(cmd)
	f.registerJSON(cmd)
	cmd.Flags().SortFlags = false
}

func (f *playFlags) registerJSON(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.json, "json", false, "play by the JSON protocol, for programs")
}

func (f *playFlags) registerNoSave(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.noSave, "no-save", false, "neither read nor write saved games and settings")
}

func (f *playFlags) player(cmd *cobra.Command, h *host) (*player.Player, error) {
	return f.arrive(cmd, h, player.Config{Scripted: f.json}, !f.noSave)
}

func registerSeed(cmd *cobra.Command) {
	cmd.Flags().String("seed", "", "draw all luck from the whole number `N`, the same every time")
}

// seedOf returns the seed, if one was given.
func seedOf(cmd *cobra.Command) (*uint64, error) {
	flag := cmd.Flags().Lookup("seed")
	if flag == nil || !flag.Changed {
		return nil, nil
	}
	if seed, err := strconv.ParseUint(flag.Value.String(), 10, 64); err == nil {
		return &seed, nil
	}
	if seed, err := strconv.ParseInt(flag.Value.String(), 10, 64); err == nil {
		return new(uint64(seed)), nil
	}
	return nil, misuse("--seed takes a whole number that fits 64 bits, not " + prose.Quote(flag.Value.String()))
}

func (f *playFlags) runMenu(h *host) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) error {
		p, err := f.player(cmd, h)
		if err != nil {
			return err
		}
		if p.SitDown(cmd.Context()); f.fullScreen(h) {
			return h.show(cmd.Context(), p, func(*tui.App) {})
		}
		return f.console(h, p).Menu(cmd.Context())
	}
}

// runGame plays the game that a command's arguments lead to.
func (f *playFlags) runGame(h *host, find func(context.Context, *player.Player, []string) (*player.Game, error)) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		p, err := f.player(cmd, h)
		if err != nil {
			return err
		}
		g, err := find(cmd.Context(), p, args)
		if err != nil {
			return err
		}
		return f.play(cmd.Context(), h, p, g)
	}
}

// playNew leaves dealing to the front ends for people, which may first ask for a name.
func (f *playFlags) playNew(ctx context.Context, h *host, p *player.Player, kind game.Kind) error {
	if f.json || kind.AtTable() {
		g, err := p.Series(kind).Deal(ctx)
		if err != nil {
			return err
		}
		return f.play(ctx, h, p, g)
	}
	if p.SitDown(ctx); f.fullScreen(h) {
		return h.show(ctx, p, func(app *tui.App) { app.Start(kind) })
	}
	return f.console(h, p).Start(ctx, kind)
}

func (f *playFlags) play(ctx context.Context, h *host, p *player.Player, g *player.Game) error {
	switch p.SitDown(ctx); {
	case f.json:
		return f.console(h, p).PlayJSON(ctx, g)
	case f.fullScreen(h):
		return h.show(ctx, p, func(app *tui.App) { app.Play(g) })
	}
	return f.console(h, p).Play(ctx, g)
}
