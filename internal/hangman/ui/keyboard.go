package ui

import (
	"slices"
	"strings"

	"parlour/internal/hangman"
	"parlour/internal/paint"
)

// keyboardHeight has room for three rows of letters and one of buttons.
const keyboardHeight = 4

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

// letterRows arranges the alphabet in rows of at most perRow keys.
func (s *scene) letterRows(perRow int, typewriter bool) [][]keycap {
	letters := slices.Collect(slices.Chunk([]rune(s.view.Alphabet), perRow))
	if typewriter && s.view.Alphabet == hangman.Latin {
		letters = [][]rune{[]rune("qwertyuiop"), []rune("asdfghjkl"), []rune("zxcvbnm")}
	}
	rows := make([][]keycap, len(letters))
	for i, row := range letters {
		for _, letter := range row {
			press := func() { s.controls.Play(string(letter)) }
			rows[i] = append(rows[i], keycap{label: hangman.Capital(letter), letter: letter, press: press})
		}
	}
	return rows
}

// drawKeyboard draws as much keyboard as fits: with few rows the keys touch,
// and a long alphabet scrolls with the cursor.
func (s *scene) drawKeyboard(c *paint.Canvas, roomy bool) {
	if s.view.Over() || c.Height() == 0 {
		s.keyboard.lay(nil)
		return
	}
	padded, gap := c.Height() >= keyboardHeight, 0
	if roomy {
		gap = 1
	}
	letters, keyWidth := []rune(s.view.Alphabet), 1
	if paint.Plain(s.view.Alphabet).Width() > len(letters) {
		keyWidth = 2
	}
	perRow := c.Width() / keyWidth
	if padded {
		perRow = min(c.Width()/(keyWidth+2+gap), (len(letters)+2)/3)
	}
	rows := append(s.letterRows(perRow, padded), s.buttons(roomy))
	s.keyboard.lay(rows)

	first := paint.Scroll(len(rows), s.keyboard.row, c.Height())
	for y, row := range rows[first:min(len(rows), first+c.Height())] {
		line := c.Rows(y, 1)
		if first+y == len(rows)-1 && len(rows) < c.Height() && roomy {
			line = c.Rows(y+1, 1)
		}
		s.drawKeys(line, first+y, row, padded, gap)
	}
}

func (s *scene) drawKeys(c *paint.Canvas, row int, keys []keycap, padded bool, gap int) {
	if keys[0].letter == 0 {
		gap++
	}
	faces := make([]paint.Text, len(keys))
	for col, key := range keys {
		focused := s.keyboard.active && row == s.keyboard.row && col == s.keyboard.col
		faces[col] = s.keyFace(key, padded, focused)
	}
	x := (c.Width() - paint.JoinWith(strings.Repeat(" ", gap), faces...).Width()) / 2
	for col, face := range faces {
		x = c.Button(x, 0, face, keys[col].press) + gap
	}
}

func (s *scene) keyFace(key keycap, padded, focused bool) paint.Text {
	if key.letter == 0 {
		return paint.ButtonLabel(key.label, paint.Accent, focused)
	}
	label, style, sides := key.label, paint.Style{Paper: paint.Night}, " {} "
	switch {
	case slices.Contains(s.view.Correct, key.letter):
		style, sides = paint.Style{Ink: paint.Good, Bold: true}, "[{}]"
	case slices.Contains(s.view.Wrong, key.letter):
		label, style = "·", paint.Style{Ink: paint.Faint}
	case !padded:
		style = paint.Style{}
	}
	if focused {
		style, sides = paint.Style{Paper: paint.Accent, Bold: true}, "▸{}◂"
	}
	if padded {
		label = strings.Replace(sides, "{}", label, 1)
	}
	return style.Text(label)
}
