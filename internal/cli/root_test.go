package cli

import (
	"cmp"
	"io"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"parlour/internal/player"
	"parlour/internal/wordlist"
)

// TestEveryCommandHasExamplesThatParse holds the help to the commands and flags that there are.
func TestEveryCommandHasExamplesThatParse(t *testing.T) {
	for _, from := range []*remote{nil, {visitor: player.Remote{Command: "parlour"}}} {
		newRoot := func() *cobra.Command {
			h := &host{shelf: wordlist.Packs(), output: io.Discard, remote: from}
			h.Catalogue = Games(h.shelf, nil)
			root := rootCommand(h)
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
				fields, err := shellquote.Split(line)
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

func TestTablesAreOfferedInTheOrderOfTheMenu(t *testing.T) {
	specs := Games(wordlist.Packs(), nil).Specs
	var commands []string
	for _, kind := range specs.AtTables() {
		commands = append(commands, kind.Command)
	}
	if got := strings.Join(commands, " "); !strings.HasPrefix(got, "hangman bingo uno") {
		t.Errorf("the tables are offered as: %s", got)
	}
}
