package hangman

import (
	"slices"
	"strconv"
	"strings"

	"parlour/internal/msg"
	"parlour/internal/prose"
)

const blank = "_"

// numbersIn reads a list such as "2, 5", or returns nil.
func numbersIn(text string) []int {
	var numbers []int
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ' ' || r == ',' }) {
		n, err := strconv.Atoi(field)
		if err != nil || n < 1 || n > MaxSecretLength {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// parseShape reads "think _____ ___" or, as people may type it, "5 3".
func (a Accents) parseShape(line string) ([]Slot, error) {
	if verb, rest := prose.FirstWord(line); verb == "think" {
		line = rest
	}
	if lengths := numbersIn(line); len(lengths) > 0 && len(lengths) <= MaxSecretLength {
		line = ""
		for _, n := range lengths {
			line += strings.Repeat(blank, n) + " "
		}
	}
	places := a.spell(withoutStrayAccents(a.spell(line)))
	if len(places) > MaxSecretLength {
		return nil, msg.New("A secret can have at most {most} characters.").Int("most", MaxSecretLength)
	}
	if !slices.ContainsFunc(places, isBlank) || slices.ContainsFunc(places, func(p place) bool { return p.letter != noLetter }) {
		return nil, msg.New("Give the number of letters in each word, such as 5 3, or a blank for each, as in: think _____ ___.")
	}
	slots := make([]Slot, len(places))
	for i, p := range places {
		if slots[i].Hidden = isBlank(p); !slots[i].Hidden {
			slots[i].Text = p.text
		}
	}
	return slots, nil
}

func isBlank(p place) bool { return p.text == blank }

// withoutStrayAccents drops them from spaces, which answers leave out, and from blanks that would otherwise all be shown.
func withoutStrayAccents(shape []place) string {
	var line strings.Builder
	hasBlank := slices.ContainsFunc(shape, isBlank)
	for _, p := range shape {
		if first := p.text[:1]; first == " " || first == blank && !hasBlank {
			p.text = first
		}
		line.WriteString(p.text)
	}
	return prose.Clean(line.String())
}

// parseAnswer returns the slots as an answer leaves them. An answer is "no", the
// new mask, or the places where the guess stands, counting letters from 1.
func (v View) parseAnswer(line string) ([]Slot, error) {
	word, rest := prose.FirstWord(line)
	if word == "yes" {
		line = rest
	}
	if rest == "" && (word == "no" || word == "n" && len(v.Slots) > 1) {
		return v.Slots, nil
	}
	if places := numbersIn(line); len(places) > 0 {
		return v.markPlaces(places)
	}
	return v.markMask(line)
}

func (v View) markPlaces(numbers []int) ([]Slot, error) {
	slots := slices.Clone(v.Slots)
	var letters []int
	for i, slot := range slots {
		if slot.Hidden || slot.Letter != noLetter {
			letters = append(letters, i)
		}
	}
	for _, n := range numbers {
		if n > len(letters) {
			return nil, msg.New("The places are numbered from 1 to {last}.").Int("last", len(letters))
		}
		if known := v.Slots[letters[n-1]]; !known.Hidden {
			return nil, contradiction(msg.New("Earlier you said that place {place} is {letter}.").Int("place", n).Str("letter", Capital(known.Letter)))
		}
		slots[letters[n-1]] = Slot{Text: string(v.Guess), Letter: v.Guess}
	}
	return slots, nil
}

// markMask ignores spaces, so that a mask may be typed as it is shown.
func (v View) markMask(line string) ([]Slot, error) {
	// Closing a gap may bring an accent to its letter, so the mask is composed again, as it will be on replay.
	typed, slots := v.Accents.spell(prose.Clean(strings.ReplaceAll(line, " ", ""))), slices.Clone(v.Slots)
	misshapen := msg.New("Answer no, or give the places of {letter} such as 1 3, or fill it in here: {mask}").
		Str("letter", Capital(v.Guess)).Str("mask", v.Mask())
	if len(typed) != len(slots)-strings.Count(v.Mask(), " ") {
		return nil, misshapen
	}
	for i, slot := range slots {
		if slot.Text == " " {
			continue
		}
		p := typed[0]
		typed = typed[1:]
		switch {
		case slot.Letter != noLetter && p.letter != slot.Letter:
			return nil, contradiction(msg.New("Earlier you said that there is {letter} in a place that now has none.").Str("letter", Capital(slot.Letter)))
		case slot.Letter != noLetter, slot.Hidden && p.text == blank, p.text == slot.Text:
		case !slot.Hidden, p.letter == noLetter:
			return nil, misshapen
		case p.letter == v.Guess:
			slots[i] = Slot{Text: p.text, Letter: p.letter}
		case slices.Contains(v.Wrong, p.letter):
			return nil, contradiction(msg.New("Earlier you said that there is no {letter}.").Str("letter", Capital(p.letter)))
		case v.Tried(p.letter):
			return nil, contradiction(msg.New("Earlier you said that {letter} is in fewer places.").Str("letter", Capital(p.letter)))
		default:
			return nil, msg.New("Show only where {letter} is: {other} has not been guessed.").Str("letter", Capital(v.Guess)).Str("other", Capital(p.letter))
		}
	}
	return slots, nil
}

func contradiction(earlier msg.Message) error {
	return msg.Join(earlier, msg.New("If that was a slip, undo takes back an answer."))
}
