package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"parlour/internal/front/paint"
	"parlour/internal/msg"
)

type packReport struct {
	Name     string `json:"name"`
	Language string `json:"language"`
	Words    int    `json:"words"`
	Topic    string `json:"topic"`
}

func packsCommand(h *host) *cobra.Command {
	var flags reportFlags
	cmd := &cobra.Command{
		Use:     "packs",
		Short:   "List the word packs",
		Example: "  parlour packs\n  parlour hangman --pack spanish",
		GroupID: toolGroup,
		Args:    arguments(0, 0, ""),
		RunE: func(cmd *cobra.Command, _ []string) error {
			console, err := flags.unsavedConsole(cmd, h)
			if err != nil {
				return err
			}
			var packs []packReport
			var lines []paint.Text
			for _, pack := range h.shelf {
				entries := pack.List().Entries
				topic := cmp.Or(entries[0].Topic, console.Theme.Language.String(msg.New("The host's own")))
				packs = append(packs, packReport{pack.Name, pack.Language, len(entries), topic})
				say := console.Layout().Say
				size := msg.Plural(len(entries), "{number} word", "{number} words").Str("number", fmt.Sprintf("%3d", len(entries)))
				lines = append(lines, paint.JoinWith("  ", paint.Join(paint.Accent.Bold(pack.Name).Pad(8), paint.Plain(fmt.Sprintf(" %2s", pack.Language))), say(size), paint.Plain(topic)))
			}
			if flags.json {
				return printJSON(h, map[string][]packReport{"packs": packs})
			}
			return console.PrintLines(lines...)
		},
	}
	flags.register(cmd)
	return cmd
}
