package line

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"parlour/internal/front"
	"parlour/internal/paint"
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
		return nil, c.PrintTranscript(replay)
	case "player":
		if err := v.SwitchTo(rest); err != nil {
			return nil, err
		}
		c.printMenu(v)
		return nil, nil
	}
	return nil, fmt.Errorf("there is no game %s: choose from 1 to %d", prose.Quote(line), len(v.Games))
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
	if entry, ok := v.Unfinished(); ok {
		c.say(paint.Format("Type continue for {}, {}.", v.Describe(entry), paint.Plain(v.When(entry.Updated))))
	}
	if v.Saves() {
		c.say(paint.Dim.Text("You can also type history, stats, resume ID, replay ID or player NAME."))
	}
}
