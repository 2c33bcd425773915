package player

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"regexp"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
)

const (
	exportFormat  = "parlour-game"
	exportVersion = 1
)

// A document is one game, exported.
type document struct {
	Format  string          `json:"format"`
	Version int             `json:"version"`
	ID      string          `json:"id"`
	Game    string          `json:"game"`
	Started time.Time       `json:"started"`
	Options game.Values     `json:"options"`
	Seats   []game.Seat     `json:"seats"`
	Setup   json.RawMessage `json:"setup"`
	Moves   []game.Move     `json:"moves"`
	Over    bool            `json:"over"`
	Result  json.RawMessage `json:"result,omitempty"`
}

func documentOf(m *match.Match) (document, error) {
	record, options := m.Record(), m.Kind.Options()
	view := m.Frame(match.OwnSeat(record.Seats), match.NoEvents).View
	d := document{
		Format: exportFormat, Version: exportVersion, ID: record.ID, Game: record.Game, Started: record.Started.UTC().Truncate(time.Second),
		// A file's path means nothing on another computer, and may say more than was meant.
		Options: options.WithoutFiles(record.Options),
		Seats:   record.Seats, Setup: record.Setup, Moves: append([]game.Move{}, record.Moves...), Over: view.Over(),
	}
	defaults := options.Defaults()
	maps.DeleteFunc(d.Options, func(name, value string) bool { return value == "" && defaults[name] == "" })
	var err error
	if d.Over {
		d.Result, err = view.Result()
	}
	return d, err
}

// Export returns a saved game as a JSON document.
func (h History) Export(ctx context.Context, id string) ([]byte, error) {
	m, err := h.Load(ctx, id)
	if err != nil {
		return nil, err
	}
	d, err := documentOf(m)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	compact, err := game.Facts(d)
	if err = cmp.Or(err, json.Indent(&text, append(compact, '\n'), "", "  ")); err != nil {
		return nil, err
	}
	return innermost.ReplaceAllFunc(text.Bytes(), oneLine), nil
}

// Full indenting would give every card a line, so each list or object with none inside it is put on one.
// A JSON string cannot hold a line end, so these never match within one.
var (
	innermost = regexp.MustCompile(`[\[{]\n(?:.*[^\[{\n]\n)+? *[\]}]`)
	lineBreak = regexp.MustCompile(`\n *`)
)

func oneLine(value []byte) []byte { return lineBreak.ReplaceAll(value, []byte(" ")) }
