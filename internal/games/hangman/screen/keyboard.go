package screen

import (
	"slices"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

// keyboardHeight has room for two rows of letters and one of buttons.
const keyboardHeight = 3

// A keycap is one thing on the on-screen keyboard.
type keycap struct {
	label  string
	letter rune // 0 for a button
	press  func()
}

// keyboard is the cursor on the on-screen keyboard, for playing by arrow keys.
type keyboard struct {
	rows     [][]keycap // as last drawn
	row, col int
	active   bool // the cursor appears with the first arrow key
}

func (k *keyboard) across(by int) { k.move(0, by) }
func (k *keyboard) down(by int)   { k.move(by, 0) }

func (k *keyboard) move(rows, cols int) {
	if len(k.rows) == 0 {
		return
	}
	if k.active {
		from := len(k.rows[k.row])
		k.row = (k.row + rows + len(k.rows)) % len(k.rows)
		to := len(k.rows[k.row])
		k.col = ((2*k.col+1)*to/(2*from) + cols + to) % to
	}
	k.active = true
}

func (k *keyboard) isAt(row, col int) bool { return k.active && row == k.row && col == k.col }

func (k *keyboard) press() { k.rows[k.row][k.col].press() }

func (k *keyboard) lay(rows [][]keycap) {
	k.rows = rows
	if len(rows) == 0 {
		k.active = false
		return
	}
	k.row = min(k.row, len(rows)-1)
	k.col = min(k.col, len(rows[k.row])-1)
}

// letterRows arranges the alphabet in even rows of at most perRow keys.
func (s *scene) letterRows(perRow int) [][]keycap {
	letters := []rune(s.view.Alphabet)
	count := (len(letters) + perRow - 1) / perRow
	var rows [][]keycap
	for row := range slices.Chunk(letters, (len(letters)+count-1)/count) {
		keys := make([]keycap, len(row))
		for i, letter := range row {
			keys[i] = keycap{label: hangman.Capital(letter), letter: letter, press: func() { s.controls.Play(string(letter)) }}
		}
		rows = append(rows, keys)
	}
	return rows
}

// buttons are the moves that are not letters, with labels that fit a width.
func (s *scene) buttons(in *msg.Language, roomy bool) []keycap {
	button := func(short, long msg.Message, press func()) keycap {
		if roomy {
			return keycap{label: " " + in.String(long) + " ", press: press}
		}
		return keycap{label: in.String(short), press: press}
	}
	buttons := make([]keycap, 0, 3)
	if s.view.HasClue { // It stays once used, or a second click would land on Reveal.
		buttons = append(buttons, button(msg.New("Hint"), msg.New("Hint (free)"), s.hint))
	}
	return append(buttons,
		button(msg.New("Reveal"), msg.New("Reveal a letter (1 life)"), s.reveal),
		button(msg.New("Word"), msg.New("Guess the whole answer"), s.askWord))
}

func (s *scene) longButtonsFit(c *paint.Canvas) bool {
	const brackets, gap = 2, 2
	width := -gap
	for _, button := range s.buttons(c.Language(), true) {
		width += paint.Plain(button.label).Width() + brackets + gap
	}
	return width <= c.Width()
}

func (s *scene) hasKeyboard() bool {
	return !s.view.Over() && (s.guessing() || s.to.Replay || s.to.AtTable)
}

// drawKeyboard draws as much keyboard as fits: with few rows the keys touch,
// and a long alphabet scrolls with the cursor.
func (s *scene) drawKeyboard(c *paint.Canvas, roomy bool) {
	if !s.hasKeyboard() || c.Height() == 0 {
		s.keyboard.lay(nil)
		return
	}
	padded, gap, keyWidth := c.Height() >= keyboardHeight, 0, 1
	for _, letter := range s.view.Alphabet {
		keyWidth = max(keyWidth, paint.Plain(hangman.Capital(letter)).Width())
	}
	if padded {
		keyWidth += 2
	}
	if roomy {
		gap = 1
	}
	rows := s.letterRows(c.Width() / (keyWidth + gap))
	if !s.to.Replay && s.guessing() {
		rows = append(rows, s.buttons(c.Language(), roomy && s.longButtonsFit(c)))
	}
	s.keyboard.lay(rows)

	spacing := 1
	if 2*len(rows)-1 <= c.Height() {
		spacing = 2
	}
	first := paint.Scroll(len(rows), s.keyboard.row, c.Height())
	for y, row := range rows[first:min(len(rows), first+c.Height())] {
		s.drawKeys(c.Rows(y*spacing, 1), first+y, row, padded, gap)
	}
}

func (s *scene) drawKeys(c *paint.Canvas, row int, keys []keycap, padded bool, gap int) {
	if keys[0].letter == 0 {
		gap++
	}
	faces := make([]paint.Text, len(keys))
	for col, key := range keys {
		faces[col] = s.keyFace(key, padded, gap, s.keyboard.isAt(row, col))
	}
	x := (c.Width() - paint.JoinWith(strings.Repeat(" ", gap), faces...).Width()) / 2
	for col, face := range faces {
		x = c.Button(x, 0, face, keys[col].press) + gap
	}
}

func (s *scene) keyFace(key keycap, padded bool, gap int, focused bool) paint.Text {
	if key.letter == 0 {
		return paint.ButtonLabel(key.label, paint.Accent, focused)
	}
	label, style, sides := key.label, paint.Style{Paper: paint.Night}, " {} "
	switch {
	case slices.Contains(s.view.Correct, key.letter):
		style, sides = paint.Style{Ink: paint.Good, Bold: true}, "[{}]"
	case slices.Contains(s.view.Wrong, key.letter):
		// The dot is as wide as its letter, so that the keys beside it stay where they are.
		label, style = paint.Plain("·").Pad(paint.Plain(label).Width()).String(), paint.Style{Ink: paint.Faint}
	case gap == 0:
		style = paint.Style{} // Keys that touch would run together.
	}
	if focused {
		style, sides = paint.Style{Paper: paint.Accent, Bold: true}, "▸{}◂"
	}
	if padded {
		label = strings.Replace(sides, "{}", label, 1)
	}
	return style.Text(label)
}
