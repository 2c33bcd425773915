package screen

import (
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/faery"
	"parlour/internal/games/faery/text"
	"parlour/internal/msg"
)

// shelf shows a small copy of each prize, with how many have been won. One not yet won is a question mark.
func shelf(totals game.Totals, layout ui.Layout) []paint.Text {
	const width = 11
	won := faery.RecordOf(totals).Prizes
	labels := [faery.TopPrize + 1]msg.Message{1: msg.New("Wand x{won}"), 2: msg.New("Dragon x{won}"), 3: msg.New("Castle x{won}")}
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
		trophy := text.PrizeFor(tier).Art
		if trophy.Art = trophies[tier]; won[tier] == 0 {
			trophy = paint.Picture{Art: "\n\n\n     ?\n", Ink: paint.Faint}
		}
		label := paint.Join(paint.Plain("  "), layout.Say(labels[tier].Int("won", won[tier]))).Fit(width + 2)
		lines = paint.Beside(lines, 0, append(paint.Beside(nil, 1, trophy.Lines()), paint.Wood.Text(strings.Repeat("━", width+3)), label))
	}
	return lines
}
