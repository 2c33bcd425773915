package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"parlour/internal/front"
	"parlour/internal/line"
	"parlour/internal/prose"
	"parlour/internal/tui"
)

// lookFlags choose how output looks.
type lookFlags struct {
	plain, noArt, ascii bool
	theme               string
}

func (f *lookFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&f.plain, "plain", false, "use plain lines instead of the full screen")
	flags.BoolVar(&f.noArt, "no-art", false, "use plain lines and tell pictures in words, for screen readers")
	flags.BoolVar(&f.ascii, "ascii", false, "draw frames and art in ASCII only")
	flags.StringVar(&f.theme, "theme", "", "choose colours for this `BACKGROUND`: "+prose.List(front.Themes(), "or"))
}

func (f *lookFlags) apply(cmd *cobra.Command, settings *front.Settings) error {
	if cmd.Flags().Changed("ascii") {
		settings.ASCII = f.ascii
	}
	return choose(cmd, "theme", front.Themes(), &settings.Theme)
}

// choose copies a flag that was given, if its value is one of the choices.
func choose(cmd *cobra.Command, name string, choices []string, into *string) error {
	flag := cmd.Flags().Lookup(name)
	if !flag.Changed {
		return nil
	}
	if !slices.Contains(choices, flag.Value.String()) {
		return front.UsageError(fmt.Sprintf("--%s takes %s, not %s", name, prose.List(choices, "or"), prose.Quote(flag.Value.String())))
	}
	*into = flag.Value.String()
	return nil
}

// playFlags are those of every command that plays.
type playFlags struct {
	lookFlags
	json, noSave bool
	seed, name   string
}

func (f *playFlags) register(cmd *cobra.Command) {
	f.lookFlags.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.seed, "seed", "", "deal the same games every time from the whole number `N`")
	flags.StringVar(&f.name, "name", "", "play as `NAME`")
	flags.String("pace", "", "let the computer move at this `PACE` in full screen: "+prose.List(front.Paces(), "or"))
	flags.BoolVar(&f.noSave, "no-save", false, "write nothing to disk")
}

func (f *playFlags) visit(cmd *cobra.Command, games []*front.Game) (*front.Visit, error) {
	if f.json && f.plain {
		return nil, usageError(cmd, "choose one of --json and --plain")
	}
	settings := front.DefaultSettings()
	name, nameErr := front.CleanName(f.name)
	settings.Name = name
	seed, seedErr := seedOf(cmd, f.seed)
	if err := cmp.Or(nameErr, seedErr, f.apply(cmd, &settings), choose(cmd, "pace", front.Paces(), &settings.Pace)); err != nil {
		return nil, err
	}
	return front.NewVisit(games, settings, seed), nil
}

func seedOf(cmd *cobra.Command, text string) (uint64, error) {
	if !cmd.Flags().Changed("seed") {
		return rand.Uint64(), nil
	}
	if seed, err := strconv.ParseUint(text, 10, 64); err == nil {
		return seed, nil
	}
	if seed, err := strconv.ParseInt(text, 10, 64); err == nil {
		return uint64(seed), nil
	}
	return 0, front.UsageError("--seed takes a whole number that fits 64 bits, not " + prose.Quote(text))
}

// run plays a game, or with none offers the menu, in whichever front end suits.
func (f *playFlags) run(ctx context.Context, h *host, visit *front.Visit, g *front.Game) error {
	switch {
	case f.json:
		round, err := visit.Deal(g)
		if err != nil {
			return err
		}
		return line.PlayJSON(ctx, h.input, h.output, visit, round)
	case f.fullScreen(h):
		app := tui.New(visit, h.theme())
		if g != nil {
			app.Start(g)
		}
		return app.Run(ctx, h.input, h.output)
	case g == nil:
		return h.console(visit.Settings, !f.noArt).Menu(ctx, visit)
	}
	return h.console(visit.Settings, !f.noArt).Play(ctx, visit, g)
}

func (f *lookFlags) fullScreen(h *host) bool {
	return h.interactive() && !f.plain && !f.noArt && !h.accessible() && h.environ.Getenv("TERM") != "dumb"
}

// explainFlag rewords the flag parser's errors, which mention Go's own functions.
func explainFlag(err error) string {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if unknown.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		return "this command has no flag " + prose.Quote(dashes+unknown.GetSpecifiedName())
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return "--" + missing.GetFlag().Name + " needs a value"
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return "--" + invalid.GetFlag().Name + " cannot be " + prose.Quote(invalid.GetValue())
	}
	return err.Error()
}
