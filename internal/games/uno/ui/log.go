package ui

import (
	"slices"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/uno"
)

// longestLog is more entries than any screen shows.
const longestLog = 32

// A log is the story so far, as one seat was told it.
type log struct {
	entries []paint.Text
	// recent counts the entries since the seat's own last card, which stay bright.
	recent  int
	started bool         // somebody has moved
	verdict paint.Text   // who won
	ending  []paint.Text // the last entries of the hand that was won
}

func (l *log) add(frame front.Frame) {
	for i, report := range frame.Reports {
		switch kind := uno.EventKind(report.Type); kind {
		case uno.Dealt:
			continue // The table shows it.
		case uno.Won:
			if i > 0 && frame.Reports[i-1].Shared {
				report.Text = paint.JoinWith(" ", l.verdict, report.Text)
			}
			l.verdict, l.ending = report.Text, slices.Clone(l.entries)
			continue
		case uno.WonMatch:
			l.verdict = report.Text
			continue
		case uno.HandOver:
			l.entries, l.started = nil, false
			continue
		case uno.CardsLeft:
			if len(frame.Seats) > 3 {
				continue // They would push the winning card out of sight.
			}
		case uno.Opened:
		default:
			l.started = true
			if own := report.Seat != nil && *report.Seat == frame.Seat; own && (kind == uno.Played || kind == uno.Drew && !report.Penalty) {
				l.recent = 0
			}
		}
		l.entries = append(l.entries, report.Text)
		l.recent++
	}
	l.entries = l.entries[max(0, len(l.entries)-longestLog):]
}

// draw shows the latest entries that fit whole, the newest lowest.
func (l *log) draw(c *paint.Canvas) {
	y := c.Height()
	for i, text := range slices.Backward(l.entries) {
		if i < len(l.entries)-l.recent {
			text = paint.Faint.Text(text.String())
		}
		lines := c.Paragraph(text)
		if y -= len(lines); y < 0 {
			return
		}
		c.Block(0, y, lines)
	}
}
