package text

import (
	"slices"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

// Lines shows a position in plain mode.
func Lines(v hangman.View, to game.Viewer, layout ui.Layout) []paint.Text {
	if v.Race != nil {
		return raceLines(v, to, layout)
	} else if len(v.Slots) == 0 {
		return nil
	}
	var round []paint.Text
	for _, line := range roundLines(v, to) {
		round = append(round, layout.Wrap(line)...)
	}
	if !layout.Art {
		return append(inWords(v, layout), round...)
	}
	const gap = 4
	figure := Figure(v, false)
	width := layout.Width - paint.Width(figure) - gap
	label := func(m msg.Message) paint.Text { return paint.Dim.Text(layout.Language.String(m) + " ") }
	facts := slices.Concat(
		Mask{Slots: v.Slots}.Lines(Spaced, width),
		[]paint.Text{
			nil,
			paint.Join(label(msg.New("Letters to find:")), layout.Say(LettersLeft(v))),
			paint.Join(label(msg.New("Lives:")), Lives(v, "")),
		},
		paint.Hang(label(msg.New("Correct:")), layout.Say(CorrectGuesses(v, " ")), width),
		paint.Hang(label(msg.New("Wrong:")), layout.Say(WrongGuesses(v, " ")), width),
	)
	if v.Round != nil {
		facts = slices.Insert(facts, 0, layout.Say(RoundPlace(v.Round).In(msg.Dim)))
	}
	if v.Clue != "" {
		facts = append(facts, layout.Say(Clue(v.Clue)).Wrap(width)...)
	}
	return slices.Concat([]paint.Text{nil}, paint.Beside(figure, gap, facts), []paint.Text{nil}, round)
}

// inWords is for reading aloud, where a row of underscores says nothing.
func inWords(v hangman.View, layout ui.Layout) []paint.Text {
	var lines []paint.Text
	if !v.Over() {
		lines = append(lines, layout.Say(SpokenMask(v.Slots)))
	}
	counts := msg.New("Letters to find: {letters}. Lives: {lives}.").With("letters", LettersLeft(v)).Int("lives", v.LivesLeft)
	lines = append(lines,
		paint.Plain(layout.Language.String(msg.Join(counts, DescribeFigure(v)))),
		layout.Say(tried(v)))
	if v.Clue != "" && !layout.AfterMove {
		lines = append(lines, layout.Say(Clue(v.Clue)))
	}
	return lines
}

func tried(v hangman.View) msg.Message {
	return msg.New("Correct: {correct}. Wrong: {wrong}.").With("correct", CorrectGuesses(v, ", ")).With("wrong", WrongGuesses(v, ", "))
}

// SpokenMask reads each word with its length, and counts a run of blanks rather than repeat it.
func SpokenMask(slots []hangman.Slot) msg.Message {
	var words, parts []msg.Message
	length, blanks := 0, 0
	for _, slot := range append(slices.Clip(slots), hangman.Slot{Text: " "}) {
		if slot.Hidden || slot.Letter != 0 {
			length++
		}
		if slot.Hidden {
			blanks++
			continue
		}
		if blanks > 0 {
			parts, blanks = append(parts, msg.Plural(blanks, "{count} blank", "{count} blanks")), 0
		}
		if slot.Text != " " {
			parts = append(parts, msg.Raw(strings.ToUpper(slot.Text)))
			continue
		}
		words = append(words, msg.Plural(length, "Word of {count} letter: {parts}.", "Word of {count} letters: {parts}.").With("parts", msg.List(parts...)))
		parts, length = nil, 0
	}
	return msg.Join(words...)
}
