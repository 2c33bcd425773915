package cli

import (
	"cmp"
	"io"
	"strings"
	"testing"

	"github.com/anmitsu/go-shlex"
	"github.com/spf13/cobra"

	"parlour/internal/visit"
	"parlour/internal/wordlist"
)

// TestEveryCommandHasExamplesThatParse holds the help to the commands and flags that there are.
func TestEveryCommandHasExamplesThatParse(t *testing.T) {
	for _, from := range []*remote{nil, {player: visit.Remote{Command: "parlour"}}} {
		newRoot := func() *cobra.Command {
			root := rootCommand(&host{shelf: wordlist.Packs(), games: Games(wordlist.Packs()), output: io.Discard, remote: from})
			root.InitDefaultHelpCmd()
			return root
		}
		for commands := []*cobra.Command{newRoot()}; len(commands) > 0; commands = append(commands[1:], commands[0].Commands()...) {
			if strings.TrimSpace(commands[0].Example) == "" {
				t.Errorf("%s has no example", commands[0].CommandPath())
			}
			for example := range strings.Lines(commands[0].Example) {
				_, line, _ := strings.Cut(example, "parlour")
				line, _, _ = strings.Cut(strings.TrimSuffix(line, ")"), ">")
				fields, err := shlex.Split(line, true)
				cmd, rest, findErr := newRoot().Find(fields)
				if err = cmp.Or(err, findErr, cmd.ParseFlags(rest)); err == nil {
					err = cmd.ValidateArgs(cmd.Flags().Args())
				}
				if err != nil {
					t.Errorf("%s: %v", strings.TrimSpace(example), err)
				}
			}
		}
	}
}
