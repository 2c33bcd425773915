package paint

import (
	"slices"
	"strings"
)

// Pad adds spaces on the right to reach a width.
func (t Text) Pad(width int) Text {
	return Join(t, Plain(strings.Repeat(" ", max(0, width-t.Width()))))
}

// Fit shortens text that is too wide, ending it with an ellipsis.
func (t Text) Fit(width int) Text {
	if t.Width() <= width {
		return t
	}
	head, _ := t.split(width - 1)
	return Join(head, Dim.Text("…"))
}

// split cuts text after as many whole characters as fit a width.
func (t Text) split(width int) (head, tail Text) {
	for i, span := range t {
		if w := widthOf(span.Text); w <= width {
			head, width = append(head, span), width-w
			continue
		}
		kept := startOf(span.Text, width)
		return append(head, Span{kept, span.Style, span.Click}), Join(Text{{span.Text[len(kept):], span.Style, span.Click}}, t[i+1:])
	}
	return head, nil
}

func (t Text) words() []Text {
	words := []Text{nil}
	for _, span := range t {
		pieces := []string{span.Text}
		if !span.Style.Whole {
			pieces = strings.Split(span.Text, " ")
		}
		for i, piece := range pieces {
			if i > 0 {
				words = append(words, nil)
			}
			last := len(words) - 1
			words[last] = append(words[last], Span{piece, span.Style, span.Click})
		}
	}
	return words
}

// Wrap breaks a paragraph into lines at its spaces.
func (t Text) Wrap(width int) []Text {
	if t.Width() <= width {
		return []Text{t}
	}
	return Flow(t.words(), " ", width)
}

// Hang wraps a paragraph after a label, indenting the lines below it to match.
func Hang(label, paragraph Text, width int) []Text {
	return Beside([]Text{label}, 0, paragraph.Wrap(width-label.Width()))
}

// Flow fills lines with items, breaking an item only if it is wider than a line.
func Flow(items []Text, gap string, width int) []Text {
	width = max(width, 2) // room for the widest character, so that breaking always advances
	spans := len(items)
	for _, item := range items {
		spans += len(item)
	}
	var lines []Text
	line, used := make(Text, 0, spans), width+1 // The lines share one array.
	for _, item := range items {
		if w := len(gap) + item.Width(); used+w <= width {
			line, used = append(append(line, Span{Text: gap}), item...), used+w
			lines[len(lines)-1] = slices.Clip(line)
			continue
		}
		for item.Width() > width {
			head, tail := item.split(width)
			if head.Width() == 0 {
				break
			}
			lines, item = append(lines, slices.Clip(head)), tail
		}
		line, used = append(line[len(line):], item...), item.Width()
		lines = append(lines, slices.Clip(line))
	}
	return lines
}

// Scroll is the first of count rows to show so that the one at focus is among height rows.
func Scroll(count, focus, height int) int {
	return max(0, min(focus-height/2, count-height))
}

// Cut keeps as much of the start of the text as fits a width.
func (t Text) Cut(width int) Text {
	head, _ := t.split(width)
	return head
}
