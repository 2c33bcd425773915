//go:build unix

package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlour/internal/store"
)

// remembering returns a data folder whose player once chose some options, each given as NAME=VALUE.
func remembering(t *testing.T, options ...string) string {
	t.Helper()
	folder := t.TempDir()
	s, err := store.Open(t.Context(), folder)
	must(t, err)
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		must(t, s.Local("").Remember(t.Context(), map[string]string{name: value}))
	}
	must(t, s.Close())
	return folder
}

func TestARememberedOptionNeverMakesACommandFail(t *testing.T) {
	t.Parallel()
	gone := "hangman.words=" + filepath.Join(t.TempDir(), "gone.txt")
	// These two hands leave too few cards for eight more.
	var cards []string
	for _, colour := range "rygb" {
		for number := range 9 {
			cards = append(cards, fmt.Sprintf(`"%c%d", "%[1]c%[2]d"`, colour, number+1))
		}
	}
	twoHands := fmt.Sprintf(`{"hands": [[%s], [%s]], "top": "r0", "first": 0}`, strings.Join(cards[:18], ","), strings.Join(cards[18:], ","))
	const threeHands = `{"hands": [["r1"], ["r2"], ["r3"]], "top": "r0", "first": 0}`
	for name, c := range map[string]struct {
		remembered, command, setup, want string
		notices                          int
	}{
		"a mode against a word":         {"hangman.mode=solve", "hangman", `{"word": "otter"}`, "The answer has 5 letters.", 1},
		"too many players for hands":    {"uno.players=me" + strings.Repeat(",easy", 9), "uno", twoHands, "Robin is dealt 36 cards.", 1},
		"too few players, and a flag":   {"uno.players=me,easy", "uno --players me,me,me", threeHands, "Player 3 is dealt 1 card.", 0},
		"players who suit the hands":    {"uno.players=me,me,me", "uno", threeHands, "Player 3 is dealt 1 card.", 0},
		"names for other players":       {"uno.names=Ada,Gran,Bo", "uno --players me,me", "", "Player 2 is dealt", 0},
		"friends' names, and a pack":    {"hangman.names=Ada,Gran", "hangman --pack sea", "", "Lives: 9", 0},
		"a file that has gone":          {gone, "hangman", "", "Lives: 9", 1},
		"a file that has gone, a setup": {gone, "hangman", `{"word": "otter"}`, "Lives: 9", 1},
		"a choice that has gone":        {"hangman.picture=comet", "hangman", "", "Lives: 9", 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			args := append(strings.Fields(c.command), "--seed", "1")
			if c.setup != "" {
				args = append(args, "--setup", setupFile(t, c.setup))
			}
			output, err := inFolder(t, remembering(t, c.remembered, "hangman.lives=9"), args...).CombinedOutput()
			if err != nil || !strings.Contains(string(output), c.want) || strings.Count(string(output), "in place of an earlier choice") != c.notices {
				t.Errorf("got %v, want %d notices and %q in:\n%s", err, c.notices, c.want, output)
			}
		})
	}
}

func TestAnErrorCitesNoOptionThatNobodyTyped(t *testing.T) {
	t.Parallel()
	folder := remembering(t, "hangman.mode=solve", "hangman.words="+filepath.Join(t.TempDir(), "gone.txt"), "uno.players=me,easy,easy,easy")
	for _, args := range [][]string{
		{"hangman", "--setup", setupFile(t, `{"word": "2024"}`)},
		{"hangman", "--setup", setupFile(t, `{"clue": "Of what?"}`)},
		{"hangman", "--lives", "13"},
		{"hangman", "--mode", "friend", "--level", "easy"},
		{"uno", "--setup", setupFile(t, `{"first": 7}`)},
		{"uno", "--setup", setupFile(t, `{"hands": [["r1"], ["r2"], ["r3"], ["r4"], ["r5"]]}`)},
	} {
		got, err := inFolder(t, folder, args...).CombinedOutput()
		want, fresh := inFolder(t, t.TempDir(), args...).CombinedOutput()
		if fresh == nil || statusOf(err) != statusOf(fresh) || string(got) != string(want) {
			t.Errorf("%q gave %v and %q, but with nothing remembered %v and %q", args, err, got, fresh, want)
		}
	}
}

func TestResumeTakesTheLastGamePlayedThoughTheClockIsSetBack(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	// roll returns the ID of the game that it makes a move in, and then sets the clock back an hour.
	roll := func(args ...string) string {
		cmd := inFolder(t, folder, append(args, "--json", "--seed", "1")...)
		cmd.Stdin = strings.NewReader("roll\n")
		output, err := cmd.Output()
		must(t, err)
		alter(t, folder, fmt.Sprintf(`UPDATE games SET started = started + %d, updated = updated + %[1]d`, time.Hour.Microseconds()))
		return framesIn(t, output)[0].ID
	}
	first, second := roll("bingo"), roll("bingo")
	if got := roll("resume"); got != second {
		t.Errorf("resumed %s, want the second game, %s", got, second)
	}
	if roll("resume", first); roll("resume") != first {
		t.Errorf("the first game, %s, was played last but not resumed", first)
	}
}
