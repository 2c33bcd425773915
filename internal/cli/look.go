package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"parlour/internal/front"
	"parlour/internal/front/line"
	"parlour/internal/game"
	"parlour/internal/player"
	"parlour/internal/prose"
)

// lookFlags choose how output looks.
type lookFlags struct {
	plain, noArt bool
}

func (f *lookFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&f.plain, "plain", false, "use plain lines instead of the full screen")
	flags.BoolVar(&f.noArt, "no-art", false, "use plain lines and tell pictures in words, for screen readers")
	flags.Bool(player.ASCII.Name, false, "draw frames and art in ASCII only")
	flags.String(player.Theme.Name, "", "choose colours for this `BACKGROUND`: "+prose.List(player.Theme.Values(), "or"))
}

// lookOverrides returns the settings that flags have given, and refuses flags that contradict each other.
func lookOverrides(cmd *cobra.Command) (map[string]string, error) {
	given := func(name string) bool {
		flag := cmd.Flags().Lookup(name)
		return flag != nil && flag.Changed && flag.Value.String() != "false"
	}
	for _, pair := range [][2]string{{"json", "plain"}, {"json", "theme"}, {"json", "pace"}, {"plain", "pace"}, {"no-art", "pace"}} {
		if given(pair[0]) && given(pair[1]) {
			return nil, usageError(cmd, "choose one of --"+pair[0]+" and --"+pair[1])
		}
	}
	overrides := map[string]string{}
	for _, setting := range []player.Setting{player.Theme, player.Pace, player.ASCII} {
		if !cmd.Flags().Changed(setting.Name) {
			continue
		}
		value := cmd.Flags().Lookup(setting.Name).Value.String()
		if !slices.Contains(setting.Values(), value) {
			return nil, game.NotAChoice(setting.Name, value, setting.Values())
		}
		overrides[setting.Name] = value
	}
	return overrides, nil
}

func (f *lookFlags) fullScreen(h *host) bool {
	return h.interactive() && !f.plain && !f.noArt && !h.accessible() && h.environ.Getenv("TERM") != "dumb"
}

func (f *lookFlags) console(h *host, p *player.Player) *line.Console {
	input, unseen := h.lines()
	c := line.NewConsole(p, h.looks, input, h.output)
	c.Unseen = unseen
	c.Theme = front.Adapt(h.theme(), &p.Settings).ForLines()
	c.Art, c.Interactive, c.Columns = !f.noArt && !h.accessible(), h.interactive(), h.columns
	return c
}

// unsavedConsole is for a command that has nothing to do with a player's games.
func (f *lookFlags) unsavedConsole(cmd *cobra.Command, h *host) (*line.Console, error) {
	overrides, err := lookOverrides(cmd)
	return f.console(h, player.New(cmd.Context(), player.Config{Overrides: overrides})), err
}

// reportFlags are those of a command that prints something and ends.
type reportFlags struct {
	lookFlags
	json bool
}

func (f *reportFlags) register(cmd *cobra.Command) {
	f.registerJSON(cmd)
	f.lookFlags.register(cmd)
}

func (f *reportFlags) registerJSON(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object")
}
