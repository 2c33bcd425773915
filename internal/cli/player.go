package cli

import (
	"cmp"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"parlour/internal/player"
	"parlour/internal/store"
)

// playerFlags say whose games these are, and where they are kept.
type playerFlags struct {
	name, dataDir string
}

func (f *playerFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.name, "name", "", "be the player called `NAME` (default: whoever played last)")
	registerDataDir(cmd, &f.dataDir)
}

// arrive completes a configuration with what the flags say and, if save is set,
// the store. A store that cannot be opened is the player's to explain.
func (f *playerFlags) arrive(cmd *cobra.Command, h *host, config player.Config, save bool) (_ *player.Player, err error) {
	if config.Overrides, err = lookOverrides(cmd); err != nil {
		return nil, err
	}
	if config.Seed, err = seedOf(cmd); err != nil {
		return nil, err
	}
	if cmd.Flags().Changed("name") {
		name, err := player.CleanName(f.name)
		if err != nil {
			return nil, err
		}
		config.Name = &name
	}
	if cmd.Flags().Changed("data-dir") && f.dataDir == "" {
		return nil, usageError(cmd, "--data-dir needs a value")
	}
	if h.remote != nil {
		config.Remote = &h.remote.visitor
	} else if save {
		h.store, config.Unsaved = store.Open(cmd.Context(), dataFolder(h, f.dataDir))
	}
	if config.Specs = h.specs; save {
		config.Store = h.store
	}
	h.player = player.New(cmd.Context(), config)
	return h.player, nil
}

func registerDataDir(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "data-dir", "", "keep games in `DIR` (default: $PARLOUR_DATA, or your data folder)")
	markLocal(cmd, "data-dir")
}

func dataFolder(h *host, given string) string {
	return cmp.Or(given, h.environ.Getenv("PARLOUR_DATA"), filepath.Join(xdg.DataHome, "parlour"))
}
