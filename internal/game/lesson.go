package game

import "encoding/json"

// Taught is the part of a View's Standing that says what the game has taught the computer.
// Being kept there, a lesson is saved, exported, imported and forgotten with its game.
type Taught struct {
	Lesson string `json:"lesson,omitempty"`
}

// LessonIn returns the Lesson of a stored standing, or "".
func LessonIn(standing string) string {
	var taught Taught
	_ = json.Unmarshal([]byte(standing), &taught) // One that cannot be read teaches nothing.
	return taught.Lesson
}
