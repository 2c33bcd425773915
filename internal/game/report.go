package game

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"strings"

	"parlour/internal/msg"
)

// A Report is a game's results.
type Report struct {
	// Title is the occasion's own, if it has one.
	Title string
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
	// Crossed is set if a cell needs only its row's name and its column's head, so that the grid can be cut into strips.
	Crossed bool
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
