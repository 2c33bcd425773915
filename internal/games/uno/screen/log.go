package screen

import (
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// longestLog is more entries than any screen shows.
const longestLog = 64

// A log is the story so far, as one seat was told it.
type log struct {
	entries []paint.Text
	// recent counts the entries since the seat's own last card, which stay bright.
	recent  int
	started bool         // somebody has moved
	verdict msg.Message  // who won
	ending  []paint.Text // the last entries of the hand that was won
}

func (l *log) add(f frame, say func(msg.Message) paint.Text) {
	for i, e := range f.Events {
		told := text.Tell(e, f.View, f.Viewer)
		switch e.Kind {
		case uno.Dealt:
			continue // The table shows it.
		case uno.Won:
			if i > 0 && f.Events[i-1].Shared {
				told = msg.Join(l.verdict, told)
			}
			l.verdict, l.ending = told, slices.Clone(l.entries)
			continue
		case uno.WonMatch:
			l.verdict = told
			continue
		case uno.HandOver:
			l.entries, l.started = nil, false
			continue
		case uno.CardsLeft:
			if len(f.Seats) > 3 {
				continue // They would push the winning card out of sight.
			}
		case uno.Opened:
			told = msg.Join(text.Teams(&f.View.View, f.Viewer), told)
		default:
			l.started = true
			if e.Seat == f.Seat && (e.Kind == uno.Played || e.Kind == uno.Drew && !e.Penalty) {
				l.recent = 0
			}
		}
		l.entries = append(l.entries, say(told))
		l.recent++
	}
	l.entries = l.entries[max(0, len(l.entries)-longestLog):]
}

// draw shows the latest entries that fit whole, the newest lowest.
func (l *log) draw(c *paint.Canvas) {
	y := c.Height()
	for i, entry := range slices.Backward(l.entries) {
		if i < len(l.entries)-l.recent {
			entry = paint.Faint.Text(entry.String())
		}
		lines := c.Paragraph(entry)
		if y -= len(lines); y < 0 {
			return
		}
		c.Block(0, y, lines)
	}
}
