package web

import (
	"slices"
	"strings"
	"time"

	"parlour/internal/front/markup"
	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/table"
)

// recentEvents is the most that a scene is given: enough for the end of a round, the next deal and a turn each.
const recentEvents = 48

// A sitting is one page's view of a game, at home or at a table.
type sitting struct {
	*visit
	game *player.Game
	held *holding // nil at a table
	big  bool
	// invitation is nil at home, unless phones have been let in.
	invitation *invitation

	player.Update
	recent []game.Event
	// batches holds the number of the first event of each of the last few updates that had any.
	batches []int
	heard   int // the number of the first event that has not been read out
	// steady is the move count since which the seat's choices have been what they are.
	steady int
	// covered is set while a device changes hands, and so shows nothing.
	covered bool
	notes   *notes
	hint    string
	review  []game.Advice
	reviews int
	// rollChanges counts the changes in who is at the table, and how they stand.
	rollChanges int
	// choice is what the host has chosen so far of the next game.
	choice nextGame

	// What is to be said at the next drawing: news is read out, and remarks are shown too.
	news, remarks []msg.Message
	// hushed is news that waits for the picture to show what it tells.
	hushed     []msg.Message
	lastStatus string
}

// catchUp takes in whatever has happened.
func (s *sitting) catchUp() {
	before, replaced := s.Update, false
	if s.held != nil {
		if m := s.held.current(); m != nil && m != s.game.Match {
			s.game, replaced = s.player.SitWith(m), true
		}
	}
	s.Update = s.game.Look(s.seatToShow(replaced))
	if s.takesGuests() {
		s.findDoor()
	}
	if s.big || s.View != nil && !s.Plays() {
		s.Legal = nil
	}
	dealt := replaced || s.Deal != before.Deal || before.View == nil && s.Table == nil || before.Table == nil && s.Table != nil
	if dealt {
		s.beginGame()
	}
	if dealt || s.Moves != before.Moves {
		s.hint = ""
	}
	if dealt || s.Seat != before.Seat || !slices.Equal(s.Legal, before.Legal) {
		s.steady = s.Moves
	}
	if before.Table != nil && !sameRoll(*s.Table, *before.Table) {
		s.rollChanges++
	}
	s.hear()
	s.keepRecent(before, dealt || s.Seat != before.Seat)
}

// beginGame forgets whatever belonged to the last one.
func (s *sitting) beginGame() {
	s.heard, s.hushed, s.review = 0, nil, nil
	if s.held == nil {
		s.notes, s.choice = new(notes), nextGame{kind: s.game.Kind, config: s.game.Config, values: s.game.Table.OptionsOf(s.game.Kind), changes: s.choice.changes + 1}
	}
	s.covered = s.View != nil && !s.big && s.SharesKeyboard() && !s.Status.SameView && !s.Over()
}

func stepOf(t table.State) string {
	lead, _ := t.Lead()
	return lead.Label.String()
}

func sameRoll(a, b table.State) bool {
	return a.Stage == b.Stage && slices.Equal(a.People, b.People) && slices.Equal(a.Onlookers, b.Onlookers) && slices.Equal(a.Banned, b.Banned) &&
		slices.Equal(a.Teams, b.Teams) && a.Games == b.Games && stepOf(a) == stepOf(b) && a.Paused == b.Paused && a.Locked == b.Locked && a.FriendlyNames == b.FriendlyNames && a.Reactions == b.Reactions
}

// seatToShow stays with one of the people who share a device until they pass it on, unless they have nothing to hide.
func (s *sitting) seatToShow(replaced bool) int {
	switch {
	case s.big:
		return game.Onlooker
	case replaced || s.View == nil || s.covered || s.Status.SameView:
		return player.Focus
	}
	return s.Seat
}

// hear notes what there is to say of the update.
func (s *sitting) hear() {
	for _, notice := range append(s.player.Notices(), s.Notices...) {
		comingOrGoing := slices.Contains([]string{"join", "back", "away", "gone", "watch", "name"}, notice.Type)
		if s.View == nil && comingOrGoing || slices.Contains([]string{"ready", table.React, table.Pause}, notice.Type) { // The page shows these in any case.
			s.news = append(s.news, notice.Text)
		} else {
			s.remarks = append(s.remarks, notice.Text)
		}
	}
	if s.covered {
		return
	}
	for i, event := range s.Events {
		if s.First+i >= s.heard {
			s.news = append(s.news, s.game.Kind.Text.Tell(event, s.Frame))
		}
	}
	s.heard = max(s.heard, s.First+len(s.Events))
}

// keepRecent gives the frame the latest events, in place of only those that are new to it.
func (s *sitting) keepRecent(before player.Update, afresh bool) {
	if afresh || s.First != before.First+len(before.Events) {
		s.recent, s.batches = s.recent[:0], s.batches[:0]
	}
	end := s.First + len(s.Events)
	if len(s.Events) > 0 {
		// Every event that is kept is copied at each drawing, so they go once everybody has had a turn since.
		s.batches = append(slices.Delete(s.batches, 0, max(0, len(s.batches)-len(s.Seats)-3)), s.First)
		s.recent = append(s.recent, s.Events...)
		s.recent = slices.Delete(s.recent, 0, max(0, len(s.recent)-min(recentEvents, end-s.batches[0])))
	}
	s.Events, s.First = s.recent, end-len(s.recent)
}

// picture draws the game, unless there is none yet or it is covered.
func (s *sitting) picture() markup.Picture {
	if s.View == nil || s.covered {
		return markup.Picture{}
	}
	page := markup.Page{Big: s.big, Notes: s.notes.get(), Hint: s.hint, Paused: s.paused()}
	if s.Status.Prints {
		page.Printout = s.link("print/" + s.Status.ID)
	}
	if s.takesGuests() && !s.big {
		page.Results = s.link("results/" + s.Status.ID)
	}
	if s.big && s.invitation != nil && (s.Table == nil || !s.Table.Locked) {
		page.WayIn = s.wayIn()
	}
	picture := s.draw(s.game.Kind, s.Frame, page)
	if s.paused() {
		picture.Status, picture.Turn = s.Table.WhilePaused(msg.Message{}), false
	} else if s.Table != nil {
		picture.Status = msg.Join(picture.Status, s.Table.Stalled())
	}
	if s.held != nil && !s.big {
		s.held.pause(picture.Hold)
	}
	if s.news, s.hushed = append(s.hushed, s.news...), nil; picture.Hush {
		const latest = 3
		s.news, s.hushed = nil, s.news[max(0, len(s.news)-latest):]
	}
	// Hearing the same status after every move would only be in the way.
	if status := picture.Status.String(); status != s.lastStatus {
		if s.lastStatus = status; picture.Turn || picture.Hush {
			repeated := func(news msg.Message) bool { return strings.Contains(status, news.String()) }
			s.news = append(slices.DeleteFunc(s.news, repeated), picture.Status)
		}
	}
	return picture
}

// draw draws a frame as its game would have it.
func (v *visit) draw(kind game.Kind, frame game.Frame, page markup.Page) markup.Picture {
	settings := &v.player.Settings
	page.Pause, page.Setting = settings.Pause(), func(setting game.Setting) string { return settings.Get(setting).Value }
	if draw := v.look(kind).Draw; draw != nil {
		return draw(markup.Scene{FrameOf: frame, Page: page})
	}
	picture := markup.Picture{Body: plainScene(kind, frame), Turn: len(frame.Legal) > 0}
	if !frame.Over() {
		picture.Status = kind.Text.Prompt(frame).Text
	}
	return picture
}

// at names the position on show, for a move to be made in. A lobby comes before every move count.
func (s *sitting) at() int {
	if s.View == nil {
		return -1
	}
	return s.Moves
}

// waitingToPass reports whether play is waiting for somebody at this device other than the person on show.
func (s *sitting) waitingToPass() bool {
	return s.held != nil && !s.big && !s.covered && !s.Over() && s.Status.Focus != s.Seat
}

// timeLeft is the time until the turn runs out, or the next game begins. It is 0 if neither will.
func (s *sitting) timeLeft() time.Duration {
	if s.Table == nil {
		return 0
	}
	return s.Table.TimeLeft()
}

func (s *sitting) paused() bool { return s.Table != nil && s.Table.Paused }

func (s *sitting) hosts() bool { return s.Table != nil && s.Table.YouHost() }

func (s *sitting) mayReact() bool { return s.Table != nil && s.Table.Reactions && !s.big }

func (s *sitting) unsaved() bool {
	return s.Status.Trouble != nil || s.Table != nil && !s.Table.Saved
}

func (s *sitting) remark(err error) {
	if err != nil {
		s.remarks = append(s.remarks, match.Warning(msg.Sentence(err)).Text)
	}
}
