package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"parlour/internal/front/line"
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
	return h.command(&cobra.Command{
		Use: "packs", Short: "List the word packs", GroupID: toolGroup, Example: "  parlour packs\n  parlour hangman --pack spanish",
	}, nil, look|object, func(c *call) error {
		var packs []packReport
		var lines []paint.Text
		for _, pack := range h.shelf {
			entries, in := pack.List().Entries, c.theme().Language
			topic := cmp.Or(entries[0].Topic, in.String(msg.New("The host's own")))
			size := msg.Plural(len(entries), "{number} word", "{number} words").Str("number", fmt.Sprintf("%3d", len(entries)))
			packs = append(packs, packReport{pack.Name, pack.Language, len(entries), topic})
			lines = append(lines, paint.Join(paint.Accent.Bold(pack.Name).Pad(8), paint.Plain(fmt.Sprintf(" %2s  %s  %s", pack.Language, in.String(size), topic))))
		}
		return report(c, map[string][]packReport{"packs": packs}, func(console *line.Console) error { return console.PrintLines(lines...) })
	})
}
