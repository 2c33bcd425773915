//go:build unix

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// stockedFolder holds a number of finished games, copied from a real one with all its moves.
func stockedFolder(b *testing.B, games int) string {
	b.Helper()
	folder := b.TempDir()
	if games == 0 {
		must(b, inFolder(b, folder, "history").Run())
		return folder
	}
	cmd := inFolder(b, folder, "bingo")
	cmd.Stdin = rolls(1)
	must(b, cmd.Run())
	alter(b, folder, fmt.Sprintf(`
		WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n <= %d)
		INSERT INTO games SELECT n, n, player, game, started - n, updated - n, moves, over, counts, won, tally, options, seats, setup, standing, recency - n
			FROM copies, games WHERE number = 1;
		INSERT INTO moves SELECT games.number, moves.number, seat, move, chance
			FROM games CROSS JOIN moves WHERE games.number > 1 AND moves.game = 1`, games))
	must(b, inFolder(b, folder, "forget", "2").Run()) // which sums the statistics afresh
	return folder
}

// build builds a program under the name parlour, since the test binary is no measure of the real one.
func build(b *testing.B, source string) string {
	program := filepath.Join(b.TempDir(), "parlour")
	must(b, exec.CommandContext(b.Context(), "go", "build", "-o", program, source).Run())
	return program
}

func putOnPath(b *testing.B, program string) {
	b.Setenv("PATH", filepath.Dir(program)+string(filepath.ListSeparator)+os.Getenv("PATH"))
}

// BenchmarkLongHistory times whole runs of the built program, from start to first screen or to exit.
func BenchmarkLongHistory(b *testing.B) {
	putOnPath(b, build(b, ".."))
	for _, games := range []int{0, 100_000} {
		folder := stockedFolder(b, games)
		b.Run(fmt.Sprint("menu/", games), func(b *testing.B) {
			for b.Loop() {
				tm := openTerminal(b, nil, "--data-dir", folder)
				tm.after("esc quit", "")
				b.StopTimer()
				tm.after("", "q")
				tm.exits(0)
				b.StartTimer()
			}
		})
		for _, args := range [][]string{{"stats"}, {"history", "--limit", "20"}} {
			b.Run(fmt.Sprint(args[0], "/", games), func(b *testing.B) {
				for b.Loop() {
					must(b, inFolder(b, folder, args...).Run())
				}
			})
		}
	}
}
