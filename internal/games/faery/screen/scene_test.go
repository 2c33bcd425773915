package screen

import (
	"math/rand/v2"
	"strings"
	"testing"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/faery"
	"parlour/internal/msg"
)

// stillControls serves a scene that is only looked at.
type stillControls struct{ ui.Controls }

func (stillControls) Say(m msg.Message) paint.Text { return paint.Say(nil, m) }
func (stillControls) Animates() bool               { return false }

func TestEveryPositionFitsTheLeastAndTheMostRoom(t *testing.T) {
	for seed := range uint64(2) {
		setup, _ := faery.Setup{}.Resolve(rand.New(rand.NewPCG(seed, 1))) // New checks it.
		g, err := faery.New(setup)
		if err != nil {
			t.Fatal(err)
		}
		scene := Look().Scene(stillControls{})
		for ; err == nil; _, _, err = g.Apply(game.Move{Text: "roll"}) {
			view := g.View(faery.Player)
			scene.Show(game.Frame{Viewer: game.Viewer{Seats: game.People("Ada")}, View: view})
			for width, height := range map[int]int{ui.MinSceneWidth: ui.MinSceneHeight, ui.SceneWidth: ui.SceneHeight, 100: 26, 160: 45} {
				c := paint.NewCanvas(width, height, paint.Theme{})
				scene.Draw(c)
				if screen := c.Render(0, 0); c.Clipped() || strings.Contains(screen, "QUIT") == view.Over() {
					t.Fatalf("seed %d is clipped or has the wrong buttons:\n%s", seed, screen)
				}
			}
		}
	}
}
