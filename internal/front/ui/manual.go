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
