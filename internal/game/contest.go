package game

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"strings"
	"time"

	"parlour/internal/msg"
)

// The moves of a contest's master, who has its last seat.
const (
	MoveOn = "next"
	Finish = "finish"
)

// A Contest is a game in which people play side by side and unseen by each other, while a master moves them all on.
// Play waits only for the master.
type Contest interface {
	// Wait is how long after their last move the master makes the next. With 0 they wait for the host.
	Wait() time.Duration
	// Stalled reports whether it is held up only by the seats that are away.
	Stalled(away []int) bool
	// News counts the changes that everybody can see, so that the others need wake nobody.
	News() int
	// Step says what the master's next move will do, as a button's label.
	Step() msg.Message
	// Aloud is what a host who does not play is to read out now, if anything.
	Aloud() string
	// Alone returns the setup for a copy of the game with only one person's seat, and only their moves and the master's.
	Alone(seat int) json.RawMessage
	// Missed returns a setup to deal the next game from, of whatever gave trouble, or nil if nothing did.
	Missed() json.RawMessage
	// Report is for the host. A copy that is one person's alone has none.
	Report(seats []Seat) (Report, bool)
}

// A Report is a game's results.
type Report struct {
	// Grids holds the full results, and then any that sum them up.
	Grids []Grid
	// JSON is the same for programs, as an object.
	JSON json.RawMessage
}

// Reported is part of a stored standing, if the game can have a Report.
type Reported struct {
	Results bool `json:"results,omitempty"`
}

// A Grid is a table of results. Each row begins with a name.
type Grid struct {
	Title msg.Message
	Head  []msg.Message
	Rows  [][]msg.Message
}

// CSV writes the grid for a spreadsheet. The byte-order mark has Excel read it as UTF-8, and an apostrophe keeps text from being a formula.
func (g Grid) CSV(in *msg.Language) []byte {
	file := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	for _, row := range append([][]msg.Message{g.Head}, g.Rows...) {
		cells := make([]string, len(row))
		for i, cell := range row {
			if cells[i] = in.String(cell); strings.IndexAny(cells[i], "=+-@＝＋－＠") == 0 {
				cells[i] = "'" + cells[i]
			}
		}
		_ = writer.Write(cells) // A buffer does not fail.
	}
	writer.Flush()
	return file.Bytes()
}
