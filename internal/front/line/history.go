package line

import (
	"context"
	"fmt"
	"strconv"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// HistoryPage is how many games a person at a terminal is shown, unless they ask for more.
const HistoryPage = 20

// PrintHistory lists up to limit of the player's games.
func (c *Console) PrintHistory(ctx context.Context, limit int) error {
	asked := limit
	if limit != store.NoLimit {
		asked++ // to learn whether there are more
	}
	entries, err := c.player.History.List(ctx, asked)
	if err != nil {
		return err
	}
	if len(entries) == 0 {
		c.say(front.NoGames)
		if len(c.player.Known(ctx)) > 1 {
			c.say(msg.New("Other players have their own: choose one with --name.").In(msg.Dim))
		}
	}
	for i, e := range entries {
		if i == limit {
			c.say(msg.New("There are older games too: see {command}").With("command", c.player.Suggest("history --limit "+strconv.Itoa(10*max(1, limit)))).In(msg.Dim))
			break
		}
		c.printEntry(e)
	}
	return c.flush()
}

func (c *Console) printEntry(e player.Entry) {
	unfinished := msg.New("unfinished")
	id, when, state := msg.Raw(prose.Clean(e.ID)).In(msg.Accent|msg.Bold), e.When().In(msg.Dim), unfinished
	if e.Over {
		state = msg.New("finished")
	}
	if c.Art {
		say := c.Layout().Say
		c.paragraph(paint.JoinWith("  ", say(id), say(when).Pad(len("today 00:00")), say(state.In(msg.Dim)).Pad(say(unfinished).Width()), say(e.Describe(false))))
	} else {
		c.say(msg.New("Game {id}, {when}, {state}: {game}.").With("id", id).With("when", when).With("state", state).With("game", e.Describe(true)))
	}
}

// PrintStatistics draws the player's statistics.
func (c *Console) PrintStatistics(ctx context.Context) error {
	stats, err := c.player.History.Statistics(ctx)
	if err != nil {
		return err
	}
	c.print(c.Layout().Say(front.StatisticsTitle(stats)), nil)
	c.print(front.StatisticsLines(stats, c.looks, c.Layout())...)
	return c.flush()
}

// PrintTranscript tells a saved game from its start to where it stands.
func (c *Console) PrintTranscript(ctx context.Context, id string) error {
	m, err := c.player.History.Load(ctx, id)
	if err != nil {
		return err
	}
	replay, layout, id := m.Replay(), c.Layout(), m.Status().ID
	c.print(layout.Say(msg.New("{game}, game {id}").With("game", front.Title(m.Kind)).Str("id", id)), nil)
	var frame game.Frame
	for move := 0; move <= replay.Moves; move++ {
		if frame, err = replay.Frame(move, frame.First+len(frame.Events)); err != nil {
			return err
		}
		var label paint.Text
		if move > 0 {
			label = paint.Dim.Text(fmt.Sprintf("%3d. ", move))
		}
		for _, event := range frame.Events {
			c.paragraph(paint.Join(label, layout.Say(m.Kind.Text.Tell(event, frame))))
			label = paint.Plain("").Pad(label.Width())
		}
	}
	c.print(c.looks[m.Kind.Spec].Lines(frame, layout)...)
	if !frame.Over() {
		c.say(msg.New("The game is not over. To go on, run: {command}").With("command", c.player.Suggest("resume "+id)))
	}
	return c.flush()
}

// PrintTables lists the tables where the player has a seat.
func (c *Console) PrintTables() error {
	tables := c.player.Remote.Seats()
	if len(tables) == 0 {
		c.say(msg.New("You have no seat at any table."))
	}
	for _, t := range tables {
		line := msg.New("{table}: {stage}.")
		if !t.Saved {
			line = msg.New("{table}: {stage}, and not being saved.")
		}
		c.say(line.With("table", t.Summary()).With("stage", t.Stage.Name()))
	}
	return c.flush()
}
