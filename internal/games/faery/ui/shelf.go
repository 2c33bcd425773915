package ui

import (
	"strconv"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
)

// shelf shows a small copy of each prize, with how many have been won. One not yet won is a question mark.
func shelf(won []int) []paint.Text {
	const width = 11
	trophies := [faery.TopPrize + 1]string{1: `
   _/\_
   >^^<
    ||
    ||`, 2: `
   /\_/\
/\( o.o )/\
\/ (===) \/
   (v_v)~>`, 3: `
 |>  |>  |>
 ^  /^\  ^
| |_|0|_| |
|_|_|#|_|_|`}
	var lines []paint.Text
	for tier := 1; tier <= faery.TopPrize; tier++ {
		trophy := prizeFor(tier).art
		if trophy.Art = trophies[tier]; won[tier] == 0 {
			trophy = paint.Picture{Art: "\n\n\n     ?\n", Ink: paint.Faint}
		}
		name := shortPrizeName(tier)
		label := paint.Plain("  " + name[strings.IndexByte(name, ' ')+1:] + " x" + strconv.Itoa(won[tier])).Fit(width + 2)
		lines = paint.Beside(lines, 0, append(paint.Beside(nil, 1, trophy.Lines()), paint.Wood.Text(strings.Repeat("━", width+3)), label))
	}
	return lines
}
