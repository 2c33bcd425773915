package visit

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"parlour/internal/game"
	"parlour/internal/store"
	"parlour/internal/strictjson"
	"parlour/internal/textfile"
)

const maxExportSize = 16 * textfile.MiB

// Imported says where an imported game went.
type Imported struct {
	ID string `json:"id"`
	// Already is set if the player had the very same game, or it played further, so that nothing was added.
	Already bool `json:"already"`
}

func (i Imported) String() string {
	if i.Already {
		return "You already have that game, as " + i.ID + "."
	}
	return "Imported as game " + i.ID + "."
}

// Import adds an exported game to the history, once its moves have been checked
// by playing them. The path "-" names input.
func (v *Visit) Import(path string, input io.Reader) (Imported, error) {
	player, err := v.shelf()
	if err != nil {
		return Imported{}, err
	}
	r, err := v.readExport(path, input)
	if err != nil {
		return Imported{}, fmt.Errorf("cannot import %s: %w", path, err)
	}
	alike, err := player.Alike(r.record)
	if err != nil {
		return Imported{}, err
	}
	for _, id := range alike {
		if have, err := player.Load(id); err == nil && slices.EqualFunc(have.Moves[:len(r.record.Moves)], r.record.Moves, sameMove) {
			return Imported{ID: id, Already: true}, nil
		}
	}
	if r.record.ID, err = player.FreeID(r.record.ID); err != nil {
		return Imported{}, err
	}
	return Imported{ID: r.record.ID}, player.Save(r.record, store.Unsaved, r.progress())
}

func sameMove(a, b game.Move) bool {
	return a.Seat == b.Seat && a.Text == b.Text && slices.Equal(a.Chance, b.Chance)
}

func (v *Visit) readExport(path string, input io.Reader) (*Round, error) {
	text, err := textfile.ReadOr(path, input, maxExportSize)
	if err != nil {
		return nil, err
	}
	// A newer version may have other fields, so the version is read first and alone.
	var heading struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	if json.Unmarshal([]byte(text), &heading) == nil {
		if heading.Format != exportFormat || heading.Version < 1 {
			return nil, errors.New("it is not a game from parlour export")
		} else if heading.Version > exportVersion {
			return nil, fmt.Errorf("it is from a newer release of Parlour (format %d; this one reads up to %d): upgrade Parlour", heading.Version, exportVersion)
		}
	}
	d, err := strictjson.Decode[document]([]byte(text))
	if err != nil {
		return nil, err
	}
	return v.check(d)
}

// check replays a document, which must end as it says that it does.
func (v *Visit) check(d document) (*Round, error) {
	setup, err := json.Marshal(d.Setup) // as compact as a new game's
	if err != nil || d.Setup == nil {
		return nil, errors.New(`it has no "setup"`)
	}
	// The time is kept as an export gives it, so that the game can be exported and then known again.
	started := d.Started.UTC().Truncate(time.Second)
	if year := started.Year(); year < 0 || year > 9999 {
		return nil, errors.New(`"started" must be in a year from 0 to 9999`)
	}
	// Replaying must not open a file that the document names.
	if g := v.Game(d.Game); g != nil {
		for _, flag := range g.Flags {
			if flag.File {
				delete(d.Options, flag.Name)
			}
		}
	}
	record := &store.Game{
		ID: CleanID(d.ID), Game: d.Game, Started: cmp.Or(started, v.Now()),
		Options: d.Options, Seats: d.Seats, Setup: setup, Moves: d.Moves,
	}
	r, err := v.rebuild(record, len(d.Moves))
	if err != nil {
		return nil, err
	}
	r.record.Options = r.Game.WithoutFiles(r.Options())
	replayed, err := r.document()
	switch {
	case err != nil:
		return nil, err
	case replayed.Over != d.Over || !sameJSON(replayed.Result, d.Result):
		return nil, errors.New("its moves do not lead to the result that it states")
	case !r.worthKeeping():
		return nil, errors.New("no person has moved in it")
	}
	return r, nil
}

// sameJSON compares two objects, or two absences, ignoring their layout and the order of their fields.
func sameJSON(a, b []byte) bool {
	canonical := func(data []byte) string {
		var fields map[string]json.RawMessage
		_ = json.Unmarshal(data, &fields) // What is not an object is no object.
		text, _ := json.Marshal(fields)
		return string(text)
	}
	return canonical(a) == canonical(b)
}
