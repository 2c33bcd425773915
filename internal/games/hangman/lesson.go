package hangman

import (
	"slices"
	"strings"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// TellVerb begins the move that tells the computer a word which it has failed to find.
const TellVerb = "word"

// AsksForWord reports whether the computer has lost, and has yet to be told to what.
func (v View) AsksForWord() bool { return v.Mode == Solve && v.Ended && v.Word == "" }

// Afterword implements game.Opened's. The word is no part of the game, which is over whether or not it is told.
func (p *Puzzle) Afterword() string {
	if p.now.AsksForWord() {
		return TellVerb
	}
	return ""
}

func (p *Puzzle) learn(line string) (string, []Event, error) {
	verb, word := prose.FirstWord(line)
	if verb != TellVerb {
		return "", nil, game.ErrOver
	}
	word = prose.Clean(strings.ToLower(word)) // Some accents compose only with a small letter.
	if err := CheckSecret(word); err != nil {
		return "", nil, msg.New("Type the word that you thought of, in at most {most} characters.").Int("most", MaxSecretLength)
	}
	places := p.now.Accents.spell(word)
	if err := p.now.checkShape(word, places); err != nil {
		return "", nil, err
	}
	// The answers are gone through in order, so that the first slip is the one that is named.
	for _, before := range p.earlier {
		if err := p.now.checkAnswer(before.Guess, word, places); err != nil {
			return "", nil, err
		}
	}
	p.now.Word, p.now.Slots = word, slices.Clone(p.now.Slots)
	for i, place := range places {
		p.now.Slots[i].Text = place.text
	}
	return verb + " " + word, []Event{{Kind: Learnt, Text: word}}, nil
}

func (v View) checkShape(word string, places []place) error {
	var said, has strings.Builder
	for _, slot := range v.Slots {
		said.WriteString(shapeOf(slot.Text, slot.Hidden || slot.Letter != noLetter))
	}
	for _, p := range places {
		has.WriteString(shapeOf(p.text, p.letter != noLetter))
	}
	// A typed blank looks like a letter in a shape, so the letters are counted too.
	letters := len(slices.DeleteFunc(slices.Clone(places), func(p place) bool { return p.letter == noLetter }))
	switch wanted := len(slices.DeleteFunc(slices.Clone(v.Slots), func(s Slot) bool { return !s.Hidden && s.Letter == noLetter })); {
	case letters != wanted:
		return msg.Plural(wanted, "You said that it has {count} letter, but {word} has {letters}.", "You said that it has {count} letters, but {word} has {letters}.").
			With("word", msg.Quote(word)).Int("letters", letters)
	case said.String() != has.String() || len(places) != len(v.Slots):
		return msg.New("You gave the shape {shape}, but {word} has its spaces or punctuation elsewhere.").Str("shape", said.String()).With("word", msg.Quote(word))
	}
	return nil
}

func shapeOf(text string, isLetter bool) string {
	if isLetter {
		return blank
	}
	return text
}

// checkAnswer holds a word of the right shape to what was said of one letter.
func (v View) checkAnswer(letter rune, word string, places []place) error {
	var said, has []msg.Message
	number, agrees := 0, true
	for i, slot := range v.Slots {
		if slot.Hidden || slot.Letter != noLetter {
			number++
		}
		if slot.Letter == letter {
			said = append(said, msg.Number(number))
		}
		if places[i].letter == letter {
			has = append(has, msg.Number(number))
		}
		agrees = agrees && (slot.Letter == letter) == (places[i].letter == letter)
	}
	var slip msg.Message
	switch {
	case agrees:
		return nil
	case said == nil:
		slip = msg.New("You said that there is no {letter}, but {word} has it at {has}.").With("has", msg.List(has...))
	case has == nil:
		slip = msg.New("You said that {letter} is at {said}, but {word} has none.").With("said", msg.List(said...))
	default:
		slip = msg.New("You said that {letter} is at {said}, but {word} has it at {has}.").With("said", msg.List(said...)).With("has", msg.List(has...))
	}
	return slip.Str("letter", Capital(letter)).With("word", msg.Quote(word))
}
