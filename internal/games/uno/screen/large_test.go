package screen

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

// wordy is a reader's controls in a language whose every word is twice as long.
type wordy struct{ ui.Controls }

var twice = msg.NewLanguage("de", func(s msg.Source) []string {
	return []string{s.Text + " " + s.Text, s.Plural + " " + s.Plural}
})

func (wordy) Say(m msg.Message) paint.Text { return paint.Say(twice, m) }

// The first is what a table leaves of the least large screen.
var largeSizes = []image.Point{{100, 26}, {100, 33}, {120, 33}, {135, 27}, {140, 36}, {160, 45}, {190, 47}, {256, 77}}

func TestEverySeatIsShownAtEveryLargeSize(t *testing.T) {
	var names []string
	for seat := range uno.MaxSeats {
		if names = append(names, fmt.Sprint("Bartholomew #", seat)); len(names) < uno.MinSeats {
			continue
		}
		for _, as := range []string{"player", "onlooker", "replay", "sheet"} {
			s, f := &scene{controls: wordy{}, logs: map[int]*log{}}, game.Narrow[uno.MatchView, uno.Event](opening(t, 0, names...))
			switch as {
			case "onlooker":
				f.Seat, f.View.Seat = game.Onlooker, game.Onlooker
			case "replay":
				for range names {
					f.AllViews = append(f.AllViews, f.View)
				}
			case "sheet":
				s.consultSheet()
			}
			s.Show(f)
			for i, size := range largeSizes {
				c := paint.NewCanvas(size.X, size.Y, paint.Theme{Language: twice, ASCII: (i+seat)%2 == 0})
				s.Draw(c)
				got := c.Render(0, 0)
				if c.Clipped() || as != "sheet" && !strings.Contains(got, fmt.Sprint("#", seat)) {
					t.Fatalf("the %s at %v is clipped, or lacks its last seat:\n%s", as, size, got)
				}
			}
		}
	}
}

func TestEveryCardOfALongHandCanBeClickedAtEveryLargeSize(t *testing.T) {
	for _, size := range largeSizes {
		for _, count := range []int{1, 7, 12, 20, 40} {
			s := &scene{controls: &controls{}, logs: map[int]*log{}}
			s.Show(game.Narrow[uno.MatchView, uno.Event](opening(t, 1, "Ann", "Bob")))
			s.hand = nil
			for i := range count {
				s.hand = append(s.hand, uno.WildDrawFour-uno.Card(count-1-i))
			}
			c, picked := paint.NewCanvas(size.X, size.Y, paint.Theme{}), map[int]bool{}
			s.Draw(c)
			for y := size.Y / 2; y < size.Y; y++ {
				for x := 0; x < size.X; x += 2 {
					s.cursor = -1
					if c.Click(x, y); s.cursor >= 0 {
						picked[s.cursor] = true
					}
				}
			}
			if c.Clipped() || len(picked) != count {
				t.Errorf("%d of %d cards can be clicked at %v:\n%s", len(picked), count, size, c.Render(0, 0))
			}
		}
	}
}
