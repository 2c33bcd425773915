package ui

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
	"parlour/internal/prose"
)

// position shows a view in the line front ends.
type position struct {
	hangman.View
	to      front.Audience
	picture picture
}

func (p position) MarshalView() ([]byte, error) {
	var guess *string
	if p.Mode == hangman.Solve {
		guess = new(strings.Trim(string(p.Guess), "\x00"))
	}
	var turn, setter *int
	if p.to.Apart {
		if turn = &p.Guesser; p.Mode == hangman.Friend {
			setter = &p.Setter
		}
		if len(p.Slots) == 0 {
			turn = setter
		}
	}
	return json.Marshal(struct {
		Mask        string   `json:"mask"`
		Lives       int      `json:"lives"`
		LettersLeft int      `json:"letters_left"`
		Correct     []string `json:"correct"`
		Wrong       []string `json:"wrong"`
		WrongWords  []string `json:"wrong_words"`
		Topic       string   `json:"topic,omitempty"`
		Clue        string   `json:"clue,omitempty"`
		AtMost      bool     `json:"at_most,omitempty"`
		Guess       *string  `json:"guess,omitempty"`
		Turn        *int     `json:"turn,omitempty"`
		Setter      *int     `json:"setter,omitempty"`
	}{
		p.Mask(), p.LivesLeft, p.LettersLeft, strings.Split(string(p.Correct), ""), strings.Split(string(p.Wrong), ""),
		append([]string{}, p.WrongWords...), p.Topic, p.Clue, p.AtMost, guess, turn, setter,
	})
}

func (p position) MarshalResult() ([]byte, error) {
	var share string
	if p.Daily != "" {
		share = shareLine(p.Daily, p.LivesLeft, p.Lives)
	}
	return json.Marshal(struct {
		Won   bool   `json:"won"`
		Word  string `json:"word"`
		Share string `json:"share,omitempty"`
	}{p.Won, p.Word, share})
}

func (p position) Prompt() paint.Text {
	switch {
	case p.SecretVerb() != "" && p.to.Apart:
		return paint.Default.Bold("Type the word or phrase:")
	case p.SecretVerb() != "":
		return paint.Default.Bold(p.to.Name(p.to.Seat) + ", type the word or phrase:")
	case p.Mode != hangman.Solve:
		return guessPrompt(p.View, p.to)
	case len(p.Slots) == 0:
		return paint.Default.Bold("How many letters are in each word? Type them like 6, or 5 3:")
	}
	return paint.Default.Bold("Is there " + hangman.Capital(p.Guess) + " in it? Type no, or its places like 1 3, or undo:")
}

// SecretVerb implements front.Confidant.
func (p position) SecretVerb() string {
	if p.Mode == hangman.Friend && len(p.Slots) == 0 && p.Setter == p.to.Seat {
		return "secret"
	}
	return ""
}

func (p position) Lines(layout front.Layout) []paint.Text {
	if len(p.Slots) == 0 {
		return nil
	}
	if !layout.Art {
		return p.inWords(layout)
	}
	const gap = 4
	figure := p.picture.lines(p.View, false)
	width := layout.Width - paint.Width(figure) - gap
	facts := slices.Concat(
		mask{slots: p.Slots}.lines(spaced, width),
		[]paint.Text{
			nil,
			paint.Join(paint.Dim.Text("Letters to find: "), lettersLeft(p.View)),
			paint.Format("{}{} {}", paint.Dim.Text("Lives: "), number(p.LivesLeft), hearts(p.View, "")),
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
		paint.Plain(fmt.Sprintf("Letters to find: %s. Lives: %d. %s", lettersLeft(p.View), p.LivesLeft, p.picture.describe(p.View))),
		paint.Format("Correct: {}. Wrong: {}.", correctGuesses(p.View, ", "), wrongGuesses(p.View, ", ")))
	if p.Clue != "" && !layout.AfterMove {
		lines = append(lines, clueText(p.Clue))
	}
	return lines
}

// spokenMask reads each word with its length, and counts a run of blanks rather than repeat it.
func spokenMask(slots []hangman.Slot) string {
	var words, parts []string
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
			parts, blanks = append(parts, prose.Count(blanks, "blank", "blanks")), 0
		}
		if slot.Text != " " {
			parts = append(parts, strings.ToUpper(slot.Text))
			continue
		}
		words = append(words, fmt.Sprintf("Word of %s: %s.", prose.Count(length, "letter", "letters"), strings.Join(parts, ", ")))
		parts, length = nil, 0
	}
	return strings.Join(words, " ")
}
