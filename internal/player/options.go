package player

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
)

func (s *Series) setting(option string) string { return s.kind.Name + "." + option }

// remembered returns the options that the player has chosen on the options screen, less those that flags displace.
func (s *Series) remembered() game.Values {
	values, options := game.Values{}, s.kind.Options()
	for _, option := range options {
		if value, ok := s.player.Settings.values[s.setting(option.Name)]; ok && !s.player.config.Scripted {
			values[option.Name] = value
		}
	}
	values = options.Undisplaced(values, s.flags)
	for _, name := range options.Files() {
		if remembered, ok := s.player.Reading(values.With(s.flags)[name]); ok {
			reading := options.Needing(name)
			maps.Copy(values, reading.Of(reading.Over(remembered, s.flags)))
		}
	}
	return values
}

// Values returns the options as they stand, without reading any file. Unlike the Dealer's, they may not pass.
func (s *Series) Values() game.Values {
	if s.dealer != nil {
		return s.inLanguage(s.dealer.Values)
	}
	return s.inLanguage(s.kind.Options().Defaults().With(s.remembered()).With(s.flags))
}

func (s *Series) inLanguage(values game.Values) game.Values {
	return s.kind.Options().In(s.player.Language(), values)
}

// Dealer holds the options that the next game will have.
func (s *Series) Dealer() (_ *match.Dealer, err error) {
	switch unremembered := s.unremembered(); {
	case len(unremembered) > 0:
		s.used, s.flags = false, s.flags.With(unremembered)
		err = s.settle(s.dealer.Values.With(unremembered), nil, nil)
	case s.dealer == nil:
		err = s.UseFlags(s.flags)
	case s.reread, !maps.Equal(s.dealer.Values, s.Values()):
		s.reread, err = false, s.settle(s.WithReadings(s.dealer.Values), nil, nil)
	}
	return s.dealer, err
}

// unremembered returns the defaults of the options that have had their game.
func (s *Series) unremembered() game.Values {
	if !s.used {
		return nil
	}
	defaults := game.Values{}
	for _, option := range s.kind.Options() {
		if option.Unremembered && s.dealer.Values[option.Name] != option.Default {
			defaults[option.Name] = option.Default
		}
	}
	return defaults
}

// UseFlags lays options from the command line over the remembered ones, for this run only.
func (s *Series) UseFlags(flags game.Values) error {
	s.flags, s.used = flags, false
	return s.settle(s.remembered(), flags, nil)
}

// Try checks some options and reads whatever they name. It changes nothing until they are chosen.
// As with match.NewDealer, a dealer may come with an error.
func (s *Series) Try(values game.Values) (*match.Dealer, error) {
	if absent := s.player.absentBots(s.kind, values); len(absent) > 0 {
		return nil, game.Misuse(msg.New("there is no bot called {name}").With("name", msg.Quote(absent[0])))
	}
	uploaded := false
	for _, name := range s.kind.Options().Files() {
		if folder := s.player.config.Uploads; folder != "" && strings.HasPrefix(values[name], folder+string(filepath.Separator)) {
			uploaded = true
		} else if s.player.Remote != nil && values[name] != "" {
			return nil, game.Misuse(msg.New("--{flag} is not offered over SSH").Str("flag", name))
		}
	}
	dealer, err := match.NewDealer(s.kind, s.inLanguage(values))
	if cause := errors.Unwrap(err); uploaded && cause != nil {
		return dealer, msg.New("your list cannot be used: {cause}").Because(cause) // Where it is kept is the server's business.
	}
	if uploaded && err == nil && !dealer.Notice.IsZero() { // It names a command, which a browser has no use for.
		dealer.Notice = msg.New("Some of your list was skipped or guessed at.")
	}
	return dealer, err
}

// Preview is Try for a file that is to be looked over. It refuses only one that no choice could make a list of.
func (s *Series) Preview(values game.Values) (*match.Dealer, error) {
	draft, err := s.Try(values)
	if draft == nil {
		return nil, err
	}
	switch p := draft.Config.Options().Preview(); {
	case p == nil:
		return nil, cmp.Or[error](err, msg.New("name a file"))
	case p.IsHopeless():
		return nil, p.Summary
	}
	return draft, nil
}

// Choose takes up options that have been tried, and remembers those that have changed.
func (s *Series) Choose(ctx context.Context, dealer *match.Dealer) {
	changes, before, options := map[string]string{}, s.Values(), s.kind.Options()
	lasting := options.Without(dealer.Values, options.Outsiders(dealer.Values)) // A bot is here for this run only.
	for _, option := range options {
		switch value := dealer.Values[option.Name]; {
		case option.Unremembered, option.Implied:
		case !slices.Contains(options.Files(), option.Needs):
			if value != before[option.Name] {
				changes[s.setting(option.Name)] = lasting[option.Name]
			}
		// A reading is remembered with its file. One that an earlier release kept with the game holds until the file changes.
		case dealer.Values[option.Needs] != before[option.Needs] && s.player.Settings.values[s.setting(option.Name)] != "":
			changes[s.setting(option.Name)] = ""
		}
	}
	if dealer != s.dealer {
		s.dealer, s.preset, s.used = dealer, nil, false
	}
	s.player.Settings.remember(ctx, changes)
}

// Spend forgets the options that hold only Once. It is for a front end in which every game is the first of a run.
func (s *Series) Spend(ctx context.Context) {
	spent := map[string]string{}
	for _, option := range s.kind.Options() {
		if option.Once && s.dealer.Values[option.Name] != option.Default {
			spent[s.setting(option.Name)] = option.Default
		}
	}
	s.player.Settings.remember(ctx, spent)
}

// settle uses flags over options from an earlier day, if they pass any check of a setup. Those may name a file
// that has gone, or not suit today's command, and that must never make it fail: one gives way, or else all do.
func (s *Series) settle(earlier, flags game.Values, check func(*match.Dealer) error) (err error) {
	options := s.kind.Options()
	defaults := options.Defaults()
	attempts := []game.Values{earlier}
	for _, option := range options {
		attempts = append(attempts, earlier.With(game.Values{option.Name: option.Default}))
	}
	failures := map[string]error{}
	var first error
	notice := msg.New("Using the defaults in place of an earlier choice: {cause}")
	if check != nil {
		notice = msg.New("Using the defaults in place of an earlier choice, which does not suit the setup: {cause}")
	}
	for _, attempt := range append(attempts, nil) {
		values := s.inLanguage(defaults.With(attempt).With(flags))
		if err = failures[fmt.Sprint(values)]; err != nil {
			continue // A list is not read twice to no purpose.
		}
		dealer := s.dealer
		if dealer == nil || !maps.Equal(dealer.Values, values) {
			dealer, err = s.Try(values)
		}
		if err == nil && check != nil {
			err = check(dealer)
		}
		if err == nil {
			s.dealer = dealer
			if first != nil {
				s.player.notify(notice.Because(first).Stop())
			}
			return nil
		}
		failures[fmt.Sprint(values)], first = err, cmp.Or(first, err)
	}
	return err
}
