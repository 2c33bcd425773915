package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/bingo/cards"
	party "parlour/internal/games/bingo/party/ui"
	"parlour/internal/prose"
	"parlour/internal/textfile"
	"parlour/internal/visit"
)

type cardsFlags struct {
	playFlags
	output string
	force  bool
}

func cardsCommand(h *host) *cobra.Command {
	var flags cardsFlags
	g := party.Game(h.shelf, h.input) // No moves are read here, so a list may come from standard input.
	cmd := &cobra.Command{
		Use:   "cards [ID]",
		Short: "Start a party and write its cards to print, or print a party's again",
		Example: `  parlour bingo cards --kind 75 --count 30 -o cards.html
  parlour bingo cards --kind words --pack animals --count 24 --title "Class 3" -o cards.html
  parlour bingo cards k3f9ab -o again.html`,
		Args: arguments(0, 1, ""),
		RunE: func(cmd *cobra.Command, args []string) error {
			options, err := givenOptions(cmd, g)
			if err != nil {
				return err
			}
			if err := flags.check(cmd, options, args); err != nil {
				return err
			}
			h.games[slices.IndexFunc(h.games, func(other *front.Game) bool { return other.Name == g.Name })] = g
			v, err := flags.visit(cmd, h)
			if err != nil {
				return err
			}
			var round *visit.Round
			if len(args) > 0 {
				v.BecomeHost(args[0])
				round, err = v.Load(args[0])
			} else if round, err = newParty(v, options); err == nil {
				v.SitDown()
			}
			if err != nil {
				return err
			}
			return flags.print(h, v, round, options)
		},
	}
	registerOptions(cmd, g)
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
func (f *cardsFlags) check(cmd *cobra.Command, options front.Options, ids []string) error {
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

func (f *cardsFlags) print(h *host, v *visit.Visit, round *visit.Round, options front.Options) error {
	printout, ok := round.Printout.(party.Printout)
	if !ok {
		return errors.New("that game has no cards to print")
	}
	if perPage, err := party.PerPageOf(options); err != nil {
		return err
	} else if perPage > 0 {
		printout.PerPage = perPage
	}
	for _, notice := range v.Notices() {
		_, _ = fmt.Fprintln(h.errors, "parlour:", notice.Text) // There is nowhere else to say it.
	}
	if err := f.write(printout, round.ID()); err != nil {
		return fmt.Errorf("cannot write the cards to %s: %w", f.output, err)
	}
	if f.json {
		return printJSON(h, cardsReportOf(round.ID(), printout.Cards))
	}
	said := []paint.Text{paint.Plain(fmt.Sprintf("Wrote %s to %s. Open it in a browser to print.",
		prose.Count(len(printout.Cards), "card", "cards"), prose.Clean(f.output)))}
	switch {
	case !round.Saved():
		said = append(said, paint.Plain("The party is not saved, so Parlour cannot check these cards."))
	case !round.Over():
		said = append(said, paint.Plain("To call this party, run: parlour bingo call "+round.ID()))
	}
	return f.console(h, v).Print(said...)
}

func (f *cardsFlags) write(printout party.Printout, id string) error {
	if f.output == "" {
		return nil
	}
	page, err := printout.HTML(id)
	switch {
	case err != nil:
		return err
	case f.force:
		return os.WriteFile(f.output, page, 0o666)
	}
	return textfile.Create(f.output, page)
}

type (
	cardsReport struct {
		ID    string       `json:"id,omitempty"`
		Cards []cardReport `json:"cards"`
	}
	cardReport struct {
		Number int        `json:"number"`
		Rows   cards.Card `json:"rows"`
	}
)

func cardsReportOf(id string, made []cards.Card) cardsReport {
	report := cardsReport{ID: id}
	for i, card := range made {
		report.Cards = append(report.Cards, cardReport{i + 1, card})
	}
	return report
}
