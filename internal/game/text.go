package game

import (
	"encoding/json"
	"strings"

	"parlour/internal/msg"
)

// Text is what a game says, in every front end.
type Text struct {
	// Tell puts one of a frame's events into words.
	Tell func(Event, Frame) msg.Message
	// Prompt says what a line should hold next, or whom play is waiting for.
	Prompt func(Frame) Prompt
	// Summary says in a few words, to follow the game's title, what a View's Standing holds. Aloud is set for a screen reader.
	Summary func(standing []byte, aloud bool) (msg.Message, error)
	// Answers are the facts that can be asked for, in the order of Questions.
	Answers []Answer
	// Changes, if set, stands in for the position after a move, for somebody who wants it brief. It says what
	// the frame's events have changed and left unsaid. WithChanges sets it.
	Changes func(Frame) msg.Message
}

// A Prompt asks for a move.
type Prompt struct {
	Text msg.Message
	// Brief, if set, takes its place for somebody who is told only Changes.
	Brief msg.Message
	// SecretVerb is set if the move is to be typed unseen, and is the word to put before it.
	SecretVerb string
	// Default is the move, if any, that an empty line makes.
	Default string
}

// NewText makes a Text of functions that take a game's own types. The view that tell is given is
// the present one, so it is good only for what never changes, such as the rules in force.
func NewText[V View, E Event, S any](
	tell func(E, V, Viewer) msg.Message, prompt func(V, Viewer) Prompt, summary func(standing S, aloud bool) msg.Message, answers ...Answer,
) Text {
	return Text{
		Tell:   func(e Event, f Frame) msg.Message { return tell(e.(E), f.View.(V), f.Viewer) },
		Prompt: func(f Frame) Prompt { return prompt(f.View.(V), f.Viewer) },
		Summary: func(stored []byte, aloud bool) (msg.Message, error) {
			var standing S
			if err := json.Unmarshal(stored, &standing); err != nil {
				return msg.Message{}, err
			}
			return summary(standing, aloud), nil
		},
		Answers: answers,
	}.withRecap()
}

// WithChanges gives a Text its Changes, from a function that takes a game's own types.
func WithChanges[V View, E Event](t Text, changes func(FrameOf[V, E]) msg.Message) Text {
	t.Changes = func(f Frame) msg.Message { return changes(Narrow[V, E](f)) }
	return t
}

// WithBlanks is some text as it stands or, aloud, with each run of blanks counted: a screen reader would spell them out.
func WithBlanks(text string, aloud bool) msg.Message {
	start := strings.IndexByte(text, '_')
	if !aloud || start < 0 {
		return msg.Raw(text)
	}
	after := strings.TrimLeft(text[start:], "_")
	return msg.Plural(len(text)-start-len(after), "{before}({count} blank){after}", "{before}({count} blanks){after}").
		Str("before", text[:start]).With("after", WithBlanks(after, aloud))
}
