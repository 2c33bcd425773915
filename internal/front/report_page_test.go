package front_test

import (
	"strings"
	"testing"

	"parlour/internal/front"
	"parlour/internal/game"
	"parlour/internal/msg"
)

func TestAWideGridIsPrintedInPartsThatEachHaveTheNames(t *testing.T) {
	head, row := []msg.Message{msg.Raw("Name")}, []msg.Message{msg.Raw("Ada")}
	for n := range 15 {
		head, row = append(head, msg.Number(n)), append(row, msg.Number(100+n))
	}
	empty := game.Grid{Title: msg.Raw("Empty"), Head: head}
	page, err := front.ReportPage(game.Report{Grids: []game.Grid{{Head: head, Rows: [][]msg.Message{row}}, empty}}, "k7", nil)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]int{"<table>": 3, ">Ada<": 3, ">100<": 1, ">107<": 1, ">114<": 1, "<td>": 15, "Empty": 0, "no winners": 0} {
		if got := strings.Count(string(page), text); got != want {
			t.Errorf("%s is there %d times, want %d", text, got, want)
		}
	}
}
