package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"parlour/internal/games/bingo/spec"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// A printing is what bingo cards has been asked for, besides a party's options.
type printing struct {
	file      pageFile
	add, from int
}

func cardsCommand(h *host) *cobra.Command {
	p := &printing{file: pageFile{example: "cards.html"}}
	cmd := h.command(&cobra.Command{
		Use: "cards [ID]", Short: "Start a party and write its cards to print, or print more of a party's", Args: arguments(0, 1, ""),
		Long: `Start a party, write its cards to print, and say about how long a first win will take.
With --rounds each person gets a book, which is kept to one page if it can be.
Given a party's ID, print its cards again, or add some for latecomers.`,
		Example: `  parlour bingo cards --kind 75 --count 30 -o cards.html
  parlour bingo cards --kind words --pack animals --count 24 --title "Class 3" -o cards.html
  parlour bingo cards --count 120 --rounds 6 --pattern line,full --round-6 "Jackpot: full=£50" -o books.html
  parlour bingo cards k3f9ab --add 10 -o more.html
  parlour bingo cards k3f9ab --from 121 -o again.html`,
		// No moves are read here, so a list may come from standard input.
		PreRun: func(*cobra.Command, []string) { h.Catalogue = Games(h.shelf, h.input) },
	}, h.party().Options(), saves|seed|object|noSave, p.run)
	cmd.Flags().IntVar(&p.add, "add", 0, "with an ID, make `N` more books, numbered on, and print only those")
	cmd.Flags().IntVar(&p.from, "from", 0, "with an ID, print only the books from this `NUMBER` on")
	p.file.register(cmd, "write the cards to `FILE`, as HTML")
	return cmd
}

func (p *printing) run(c *call) error {
	if err := p.check(c); err != nil {
		return err
	}
	party, err := c.partyToPrint()
	if err != nil {
		return err
	}
	// This refuses a wrong --per-page before any books are added.
	printout, err := c.printout(party)
	if err == nil && p.add > 0 {
		printout, err = p.addBooks(c, party)
	}
	if err != nil {
		return err
	} else if p.from = max(p.from, 1); p.from > printout.Books() {
		return msg.New("--from is past this party's last number, which is {last}").Str("last", strconv.Itoa(printout.Books()))
	}
	return p.print(c, party.Status(), printout)
}

func (p *printing) check(c *call) error {
	switch again := len(c.args) > 0; {
	case p.file.path == "" && !c.json:
		return p.file.needsName(c)
	case c.given["count"] == "0":
		return c.misuse("--count must be at least 1")
	case again && (len(c.given) > 1 || len(c.given) == 1 && !c.has("per-page")):
		return c.misuse("a party's cards are made already; only --per-page can change, and --add makes more")
	case !again && (c.has("add") || c.has("from")):
		return c.misuse("--add and --from go with a party's ID, which is on its cards")
	case c.has("add") && c.has("from"):
		return c.misuse("choose one of --add and --from")
	case c.has("add") && p.add < 1:
		return c.misuse("--add must be at least 1")
	case c.has("from") && p.from < 1:
		return c.misuse("--from must be at least 1")
	}
	return p.file.check(c)
}

// partyToPrint finds the live game of the party named, or else makes one.
func (c *call) partyToPrint() (*match.Match, error) {
	if len(c.args) > 0 {
		return c.player.History.Load(c.ctx, c.player.Latest(c.ctx, c.args[0]))
	}
	g, err := c.newParty()
	if err != nil {
		return nil, err
	}
	c.player.SitDown(c.ctx)
	g.Peek() // for any notice that it is not saved
	return g.Match, nil
}

func (c *call) printout(party *match.Match) (spec.Printout, error) {
	printout, ok := party.Printout().(spec.Printout)
	if !ok {
		return printout, msg.New("that game has no cards to print")
	}
	return printout.With(c.given)
}

// addBooks counts back from the last book afterwards, since another window may have added some first.
func (p *printing) addBooks(c *call, party *match.Match) (spec.Printout, error) {
	if err := c.moveAsCaller(party, "add "+strconv.Itoa(p.add)); err != nil {
		return spec.Printout{}, msg.New("no books were added: {cause}").Because(err)
	} else if status := party.Status(); status.Trouble != nil {
		return spec.Printout{}, msg.New("no books were added: {cause}").Because(status.Trouble)
	} else if !status.Saved {
		return spec.Printout{}, msg.New("no books were added, because the party can no longer be saved")
	}
	printout, err := c.printout(party)
	p.from = printout.Books() - p.add + 1
	return printout, err
}

func (p *printing) print(c *call, party match.Status, printout spec.Printout) error {
	for _, notice := range c.player.Notices() {
		c.warn(notice.Text)
	}
	c.warn(printout.Warning())
	id := printout.PrintedID(party.ID)
	err := p.file.write(func() ([]byte, error) { return printout.From(p.from).HTML(party.ID, c.player.Language()) })
	if err != nil && p.add > 0 {
		return msg.New("the books were added, but {cause}; to print them, run: {command}").Because(err).
			With("command", c.player.Suggest(fmt.Sprintf("bingo cards %s --from %d -o more.html", id, p.from)))
	} else if err != nil {
		return err
	}
	var next msg.Message
	if !party.Saved {
		next = msg.New("The party is not saved, so Parlour cannot check these cards.")
	} else if !party.Over {
		next = msg.New("To call this party, run: {command}").With("command", c.player.Suggest("bingo call "+id))
	}
	return report(c, printout.List(party.ID, p.from), saying(p.wrote(printout), printout.Timing(), next))
}

func (p *printing) wrote(printout spec.Printout) msg.Message {
	count := printout.Books() - p.from + 1
	wrote := msg.Plural(count, "Wrote {count} card to {file}.", "Wrote {count} cards to {file}.")
	if printout.Rounds() > 1 {
		wrote = msg.Plural(count, "Wrote {count} book of {rounds} rounds to {file}.", "Wrote {count} books of {rounds} rounds to {file}.").Int("rounds", printout.Rounds())
	}
	var numbers msg.Message
	if p.from > 1 && count == 1 {
		numbers = msg.New("The number is {first}.").Str("first", strconv.Itoa(p.from))
	} else if p.from > 1 {
		numbers = msg.New("The numbers are {first} to {last}.").Str("first", strconv.Itoa(p.from)).Str("last", strconv.Itoa(printout.Books()))
	}
	return msg.Join(wrote.Str("file", prose.Clean(p.file.path)), msg.New("Open it in a browser to print."), numbers)
}

// warn says something beside a command's output.
func (c *call) warn(notice msg.Message) {
	if !notice.IsZero() {
		_, _ = fmt.Fprintln(c.errors, "parlour:", notice) // There is nowhere else to say it.
	}
}
