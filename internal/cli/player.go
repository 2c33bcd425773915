package cli

import (
	"cmp"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"parlour/internal/store"
	"parlour/internal/visit"
)

// playerFlags say whose games these are, and where they are kept.
type playerFlags struct {
	name, dataDir string
}

func (f *playerFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.name, "name", "", "be the player called `NAME` (default: whoever played last)")
	registerDataDir(cmd, &f.dataDir)
}

// config completes a visit's configuration with the player and, if save is
// set, the store. A store that cannot be opened is the visit's to explain.
func (f *playerFlags) config(cmd *cobra.Command, h *host, save bool) (visit.Config, error) {
	config := visit.Config{Games: h.games, Overrides: map[string]string{}}
	if cmd.Flags().Changed("name") {
		name, err := visit.CleanName(f.name)
		if err != nil {
			return config, err
		}
		config.Name = &name
	}
	if cmd.Flags().Changed("data-dir") && f.dataDir == "" {
		return config, usageError(cmd, "--data-dir needs a value")
	}
	if h.remote != nil {
		config.Remote = &h.remote.player
	} else if save {
		h.store, config.Unsaved = store.Open(dataFolder(h, f.dataDir))
	}
	if save {
		config.Store = h.store
	}
	return config, nil
}

func registerDataDir(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "data-dir", "", "keep games in `DIR` (default: $PARLOUR_DATA, or your data folder)")
	markLocal(cmd, "data-dir")
}

func dataFolder(h *host, given string) string {
	return cmp.Or(given, h.environ.Getenv("PARLOUR_DATA"), filepath.Join(xdg.DataHome, "parlour"))
}
