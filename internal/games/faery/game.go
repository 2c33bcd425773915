// Package faery holds the rules of Faery Bingo.
//
// Seven faeries and five columns make 35 different balls. The board has three
// cells under each column's letter, each holding a faery picked at random. The
// player rolls up to 40 balls, each drawn afresh from all 35. A ball clears the
// topmost cell of its column that still holds its faery. The game ends on quit,
// after the last ball or when the board is clear, and the prize depends on the
// number of cells cleared.
package faery

import (
	"strings"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// The size of a game.
const (
	Columns = 5
	Rows    = 3
	Cells   = Columns * Rows
	Rolls   = 40
	// CellsPerPrize is how many more cells each grander prize takes.
	CellsPerPrize = 5
	TopPrize      = Cells / CellsPerPrize
)

// Player is the only seat.
const Player = 0

// Prize is the tier, from 1 to TopPrize, that a number of cleared cells wins, or 0 for none.
func Prize(cleared int) int { return (cleared + CellsPerPrize - 1) / CellsPerPrize }

// A Cell is one square of the board.
type Cell struct {
	Faery   Faery
	Cleared bool
}

func (c Cell) String() string {
	if c.Cleared {
		return "----"
	}
	return c.Faery.String()
}

// A Board holds each column's cells from the top.
type Board [Columns][Rows]Cell

// Cleared counts the cleared cells.
func (b *Board) Cleared() int {
	n := 0
	for _, column := range b {
		for _, cell := range column {
			if cell.Cleared {
				n++
			}
		}
	}
	return n
}

// A Roll is a ball and what it did.
type Roll struct {
	Ball Ball
	Hit  bool
	Row  int // of the cell that a hit cleared
}

// mark clears the topmost cell that matches a ball.
func (b *Board) mark(ball Ball) Roll {
	for row := range Rows {
		if cell := &b[ball.Column][row]; cell.Faery == ball.Faery && !cell.Cleared {
			cell.Cleared = true
			return Roll{Ball: ball, Hit: true, Row: row}
		}
	}
	return Roll{Ball: ball}
}

// Game is a game of Faery Bingo in progress.
type Game struct {
	board Board
	balls [Rolls]Ball
	rolls []Roll
	quit  bool
}

// New starts a game from a setup that Resolve has completed.
func New(setup Setup) (*Game, error) {
	if err := setup.check(); err != nil {
		return nil, err
	}
	g := &Game{balls: [Rolls]Ball(setup.Balls), rolls: make([]Roll, 0, Rolls)}
	for column, faeries := range setup.Board {
		for row, faery := range faeries {
			g.board[column][row].Faery = faery
		}
	}
	return g, nil
}

func (g *Game) over() bool {
	return g.quit || len(g.rolls) == Rolls || len(g.rolls) >= Cells && g.board.Cleared() == Cells
}

// Opening implements game.State.
func (*Game) Opening() []Event { return []Event{{Kind: Started, Count: Rolls}} }

// Actors implements game.State.
func (g *Game) Actors() []int {
	if g.over() {
		return nil
	}
	return []int{Player}
}

// Legal implements game.State.
func (g *Game) Legal(int) []string {
	if g.over() {
		return nil
	}
	return []string{"roll", "quit"}
}

var errNoSuchMove error = msg.New("Type ROLL to draw a ball, or QUIT to stop and take your prize.")

// Apply implements game.State.
func (g *Game) Apply(m game.Move) (game.Move, []Event, error) {
	if g.over() {
		return m, nil, game.ErrOver
	}
	var events []Event
	text := strings.ToLower(prose.Clean(m.Text))
	switch text {
	case "roll":
		events = append(events, g.roll())
	case "quit":
		g.quit = true
	default:
		return m, nil, errNoSuchMove
	}
	if g.over() {
		events = append(events, Event{Kind: Ended, Count: g.board.Cleared()})
	}
	return game.Move{Seat: Player, Text: text}, events, nil
}

func (g *Game) roll() Event {
	roll := g.board.mark(g.balls[len(g.rolls)])
	g.rolls = append(g.rolls, roll)
	event := Event{Kind: Missed, Ball: roll.Ball, Count: len(g.rolls)}
	if roll.Hit {
		event.Kind = Freed
	}
	return event
}
