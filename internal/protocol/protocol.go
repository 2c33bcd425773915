// Package protocol writes the JSON protocol's frames and reads the lines that answer
// them, for a program that runs Parlour and for one that Parlour runs.
package protocol

import (
	"cmp"
	"encoding/json"
	"strings"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/strictjson"
)

// MaxLineLength is the most bytes in a line of input, without its line end.
const MaxLineLength = 64 << 10

// A Request is a line of input, understood.
type Request struct {
	Seat *int   `json:"seat"`
	Move string `json:"move"`
	At   *int   `json:"at"`
}

// Decode reads a move as text, or an object that holds one.
func Decode(line string) (Request, error) {
	if !strings.HasPrefix(strings.TrimSpace(line), "{") {
		return Request{Move: line}, nil
	}
	req, err := strictjson.Decode[Request]([]byte(line))
	if err != nil {
		return req, msg.New("That line cannot be read: {cause}").Because(err).Stop()
	}
	if req.Move == "" {
		return req, msg.New(`That line has no "move".`)
	}
	return req, nil
}

// NoFacts is an object with nothing in it.
var NoFacts = json.RawMessage("{}")

// A Frame is a game.Frame as a program is sent it. It keeps the first error met in filling it in.
type Frame struct {
	Game   string            `json:"game"`
	ID     string            `json:"id,omitempty"`
	Moves  int               `json:"moves"`
	Seat   int               `json:"seat"`
	Events []json.RawMessage `json:"events"`
	View   json.RawMessage   `json:"view"`
	Legal  []string          `json:"legal"`
	Over   bool              `json:"over"`
	Result json.RawMessage   `json:"result,omitempty"`
	Error  string            `json:"error,omitempty"`

	in  *msg.Language
	err error
}

// NewFrame has all but the events, since notices may come before them.
func NewFrame(kind game.Kind, from game.Frame, in *msg.Language) *Frame {
	f := &Frame{
		Game: kind.Command, Moves: from.Moves, Seat: from.Seat, Events: []json.RawMessage{},
		View: NoFacts, Legal: append([]string{}, from.Legal...), Over: from.Over(), in: in,
	}
	if from.View != nil {
		f.View = f.Keep(from.View.JSON(from.Viewer))
	}
	if f.Over {
		f.Result = f.Keep(from.View.Result())
	}
	return f
}

// Tell adds a game's events.
func (f *Frame) Tell(kind game.Kind, from game.Frame) {
	for _, event := range from.Events {
		f.Add(event.Type(), f.Keep(event.JSON(from.Viewer)), kind.Text.Tell(event, from))
	}
}

// Add puts an event's type before the fields of its own object, and its text after them.
func (f *Frame) Add(kind string, facts json.RawMessage, text msg.Message) {
	words := f.in.String(text)
	event := make([]byte, 0, len(`{"type":"","text":""}`)+len(kind)+len(facts)+len(words))
	event = append(f.appendString(append(event, `{"type":`...), kind), ',')
	if len(facts) > len(NoFacts) {
		event = append(append(event, facts[1:len(facts)-1]...), ',')
	}
	f.Events = append(f.Events, append(f.appendString(append(event, `"text":`...), words), '}'))
}

// appendString needs no encoder for most, which counts when a bot plays in bulk.
func (f *Frame) appendString(to []byte, text string) []byte {
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' }) {
		return append(to, f.Keep(game.Facts(text))...)
	}
	return append(append(append(to, '"'), text...), '"')
}

// Keep returns some JSON, and notes any error that came with it.
func (f *Frame) Keep(data []byte, err error) []byte {
	f.err = cmp.Or(f.err, err)
	return data
}

// Err returns the first error that has been noted.
func (f *Frame) Err() error { return f.err }
