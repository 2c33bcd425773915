package sheet

import (
	"fmt"

	"parlour/internal/games/bingo"
	"parlour/internal/msg"
)

// A round is what its cards and the caller's sheet say of it.
type round struct {
	Number int
	Ink    string // in a book
	Name   label
	Goals  []goal    // on the caller's sheet
	Strip  []caption // on a card
}

type goal struct {
	Picture                            picture
	Title, Ways, Prize, Calls, Minutes string
}

type caption struct {
	label
	Picture *picture
}

// A picture is one way of a pattern, as two SVG paths with a unit to a square.
type picture struct {
	grid
	Rules, Dots string
}

func newRounds(d Document, l layout) (rounds []*round) {
	nameRoom, _, _ := l.roundRooms()
	for i, given := range d.Rounds {
		r, name := &round{Number: i + 1}, msg.Raw(given.Name)
		if colour := bingo.ColourOf(r.Number); d.inBooks() {
			r.Ink, name = colour.Ink, bingo.RoundName(r.Number, given.Name)
			if given.Name != "" { // Callers go by the colour, even on paper that has none.
				name = msg.New("{name} ({colour})").With("name", name).With("colour", msg.New(colour.Name))
			}
		}
		if d.namesRounds() {
			r.Name = newLabel(d.Language.String(name), nameRoom, 0.6*l.Round)
		}
		for _, g := range given.Goals {
			r.Goals = append(r.Goals, newGoal(g, l.Shape, d.Language))
		}
		if l.Plan > 0 {
			r.Strip = newStrip(r.Goals, l, d.Language)
		}
		rounds = append(rounds, r)
	}
	return rounds
}

func newGoal(g Goal, shape grid, in *msg.Language) goal {
	ways := g.Pattern.Ways(bingo.Shape(shape))
	made := goal{
		Picture: newPicture(ways[0], shape), Title: in.String(g.Pattern.Title().Capital()), Prize: g.Prize,
		Calls:   in.String(msg.Plural(g.Calls, "{count} call", "{count} calls")),
		Minutes: in.String(msg.Plural(g.Minutes, "{count} minute", "{count} minutes")),
	}
	if len(ways) > 1 {
		made.Ways = in.String(msg.New("any of {count} ways").Int("count", len(ways)))
	}
	return made
}

func newPicture(way bingo.Way, shape grid) picture {
	p := picture{grid: shape}
	for row := range shape.Rows + 1 {
		p.Rules += fmt.Sprintf("M0 %dH%d", row, shape.Columns)
	}
	for column := range shape.Columns + 1 {
		p.Rules += fmt.Sprintf("M%d 0V%d", column, shape.Rows)
	}
	for _, at := range way {
		p.Dots += fmt.Sprintf("M%d.5 %d.5h0", at.Column, at.Row) // A round cap makes it a dot.
	}
	return p
}

// newStrip says as much of a round's goals as can be read across a card: their pictures give way first, and then their prizes.
func newStrip(goals []goal, l layout, in *msg.Language) []caption {
	_, whole, _ := l.roundRooms()
	for _, with := range []struct{ pictures, prizes bool }{{true, true}, {false, true}, {true, false}, {false, false}} {
		room, size := box{whole.Width/mm(max(1, len(goals))) - 1.4, whole.Height}, max(0.36*l.Plan, 2.8)
		if with.pictures {
			room.Width -= l.PictureWidth() + 1
		}
		if room.Width < legible {
			continue
		}
		strip := make([]caption, len(goals))
		for i, g := range goals {
			if strip[i].Text = g.Title; with.prizes && g.Prize != "" {
				strip[i].Text = in.String(msg.New("{pattern}: {prize}").Str("pattern", g.Title).Str("prize", g.Prize))
			}
			if with.pictures {
				strip[i].Picture = &g.Picture
			}
			size = fitWhole(unbreakableRuns(strip[i].Text), room, size)
		}
		for i := range strip {
			strip[i].Size = size
		}
		if size >= legible {
			return strip
		}
	}
	return nil
}
