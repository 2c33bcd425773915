package web

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"mime"
	"net/http"
	"strconv"

	"parlour/internal/front/markup"
	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
)

// historyStep is how many more games are listed each time that more are asked for, up to mostListed.
const historyStep, mostListed = 30, 3000

// number reads a field, and keeps it within a range.
func (v *visit) number(name string, least, most int) int {
	n, _ := strconv.Atoi(v.value(name)) // Anything else is the least.
	return max(least, min(n, most))
}

func (v *visit) history() error { return v.showHistory(msg.Message{}, msg.Message{}) }

func (v *visit) showHistory(done, trouble msg.Message) error {
	limit := v.number("games", historyStep, mostListed)
	entries, err := v.player.History.List(v.ctx, limit+1)
	if err != nil {
		return err
	}
	more := 0
	if len(entries) > limit {
		entries, more = entries[:limit], limit+historyStep
	}
	return v.show(v.historyPage(entries, more, done, trouble))
}

// load returns one of the player's games. It says nothing of anybody else's, nor of commands to run.
func (v *visit) load(id string) (*match.Match, error) {
	m, err := v.player.History.Load(v.site.open, id)
	if errors.Is(err, player.ErrUnreadable) {
		return nil, msg.New("That game cannot be read: {cause}").Because(errors.Unwrap(err))
	} else if err != nil {
		return nil, errNoGame
	}
	return m, nil
}

func (v *visit) changeHistory() error {
	switch {
	case v.request.Form.Has("resume"):
		return v.resume(v.value("resume"))
	case v.request.Form.Has("forget"):
		id := player.CleanID(v.value("forget"))
		if v.player.History.Forget(v.ctx, id) != nil {
			return errNoGame
		}
		v.letGo(func(m *match.Match) bool { return m.Status().ID == id })
		return v.goTo("history")
	case !v.isOwner():
		return errNotAdmitted
	}
	_, data, err := v.sentFile()
	if err != nil {
		return err
	}
	imported, err := v.player.History.Import(v.ctx, "-", bytes.NewReader(data))
	if err != nil {
		return v.showHistory(msg.Message{}, v.complain(msg.New("that game cannot be imported: {cause}").Because(cmp.Or(errors.Unwrap(err), err))))
	}
	return v.showHistory(imported.Message(), msg.Message{})
}

func (v *visit) resume(id string) error {
	m, err := v.load(id)
	switch {
	case err != nil:
		return err
	case player.EntryOf(m).Revivable() && v.browser.Rank >= rankFor(m.Kind):
		g, err := v.player.Revive(v.ctx, id)
		if err != nil {
			return err
		}
		return v.goToGame(g, m.Kind)
	case m.Status().Over || m.Kind.AtTable():
		return v.goTo("replay/" + m.Status().ID)
	}
	return v.goToGame(v.player.SitWith(m), m.Kind)
}

// A moment is one position of a replay.
type moment struct {
	*match.Replay
	id      string
	at      int
	picture markup.Picture
	told    msg.Message // what the last move did
}

func (v *visit) replay() error {
	m, err := v.load(v.request.PathValue("id"))
	if err != nil {
		return err
	}
	now := moment{Replay: m.Replay(), id: m.Status().ID}
	now.at = v.number("move", 0, now.Moves)
	before, err := now.Frame(max(0, now.at-1), match.NoEvents)
	if err != nil {
		return err
	}
	frame, err := now.Frame(now.at, max(0, before.First-recentEvents/2))
	if err != nil {
		return err
	}
	// At the start, the scene shows the deal and only its last event needs telling.
	latest := frame.Events[max(0, min(before.First-frame.First, len(frame.Events)-1)):]
	now.told = msg.Join(msg.Each(latest, func(e game.Event) msg.Message { return m.Kind.Text.Tell(e, frame) })...)
	frame.Legal = nil
	now.picture = v.draw(m.Kind, frame, markup.Page{})
	return v.show(v.replayPage(now))
}

func (v *visit) export() error {
	m, err := v.load(v.request.PathValue("id"))
	if err != nil {
		return err
	}
	id := m.Status().ID
	if !m.Status().Over && !v.isOwner() {
		return msg.New("That game is not over, and its file would show what is hidden.")
	}
	document, err := v.player.History.Export(v.ctx, id)
	if err == nil {
		v.out.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": m.Kind.Name + "-" + id + ".json"}))
		send(v.out, v.request, http.StatusOK, "application/json", document, zip)
	}
	return err
}

func (v *visit) printout() error {
	v.player.BecomeOwner(v.ctx, v.request.PathValue("id"))
	m, err := v.load(v.request.PathValue("id"))
	if err != nil {
		return err
	}
	status := m.Status()
	if !status.Prints {
		return errNoPage
	}
	page, err := m.Printout().From(v.number("from", 1, math.MaxInt)).HTML(status.ID, msg.English)
	if err == nil {
		v.sendToPrint(page)
	}
	return err
}

func (v *visit) sendToPrint(page []byte) {
	page = fmt.Appendf(page, `<script type="module" src="%s"></script>`, v.asset(printScript))
	send(v.out, v.request, http.StatusOK, "text/html; charset=utf-8", page, zip)
}

func (v *visit) statistics() error {
	stats, err := v.player.History.Statistics(v.ctx)
	if err != nil {
		return err
	}
	return v.show(v.statisticsPage(stats))
}

func (v *visit) trophyLooks(stats player.Statistics) (looks []markup.Look) {
	for _, r := range stats.Records {
		if look := v.look(r.Kind); look.Trophies != nil && r.Games > 0 {
			looks = append(looks, look)
		}
	}
	return looks
}
