package player

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"slices"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/prose"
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

// Message tells the player.
func (i Imported) Message() msg.Message {
	if i.Already {
		return msg.New("You already have that game, as {id}.").Str("id", i.ID)
	}
	return msg.New("Imported as game {id}.").Str("id", i.ID)
}

// Import adds an exported game, once its moves have been checked by playing them. The path "-" names input.
func (h History) Import(ctx context.Context, path string, input io.Reader) (Imported, error) {
	stored, err := h.player.stored()
	if err != nil {
		return Imported{}, err
	}
	var m *match.Match
	d, err := readExport(path, input)
	if err == nil {
		m, err = h.check(ctx, d)
	}
	if err != nil {
		return Imported{}, msg.New("cannot import {file}: {cause}").Str("file", prose.Printable(path)).Because(err)
	}
	record := m.Record()
	record.Options = m.Kind.Options().WithoutFiles(record.Options)
	alike, err := stored.Alike(ctx, &record)
	if err != nil {
		return Imported{}, err
	}
	for _, id := range alike {
		if have, err := stored.Load(ctx, id); err == nil && slices.EqualFunc(have.Moves[:len(record.Moves)], record.Moves, sameMove) {
			return Imported{ID: id, Already: true}, nil
		}
	}
	progress, err := m.Progress()
	if err == nil {
		record.ID, err = stored.FreeID(ctx, record.ID)
	}
	if err != nil {
		return Imported{}, err
	}
	return Imported{ID: record.ID}, stored.Save(ctx, &record, store.Unsaved, progress)
}

func sameMove(a, b game.Move) bool {
	return a.Seat == b.Seat && a.Text == b.Text && slices.Equal(a.Chance, b.Chance)
}

func readExport(path string, input io.Reader) (document, error) {
	text, err := textfile.ReadOr(path, input, maxExportSize)
	if err != nil {
		return document{}, err
	}
	// A newer version may have other fields, so the version is read first and alone.
	var heading struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
	}
	if json.Unmarshal([]byte(text), &heading) == nil {
		if heading.Format != exportFormat || heading.Version < 1 {
			return document{}, msg.New("it is not a game from parlour export")
		} else if heading.Version > exportVersion {
			return document{}, msg.New("it is from a newer release of Parlour (format {format}; this one reads up to {newest}): upgrade Parlour").
				Int("format", heading.Version).Int("newest", exportVersion)
		}
	}
	return strictjson.Decode[document]([]byte(text))
}

// check replays a document, which must end as it says that it does.
func (h History) check(ctx context.Context, d document) (*match.Match, error) {
	setup, err := json.Marshal(d.Setup) // as compact as a new game's
	if err != nil || d.Setup == nil {
		return nil, msg.New(`it has no "setup"`)
	}
	// The time is kept as an export gives it, so that the game can be exported and then known again.
	started := d.Started.UTC().Truncate(time.Second)
	if year := started.Year(); year < 0 || year > 9999 {
		return nil, msg.New(`"started" must be in a year from 0 to 9999`)
	}
	// Replaying must not open a file that the document names.
	if kind, err := h.player.Specs.Find(d.Game); err == nil {
		d.Options = kind.Options().WithoutFiles(d.Options)
	}
	m, err := match.Open(ctx, match.Env{Luck: game.FreshLuck}, h.player.Specs, store.Game{
		ID: CleanID(d.ID), Game: d.Game, Started: cmp.Or(started, time.Now()), Options: d.Options, Seats: d.Seats, Setup: setup, Moves: d.Moves,
	})
	if err != nil {
		return nil, err
	}
	replayed, err := documentOf(m)
	switch {
	case err != nil:
		return nil, err
	case replayed.Over != d.Over || !sameJSON(replayed.Result, d.Result):
		return nil, msg.New("its moves do not lead to the result that it states")
	case !m.WorthKeeping():
		return nil, msg.New("no person has moved in it")
	}
	return m, nil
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
