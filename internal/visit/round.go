package visit

import (
	"cmp"
	"errors"
	"slices"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/room"
	"parlour/internal/store"
	"parlour/internal/table"
)

// ErrMovedOn refuses a move in a game that has been played further elsewhere.
// The round has then caught up with it.
const ErrMovedOn game.Refusal = "This game has moved on in another window, so your move was not made. Here is how it stands now."

// A Round is a game in progress that commits each move before anyone can be shown it.
type Round struct {
	*front.Round
	Game *front.Game
	// Place is set for a round at a shared table, which saves it and moves its computer players.
	Place *room.Place

	visit    *Visit
	player   *store.Player // nil if the round is not saved
	record   *store.Game
	saved    int // how many moves the store holds, or store.Unsaved
	controls front.Controls
	scene    front.Scene
}

// ID is the saved game's ID, or "" if it is not saved.
func (r *Round) ID() string {
	if r.player == nil {
		return ""
	}
	return r.record.ID
}

// Saved reports whether the store holds the round as it stands.
func (r *Round) Saved() bool { return r.player != nil && r.saved == r.Moves() }

// Summary says which game this is and how it stands.
func (r *Round) Summary() paint.Text {
	return r.visit.Describe(store.Entry{Game: r.Game.Name, Summary: r.progress().Summary})
}

// Options returns the options that the round is played by.
func (r *Round) Options() front.Options { return r.record.Options }

// Stage gives the round a scene.
func (r *Round) Stage(controls front.Controls) {
	r.controls, r.scene = controls, r.Round.Stage(controls)
}

// Scene returns the scene, which is a new one after ErrMovedOn.
func (r *Round) Scene() front.Scene { return r.scene }

// Play makes a person's move. An error is a sentence for that person.
func (r *Round) Play(request table.Request) error {
	refusal := r.Round.Play(request)
	if refusal == nil {
		return r.commit()
	}
	// The move may be wrong only because it was meant for a position that is gone.
	if r.Stale() {
		return cmp.Or(r.catchUp(), refusal)
	}
	return refusal
}

// Stale reports whether the game has been played further, or forgotten, elsewhere.
func (r *Round) Stale() bool {
	if r.player == nil || r.saved == store.Unsaved {
		return false
	}
	latest, err := r.player.Load(r.record.ID)
	return errors.Is(err, store.ErrNoGame) || err == nil && len(latest.Moves) != r.saved
}

// Carry makes the move that a computer player decided on.
func (r *Round) Carry(decision table.Decision) error {
	before := r.Moves()
	if err := r.Round.Carry(decision); err != nil || r.Moves() == before {
		return err
	}
	if r.commit() != nil {
		r.visit.notify("This game has moved on in another window. Here is how it stands now.")
	}
	return nil
}

// RunComputers lets the computer players move until a person is needed or the game ends.
func (r *Round) RunComputers() error {
	for r.ComputerToMove() {
		if err := r.Carry(r.Think()()); err != nil {
			return err
		}
	}
	return nil
}

// commit saves every move that the store lacks, so a failure that passes loses nothing.
func (r *Round) commit() error {
	r.record.Moves = r.Log()
	if r.player == nil || r.saved == store.Unsaved && !r.worthKeeping() {
		return nil
	}
	switch err := r.player.Save(r.record, r.saved, r.progress()); {
	case err == nil:
		r.saved = len(r.record.Moves)
	case errors.Is(err, store.ErrMovedOn):
		return r.catchUp()
	case errors.Is(err, store.ErrNoGame):
		r.stopSaving("it has been forgotten")
	default:
		r.visit.warn(err)
	}
	return nil
}

// worthKeeping reports whether a person has moved, or may be holding cards on paper.
func (r *Round) worthKeeping() bool {
	return r.Printout != nil || slices.ContainsFunc(r.record.Moves, func(m game.Move) bool { return r.record.Seats[m.Seat].IsPerson() })
}

func (r *Round) stopSaving(because string) {
	r.player = nil
	r.visit.notify("This game is not being saved any more: " + because + ".")
}

// owner is the seat of the player whose game this is.
func (r *Round) owner() int {
	if own := slices.IndexFunc(r.record.Seats, func(s table.Seat) bool { return s.Own }); own >= 0 {
		return own
	}
	return max(0, slices.IndexFunc(r.record.Seats, table.Seat.IsPerson))
}

func (r *Round) progress() store.Progress { return r.Progress(r.owner(), r.visit.Now()) }

// catchUp drops whatever was played here in favour of what the store holds.
func (r *Round) catchUp() error {
	latest, err := r.visit.load(r.player, r.record.ID)
	if err != nil {
		r.stopSaving(err.Error())
		return nil
	}
	latest.Recap()
	r.Round, r.record, r.saved = latest.Round, latest.record, latest.saved
	if r.controls != nil {
		r.Stage(r.controls)
	}
	return ErrMovedOn
}
