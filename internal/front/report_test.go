package front

import (
	"strings"
	"testing"

	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
)

func TestAWideCrossedGridIsCutIntoStrips(t *testing.T) {
	row := func(cells string) []msg.Message { return msg.Each(strings.Fields(cells), msg.Raw) }
	grid := game.Grid{Title: msg.Raw("All"), Crossed: true, Head: row("Name owl fox because"), Rows: [][]msg.Message{row("Zoë found missed found")}}
	var got []string
	for _, line := range ReportLines(game.Report{Grids: []game.Grid{grid}}, ui.Layout{Width: 24, Art: true}) {
		got = append(got, strings.TrimSpace(line.String()))
	}
	if want := "All|Name  owl    fox|Zoë   found  missed||Name  because|Zoë   found|"; strings.Join(got, "|") != want {
		t.Errorf("got %q, want %q", strings.Join(got, "|"), want)
	}
}
