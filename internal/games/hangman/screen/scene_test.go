package screen

import (
	"testing"

	"github.com/charmbracelet/colorprofile"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

type english struct{ ui.Controls }

func (english) Say(m msg.Message) paint.Text { return paint.Say(msg.English, m) }

// tableAfter is Ann's frame at a table where Cy sets the word, and she guesses before Bo.
func tableAfter(t *testing.T, moves ...string) game.FrameOf[hangman.View, hangman.Event] {
	t.Helper()
	g, err := hangman.New(hangman.Setup{}, hangman.Rules{Mode: hangman.Friend, Lives: 6, Company: 3}, nil)
	if err != nil {
		t.Fatal(err)
	}
	events := g.Opening()
	for _, move := range moves {
		if _, events, err = g.Apply(game.Move{Seat: g.Actors()[0], Text: move}); err != nil {
			t.Fatal(err)
		}
	}
	return game.FrameOf[hangman.View, hangman.Event]{
		Viewer: game.Viewer{Seats: game.People("Ann", "Bo", "Cy"), AtTable: true}, Moves: len(moves), View: g.View(0), Events: events,
	}
}

func draw(t *testing.T, s *scene) string {
	t.Helper()
	c := paint.NewCanvas(ui.MinSceneWidth, ui.MinSceneHeight, paint.Theme{Profile: colorprofile.TrueColor})
	if s.Draw(c); c.Clipped() {
		t.Errorf("the scene is clipped:\n%s", c.Render(0, 0))
	}
	return c.Render(0, 0)
}

func TestSomebodyGoingAwayChangesOnlyTheStatus(t *testing.T) {
	for _, c := range []struct {
		moves         []string
		away          int
		before, after string
	}{
		{nil, 2, "Cy is thinking of a word...", "Cy is away."},
		{[]string{"secret otter", "t"}, 1, "Yes! T is in 2 places. Bo is guessing...", "Yes! T is in 2 places. Bo is away."},
		{[]string{"secret otter", "z", "t"}, 1, "Bo: Yes! T is in 2 places. Your turn. Enter a single letter:", "Bo: Yes! T is in 2 places. Your turn. Enter a single letter:"},
	} {
		s, frame := &scene{controls: english{}}, tableAfter(t, c.moves...)
		s.Show(frame)
		draw(t, s)
		s.keyboard.across(1)
		s.keyboard.across(1)
		picture, before := draw(t, s), s.Status().String()

		frame.Away, frame.Events = []int{c.away}, nil
		s.Show(frame)
		if after := s.Status().String(); before != c.before || after != c.after {
			t.Errorf("the status goes from %q to %q, want %q and %q", before, after, c.before, c.after)
		}
		if got := draw(t, s); got != picture {
			t.Errorf("the scene goes from\n%s\nto\n%s", picture, got)
		}
	}
}
