package player

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
)

func choice(value string, label msg.Pattern) game.Choice {
	return game.Choice{Value: value, Label: msg.New(label)}
}

// The settings.
var (
	Language = game.Setting{
		Name: "lang", Default: "auto", Label: msg.New("Language"), Help: msg.New("The language that you read. Auto follows your device."),
		Choices: languageChoices(),
	}
	Theme = game.Setting{
		Name: "theme", Default: "auto", Label: msg.New("Theme"), Help: msg.New("Colours for a dark or a light background. Auto follows your screen."),
		Choices: []game.Choice{choice("auto", "auto"), choice("dark", "dark"), choice("light", "light")},
	}
	Pace = game.Setting{
		Name: "pace", Default: "normal", Label: msg.New("Pace"), Help: msg.New("How quickly the computer moves, or the balls come."),
		Choices: []game.Choice{choice("slow", "slow"), choice("normal", "pace::normal"), choice("fast", "fast"), choice("instant", "instant")},
	}
	ASCII = game.Setting{
		Name: "ascii", Default: "false", Label: msg.New("ASCII"), Help: msg.New("Turn this on if frames and cards look broken in your terminal."),
		Choices: []game.Choice{choice("false", "off"), choice("true", "on")},
	}
	Bell = game.Setting{
		Name: "bell", Default: "true", Label: msg.New("Bell"), Help: msg.New("At a table, rings when your turn comes, and when it is running out."),
		Choices: ASCII.Choices,
	}
	Brief = game.Setting{
		Name: "brief", Default: "false", Label: msg.New("Brief"), Help: msg.New("Plain lines say only what has changed and what is asked."),
		Choices: ASCII.Choices,
	}
)

func languageChoices() []game.Choice {
	choices := []game.Choice{choice("auto", "auto")}
	for _, l := range msg.Languages() {
		choices = append(choices, game.Choice{Value: l.Code(), Label: l.Name()})
	}
	return choices
}

// Settings is what a player has asked to have remembered.
type Settings struct {
	player *Player
	values map[string]string
}

// A Front is somewhere that settings are chosen. Each offers those of the one before, and more.
type Front int

// The fronts.
const (
	InBrowser Front = iota
	InFullScreen
	InLines
)

// Offered lists the settings that can be chosen in a front.
func (s *Settings) Offered(front Front) []game.Setting {
	settings := []game.Setting{Language, Theme, Pace}
	if front >= InFullScreen {
		settings = append(settings, ASCII)
	}
	if front >= InFullScreen && s.player.Remote != nil {
		settings = append(settings, Bell)
	}
	if front >= InLines {
		settings = append(settings, Brief)
	}
	return settings
}

func (s *Settings) load(ctx context.Context) {
	s.values = map[string]string{}
	if p := s.player; p.store != nil {
		stored, err := p.store.Settings(ctx)
		p.warn(err)
		s.values = stored
	}
	maps.Copy(s.values, s.player.config.Overrides)
}

// Get returns the choice in force.
func (s *Settings) Get(setting game.Setting) game.Choice {
	i := slices.IndexFunc(setting.Choices, func(c game.Choice) bool { return c.Value == s.values[setting.Name] })
	if i < 0 {
		i = slices.IndexFunc(setting.Choices, func(c game.Choice) bool { return c.Value == setting.Default })
	}
	return setting.Choices[i]
}

// Language is the one that the player reads.
func (s *Settings) Language() *msg.Language {
	if code := s.Get(Language).Value; code != Language.Default {
		return msg.Prefer(code)
	}
	return cmp.Or(s.player.config.Locale, msg.English)
}

// Rings reports whether to ring the Bell. Where the output may not be a terminal, it has to have been asked for.
func (s *Settings) Rings(terminal bool) bool {
	return s.Get(Bell).Value == "true" && (terminal || s.values[Bell.Name] != "")
}

// Set makes a choice and remembers it.
func (s *Settings) Set(ctx context.Context, setting game.Setting, value string) {
	delete(s.player.config.Overrides, setting.Name)
	s.remember(ctx, map[string]string{setting.Name: value})
}

func (s *Settings) remember(ctx context.Context, changes map[string]string) {
	maps.Copy(s.values, changes)
	if p := s.player; p.store != nil && len(changes) > 0 {
		p.warn(p.store.Remember(ctx, changes))
	}
}

// fairMoment is the least that a person gets to call, catch or jump in before a computer player acts.
const fairMoment = 2 * time.Second

// Pace is that of a match at home, on a screen. The first pause leaves time to take in the deal.
func (s *Settings) Pace() match.Pace {
	return match.Pace{Delay: s.Pause(), First: 2 * s.Pause(), Race: max(fairMoment, 2*s.Pause())}
}

// Pause is how long each automatic move stays on show.
func (s *Settings) Pause() time.Duration {
	switch s.Get(Pace).Value {
	case "slow":
		return 1800 * time.Millisecond
	case "fast":
		return 350 * time.Millisecond
	case "instant":
		return 0
	}
	return 900 * time.Millisecond
}
