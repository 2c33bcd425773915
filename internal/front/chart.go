package front

import (
	"fmt"
	"strconv"

	"parlour/internal/front/paint"
	"parlour/internal/store"
)

// An Analysis is what a game makes of a player's totals. It encodes as JSON.
type Analysis interface {
	// Brief is a few words for the menu.
	Brief() string
	// Winning labels the share of games that were won.
	Winning() string
	Charts() []Chart
}

// A Chart is a titled set of bars.
type Chart struct {
	Title string
	Bars  []Bar
	// Art, if it fits, is drawn in place of the bars.
	Art []paint.Text
}

// A Bar is filled to Part out of Whole.
type Bar struct {
	Label       string
	Part, Whole int
	Note        string
}

// Share is the bar for some games out of all.
func Share(label string, part, whole int) Bar {
	return Bar{label, part, whole, fmt.Sprintf("%d of %d (%.0f%%)", part, whole, 100*float64(part)/float64(max(1, whole)))}
}

// Histogram has a bar for each count, from the first that is not zero to the last.
func Histogram(counts []int, label func(index int) string) []Bar {
	first, last, most := len(counts), -1, 0
	for i, count := range counts {
		if count > 0 {
			first, last, most = min(first, i), i, max(most, count)
		}
	}
	var bars []Bar
	for i := first; i <= last; i++ {
		bars = append(bars, Bar{label(i), counts[i], most, strconv.Itoa(counts[i])})
	}
	return bars
}

// ChartLines draws charts one under another with their bars in line.
func ChartLines(charts []Chart, colour paint.Colour, layout Layout) []paint.Text {
	const indent, longestBar, shortestBar = 2, 30, 4
	labelWidth, noteWidth := 0, 0
	for _, chart := range charts {
		for _, bar := range chart.Bars {
			labelWidth, noteWidth = max(labelWidth, len(bar.Label)), max(noteWidth, len(bar.Note))
		}
	}
	barWidth := max(shortestBar, min(longestBar, layout.Width-indent-labelWidth-noteWidth-2))

	var lines []paint.Text
	for i, chart := range charts {
		if i > 0 && layout.Art {
			lines = append(lines, nil)
		}
		lines = append(lines, paint.Plain(chart.Title).Wrap(layout.Width-indent)...)
		if layout.Art && chart.Art != nil && paint.Width(chart.Art) <= layout.Width-indent {
			lines = append(lines, chart.Art...)
			continue
		}
		for _, bar := range chart.Bars {
			line := paint.Plain(bar.Label + ": " + bar.Note + ".")
			if layout.Art {
				line = paint.JoinWith(" ", paint.Dim.Text(bar.Label).Pad(labelWidth), paint.Bar(bar.Part, bar.Whole, barWidth, colour), paint.Plain(bar.Note))
			}
			lines = append(lines, line.Fit(layout.Width-indent))
		}
	}
	return paint.Beside(nil, indent, lines)
}

// WinRecord gives an Analysis its words for a game that is simply won or lost.
type WinRecord store.Totals

// Brief implements Analysis.
func (r WinRecord) Brief() string { return fmt.Sprintf("%d won of %d", r.Wins, r.Games) }

// Winning implements Analysis.
func (WinRecord) Winning() string { return "Won" }
