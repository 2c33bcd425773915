package ui

import (
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/msg"
)

// SectionLines lays sections out. Without bullets they read better aloud.
func SectionLines(sections []game.Section, layout Layout) []paint.Text {
	var bullet paint.Text
	if layout.Art {
		bullet = paint.Faint.Text("  • ")
	}
	var lines []paint.Text
	for i, section := range sections {
		if i > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, layout.Say(section.Title.In(msg.Accent|msg.Bold)))
		for _, point := range section.Points {
			lines = append(lines, paint.Hang(bullet, layout.Say(point), layout.Width)...)
		}
	}
	return lines
}

// UsageLines lays usages out in two columns.
func UsageLines(usages []game.Usage, layout Layout) []paint.Text {
	forms := make([]paint.Text, len(usages))
	for i, usage := range usages {
		forms[i] = paint.Default.Bold("  " + layout.Language.String(usage.Form))
	}
	var lines []paint.Text
	for i, usage := range usages {
		lines = append(lines, paint.Hang(forms[i].Pad(paint.Width(forms)+2), layout.Say(usage.Does), layout.Width)...)
	}
	return lines
}

// ChartLines draws charts one under another with their bars in line. Art, under
// a chart's place in the list, is drawn in place of its bars if it fits.
func ChartLines(charts []game.Chart, art map[int][]paint.Text, colour paint.Colour, layout Layout) []paint.Text {
	const indent, longestBar, shortestBar = 2, 30, 4
	layout.Width -= indent
	labelWidth, noteWidth := 0, 0
	for _, chart := range charts {
		for _, bar := range chart.Bars {
			labelWidth, noteWidth = max(labelWidth, layout.Say(bar.Label).Width()), max(noteWidth, layout.Say(bar.Note).Width())
		}
	}
	barWidth := max(shortestBar, min(longestBar, layout.Width-labelWidth-noteWidth-2))
	var lines []paint.Text
	for i, chart := range charts {
		if i > 0 && layout.Art {
			lines = append(lines, nil)
		}
		lines = append(lines, layout.Wrap(chart.Title)...)
		if layout.Art && art[i] != nil && paint.Width(art[i]) <= layout.Width {
			lines = append(lines, art[i]...)
			continue
		}
		for _, bar := range chart.Bars {
			line := layout.Say(msg.New("{label}: {value}.").With("label", bar.Label).With("value", bar.Note))
			if layout.Art {
				line = paint.JoinWith(" ", layout.Say(bar.Label.In(msg.Dim)).Pad(labelWidth), paint.Bar(bar.Part, bar.Whole, barWidth, colour), layout.Say(bar.Note))
			}
			lines = append(lines, line.Fit(layout.Width))
		}
	}
	return paint.Beside(nil, indent, lines)
}
