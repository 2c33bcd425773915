// Package msg keeps sentences as data until somebody is to read them.
//
// A Message is written whole, in English, where it is said:
//
//	msg.New("{player} swaps hands with {target}.").Str("player", a).Str("target", b)
//
// That English is also its key in the catalogue. A Language words it for one reader.
package msg

import (
	"slices"
	"strconv"
	"strings"
)

// A Pattern is a constant sentence or label. It has a {name} for each argument,
// and may stress some words with <em> and </em>. One whose English has several
// meanings begins with the sense that is meant, as in "card::Skip".
type Pattern string

// A Message is something to say, in no language yet. The zero Message says nothing.
// A Message is also an error.
type Message struct {
	form form
	// text is a pattern, or raw text. A plural has its singular in one.
	text, one string
	count     int
	args      []argument
	tone, em  Tone
	// capital and stop make a sentence of a phrase.
	capital, stop bool
	// factOnly ends a pattern before its advice.
	factOnly bool
	cause    error
}

type form uint8

const (
	raw form = iota
	pattern
	counted
	sequence // of args, with text between them
)

type argument struct {
	name  string
	value Message
}

// New is a message to be translated.
func New(text Pattern) Message { return Message{form: pattern, text: string(text)} }

// Plural is a message that depends on a number, which is its argument {count}.
func Plural(count int, one, other Pattern) Message {
	return Message{form: counted, text: string(other), one: string(one), count: count}.Int("count", count)
}

// Raw is text that is never translated, such as a name, a word from a list or a move.
func Raw(text string) Message { return Message{text: text} }

// Number is a number by itself.
func Number(n int) Message { return Raw(strconv.Itoa(n)) }

// Decimal is a number as it is written in English, whose point another language may make a comma.
func Decimal(number string) Message {
	if whole, fraction, found := strings.Cut(number, "."); found {
		return New("decimal::{whole}.{fraction}").Str("whole", whole).Str("fraction", fraction)
	}
	return Raw(number)
}

// With gives the message an argument.
func (m Message) With(name string, value Message) Message {
	m.args = append(slices.Clip(m.args), argument{name, value})
	return m
}

// Str gives the message an argument that is raw text.
func (m Message) Str(name, value string) Message { return m.With(name, Raw(value)) }

// Int gives the message an argument that is a number.
func (m Message) Int(name string, value int) Message { return m.With(name, Number(value)) }

// In gives a tone to the parts of the message that have none of their own.
func (m Message) In(tone Tone) Message {
	m.tone = m.tone.over(tone)
	return m
}

// Em sets the tone of the words that the pattern stresses.
func (m Message) Em(tone Tone) Message {
	m.em = tone
	return m
}

// Capital raises the first letter, for a phrase that begins a sentence or stands as a label.
func (m Message) Capital() Message {
	m.capital = true
	return m
}

// Stop ends the message with a full stop, unless it ends a sentence already.
func (m Message) Stop() Message {
	m.stop = true
	return m
}

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.text == "" && len(m.args) == 0 }

// String is the message in English.
func (m Message) String() string { return English.String(m) }
