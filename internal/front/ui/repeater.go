package ui

import "time"

// A Repeater does something again and again in a scene, until it is paused.
type Repeater struct {
	On   bool
	runs int // counts starts and pauses; only the latest run goes on
}

// Toggle pauses the repeater, or starts it with a first step at once. It stops when a step reports false.
func (r *Repeater) Toggle(controls Controls, interval func() time.Duration, step func() bool) {
	r.On = !r.On
	r.runs++
	run := r.runs
	var next func()
	next = func() {
		if r.On && run == r.runs {
			if r.On = step(); r.On {
				controls.After(interval(), next)
			}
		}
	}
	next()
}
