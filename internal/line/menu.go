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
)

// Menu offers the games in plain lines until the player leaves.
func (c *Console) Menu(ctx context.Context, visit *front.Visit) error {
	for {
		c.printMenu(visit.Games)
		chosen, err := c.choose(ctx, visit.Games)
		if err == nil && chosen != nil {
			err = c.play(ctx, visit, chosen)
		}
		if err != nil || chosen == nil {
			return c.finish(err)
		}
		c.print(nil)
	}
}

func (c *Console) printMenu(games []*front.Game) {
	title := "Parlour"
	if c.Art {
		title = "P A R L O U R"
	}
	c.print(paint.Accent.Bold(title), nil)
	for i, g := range games {
		c.say(paint.Format(strconv.Itoa(i+1)+". {}: {}.", g.Colour.Bold(g.Title), paint.Plain(g.Blurb)))
	}
	c.print(nil)
}

// choose asks until a game is named. It returns nil if the player leaves.
func (c *Console) choose(ctx context.Context, games []*front.Game) (*front.Game, error) {
	for {
		if err := c.prompt(paint.Default.Bold("Type a game's number or name, or leave:")); err != nil {
			return nil, err
		}
		line, err := c.input.next(ctx)
		if errors.Is(err, errTooLong) {
			c.say(paint.Bad.Text(err.Error()))
			continue
		} else if err != nil {
			return nil, err
		}
		word := strings.ToLower(prose.Clean(line))
		for i, g := range games {
			if word == strconv.Itoa(i+1) || word == g.Name || word == strings.ToLower(g.Title) {
				return g, nil
			}
		}
		switch word {
		case "leave", "quit":
			return nil, nil
		case "", "help", "look":
			c.printMenu(games)
		default:
			c.say(paint.Bad.Text(fmt.Sprintf("There is no game %s: choose from 1 to %d.", prose.Quote(line), len(games))))
		}
	}
}
