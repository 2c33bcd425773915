package visit

import (
	"bytes"
	"encoding/json"
	"maps"
	"regexp"
	"time"

	"parlour/internal/game"
	"parlour/internal/table"
	"parlour/internal/textfile"
)

const (
	exportFormat  = "parlour-game"
	exportVersion = 1
)

// A document is one game, exported.
type document struct {
	Format  string            `json:"format"`
	Version int               `json:"version"`
	ID      string            `json:"id"`
	Game    string            `json:"game"`
	Started time.Time         `json:"started"`
	Options map[string]string `json:"options"`
	Seats   []table.Seat      `json:"seats"`
	Setup   json.RawMessage   `json:"setup"`
	Moves   []game.Move       `json:"moves"`
	Over    bool              `json:"over"`
	Result  json.RawMessage   `json:"result,omitempty"`
}

func (r *Round) document() (document, error) {
	d := document{
		Format: exportFormat, Version: exportVersion, ID: r.record.ID, Game: r.Game.Name,
		Started: r.record.Started.UTC().Truncate(time.Second),
		// A file's path means nothing on another computer, and may say more than was meant.
		Options: r.Game.WithoutFiles(r.Options()),
		Seats:   r.record.Seats, Setup: r.record.Setup, Moves: append([]game.Move{}, r.record.Moves...), Over: r.Over(),
	}
	maps.DeleteFunc(d.Options, func(name, value string) bool { return value == "" && r.Game.Defaults()[name] == "" })
	var err error
	if d.Over {
		d.Result, err = r.Peek(r.owner()).MarshalResult()
	}
	return d, err
}

// Export returns a saved game as a JSON document.
func (v *Visit) Export(id string) ([]byte, error) {
	r, err := v.Load(id)
	if err != nil {
		return nil, err
	}
	d, err := r.document()
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(d); err != nil {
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

// ExportFile writes a saved game to a new file.
func (v *Visit) ExportFile(id, path string) error {
	data, err := v.Export(id)
	if err != nil {
		return err
	}
	return textfile.Create(path, data)
}
