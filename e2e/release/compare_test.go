package release

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// rounding allows for sums made in another order, or on another processor.
const rounding = 1e-12

// compare returns the first way in which got is not want with additions.
func (b bindings) compare(path string, want, got value) error {
	var same bool
	switch kind := kindOf(want); {
	case kind == "string" && (strings.HasPrefix(path, ".notes[") || path == ".error"): // Advice may go on to name something newer.
		same = b.fits(as[string](want), got) || kindOf(got) == kind && strings.HasPrefix(as[string](got), as[string](want))
	case kind == "string":
		same = b.fits(as[string](want), got)
	case kind != kindOf(got), kind == "not JSON":
	case kind == "object":
		return b.compareFields(path, fieldsOf(want), fieldsOf(got))
	case kind == "list":
		return b.compareItems(path, itemsOf(want), itemsOf(got))
	case kind == "number":
		// A whole number must stay one, for programs that read it as such.
		fractions := bytes.ContainsAny(want, ".e")
		same = bytes.Equal(want, got) || fractions && math.Abs(as[float64](want)-as[float64](got)) <= rounding
	default:
		same = bytes.Equal(want, got)
	}
	if !same {
		return fmt.Errorf("%s is %s, and was %s", path, got, want)
	}
	return nil
}

func (b bindings) compareFields(path string, want, got map[string]value) error {
	for _, name := range tellingFields(path, want) {
		if want[name] == nil && got[name] != nil {
			return fmt.Errorf("%s.%s is %s, and was absent", path, name, got[name])
		}
	}
	for _, name := range slices.Sorted(maps.Keys(want)) {
		if got[name] == nil {
			return fmt.Errorf("%s.%s has gone", path, name)
		}
		if err := b.compare(path+"."+name, want[name], got[name]); err != nil {
			return err
		}
	}
	return nil
}

// tellingFields lists the fields whose absence from an object says something,
// such as that a line was not refused or that cards are hidden. They are not additions.
func tellingFields(path string, object map[string]value) []string {
	switch {
	case path == "" && object["events"] != nil:
		return []string{"id", "result", "error", "table"}
	case path == ".view":
		return []string{"clue", "at_most"}
	case strings.HasPrefix(path, ".events["):
		return []string{"cards", "missing", "jumped", "penalty", "shared"}
	}
	return nil
}

func (b bindings) compareItems(path string, want, got []value) error {
	if path == ".events" {
		got = slices.DeleteFunc(got, isNewEvent)
	}
	if last := len(want) - 1; last >= 0 && string(want[last]) == more {
		return b.compareAmong(path, want[:last], got)
	}
	if path == ".legal" && slices.ContainsFunc(want, isCallersMove) { // A caller's list has more moves now, and roll is still its first.
		return cmp.Or(b.compare(path, want[0], append(got, nil)[0]), b.compareAmong(path, want, got))
	}
	if len(got) != len(want) {
		return fmt.Errorf("%s has %d items, and had %d", path, len(got), len(want))
	}
	for i := range want {
		if err := b.compare(fmt.Sprintf("%s[%d]", path, i), want[i], got[i]); err != nil {
			return err
		}
	}
	return nil
}

func isCallersMove(move value) bool { return as[string](move) == "pattern full" }

func (b bindings) compareAmong(path string, want, got []value) error {
	for _, item := range want {
		i := slices.IndexFunc(got, func(v value) bool { return b.compare(path, item, v) == nil })
		if i < 0 {
			return fmt.Errorf("%s has lost or moved %s", path, item)
		}
		got = got[i+1:]
	}
	return nil
}
