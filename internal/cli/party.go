package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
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

func callCommand(h *host) *cobra.Command {
	// Calling makes no cards, so it takes none of their options.
	options := slices.DeleteFunc(h.party().Options(), func(o game.Option) bool { return slices.Contains([]string{"count", "size", "per-page"}, o.Name) })
	options[0].Default, options[0].Usage = "", "call this `KIND` of bingo for people with their own cards"
	return h.command(&cobra.Command{
		Use: "call [ID]", Short: "Call the balls of a party, and check its claims", Args: arguments(0, 1, ""),
		Example: "  parlour bingo call\n  parlour bingo call k3f9ab\n  parlour bingo call --kind 90",
	}, options, plays|protocol|noSave, func(c *call) error {
		switch {
		case len(c.given) == 0:
			return c.play(c.savedParty())
		case len(c.args) > 0 || c.given["kind"] == "":
			return c.misuse("give a party's ID, or --kind and its options for a new one")
		}
		c.given["count"] = "0"
		return c.play(c.newParty())
	})
}

func (h *host) party() game.Kind {
	kind, _ := h.Specs.Find(spec.Party) // It is one of the games.
	return kind
}

// newParty takes no remembered option but a file's reading, since a command line says all that it wants.
func (c *call) newParty() (*player.Game, error) {
	series := c.player.Series(c.party())
	options := slices.DeleteFunc(c.party().Options(), func(o game.Option) bool { return o.Needs != "" })
	if err := series.UseFlags(options.Defaults().With(c.given)); err != nil {
		return nil, err
	}
	return series.Deal(c.ctx)
}

// savedParty resumes the party named, or else the last one that has not ended.
func (c *call) savedParty() (_ *player.Game, err error) {
	p, id := c.player, strings.Join(c.args, "")
	if len(c.args) == 0 {
		if id, err = p.FindOccasion(c.ctx, c.party()); err != nil {
			return nil, err
		} else if id == "" {
			return nil, msg.New("there is no party to call; add --kind 75 if people have their own cards, or make one with: {command}").
				With("command", p.Suggest("bingo cards -o cards.html"))
		}
	}
	p.BecomeOwner(c.ctx, id)
	g, err := p.Resume(c.ctx, id)
	if err == nil && g.Kind != c.party() {
		return nil, msg.New("that game is not a bingo party; to go on with it, run: {command}").With("command", p.Suggest("resume "+g.Match.Status().ID))
	}
	return g, err
}

// cardsFile is where bingo cards writes.
type cardsFile struct {
	path  string
	force bool
}

func cardsCommand(h *host) *cobra.Command {
	var file cardsFile
	cmd := h.command(&cobra.Command{
		Use: "cards [ID]", Short: "Start a party and write its cards to print, or print a party's again", Args: arguments(0, 1, ""),
		Example: `  parlour bingo cards --kind 75 --count 30 -o cards.html
  parlour bingo cards --kind words --pack animals --count 24 --title "Class 3" -o cards.html
  parlour bingo cards k3f9ab -o again.html`,
		// No moves are read here, so a list may come from standard input.
		PreRun: func(*cobra.Command, []string) { h.Catalogue = Games(h.shelf, h.input) },
	}, h.party().Options(), saves|seed|object|noSave, func(c *call) error {
		if err := file.check(c); err != nil {
			return err
		}
		party, err := c.partyToPrint()
		if err != nil {
			return err
		}
		return file.print(c, party)
	})
	cmd.Flags().StringVarP(&file.path, "output", "o", "", "write the cards to `FILE`, as HTML")
	cmd.Flags().BoolVar(&file.force, "force", false, "write over the file if there is one")
	return cmd
}

// check comes before the party is made, so that a mistake leaves none behind.
func (f cardsFile) check(c *call) error {
	existing, statErr := os.Lstat(f.path)
	folder, folderErr := os.Stat(filepath.Dir(f.path))
	switch {
	case f.path == "" && !c.json, f.path == "-":
		return c.misuse("name a file for the cards, as in -o cards.html")
	case c.given["count"] == "0":
		return c.misuse("--count must be at least 1")
	case len(c.args) > 0 && (len(c.given) > 1 || len(c.given) == 1 && !c.has("per-page")):
		return c.misuse("a party's cards are made already; only --per-page can change")
	case statErr == nil && existing.IsDir():
		return msg.New("{file} is a folder; name a file, as in -o cards.html").Str("file", f.path)
	case strings.EqualFold(filepath.Ext(f.path), ".pdf"):
		return c.misuse("the cards are written as HTML, as in -o cards.html; a browser can print that to PDF")
	case statErr == nil && !f.force:
		return msg.New("{file} exists already; choose another name, or add --force to write over it").Str("file", f.path)
	case folderErr != nil || !folder.IsDir():
		return msg.New("there is no folder {folder} to write the cards in").Str("folder", filepath.Dir(f.path))
	}
	return nil
}

// partyToPrint finds the party named, or else makes one.
func (c *call) partyToPrint() (*match.Match, error) {
	if len(c.args) > 0 {
		c.player.BecomeOwner(c.ctx, c.args[0])
		return c.player.History.Load(c.ctx, c.args[0])
	}
	g, err := c.newParty()
	if err != nil {
		return nil, err
	}
	c.player.SitDown(c.ctx)
	g.Peek() // for any notice that it is not saved
	return g.Match, nil
}

func (f cardsFile) print(c *call, m *match.Match) error {
	party := m.Status()
	printout, ok := m.Printout().(spec.Printout)
	if !ok {
		return msg.New("that game has no cards to print")
	}
	printout, err := printout.With(c.given)
	if err != nil {
		return err
	}
	for _, notice := range c.player.Notices() {
		_, _ = fmt.Fprintln(c.errors, "parlour:", notice.Text) // There is nowhere else to say it.
	}
	if err := f.write(printout, party.ID, c.theme().Language); err != nil {
		return msg.New("cannot write the cards to {file}: {cause}").Str("file", f.path).Because(err)
	}
	var next msg.Message
	if !party.Saved {
		next = msg.New("The party is not saved, so Parlour cannot check these cards.")
	} else if !party.Over {
		next = msg.New("To call this party, run: {command}").With("command", c.player.Suggest("bingo call "+party.ID))
	}
	list := printout.List(party.ID)
	return report(c, list, saying(msg.Plural(len(list.Cards), "Wrote {count} card to {file}. Open it in a browser to print.",
		"Wrote {count} cards to {file}. Open it in a browser to print.").Str("file", prose.Clean(f.path)), next))
}

func (f cardsFile) write(printout game.Printout, id string, in *msg.Language) error {
	if f.path == "" {
		return nil
	}
	page, err := printout.HTML(id, in)
	switch {
	case err != nil:
		return err
	case f.force:
		return os.WriteFile(f.path, page, 0o666)
	}
	return textfile.Create(f.path, page)
}
