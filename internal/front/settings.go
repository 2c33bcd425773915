package front

import (
	"fmt"
	"time"
	"unicode/utf8"

	"parlour/internal/paint"
	"parlour/internal/prose"
)

// MaxNameLength is the most characters in a player's name.
const MaxNameLength = 40

// Settings are a person's preferences across all games.
type Settings struct {
	Name  string
	Theme string // one of Themes
	Pace  string // one of Paces
	ASCII bool
}

// DefaultSettings are those of somebody who has chosen none.
func DefaultSettings() Settings { return Settings{Theme: "auto", Pace: "normal"} }

// Themes lists the backgrounds that colours can be chosen for.
func Themes() []string { return []string{"auto", "dark", "light"} }

// Paces lists how quickly the computer can move, slowest first.
func Paces() []string { return []string{"slow", "normal", "fast", "instant"} }

// Pause is how long each automatic move stays on show.
func (s Settings) Pause() time.Duration {
	switch s.Pace {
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
func (s Settings) Adapt(theme paint.Theme) paint.Theme {
	theme.ASCII = s.ASCII
	if s.Theme != "auto" {
		theme.Light = s.Theme == "light"
	}
	return theme
}

// CleanName makes a typed name safe to show, or says why it will not do.
func CleanName(typed string) (string, error) {
	name := prose.Clean(typed)
	if utf8.RuneCountInString(name) > MaxNameLength {
		return "", UsageError(fmt.Sprintf("a name can have at most %d characters; use a shorter one", MaxNameLength))
	}
	return name, nil
}
