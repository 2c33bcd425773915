package line

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/prose"
	"parlour/internal/visit"
)

// Menu offers the games in plain lines until the player leaves.
func (c *Console) Menu(ctx context.Context, v *visit.Visit) error {
	c.printMenu(v)
	for {
		c.tell(v.Notices())
		if err := c.prompt(paint.Default.Bold("Type a game's number or name, or leave:")); err != nil {
			return err
		}
		line, err := c.input.next(ctx)
		if word, _ := prose.FirstWord(line); word == "leave" || word == "quit" {
			return nil
		}
		var round *visit.Round
		if g := gameNamed(v, line); g != nil {
			if err := c.greet(ctx, v, g); err != nil {
				return c.finish(err)
			}
			if round, err = v.Deal(g); err == nil && round.Printout != nil && round.Saved() {
				c.say(paint.Plain("To print its cards, run: parlour bingo cards " + round.ID() + " -o cards.html"))
			}
		} else if err == nil {
			round, err = c.obey(v, line)
		} else if !errors.Is(err, errTooLong) {
			return c.finish(err)
		}

		if err != nil {
			c.say(paint.Bad.Text(prose.Sentence(err)))
		} else if round != nil {
			if err := c.play(ctx, v, round); err != nil {
				return c.finish(err)
			}
			c.print(nil)
			c.printMenu(v)
		}
	}
}

func gameNamed(v *visit.Visit, line string) *front.Game {
	word := strings.ToLower(prose.Clean(line))
	for i, g := range v.Games {
		if word == strconv.Itoa(i+1) || word == g.Name || word == strings.ToLower(g.Title) {
			return g
		}
	}
	return nil
}

// obey does what a line asks, and returns the round to play if it asks for one.
func (c *Console) obey(v *visit.Visit, line string) (*visit.Round, error) {
	switch word, rest := prose.FirstWord(line); word {
	case "", "help", "look":
		c.printMenu(v)
		return nil, nil
	case "continue", "resume":
		return v.Resume(rest)
	case "history":
		return nil, c.PrintHistory(v, HistoryPage)
	case "stats", "statistics":
		return nil, c.PrintStatistics(v)
	case "replay":
		replay, err := v.Replay(rest)
		if err != nil {
			return nil, err
		}
		return nil, c.PrintTranscript(v, replay)
	case "player":
		if err := v.SwitchTo(rest); err != nil {
			return nil, err
		}
		c.printMenu(v)
		return nil, nil
	case "open", "join", "watch", "tables", "unseat":
		if v.IsRemote() {
			return c.obeyAboutTables(v, word, rest)
		}
	}
	words := []string{"continue", "history", "stats", "leave"}
	for _, g := range v.Games {
		words = append(words, g.Name)
	}
	return nil, fmt.Errorf("there is no game %s%s", prose.Quote(line), cmp.Or(prose.Suggest(line, words), fmt.Sprintf(": choose from 1 to %d", len(v.Games))))
}

func (c *Console) obeyAboutTables(v *visit.Visit, word, rest string) (*visit.Round, error) {
	switch {
	case word == "tables":
		return nil, c.PrintTables(v)
	case word != "open" && rest == "":
		return nil, fmt.Errorf("follow %s with a table's code", word)
	case word == "unseat":
		return nil, cmp.Or(v.GiveUp(rest), c.PrintTables(v))
	case word != "open":
		return v.Join(rest, word == "watch")
	}
	if g := gameNamed(v, rest); g != nil && g.AtTable != nil {
		return v.Deal(g.AtTable)
	}
	return nil, fmt.Errorf("follow open with a game's name, and nothing more; for options, see: %s", v.Command("open --help"))
}

func (c *Console) printMenu(v *visit.Visit) {
	title := "Parlour"
	if c.Art {
		title = "P A R L O U R"
	}
	c.print(paint.Accent.Bold(title), nil)
	if v.Name() != "" {
		c.say(paint.Plain("Welcome, " + v.Name() + "."))
	}
	stats, _ := v.Statistics() // With none, the menu does without.
	for i, g := range v.Games {
		record := prose.Stop(prose.Capital(stats.Brief(g)))
		c.say(paint.Format(strconv.Itoa(i+1)+". {}: {}. {}", g.Colour.Bold(g.Title), paint.Plain(g.Blurb), paint.Dim.Text(record)))
	}
	c.print(nil)
	if table, ok := v.TableToResume(); ok {
		c.say(paint.Format("Type continue to go back to {}.", table.Summary()))
	} else if entry, ok := v.Unfinished(); ok {
		c.say(paint.Format("Type continue for {}, {}.", c.describe(v, entry), paint.Plain(v.When(entry.Updated))))
	}
	if v.IsRemote() {
		c.say(paint.Plain("To play with friends, type open and a game, or join or watch and a code."))
	}
	switch {
	case v.IsGuest():
		c.say(paint.Dim.Text(visit.GuestNote + " To change your name, type player NAME."))
	case v.Saves() && v.IsRemote():
		c.say(paint.Dim.Text("You can also type tables, unseat CODE, history, stats, resume ID, replay ID or player NAME."))
	case v.Saves():
		c.say(paint.Dim.Text("You can also type history, stats, resume ID, replay ID or player NAME."))
	}
}
