package visit_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlour/internal/cli"
	"parlour/internal/store"
	"parlour/internal/table"
	"parlour/internal/visit"
	"parlour/internal/wordlist"
)

const exportedParty = `{"format":"parlour-game","version":1,"game":"party","options":{"kind":"words","size":"3"},"seats":[{"name":"Ada","kind":"me"}],
"setup":{"kind":"words","title":"Zoo","cards":[[["ant","bee","cat"],["dog","eel","fox"],["gnu","hen","owl"]]],
"balls":["ant","bee","cat","dog","eel","fox","gnu","hen","owl","yak"],"clues":{"ant":"Small","dog":"Barks"}},
"moves":[{"seat":0,"move":"roll"},{"seat":0,"move":"clue"},{"seat":0,"move":"pattern x"},{"seat":0,"move":"check 1"}],"over":false}`

func FuzzImport(f *testing.F) {
	exports, err := filepath.Glob("testdata/format3/*.json")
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

	saved, err := store.Open(f.TempDir())
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { _ = saved.Close() }) // Nothing in it is wanted.
	v := visit.New(visit.Config{Games: cli.Games(wordlist.Packs()), Store: saved, Seed: new(uint64(1))})

	f.Fuzz(func(t *testing.T, text string, place uint8, value string) {
		imported, err := v.Import("-", strings.NewReader(withValue(text, place, value)))
		if err != nil {
			checkPrintable(t, err.Error())
			return
		}
		defer func() { must(t, v.Forget(imported.ID)) }() // So that no input depends on an earlier one.
		checkPrintable(t, imported.String())
		export, err := v.Export(imported.ID)
		must(t, err)
		if again, err := v.Import("-", bytes.NewReader(export)); err != nil || !again.Already {
			t.Fatalf("its own export was not known again (%v):\n%s", err, export)
		}

		replay, err := v.Replay(imported.ID)
		must(t, err)
		checkShown(t, replay.Round.Round, replay.Round.Focus())
		r := replay.Saved
		checkPrintable(t, r.Summary().String())
		checkShown(t, r.Round, r.Focus())
		if isQuick(r) {
			playOn(t, r.Round, 4)
			checkShown(t, r.Round, r.Focus())
		}
	})
}

// isQuick reports whether a round can go on without the dictionary or a search.
func isQuick(r *visit.Round) bool {
	return !slices.Contains([]string{"solve", "evil"}, strings.ToLower(r.Options()["mode"])) &&
		!slices.ContainsFunc(r.Seats(), func(seat table.Seat) bool { return seat.Kind == "hard" })
}
