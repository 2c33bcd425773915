package paint

import (
	"slices"
	"strings"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
)

// TerminalTheme is the theme that a terminal's environment asks for. It never
// questions the terminal, which might not answer.
func TerminalTheme(environ []string) Theme {
	env := uv.Environ(environ)
	theme := Theme{Profile: colorprofile.Env(environ)}
	if env.Getenv("NO_COLOR") != "" { // any value counts, not only those that colorprofile takes as true
		theme.Profile = min(theme.Profile, colorprofile.ASCII)
	}
	colours := strings.Split(env.Getenv("COLORFGBG"), ";")
	theme.Light = slices.Contains([]string{"7", "15"}, colours[len(colours)-1])
	return theme
}

// ForLines is the theme for printed lines, where no colour means no escape code at all.
func (t Theme) ForLines() Theme {
	if t.Profile <= colorprofile.ASCII {
		t.Profile = colorprofile.NoTTY
	}
	return t
}
