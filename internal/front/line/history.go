package line

import (
	"fmt"
	"regexp"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/prose"
	"parlour/internal/store"
	"parlour/internal/visit"
)

// HistoryPage is how many games a person at a terminal is shown, unless they ask for more.
const HistoryPage = 20

// PrintHistory lists up to limit of the player's games.
func (c *Console) PrintHistory(v *visit.Visit, limit int) error {
	asked := limit
	if limit != store.NoLimit {
		asked++ // to learn whether there are more
	}
	entries, err := v.History(asked)
	if err != nil {
		return err
	}
	if len(entries) == 0 {
		c.say(paint.Plain("No games yet. Every game that you play is kept here."))
		if len(v.Players()) > 1 {
			c.say(paint.Dim.Text("Other players have their own: choose one with --name."))
		}
	}
	for i, e := range entries {
		if i == limit {
			c.say(paint.Dim.Text("There are older games too: see " + v.Command("history --limit N.")))
			break
		}
		state := "unfinished"
		if e.Over {
			state = "finished"
		}
		id, when := paint.Accent.Bold(prose.Clean(e.ID)), paint.Dim.Text(v.When(e.Updated))
		if c.Art {
			c.say(paint.JoinWith("  ", id, when.Pad(len("today 00:00")), paint.Dim.Text(state).Pad(len("unfinished")), v.Describe(e)))
		} else {
			c.print(paint.Format("Game {}, {}, "+state+": {}.", id, when, c.describe(v, e)))
		}
	}
	return c.flush()
}

var blanks = regexp.MustCompile(`_+`)

// describe says how a game stands. Without art it counts blanks, which a screen reader would spell out one by one.
func (c *Console) describe(v *visit.Visit, e store.Entry) paint.Text {
	if !c.Art {
		e.Summary = blanks.ReplaceAllStringFunc(e.Summary, func(run string) string { return "(" + prose.Count(len(run), "blank", "blanks") + ")" })
	}
	return v.Describe(e)
}

// PrintStatistics draws the player's statistics.
func (c *Console) PrintStatistics(v *visit.Visit) error {
	stats, err := v.Statistics()
	if err != nil {
		return err
	}
	c.print(paint.Accent.Bold(v.Whose("statistics")), nil)
	c.print(stats.Lines(c.Layout())...)
	return c.flush()
}

// PrintTranscript tells a saved game from its start to where it stands.
func (c *Console) PrintTranscript(v *visit.Visit, replay *visit.Replay) error {
	saved := replay.Saved
	c.print(paint.Format("{}, game {}", saved.Game.Colour.Bold(saved.Game.Title), paint.Plain(saved.ID())), nil)
	var frame front.Frame
	for move := 0; move <= saved.Moves(); move++ {
		var err error
		if frame, err = replay.Seek(move); err != nil {
			return err
		}
		var label paint.Text
		if move > 0 {
			label = paint.Dim.Text(fmt.Sprintf("%3d. ", move))
		}
		for _, report := range frame.Reports {
			c.say(paint.Join(label, report.Text))
			label = paint.Plain("").Pad(label.Width())
		}
	}
	c.print(frame.Position.Lines(c.Layout())...)
	if !frame.Over {
		c.say(paint.Plain("The game is not over. To go on, run: " + v.Command("resume "+saved.ID())))
	}
	return c.flush()
}

// PrintTables lists the tables where the player has a seat.
func (c *Console) PrintTables(v *visit.Visit) error {
	tables := v.Tables()
	if len(tables) == 0 {
		c.say(paint.Plain("You have no seat at any table."))
	}
	for _, table := range tables {
		c.say(paint.Format("{}: {}.", table.Summary(), paint.Plain(string(table.Stage))))
	}
	return c.flush()
}
