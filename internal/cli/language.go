package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/prose"
)

func registerLanguage(cmd *cobra.Command, usage string) {
	cmd.Flags().String(player.Language.Name, "", strings.Replace(usage, "{choices}", prose.List(player.Language.Values()[1:], "or"), 1))
	offer(cmd, player.Language.Name, player.Language.Values()[1:])
}

// givenLanguage is the one that a server's flag has chosen, or nil.
func givenLanguage(cmd *cobra.Command) (*msg.Language, error) {
	switch code, _ := cmd.Flags().GetString(player.Language.Name); {
	case !cmd.Flags().Changed(player.Language.Name), code == player.Language.Default:
		return nil, nil
	case !slices.Contains(player.Language.Values(), code):
		return nil, game.NotAChoice(player.Language.Name, code, player.Language.Values())
	default:
		return msg.Prefer(code), nil
	}
}

// locale is the language of the user's system, by gettext's rules.
func (h *host) locale() *msg.Language {
	switch locale := cmp.Or(h.environ.Getenv("LC_ALL"), h.environ.Getenv("LC_MESSAGES"), h.environ.Getenv("LANG")); {
	case locale == "" && h.remote == nil:
		return msg.Prefer(systemLanguages()...)
	case locale == "", locale == "C", locale == "POSIX", strings.HasPrefix(locale, "C."):
		return msg.English
	default:
		return msg.Prefer(append(strings.Split(h.environ.Getenv("LANGUAGE"), ":"), locale)...)
	}
}
