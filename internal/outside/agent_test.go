//go:build unix

package outside

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/game/gametest/sticks"
	"parlour/internal/match"
)

// seat starts a game of sticks, and a shell script to play in it.
func seat(t *testing.T, script string) (*match.Match, game.Agent) {
	t.Helper()
	kind := game.Specs{sticks.Spec()}.AtHome()[0]
	dealer, err := match.NewDealer(kind, nil)
	must(t, err)
	deal, err := dealer.Deal(game.Draw{Setup: []byte(`{"sticks": 21, "turn": 0}`), Random: game.FreshLuck()})
	must(t, err)
	m, err := match.New(t.Context(), match.Env{}, deal, []string{""}, false)
	must(t, err)
	roster, err := Start(Config{Bots: []Bot{{"ada", "bot:ada", []string{"sh", "-c", script}}}, Patience: time.Minute})
	must(t, err)
	t.Cleanup(roster.Close)
	return m, roster.Agent(kind, []game.Seat{{Kind: "bot:ada"}}, 0)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The full screen stops waiting whenever a page is opened.
func TestABotThatIsNotWaitedForKeepsInStep(t *testing.T) {
	log := filepath.Join(t.TempDir(), "frames")
	m, ada := seat(t, `n=0; while read -r frame; do n=$((n+1)); echo "$frame" >>'`+log+`'; echo $n; done`)
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for range 2 {
		if _, err := ada.Move(stopped, m.Frame(0, 0)); err != nil && !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
	}
	must(t, m.Play(t.Context(), 0, m.Frame(0, 0).Legal[0], match.Anytime))
	if move, err := ada.Move(t.Context(), m.Frame(0, 0)); move != "2" {
		t.Errorf("it answered the second position with %q (%v)", move, err)
	}
	frames, err := os.ReadFile(log)
	must(t, err)
	if got, want := strings.Count(string(frames), `"type"`), len(m.Frame(0, 0).Events); got != want {
		t.Errorf("it was told of %d events, want %d:\n%s", got, want, frames)
	}
}

func TestAnUnfinishedLineIsShown(t *testing.T) {
	m, ada := seat(t, `read -r _; printf 'ready\ndraw'; sleep 600`)
	_, err := ada.Move(t.Context(), m.Frame(0, 0))
	must(t, err)
	must(t, m.Play(t.Context(), 0, m.Frame(0, 0).Legal[0], match.Anytime))
	ada.(*agent).config.Patience = 100 * time.Millisecond
	if _, err := ada.Move(t.Context(), m.Frame(0, 0)); err == nil || !strings.Contains(err.Error(), `wrote "draw", but did not end the line`) {
		t.Errorf("the fault is %v", err)
	}
}
