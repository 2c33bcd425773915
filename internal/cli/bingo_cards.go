package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"parlour/internal/game"
	"parlour/internal/games/bingo/spec"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"

	"parlour/internal/prose"
	"parlour/internal/textfile"
)

type cardsFlags struct {
	playFlags
	output string
	force  bool
}

func cardsCommand(h *host) *cobra.Command {
	var flags cardsFlags
	cmd := &cobra.Command{
		Use:   "cards [ID]",
		Short: "Start a party and write its cards to print, or print a party's again",
		Example: `  parlour bingo cards --kind 75 --count 30 -o cards.html
  parlour bingo cards --kind words --pack animals --count 24 --title "Class 3" -o cards.html
  parlour bingo cards k3f9ab -o again.html`,
		Args: arguments(0, 1, ""),
		RunE: func(cmd *cobra.Command, args []string) error {
			given, err := givenValues(cmd, party(h).Options())
			if err != nil {
				return err
			}
			if err := flags.check(cmd, given, args); err != nil {
				return err
			}
			h.specs, h.looks = Games(h.shelf, h.input) // No moves are read here, so a list may come from standard input.
			p, err := flags.player(cmd, h)
			if err != nil {
				return err
			}
			status, err := partyToPrint(cmd.Context(), p, party(h), given, args)
			if err != nil {
				return err
			}
			return flags.print(h, p, status, given)
		},
	}
	registerOptions(cmd, party(h).Options())
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "write the cards to `FILE`, as HTML")
	cmd.Flags().BoolVar(&flags.force, "force", false, "write over the file if there is one")
	cmd.Flags().BoolVar(&flags.json, "json", false, "print one JSON object")
	flags.playerFlags.register(cmd)
	registerSeed(cmd)
	flags.registerNoSave(cmd)
	cmd.Flags().SortFlags = false
	return cmd
}

// check comes before the party is made, so that a mistake leaves none behind.
func (f *cardsFlags) check(cmd *cobra.Command, options game.Values, ids []string) error {
	_, perPage := options["per-page"]
	existing, statErr := os.Lstat(f.output)
	folder, folderErr := os.Stat(filepath.Dir(f.output))
	switch {
	case f.output == "" && !f.json, f.output == "-":
		return usageError(cmd, "name a file for the cards, as in -o cards.html")
	case options["count"] == "0":
		return usageError(cmd, "--count must be at least 1")
	case len(ids) > 0 && (len(options) > 1 || len(options) == 1 && !perPage):
		return usageError(cmd, "a party's cards are made already; only --per-page can change")
	case statErr == nil && existing.IsDir():
		return fmt.Errorf("%s is a folder; name a file, as in -o cards.html", f.output)
	case strings.EqualFold(filepath.Ext(f.output), ".pdf"):
		return usageError(cmd, "the cards are written as HTML, as in -o cards.html; a browser can print that to PDF")
	case statErr == nil && !f.force:
		return fmt.Errorf("%s exists already; choose another name, or add --force to write over it", f.output)
	case folderErr != nil || !folder.IsDir():
		return fmt.Errorf("there is no folder %s to write the cards in", filepath.Dir(f.output))
	}
	return nil
}

// partyToPrint finds the party named, or else makes one.
func partyToPrint(ctx context.Context, p *player.Player, kind game.Kind, given game.Values, ids []string) (match.Status, error) {
	if len(ids) > 0 {
		p.BecomeOwner(ctx, ids[0])
		m, err := p.History.Load(ctx, ids[0])
		if err != nil {
			return match.Status{}, err
		}
		return m.Status(), nil
	}
	g, err := newParty(ctx, p, kind, given)
	if err != nil {
		return match.Status{}, err
	}
	p.SitDown(ctx)
	return g.Peek().Status, nil
}

func (f *cardsFlags) print(h *host, p *player.Player, party match.Status, given game.Values) error {
	printout, ok := party.Printout.(spec.Printout)
	if !ok {
		return msg.New("that game has no cards to print")
	}
	printout, err := printout.With(given)
	if err != nil {
		return err
	}
	for _, notice := range p.Notices() {
		_, _ = fmt.Fprintln(h.errors, "parlour:", notice.Text) // There is nowhere else to say it.
	}
	console, list := f.console(h, p), printout.List(party.ID)
	if err := f.write(printout, party.ID, console.Theme.Language); err != nil {
		return msg.New("cannot write the cards to {file}: {cause}").Str("file", f.output).Because(err)
	} else if f.json {
		return printJSON(h, list)
	}
	wrote := msg.Plural(len(list.Cards), "Wrote {count} card to {file}. Open it in a browser to print.",
		"Wrote {count} cards to {file}. Open it in a browser to print.").Str("file", prose.Clean(f.output))
	switch {
	case !party.Saved:
		return console.Print(wrote, msg.New("The party is not saved, so Parlour cannot check these cards."))
	case !party.Over:
		return console.Print(wrote, msg.New("To call this party, run: {command}").Str("command", p.Command("bingo call "+party.ID)))
	}
	return console.Print(wrote)
}

func (f *cardsFlags) write(printout game.Printout, id string, in *msg.Language) error {
	if f.output == "" {
		return nil
	}
	page, err := printout.HTML(id, in)
	switch {
	case err != nil:
		return err
	case f.force:
		return os.WriteFile(f.output, page, 0o666)
	}
	return textfile.Create(f.output, page)
}
