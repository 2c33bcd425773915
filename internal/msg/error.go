package msg

import (
	"strings"

	"parlour/internal/prose"
)

// Error is the message in English.
func (m Message) Error() string { return m.String() }

// Is matches a message that has the same pattern, whatever its arguments.
func (m Message) Is(target error) bool {
	other, ok := target.(Message)
	return ok && m.form == other.form && m.text == other.text && m.form != sequence
}

// Because gives the message an error as its argument {cause}.
func (m Message) Because(cause error) Message {
	m.cause = cause
	return m.With("cause", Of(cause))
}

// Unwrap returns the error that was given to Because.
func (m Message) Unwrap() error { return m.cause }

// Words lets Of find a message that is embedded in another type of error.
func (m Message) Words() Message { return m }

// Of is an error as a message. One that comes from the system or a library stays as it is.
func Of(err error) Message {
	if worded, ok := err.(interface{ Words() Message }); ok {
		return worded.Words()
	}
	return Raw(prose.Clean(err.Error()))
}

// Sentence is an error as a whole sentence. Errors other than refusals are written as
// clauses, to follow "parlour: " or to be the cause of something else.
func Sentence(err error) Message { return Of(err).Capital().Stop() }

// Quote repeats what somebody typed, cleaned and short enough for a sentence.
func Quote(typed string) Message {
	return New(`quotation::"{words}"`).Str("words", strings.TrimSuffix(prose.Quote(typed)[1:], `"`))
}

// Suggest follows a complaint about a mistyped word with the choice that was probably
// meant. If none is near enough, it returns otherwise.
func Suggest(complaint Message, typed string, choices []string, otherwise Message) Message {
	if meant := prose.Nearest(typed, choices); meant != "" {
		return New("{complaint}; did you mean {choice}?").With("complaint", complaint).Str("choice", meant)
	}
	return otherwise
}
