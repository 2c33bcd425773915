package web

import (
	"net/url"
	"strings"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/server"
	"parlour/internal/table"
)

// linger is how long a page that has gone still counts as at its table, so that loading the next troubles nobody.
const linger = 3 * time.Second

// leaveSoon takes the player from their table. Nothing else may use the player after it.
func (v *visit) leaveSoon() { time.AfterFunc(linger, func() { v.player.LeaveTable(false) }) }

// findTable follows the form in which a code is typed.
func (v *visit) findTable() error {
	code := table.CleanCode(v.value("code"))
	if strings.Trim(code, ".") == "" {
		return v.goTo("")
	}
	return v.goTo("join/" + url.PathEscape(code))
}

// tableCode is the one in the page's address, if the browser may try it. An outsider is not told whether it is a table's.
func (v *visit) tableCode() (string, error) {
	code := table.CleanCode(v.request.PathValue("code"))
	switch {
	case v.isOwner():
	case v.browser.IsInvited(code, v.value(invitationKey)):
		v.player.Remote.WrongCodes = nil // Other people's guessing keeps nobody from a table that they are invited to.
	case v.browser.Rank == server.Outsider && !v.player.Tables().HasSeat(code):
		return "", errNotAdmitted
	}
	return code, nil
}

// tableLink leads to one of a table's pages, with any invitation that has led to this one.
func (v *visit) tableLink(page, code string, query url.Values) string {
	if secret := v.value(invitationKey); v.browser.IsInvited(code, secret) {
		query.Set(invitationKey, secret)
	}
	return (&url.URL{Path: page + "/" + code, RawQuery: query.Encode()}).String()
}

// untilRoom marks the address of somebody who is watching only because every seat was taken.
const untilRoom = "full"

// atTable shows a table to somebody who has a seat or is watching, and asks anybody else for their name.
func (v *visit) atTable() error {
	code, err := v.tableCode()
	if err != nil {
		return err
	}
	if !v.request.URL.Query().Has("watch") && !v.player.Tables().HasSeat(code) && !server.WantsSocket(v.request) {
		if v.browser.IsNew && strings.Contains(v.request.Referer(), "/join/"+code) { // It has just given its name.
			err = msg.New("This browser is not keeping Parlour's cookie, so the table cannot know you. Allow cookies, or use another browser.")
		}
		return v.askName(code, v.player.Name(), err)
	}
	return v.sit(func(live bool) (*sitting, error) {
		if live { // This also brings back somebody who has slept through a deal.
			return v.sitAt(v.player.Rejoin(code, v.request.URL.Query().Has("watch") && v.value("watch") != untilRoom))
		}
		return v.sitAt(v.player.Glance(code, false))
	})
}

func (v *visit) sitAt(g *player.Game, err error) (*sitting, error) {
	if err != nil {
		return nil, err
	}
	return &sitting{visit: v, game: g, invitation: v.invite(g.Table.Code)}, nil
}

// bigScreen shows only what an onlooker may know, even in the browser of somebody who has a seat.
func (v *visit) bigScreen() error {
	code, err := v.tableCode()
	if err != nil {
		return err
	}
	return v.sit(func(bool) (*sitting, error) {
		s, err := v.sitAt(v.player.Glance(code, true))
		if err == nil {
			s.big = true
		}
		return s, err
	})
}

func (v *visit) askName(code, name string, trouble error) error {
	g, err := v.player.Glance(code, true)
	if err != nil {
		return err
	}
	return v.show(v.joinPage(*g.Peek().Table, name, v.complain(trouble)))
}

// join takes the name of somebody who is coming to a table.
func (v *visit) join() error {
	code, err := v.tableCode()
	if err != nil {
		return err
	}
	g, err := v.player.Glance(code, true)
	if err != nil { // Nothing is stored of somebody who is only guessing.
		return err
	}
	name := v.player.Name()
	if !g.Peek().Table.FriendlyNames {
		name, err = v.takeName()
	}
	if err == nil {
		_, err = v.player.JoinAs(code, name, v.request.Form.Has("watch"))
	}
	if err != nil {
		return v.askName(code, v.value("name"), err)
	}
	query := url.Values{}
	if v.request.Form.Has("watch") {
		query.Set("watch", "")
	} else if !v.player.Tables().HasSeat(code) {
		query.Set("watch", untilRoom)
	}
	defer v.leaveSoon()
	return v.goTo(v.tableLink("join", code, query))
}

// takeName reads the name that a form gives for a table. It becomes the player's, unless they are the owner and have one.
func (v *visit) takeName() (string, error) {
	name, err := game.CleanName(v.value("name"))
	switch {
	case err != nil:
		return "", err
	case name == "":
		return "", msg.New("Type your name first, so that the others know who you are.")
	case !v.isOwner() || v.player.Name() == "":
		return name, v.rename(name, v.player.Introduce)
	}
	return name, nil
}

var pressStart = msg.New("Press Start when everybody is here.")

// spelt keeps a screen reader from taking a code for a word.
func spelt(code string) string { return strings.Join(strings.Split(code, ""), " ") }
