package game

// The shared layers handle every game alike, so they hold views and events as interfaces.
// A game widens its types on the way out, and narrows them again on the way back in.

// Widen hides a state's own types.
func Widen[V View, E Event](state State[V, E]) State[View, Event] { return widened[V, E]{state} }

type widened[V View, E Event] struct{ State[V, E] }

func (w widened[V, E]) Opening() []Event                { return widenEach(w.State.Opening()) }
func (w widened[V, E]) View(seat int) View              { return w.State.View(seat) }
func (w widened[V, E]) Witness(seat int, e Event) Event { return w.State.Witness(seat, e.(E)) }

func (w widened[V, E]) Apply(move Move) (Move, []Event, error) {
	made, events, err := w.State.Apply(move)
	return made, widenEach(events), err
}

func widenEach[E Event](events []E) []Event {
	wide := make([]Event, len(events))
	for i, event := range events {
		wide[i] = event
	}
	return wide
}

// Narrow gives a frame its game's own types back.
func Narrow[V View, E Event](f Frame) FrameOf[V, E] {
	own := FrameOf[V, E]{Viewer: f.Viewer, Moves: f.Moves, View: f.View.(V), Legal: f.Legal, First: f.First, Events: make([]E, len(f.Events))}
	for i, event := range f.Events {
		own.Events[i] = event.(E)
	}
	for _, view := range f.AllViews {
		own.AllViews = append(own.AllViews, view.(V))
	}
	return own
}
