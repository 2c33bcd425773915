package match

import "parlour/internal/msg"

// A Notice is something that the program has to say besides the game. With its text, it is an event of the protocol.
type Notice struct {
	Type string `json:"-"`
	Seat *int   `json:"seat,omitempty"`
	Name string `json:"name,omitempty"`

	Text msg.Message `json:"-"`
	// Yours, if set, is said in place of Text to whoever has the Seat.
	Yours msg.Message `json:"-"`
}

// The types of notice that a match gives.
const (
	Warned   = "notice"
	TimedOut = "timeout"
)

// Warning is a notice of something that has not gone as the player would expect.
func Warning(text msg.Message) Notice { return Notice{Type: Warned, Text: text.In(msg.Orange)} }

// Notices returns, once each, those that the match has for whoever runs it.
func (m *Match) Notices() []Notice {
	m.mu.Lock()
	defer m.mu.Unlock()
	notices := m.notices
	m.notices = nil
	return notices
}
