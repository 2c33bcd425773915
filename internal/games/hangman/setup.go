package hangman

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"parlour/internal/msg"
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
	// Language is the code of the one whose own letters are kept apart, if the rules do that.
	Language string `json:"language,omitempty"`
	// Guesser is the seat that guesses first. A friend who sets the word has the seat before it.
	Guesser int `json:"guesser,omitempty"`
	// Daily is the date whose word this is, if it is one.
	Daily string `json:"daily,omitempty"`
	// Edition is that of the rules about letters under which the game was dealt.
	Edition int `json:"edition,omitempty"`
	// Round is nil unless the word is one of a round.
	Round *Round `json:"round,omitempty"`
}

// Edition marks the setups that are dealt now. In the first edition, which had no mark, only Latin and Greek letters
// found their other forms, a Korean syllable was one letter, and a letter of another script was a miss.
const Edition = 2

// Under returns the rules as they were when a stored setup was dealt, so that its moves mean what they did.
func (s Setup) Under(rules Rules) Rules {
	if s.Edition < Edition {
		rules.Accents |= firstEdition
	}
	rules.Accents = rules.Accents.In(s.Language)
	return rules
}

// ErrNoLetter is CheckSecret's error for text such as a number.
var ErrNoLetter = msg.New("has no letter to guess")

// CheckSecret says why cleaned text cannot be played, in words that follow its subject.
func CheckSecret(text string) error {
	if utf8.RuneCountInString(text) > MaxSecretLength {
		return msg.New("is longer than {most} characters").Int("most", MaxSecretLength)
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
		return s, msg.New("the clue is longer than {most} characters").Int("most", MaxClueLength)
	}
	if utf8.RuneCountInString(s.Topic) > maxTopicLength {
		return s, msg.New("the topic is longer than {most} characters").Int("most", maxTopicLength)
	}
	s.Alphabet = cmp.Or(rules.Accents.AlphabetOf(slices.Values([]string{prose.Clean(s.Alphabet), s.Word})), Latin)
	var err error
	s.Round, err = s.Round.resolve(rules)
	return s, err
}

func (s Setup) checkFor(rules Rules) error {
	switch mode := rules.Mode; {
	case rules.Sides > 0 && (s.Guesser < 0 || s.Guesser >= rules.Sides):
		return msg.New(`"guesser" is the number of a team, counted from 0`)
	case s.Guesser < 0 || s.Guesser >= rules.Seats():
		return msg.New(`"guesser" is 0 or 1, and only for --mode friend`)
	case s.Edition < 0 || s.Edition > Edition:
		return msg.New(`its "edition" is not one that this version of Parlour knows`)
	case len(s.Daily) > len("2006-01-02") || strings.Trim(s.Daily, "0123456789-") != "":
		return msg.New(`"daily" must be a date`)
	case mode == Solve && s.Word != "":
		return msg.New(`it has a "word", but in --mode solve only the player knows that`)
	case s.Clue != "" && (s.Word == "" || mode == Evil):
		return msg.New(`it has a "clue" but no "word" that stays the same`)
	case s.Word == "" && (mode == Solve || mode == Friend):
		return nil
	case s.Word == "":
		return msg.New(`it has no "word"`)
	}
	if err := CheckSecret(s.Word); errors.Is(err, ErrNoLetter) {
		return msg.New("the word {word} has no letter to guess").With("word", msg.Quote(s.Word))
	} else if err != nil {
		return msg.New("the word {word} is longer than {most} characters").With("word", msg.Quote(s.Word)).Int("most", MaxSecretLength)
	}
	return nil
}
