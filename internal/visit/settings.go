package visit

import (
	"maps"
	"slices"
	"time"

	"parlour/internal/front/paint"
)

// A Setting is a preference that holds across all games.
type Setting struct {
	Name    string // of its flag, and in the store
	Choices []string
	Default string
}

// The settings.
var (
	Theme = Setting{"theme", []string{"auto", "dark", "light"}, "auto"}
	Pace  = Setting{"pace", []string{"slow", "normal", "fast", "instant"}, "normal"}
	ASCII = Setting{"ascii", []string{"false", "true"}, "false"}
)

// Get returns the choice in force.
func (v *Visit) Get(s Setting) string {
	if choice := v.settings[s.Name]; slices.Contains(s.Choices, choice) {
		return choice
	}
	return s.Default
}

// Set makes a choice and remembers it.
func (v *Visit) Set(s Setting, choice string) {
	delete(v.config.Overrides, s.Name)
	v.remember(map[string]string{s.Name: choice})
}

func (v *Visit) remember(settings map[string]string) {
	maps.Copy(v.settings, settings)
	if v.player != nil {
		v.warn(v.player.Remember(settings))
	}
}

// Pause is how long each automatic move stays on show.
func (v *Visit) Pause() time.Duration {
	switch v.Get(Pace) {
	case "slow":
		return 1800 * time.Millisecond
	case "fast":
		return 350 * time.Millisecond
	case "instant":
		return 0
	}
	return 900 * time.Millisecond
}

// Adapt applies the settings to the theme that a terminal suggests.
func (v *Visit) Adapt(theme paint.Theme) paint.Theme {
	theme.ASCII = v.Get(ASCII) == "true"
	if choice := v.Get(Theme); choice != "auto" {
		theme.Light = choice == "light"
	}
	return theme
}
