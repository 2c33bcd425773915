package hangman

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"parlour/internal/prose"
)

// Limits on a setup's text, in characters.
const (
	MaxSecretLength = 200
	MaxClueLength   = 200
	maxTopicLength  = 24
)

// Setup fixes the secret.
type Setup struct {
	Word  string `json:"word,omitempty"`
	Clue  string `json:"clue,omitempty"`
	Topic string `json:"topic,omitempty"`
	// Alphabet holds the letters on offer: those of the list that the word came from.
	Alphabet string `json:"alphabet,omitempty"`
	// Guesser is the seat that guesses first. A friend who sets the word has the seat before it.
	Guesser int `json:"guesser,omitempty"`
	// Daily is the date whose word this is, if it is one.
	Daily string `json:"daily,omitempty"`
}

// ErrNoLetter is CheckSecret's error for text such as a number.
var ErrNoLetter = errors.New("has no letter to guess")

// CheckSecret says why cleaned text cannot be played, in words that follow its subject.
func CheckSecret(text string) error {
	if utf8.RuneCountInString(text) > MaxSecretLength {
		return fmt.Errorf("is longer than %d characters", MaxSecretLength)
	}
	if !strings.ContainsFunc(text, func(r rune) bool { return Fold.LetterOf(r) != noLetter }) {
		return ErrNoLetter
	}
	return nil
}

// Resolve cleans and checks a setup, and completes its alphabet.
func (s Setup) Resolve(rules Rules) (Setup, error) {
	s.Word, s.Clue, s.Topic = prose.Clean(s.Word), prose.Clean(s.Clue), prose.Clean(s.Topic)
	if err := s.checkFor(rules); err != nil {
		return s, err
	}
	if utf8.RuneCountInString(s.Clue) > MaxClueLength {
		return s, fmt.Errorf("the clue is longer than %d characters", MaxClueLength)
	}
	if utf8.RuneCountInString(s.Topic) > maxTopicLength {
		return s, fmt.Errorf("the topic is longer than %d characters", maxTopicLength)
	}
	s.Alphabet = cmp.Or(rules.Accents.AlphabetOf(slices.Values([]string{prose.Clean(s.Alphabet), s.Word})), Latin)
	return s, nil
}

func (s Setup) checkFor(rules Rules) error {
	switch mode := rules.Mode; {
	case s.Guesser < 0 || s.Guesser >= rules.Seats():
		return errors.New(`"guesser" is 0 or 1, and only for --mode friend`)
	case len(s.Daily) > len("2006-01-02") || strings.Trim(s.Daily, "0123456789-") != "":
		return errors.New(`"daily" must be a date`)
	case mode == Solve && s.Word != "":
		return errors.New(`it has a "word", but in --mode solve only the player knows that`)
	case s.Clue != "" && (s.Word == "" || mode == Evil):
		return errors.New(`it has a "clue" but no "word" that stays the same`)
	case s.Word == "" && (mode == Solve || mode == Friend):
		return nil
	case s.Word == "":
		return errors.New(`it has no "word"`)
	}
	if err := CheckSecret(s.Word); err != nil {
		return fmt.Errorf("the word %s %w", prose.Quote(s.Word), err)
	}
	return nil
}
