package visit

import (
	"cmp"
	"maps"
	"slices"

	"golang.org/x/time/rate"

	"parlour/internal/front"
	"parlour/internal/room"
)

// A Remote is somebody who has come over SSH. They can reach no file and no other player.
type Remote struct {
	// Key is the fingerprint of the key that they have shown they hold, or for a Guest anything unique.
	Key   string
	Guest bool
	// Login is their name until they choose another.
	Login string
	// Command is the ssh command that reaches this server.
	Command    string
	WrongCodes *rate.Limiter
	House      *room.House
}

// GuestNote tells a guest what they are missing.
const GuestNote = "You are a guest: come with an SSH key to keep your games."

// nameSetting holds a remote player's name, which need not be theirs alone.
const nameSetting = "name"

// IsRemote reports whether the player has come over SSH.
func (v *Visit) IsRemote() bool { return v.config.Remote != nil }

// IsGuest reports whether they have come with no key.
func (v *Visit) IsGuest() bool { return v.IsRemote() && v.config.Remote.Guest }

func (v *Visit) arrive() {
	v.changed, v.settings = make(chan struct{}, 1), map[string]string{}
	if v.config.Store != nil && !v.IsGuest() {
		v.player = v.config.Store.Remote(v.config.Remote.Key)
		settings, err := v.player.Settings()
		v.warn(err)
		v.settings = settings
	}
	maps.Copy(v.settings, v.config.Overrides)
	login, _ := CleanName(v.config.Remote.Login) // One that is too long is no name.
	if v.name = cmp.Or(v.settings[nameSetting], login); v.config.Name != nil {
		v.renameRemote(*v.config.Name)
	}
}

func (v *Visit) renameRemote(name string) {
	v.name = name
	v.remember(map[string]string{nameSetting: name})
}

func (v *Visit) pool() front.Pool {
	if !v.IsRemote() {
		return nil
	}
	return v.config.Remote.House.Pool
}

// Fields lays out a game's options screen, with what this player may choose.
func (v *Visit) Fields(g *front.Game) []front.Field {
	return slices.DeleteFunc(g.Fields(v.Options(g)), func(f front.Field) bool { return v.IsRemote() && (f.File || f.ForFile) })
}

// checkReach refuses a remote player's options that name a file, however they came by them.
func (v *Visit) checkReach(g *front.Game, options front.Options) error {
	for _, flag := range g.Flags {
		if v.IsRemote() && flag.File && options[flag.Name] != "" {
			return front.UsageError("--" + flag.Name + " is not offered over SSH")
		}
	}
	return nil
}
