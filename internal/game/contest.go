package game

import (
	"encoding/json"
	"time"

	"parlour/internal/msg"
)

// The moves of a contest's master, who has the last seat that is dealt.
const (
	MoveOn = "next"
	Finish = "finish"
)

// A Contest is a game in which people play side by side and unseen by each other, while a master moves them all on.
// Play waits only for the master.
type Contest interface {
	// Wait is how long after their last move the master makes the next. With 0 they wait for the host.
	Wait() time.Duration
	// Stalled reports whether it is held up only by the seats that are away.
	Stalled(away []int) bool
	// Step says what the master's next move will do, as a button's label.
	Step() msg.Message
	// Aloud is what a host who does not play is to read out now, if anything.
	Aloud() string
	// Alone returns the setup for a copy of the game with only one person's seat, and only their moves and the master's.
	Alone(seat int) json.RawMessage
	// Missed returns a setup to deal the next game from, of whatever gave trouble, or nil if nothing did.
	Missed() json.RawMessage
}
