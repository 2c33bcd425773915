package visit

import (
	"cmp"
	"maps"
	"slices"

	"parlour/internal/front"
	"parlour/internal/prose"
)

func optionSetting(g *front.Game, option string) string { return g.Name + "." + option }

// remembered returns the options that the player last chose on the options screen.
func (v *Visit) remembered(g *front.Game) front.Options {
	options := g.Defaults()
	for name := range options {
		if value, ok := v.settings[optionSetting(g, name)]; ok && !v.config.Scripted {
			options[name] = value
		}
	}
	return options
}

// Options returns the options that a game's next round will have.
func (v *Visit) Options(g *front.Game) front.Options {
	if v.ready(g) != nil {
		return g.Defaults()
	}
	return v.seriesOf(g).options
}

// UseFlags lays options from the command line over the remembered ones, for this visit only.
func (v *Visit) UseFlags(g *front.Game, flags front.Options) error {
	v.seriesOf(g).flagged = len(flags) > 0
	earlier := v.remembered(g)
	for _, flag := range g.Flags {
		if _, given := flags[flag.Name]; given {
			maps.DeleteFunc(earlier, func(name, _ string) bool { return slices.Contains(flag.Displaces, name) })
		}
	}
	return v.prepareOver(g, earlier, flags)
}

// Choose changes a game's options, unless they will not do, and remembers what changed.
func (v *Visit) Choose(g *front.Game, options front.Options) error {
	before := v.Options(g)
	if err := v.prepare(g, options); err != nil {
		return err
	}
	changes := map[string]string{}
	for name, value := range g.Lasting(options) {
		if options[name] != before[name] {
			changes[optionSetting(g, name)] = value
		}
	}
	v.remember(changes)
	return nil
}

// ready prepares a game on first use, since that may read a large file.
func (v *Visit) ready(g *front.Game) error {
	if v.seriesOf(g).dealer != nil {
		return nil
	}
	return v.prepareOver(g, v.remembered(g), nil)
}

// prepareOver uses flags over options from an earlier day. Those may name a
// file that has gone, which is no reason to keep anybody from playing.
func (v *Visit) prepareOver(g *front.Game, earlier, flags front.Options) error {
	var first error
	var tried front.Options
	for _, base := range []front.Options{earlier, g.WithoutFiles(earlier), nil} {
		options := g.Defaults()
		maps.Copy(options, base)
		maps.Copy(options, flags)
		if tried != nil && maps.Equal(options, tried) {
			continue
		}
		tried = options
		err := v.prepare(g, options)
		if err == nil && first != nil {
			v.notify("Using the defaults in place of an earlier choice: " + prose.Stop(first.Error()))
		}
		if err == nil {
			return nil
		}
		first = cmp.Or(first, err)
	}
	return first
}

func (v *Visit) prepare(g *front.Game, options front.Options) error {
	if err := v.checkReach(g, options); err != nil {
		return err
	}
	dealer, err := g.Prepare(options)
	if err != nil {
		return err
	}
	s := v.seriesOf(g)
	s.options, s.dealer, s.preset = options, &dealer, nil
	return nil
}
