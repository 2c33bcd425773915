package tui_test

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"

	"parlour/internal/front"
	"parlour/internal/table/tabletest"
)

func TestATableIsOpenedJoinedAndGivenUpFromTheMenu(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		house := tabletest.Open(t, t.TempDir(), specs)
		ada, bo := drive(t, scenario{house: house, login: "Ada"}, 80, 24), drive(t, scenario{house: house, login: "Bo"}, 80, 24)
		ada.click("Play together")
		ada.click("New UNO")
		ada.press("enter")
		code := company{ada}.code()

		bo.click("Play together")
		bo.press("enter ? enter")
		bo.want("No table has the code")
		bo.press("esc enter")
		bo.send(tea.PasteMsg{Content: strings.ToLower(code)})
		bo.press("enter")
		bo.want("Waiting for Ada to start the game.")
		ada.want("Bo has come to the table.")

		bo.press("esc down")
		bo.click("Play together")
		bo.click("Your seat at " + code)
		bo.click("Give up the seat")
		bo.wantNo("Your seat at")
		ada.want("Bo has left the table.")
	})
}

func TestTheMenuLeadsToABrowser(t *testing.T) {
	for choice, want := range map[string]front.ToBrowser{"On this computer": {}, "With phones too": {WithPhones: true}} {
		synctest.Test(t, func(t *testing.T) {
			d := drive(t, scenario{data: t.TempDir()}, 80, 24)
			d.click("In a browser")
			if d.click(choice); !errors.Is(d.err, want) {
				t.Errorf("%s ends the program with %v", choice, d.err)
			}
		})
	}
}
