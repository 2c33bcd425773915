package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"parlour/internal/front"
	"parlour/internal/front/line"
	"parlour/internal/front/tui"
	"parlour/internal/prose"
	"parlour/internal/visit"
)

// playFlags are those of every command that plays.
type playFlags struct {
	lookFlags
	playerFlags
	json, noSave bool
}

func (f *playFlags) register(cmd *cobra.Command) {
	f.lookFlags.register(cmd)
	cmd.Flags().String(visit.Pace.Name, "", "let the computer move at this `PACE` in full screen: "+prose.List(visit.Pace.Choices, "or"))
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

func (f *playFlags) visit(cmd *cobra.Command, h *host) (*visit.Visit, error) {
	overrides, err := lookOverrides(cmd)
	if err != nil {
		return nil, err
	}
	seed, err := seedOf(cmd)
	if err != nil {
		return nil, err
	}
	config, err := f.config(cmd, h, !f.noSave)
	if err != nil {
		return nil, err
	}
	config.Overrides, config.Seed, config.Scripted = overrides, seed, f.json
	return h.visit(config), nil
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
	return nil, front.UsageError("--seed takes a whole number that fits 64 bits, not " + prose.Quote(flag.Value.String()))
}

func (f *playFlags) runMenu(h *host) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) error {
		v, err := f.visit(cmd, h)
		if err != nil {
			return err
		}
		if v.SitDown(); f.fullScreen(h) {
			return tui.New(v, h.theme()).Run(cmd.Context(), h.terminal())
		}
		return f.console(h, v).Menu(cmd.Context(), v)
	}
}

// runRound plays the round that a command's arguments lead to.
func (f *playFlags) runRound(h *host, find func(*cobra.Command, *visit.Visit, []string) (*visit.Round, error)) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		v, err := f.visit(cmd, h)
		if err != nil {
			return err
		}
		round, err := find(cmd, v, args)
		if err != nil {
			return err
		}
		return f.playRound(cmd.Context(), h, v, round)
	}
}

// playNew leaves dealing to the front ends for people, which may first ask for a name.
func (f *playFlags) playNew(ctx context.Context, h *host, v *visit.Visit, g *front.Game) error {
	if f.json {
		round, err := v.Deal(g)
		if err != nil {
			return err
		}
		return f.playRound(ctx, h, v, round)
	}
	v.SitDown()
	if f.fullScreen(h) {
		app := tui.New(v, h.theme())
		app.FirstGame = g
		return app.Run(ctx, h.terminal())
	}
	return f.console(h, v).Start(ctx, v, g)
}

func (f *playFlags) playRound(ctx context.Context, h *host, v *visit.Visit, round *visit.Round) error {
	v.SitDown()
	switch {
	case f.json:
		input, _ := h.lines()
		return line.PlayJSON(ctx, input, h.output, v, round)
	case f.fullScreen(h):
		app := tui.New(v, h.theme())
		app.Play(round)
		return app.Run(ctx, h.terminal())
	}
	return f.console(h, v).Play(ctx, v, round)
}
