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
	for _, option := range options {
		if _, given := s.flags[option.Name]; given {
			maps.DeleteFunc(values, func(name, _ string) bool { return slices.Contains(option.Displaces, name) })
		}
	}
	return values
}

// Dealer holds the options that the next game will have.
func (s *Series) Dealer() (*match.Dealer, error) {
	if s.dealer != nil {
		return s.dealer, nil
	}
	err := s.UseFlags(s.flags)
	return s.dealer, err
}

// UseFlags lays options from the command line over the remembered ones, for this run only.
func (s *Series) UseFlags(flags game.Values) error {
	s.flags = flags
	return s.settle(s.remembered(), flags, nil)
}

// Try checks some options and reads whatever they name. It changes nothing until they are chosen.
func (s *Series) Try(values game.Values) (*match.Dealer, error) {
	uploaded := false
	for _, name := range s.kind.Options().Files() {
		if folder := s.player.config.Uploads; folder != "" && strings.HasPrefix(values[name], folder+string(filepath.Separator)) {
			uploaded = true
		} else if s.player.Remote != nil && values[name] != "" {
			return nil, game.Misuse(msg.New("--{flag} is not offered over SSH").Str("flag", name))
		}
	}
	dealer, err := match.NewDealer(s.kind, values)
	if cause := errors.Unwrap(err); uploaded && cause != nil {
		return nil, msg.New("your list cannot be used: {cause}").Because(cause) // Where it is kept is the server's business.
	}
	if uploaded && err == nil && !dealer.Notice.IsZero() { // It names a command, which a browser has no use for.
		dealer.Notice = msg.New("Some of your list was skipped or guessed at.")
	}
	return dealer, err
}

// Choose takes up options that have been tried, and remembers those that have changed.
func (s *Series) Choose(ctx context.Context, dealer *match.Dealer) {
	changes := map[string]string{}
	for name, value := range dealer.Values {
		if s.dealer == nil || value != s.dealer.Values[name] {
			changes[s.setting(name)] = value
		}
	}
	if dealer != s.dealer {
		s.dealer, s.preset = dealer, nil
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
		values := defaults.With(attempt).With(flags)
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
