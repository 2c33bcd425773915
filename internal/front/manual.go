package front

import "parlour/internal/front/paint"

// A Section is one part of a game's rules.
type Section struct {
	Title  string
	Points []string
}

// A Usage explains one key or one thing that can be typed.
type Usage struct {
	Form, Does string
}

// SectionLines lays sections out in a width. Without bullets they read better aloud.
func SectionLines(sections []Section, width int, bullets bool) []paint.Text {
	var bullet paint.Text
	if bullets {
		bullet = paint.Faint.Text("  • ")
	}
	var lines []paint.Text
	for i, section := range sections {
		if i > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, paint.Accent.Bold(section.Title))
		for _, point := range section.Points {
			lines = append(lines, paint.Hang(bullet, paint.Plain(point), width)...)
		}
	}
	return lines
}

// UsageLines lays usages out in two columns.
func UsageLines(usages []Usage, width int) []paint.Text {
	forms := make([]paint.Text, len(usages))
	for i, usage := range usages {
		forms[i] = paint.Default.Bold("  " + usage.Form)
	}
	var lines []paint.Text
	for i, usage := range usages {
		lines = append(lines, paint.Hang(forms[i].Pad(paint.Width(forms)+2), paint.Plain(usage.Does), width)...)
	}
	return lines
}
