package web

import (
	"maps"
	"sync"

	"parlour/internal/match"
)

// notes are what a scene has asked to have kept for one game. Several pages may share them.
type notes struct {
	changed match.Signal

	mu sync.Mutex
	// values is never changed, only replaced.
	values map[string]string
}

func (n *notes) get() map[string]string {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.values
}

// set removes a note that is given no value.
func (n *notes) set(name, value string) {
	const most = 16
	n.mu.Lock()
	defer n.mu.Unlock()
	values := map[string]string{}
	maps.Copy(values, n.values)
	if delete(values, name); value != "" && len(values) < most {
		values[name] = value
	}
	n.values = values
	n.changed.Raise()
}

func (n *notes) clear() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.values = nil
	n.changed.Raise()
}
