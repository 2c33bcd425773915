package visit

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"parlour/internal/front"
	"parlour/internal/prose"
)

// MaxNameLength is the most characters in a player's name.
const MaxNameLength = 40

// CleanName makes a typed name safe to show, or says why it will not do.
func CleanName(typed string) (string, error) {
	name := prose.Clean(typed)
	if utf8.RuneCountInString(name) > MaxNameLength {
		return "", front.UsageError(fmt.Sprintf("a name can have at most %d characters; use a shorter one", MaxNameLength))
	}
	return name, nil
}

// Name is the player's name, or "" if they have given none.
func (v *Visit) Name() string { return v.name }

// Players lists the names known on this computer, the last to play first.
func (v *Visit) Players() []string {
	if v.config.Store == nil || v.IsRemote() {
		return nil
	}
	names, err := v.config.Store.LocalNames()
	v.warn(err)
	for i, name := range names {
		names[i] = prose.Clean(name)
	}
	return names
}

// spelling returns a known player's name as they first wrote it, or "".
func (v *Visit) spelling(name string) string {
	names := v.Players()
	if i := slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) }); i >= 0 {
		return names[i]
	}
	return ""
}

// become takes up a player's name, settings and options.
func (v *Visit) become(name string) {
	v.name, v.settings = cmp.Or(v.spelling(name), name), map[string]string{}
	if v.config.Store != nil {
		v.player = v.config.Store.Local(v.name)
		settings, err := v.player.Settings()
		v.warn(err)
		v.settings = settings
	}
	maps.Copy(v.settings, v.config.Overrides)
	for _, s := range v.series {
		if !s.flagged {
			s.dealer, s.preset = nil, nil
		}
	}
}

// SitDown has the player remembered as the last to play.
func (v *Visit) SitDown() {
	if names := v.Players(); v.player != nil && !v.IsRemote() && (len(names) > 0 && names[0] != v.name || len(names) == 0 && v.name != "") {
		v.warn(v.player.SitDown(v.Now()))
	}
}

// SwitchTo hands the visit to another player, known or new.
func (v *Visit) SwitchTo(typed string) error {
	if v.IsRemote() {
		return v.Rename(typed) // Their key says who they are.
	}
	name, err := CleanName(typed)
	if err == nil {
		v.become(name)
		v.SitDown()
	}
	return err
}

// Introduce takes the name of a player who had none. If it is known already, that is who they are.
func (v *Visit) Introduce(typed string) error {
	if v.spelling(prose.Clean(typed)) != "" {
		return v.SwitchTo(typed)
	}
	return v.Rename(typed)
}

// Rename changes the player's name, keeping their games.
func (v *Visit) Rename(typed string) error {
	name, err := CleanName(typed)
	if err != nil || name == v.name {
		return err
	}
	if v.IsRemote() {
		v.renameRemote(name)
		return nil
	}
	taken := slices.ContainsFunc(v.Players(), func(known string) bool { return strings.EqualFold(known, name) })
	if taken && !strings.EqualFold(name, v.name) {
		return errors.New("somebody here has that name already; to be them, choose Switch player")
	}
	if v.player != nil {
		v.warn(v.player.Rename(name))
	}
	v.name = name
	v.SitDown()
	return nil
}
