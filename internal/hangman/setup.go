package hangman

import (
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
	maxClueLength   = 200
	maxTopicLength  = 24
)

// Setup fixes the secret.
type Setup struct {
	Word  string `json:"word"`
	Clue  string `json:"clue,omitempty"`
	Topic string `json:"topic,omitempty"`
	// Alphabet holds the letters on offer: those of the list that the word came from.
	Alphabet string `json:"alphabet,omitempty"`
}

// ErrNoLetter is CheckSecret's error for text such as a number.
var ErrNoLetter = errors.New("has no letter to guess")

// CheckSecret says why cleaned text cannot be played, in words that follow its subject.
func CheckSecret(text string) error {
	if utf8.RuneCountInString(text) > MaxSecretLength {
		return fmt.Errorf("is longer than %d characters", MaxSecretLength)
	}
	if !strings.ContainsFunc(text, func(r rune) bool { return letterOf(r) != noLetter }) {
		return ErrNoLetter
	}
	return nil
}

// Resolve cleans and checks a setup, and completes its alphabet.
func (s Setup) Resolve() (Setup, error) {
	s.Word, s.Clue, s.Topic = prose.Clean(s.Word), prose.Clean(s.Clue), prose.Clean(s.Topic)
	if err := CheckSecret(s.Word); err != nil {
		return s, fmt.Errorf("the word %s %w", prose.Quote(s.Word), err)
	}
	if utf8.RuneCountInString(s.Clue) > maxClueLength {
		return s, fmt.Errorf("the clue is longer than %d characters", maxClueLength)
	}
	if utf8.RuneCountInString(s.Topic) > maxTopicLength {
		return s, fmt.Errorf("the topic is longer than %d characters", maxTopicLength)
	}
	s.Alphabet = AlphabetOf(slices.Values([]string{prose.Clean(s.Alphabet), s.Word}))
	return s, nil
}
