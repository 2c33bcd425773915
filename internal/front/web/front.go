package web

import (
	"context"
	"net/http"
	"regexp"
	"slices"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/server"
	"parlour/internal/table"
)

// OwnerKey names the secret in the owner's link.
const OwnerKey = "key"

// A menu is what the first page offers a player.
type menu struct {
	seats []table.State
	// last is the game to continue, if there is one.
	last  *player.Entry
	stats player.Statistics
}

// A door is the first page for anybody else.
type door struct {
	code    string
	trouble msg.Message
	// then is the page that they asked for.
	then string
}

func (v *visit) front() error {
	switch {
	case v.request.URL.Query().Has(OwnerKey) && (v.browser.BecomeOwner(v.value(OwnerKey)) || v.isOwner()):
		return v.goTo("")
	case v.request.URL.Query().Has(OwnerKey):
		v.status = http.StatusForbidden
		return v.show(v.doorPage(door{trouble: msg.New("That link is not this Parlour's. Use the one that it printed when it started.")}))
	case v.browser.Rank < server.Player:
		return v.show(v.doorPage(door{}))
	}
	m := menu{seats: v.seats()}
	m.stats, _ = v.player.History.Totals(v.ctx) // With none, the menu does without.
	if last, found := v.player.History.Unfinished(v.ctx); found && v.resumes(last) {
		m.last = &last
	}
	return v.show(v.menuPage(m))
}

// seats lists the tables worth going back to: the latest, any that people are at, and any whose game is going on.
func (v *visit) seats() []table.State {
	all := v.player.Tables().Seats()
	if len(all) == 0 {
		return nil
	}
	return append(all[:1:1], slices.DeleteFunc(all[1:], func(t table.State) bool {
		return t.Stage != table.Playing && !slices.ContainsFunc(t.People, func(m table.Member) bool { return m.Here })
	})...)
}

func (v *visit) giveUpSeat() error {
	_ = v.player.Tables().GiveUp(v.value("table")) // It may have gone already.
	return v.goTo("")
}

// resumes reports whether a saved game can be gone on with here.
func (v *visit) resumes(e player.Entry) bool {
	return (!e.Over || e.Midway()) && e.Kind.Spec != nil && !e.Kind.AtTable() && v.browser.Rank >= rankFor(e.Kind)
}

// ownPage matches only an address within the site.
var ownPage = regexp.MustCompile(`^\w+(/\w+)?$`)

func (v *visit) enter() error {
	then := ownPage.FindString(v.value("then"))
	if err := v.browser.TryPassword(v.value("password")); err != nil {
		trouble := v.complain(err)
		if !server.ErrTooManyPasswords.Is(err) {
			v.status = http.StatusForbidden
		}
		return v.show(v.doorPage(door{trouble: trouble, then: then}))
	}
	return v.goTo(then)
}

func (v *visit) settings(trouble msg.Message) error { return v.show(v.settingsPage(trouble)) }

func (v *visit) changeSettings() error {
	v.takeSettings()
	if v.request.Form.Has("name") {
		if err := v.rename(v.value("name"), v.player.Rename); err != nil {
			return v.settings(v.complain(err))
		}
	}
	if v.request.Form.Has("done") {
		return v.goTo("")
	}
	return v.goTo("settings")
}

// takeSettings takes up any that a form gives.
func (v *visit) takeSettings() {
	for _, setting := range v.allSettings() {
		v.set(setting.Name, v.value(setting.Name))
	}
}

// rename changes the player's name in some way. The owner's games are kept under it, so those that are open must be found again.
func (v *visit) rename(name string, change func(context.Context, string) error) error {
	if v.isOwner() && name != v.player.Name() {
		v.letGo(func(*match.Match) bool { return true })
	}
	return change(v.ctx, name)
}

func (v *visit) players(trouble msg.Message) error {
	return v.show(v.playersPage(v.player.Known(v.ctx), trouble))
}

func (v *visit) switchPlayer() error {
	if err := v.player.SwitchTo(v.ctx, v.value("name")); err != nil {
		return v.players(v.complain(err))
	}
	return v.goTo("")
}

// hasOptions reports whether a game's options page has anything on it.
func (v *visit) hasOptions(kind game.Kind) bool {
	return len(kind.Options()) > 0 || len(v.look(kind).Settings) > 0
}

func (v *visit) pageOfNames() string {
	if v.isOwner() {
		return "players"
	}
	return "settings"
}
