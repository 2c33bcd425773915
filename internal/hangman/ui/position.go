package ui

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/hangman"
	"parlour/internal/paint"
)

// position shows a view in the line front ends.
type position struct{ hangman.View }

func (p position) MarshalView() ([]byte, error) {
	return json.Marshal(struct {
		Mask        string   `json:"mask"`
		Lives       int      `json:"lives"`
		LettersLeft int      `json:"letters_left"`
		Correct     []string `json:"correct"`
		Wrong       []string `json:"wrong"`
		WrongWords  []string `json:"wrong_words"`
		Topic       string   `json:"topic,omitempty"`
		Clue        string   `json:"clue,omitempty"`
	}{
		p.Mask(), p.Lives, p.LettersLeft, strings.Split(string(p.Correct), ""), strings.Split(string(p.Wrong), ""),
		append([]string{}, p.WrongWords...), p.Topic, p.Clue,
	})
}

func (p position) MarshalResult() ([]byte, error) {
	return json.Marshal(struct {
		Won  bool   `json:"won"`
		Word string `json:"word"`
	}{p.Won, p.Word})
}

func (position) Prompt() paint.Text { return paint.Default.Bold(promptText) }

func (p position) Lines(layout front.Layout) []paint.Text {
	if !layout.Art {
		return p.inWords(layout)
	}
	const gap = 4
	figure := smallDrawing().lines(p.View)
	width := layout.Width - paint.Width(figure) - gap
	facts := slices.Concat(
		maskLines(p.View, spaced, width, 0),
		[]paint.Text{
			nil,
			paint.Join(paint.Dim.Text("Letters to find: "), number(p.LettersLeft)),
			paint.Format("{}{} {}", paint.Dim.Text("Lives: "), number(p.Lives), hearts(p.View, "")),
		},
		paint.Hang(paint.Dim.Text("Correct: "), correctGuesses(p.View, " "), width),
		paint.Hang(paint.Dim.Text("Wrong: "), wrongGuesses(p.View, " "), width),
	)
	if p.Clue != "" {
		facts = append(facts, clueText(p.Clue).Wrap(width)...)
	}
	return slices.Concat([]paint.Text{nil}, paint.Beside(figure, gap, facts), []paint.Text{nil})
}

// inWords is for reading aloud, where a row of underscores says nothing.
func (p position) inWords(layout front.Layout) []paint.Text {
	var lines []paint.Text
	if !p.Over() {
		lines = append(lines, paint.Plain(spokenMask(p.Slots)))
	}
	lines = append(lines,
		paint.Plain(fmt.Sprintf("Letters to find: %d. Lives: %d. %s", p.LettersLeft, p.Lives, describeFigure(p.View))),
		paint.Format("Correct: {}. Wrong: {}.", correctGuesses(p.View, ", "), wrongGuesses(p.View, ", ")))
	if p.Clue != "" && !layout.AfterMove {
		lines = append(lines, clueText(p.Clue))
	}
	return lines
}

func spokenMask(slots []hangman.Slot) string {
	words := [][]string{nil}
	for _, slot := range slots {
		last := len(words) - 1
		switch {
		case slot.Hidden:
			words[last] = append(words[last], "blank")
		case slot.Text == " ":
			words = append(words, nil)
		default:
			words[last] = append(words[last], strings.ToUpper(slot.Text))
		}
	}
	if len(words) == 1 {
		return "Word: " + strings.Join(words[0], ", ") + "."
	}
	spoken := make([]string, len(words))
	for i, word := range words {
		spoken[i] = fmt.Sprintf("Word %d: %s.", i+1, strings.Join(word, ", "))
	}
	return strings.Join(spoken, " ")
}
