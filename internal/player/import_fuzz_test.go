package player_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/player"
	"parlour/internal/store"
)

const exportedParty = `{"format":"parlour-game","version":1,"game":"party","options":{"kind":"words","size":"3"},"seats":[{"name":"Ada","kind":"me"}],
"setup":{"kind":"words","title":"Zoo","cards":[[["ant","bee","cat"],["dog","eel","fox"],["gnu","hen","owl"]]],
"balls":["ant","bee","cat","dog","eel","fox","gnu","hen","owl","yak"],"clues":{"ant":"Small","dog":"Barks"}},
"moves":[{"seat":0,"move":"roll"},{"seat":0,"move":"clue"},{"seat":0,"move":"pattern x"},{"seat":0,"move":"check 1"}],"over":false}`

func FuzzImport(f *testing.F) {
	exports, err := filepath.Glob("testdata/format[34]/*.json")
	if err != nil || len(exports) == 0 {
		f.Fatal("there are no fixtures: ", err)
	}
	for _, export := range exports {
		var compact bytes.Buffer
		if data, err := os.ReadFile(export); err != nil || json.Compact(&compact, data) != nil {
			f.Fatal("cannot read ", export)
		}
		f.Add(compact.String(), uint8(0), "")
	}
	f.Add(exportedParty, uint8(0), "")
	f.Add(exportedParty, uint8(6), "Bob")

	p := arrive(f, f.TempDir(), player.Config{Seed: new(uint64(1))})

	f.Fuzz(func(t *testing.T, text string, place uint8, value string) {
		imported, err := p.History.Import(t.Context(), "-", strings.NewReader(withValue(text, place, value)))
		if err != nil {
			checkPrintable(t, err.Error())
			return
		}
		defer func() { must(t, p.History.Forget(t.Context(), imported.ID)) }() // So that no input depends on an earlier one.
		checkPrintable(t, imported.Message().String())
		export, err := p.History.Export(t.Context(), imported.ID)
		must(t, err)
		if again, err := p.History.Import(t.Context(), "-", bytes.NewReader(export)); err != nil || !again.Already {
			t.Fatalf("its own export was not known again (%v):\n%s", err, export)
		}

		m, err := p.History.Load(t.Context(), imported.ID)
		must(t, err)
		dealt, err := m.Replay().Frame(0, 0)
		must(t, err)
		checkFrame(t, m.Kind, dealt)
		checkPrintable(t, player.EntryOf(m).Describe(false).String())
		checkShown(t, m)
		if isQuick(m.Record()) {
			playOn(t, m, 4)
			checkShown(t, m)
		}
	})
}

// isQuick reports whether a game can go on without the dictionary or a search.
func isQuick(g store.Game) bool {
	return !slices.Contains([]string{"solve", "evil"}, strings.ToLower(g.Options["mode"])) &&
		!slices.ContainsFunc(g.Seats, func(seat game.Seat) bool { return seat.Kind == "hard" })
}
