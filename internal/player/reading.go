package player

import (
	"context"
	"encoding/json"
	"path/filepath"
	"slices"

	"parlour/internal/game"
)

// A file's reading is the values of the options that say how it is read, such as its sheet.
// It belongs to the file, and so serves every game. One setting holds them all, the latest first.
const (
	readingsSetting = "readings"
	mostReadings    = 200
)

type reading struct {
	File   string      `json:"file"`
	Values game.Values `json:"values"`
}

func readingsIn(settings map[string]string) (readings []reading) {
	_ = json.Unmarshal([]byte(settings[readingsSetting]), &readings) // With none, or damaged ones, files are read afresh.
	return readings
}

// identify gives a file the same name by whichever path it is reached.
func identify(path string) string {
	path, _ = filepath.Abs(path) // On failure it is "", which is no file's.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// Reading returns what the player has settled about how to read a file, if they have.
func (p *Player) Reading(path string) (game.Values, bool) {
	if p.config.Scripted || path == "" || path == "-" {
		return nil, false
	}
	readings, file := readingsIn(p.Settings.values), identify(path)
	if i := slices.IndexFunc(readings, func(r reading) bool { return r.File == file }); i >= 0 {
		return readings[i].Values, true
	}
	return nil, false
}

// HostsReadings returns Reading for a server, where it is that of any of this computer's players, the last to play first.
func HostsReadings(ctx context.Context, config Config) func(path string) game.Values {
	var players []*Player
	for _, name := range append(New(ctx, config).Known(ctx), "") {
		config.Name = &name
		players = append(players, New(ctx, config))
	}
	return func(path string) game.Values {
		for _, p := range players {
			if values, ok := p.Reading(path); ok {
				return values
			}
		}
		return nil
	}
}

// RememberReading takes the place of whatever was remembered for a file. If it cannot be stored, it still holds for this run.
func (p *Player) RememberReading(ctx context.Context, path string, values game.Values) error {
	latest, settings := reading{identify(path), values.Given()}, p.Settings.values
	stored, err := p.stored()
	if err == nil { // Another window may have added some.
		if settings, err = stored.Settings(ctx); err != nil {
			settings = p.Settings.values
		}
	}
	readings := slices.Insert(slices.DeleteFunc(readingsIn(settings), func(r reading) bool { return r.File == latest.File }), 0, latest)
	text, _ := json.Marshal(readings[:min(len(readings), mostReadings)]) // It is all strings.
	p.Settings.values[readingsSetting] = string(text)
	for _, s := range p.series {
		s.reread = s.reread || s.dealer != nil && slices.ContainsFunc(s.kind.Options().Files(), func(name string) bool {
			return s.dealer.Values[name] != "" && identify(s.dealer.Values[name]) == latest.File
		})
	}
	if err != nil {
		return err
	}
	return stored.Remember(ctx, map[string]string{readingsSetting: string(text)})
}

// WithReadings adds to some values the remembered reading of any file that they name.
func (s *Series) WithReadings(values game.Values) game.Values {
	options := s.kind.Options()
	for _, name := range options.Files() {
		if remembered, ok := s.player.Reading(values[name]); ok {
			values = values.With(options.Needing(name).Of(remembered))
		}
	}
	return values
}

// RememberReadings remembers how some options read the files that they name.
func (s *Series) RememberReadings(ctx context.Context, values game.Values) {
	options := s.kind.Options()
	for _, name := range options.Files() {
		if values[name] == "" {
			continue
		}
		if err := s.player.RememberReading(ctx, values[name], options.Needing(name).Of(values)); s.player.Saves() {
			s.player.warn(err)
		}
	}
}
