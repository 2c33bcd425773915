package tui_test

import (
	"errors"
	"os"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"
)

func writeLists(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := errors.Join(
		os.WriteFile("Week 3.csv", []byte("owl,hibou\nowl,chouette\ncat,chat\ndog,chien\nhen,poule\nfox,renard\nyak,yack\n"), 0o600),
		os.WriteFile("other.csv", []byte("word,clue\nbee,abeille\n"), 0o600),
		os.WriteFile("sums.csv", []byte("word,clue\n4,four\n6,six\n"), 0o600)); err != nil {
		t.Fatal(err)
	}
}

// pick drags a file into the picker of an options screen.
func (d *driver) pick(typed string) {
	d.t.Helper()
	d.click("Own file")
	d.click("Type a path")
	d.send(tea.PasteMsg{Content: typed})
	d.press("enter")
}

func TestAListIsPutRightInItsPreviewAndRememberedForThatFileAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		writeLists(t)
		data := t.TempDir()
		d := drive(t, scenario{data: data}, 40, 16)
		d.press("o")
		d.pick(`"Week 3.csv" `)
		d.want("owl - hibou", "6 entries, 1 line skipped", "Line 2 repeats line 1.")
		d.wantNo("yak")
		d.press("up enter")
		d.want("The words were taken from column 1")
		d.wantNo("--")
		d.press("esc down")
		d.click("Swap")
		d.want("hibou - owl", "7 entries, nothing skipped")
		d.click("Use this list")
		d.want("Own file Week 3.csv")
		d.wantNo("hibou")

		d.pick("other.csv")
		d.want("bee - abeille")
		d.press("enter")
		d.click("Preview")
		d.click("Swap")
		d.press("esc")
		d.want("Your corrections were not kept.")

		d = drive(t, scenario{data: data}, 80, 24)
		d.press("o")
		d.pick("Week 3.csv")
		d.want("hibou - owl")
		d.click("Start again")
		d.want("owl - hibou")
	})
}

func TestARefusedListCanBePutRight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		writeLists(t)
		d := drive(t, scenario{}, 40, 16)
		d.press("o")
		d.pick("sums.csv")
		d.press("enter")
		d.want("no line has a letter to guess in its word.")
		d.wantNo("--")
		d.press("down enter")
		d.want("four - 4")
		d.press("up enter")
		d.want("Own file sums.csv")
	})
}
