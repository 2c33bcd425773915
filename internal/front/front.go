// Package front holds what the terminal's front ends, tui and line, both say of a player and of a table.
package front

import (
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
)

// Adapt applies a player's settings to the theme that their terminal suggests.
func Adapt(theme paint.Theme, settings *player.Settings) paint.Theme {
	theme.ASCII = settings.Get(player.ASCII).Value == "true"
	if choice := settings.Get(player.Theme).Value; choice != "auto" {
		theme.Light = choice == "light"
	}
	return theme
}

// Title is a game's, in its colour.
func Title(kind game.Kind) msg.Message { return kind.Title.In(kind.Colour | msg.Bold) }

// Banner is a game's large title, or else its plain one.
func Banner(kind game.Kind, looks ui.Looks, layout ui.Layout) []paint.Text {
	if banner := looks[kind.Spec].Banner; banner != nil && layout.Art {
		return banner(layout)
	}
	return []paint.Text{layout.Say(Title(kind))}
}

// Invitation is the command with which others can come to a table.
func Invitation(p *player.Player, code string) paint.Text {
	return paint.Accent.Bold(strings.Replace(p.Command("join "+code), "ssh", "ssh -t", 1))
}

// NoGames is what an empty history says.
var NoGames = msg.New("No games yet. Every game that you play is kept here.")
