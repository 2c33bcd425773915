package page

import (
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"parlour/internal/front/markup"
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// A scene is a position, with what several of its regions need worked out once.
type scene struct {
	markup.SceneOf[uno.MatchView, uno.Event]
	// hint is the coach's move. Without one it plays no card, so it picks out nothing.
	hint  uno.Move
	marks [uno.MaxSeats]mark
}

func draw(from markup.SceneOf[uno.MatchView, uno.Event]) markup.Picture {
	s := &scene{SceneOf: from}
	if s.Hint != "" {
		s.hint, _ = s.View.Parse(s.Hint)
	}
	if s.View.Over() {
		return markup.Picture{Body: s.results(), Status: s.verdict(), Cheer: s.cheers()}
	}
	if s.inInterval() {
		return markup.Picture{Body: s.interval(), Status: s.lastHand(), Hold: true, Hush: true}
	}
	s.markSeats()
	return markup.Picture{Body: s.play(), Status: s.status(), Turn: s.toAct()}
}

// seated reports whether the viewer is a player, and is not looking back. Unlike Acts, it holds at the end too.
func (s *scene) seated() bool { return s.Plays() && !s.Replay }

func (s *scene) toAct() bool { return s.seated() && s.View.ToAct() }

func (s *scene) onlooking() bool { return s.Seat == game.Onlooker }

func (s *scene) inMatch() bool { return s.View.Target > 0 }

// status is the terminal's prompt, except where that is too long for a phone, or does not suit who is looking.
func (s *scene) status() msg.Message {
	switch v := &s.View.View; {
	case !s.seated() && s.IsAway(v.Turn):
		return msg.New("{player} is away.").With("player", s.Seats[v.Turn].Label())
	case !s.seated():
		return s.Either(v.Turn, "It is your turn.", "It is {player}'s turn.")
	case v.Out.Has(v.Seat) && !s.SharesKeyboard():
		return msg.New("You are {place}. The others are playing on.").With("place", text.Place(int(v.Places[v.Seat])))
	case text.HasMissedCall(v):
		return text.MissedCall(v, s.Viewer)
	case v.ToAct() && v.NeedsCall() && v.Playable() != 0:
		return s.Either(s.Seat, `<em>Your turn:</em> call "UNO!" before you play.`, `<em>{player}:</em> call "UNO!" before you play.`).Em(msg.Bold)
	case v.ToAct() && v.Phase == uno.Answering:
		return s.penalty().Int("owed", v.Owed).Em(msg.Bold)
	case !v.ToAct() && v.Playable() == 0 && s.SharesKeyboard() && s.Seats[v.Turn].IsPerson():
		return msg.New("{player} is next.").With("player", s.Seats[v.Turn].Label())
	}
	return text.Prompt(s.View, s.Viewer).Text
}

func (s *scene) penalty() msg.Message {
	switch {
	case !s.View.Challengeable:
		return s.Either(s.Seat, "<em>Your turn:</em> take {owed} cards, or stack one of your own?", "<em>{player}:</em> take {owed} cards, or stack one of your own?")
	case s.View.Playable() == 0:
		return s.Either(s.Seat, "<em>Your turn:</em> take {owed} cards, or challenge it as a bluff?", "<em>{player}:</em> take {owed} cards, or challenge it as a bluff?")
	}
	return s.Either(s.Seat, "<em>Your turn:</em> take {owed} cards, stack your own or challenge?", "<em>{player}:</em> take {owed} cards, stack your own or challenge?")
}

// verdict says who won a game that is over.
func (s *scene) verdict() msg.Message {
	v := &s.View
	win := v.Victory(uno.Won, v.Winners[0], v.Scores[v.Winners[0]])
	switch {
	case len(v.Winners) > v.Team(win.Seat).Len():
		return msg.Plural(len(v.Winners), "{count} player shares the win.", "{count} players share the win.")
	case s.inMatch():
		win.Kind = uno.WonMatch
	}
	return s.tell(win)
}

// cheers reports whether the winner is, or may be, among those looking at this screen.
func (s *scene) cheers() bool {
	return !s.Replay && slices.ContainsFunc(s.View.Winners, func(seat int) bool {
		return seat == s.Seat || s.onlooking() || s.SharesKeyboard() && s.Seats[seat].IsPerson()
	})
}

func (s *scene) tell(e uno.Event) msg.Message { return text.Tell(e, s.View, s.Viewer) }

// id names one of several elements of a kind.
func id(kind string, number int) string { return kind + "-" + strconv.Itoa(number) }

// property gives the style sheet a number to work with.
func property(name string, value int) templ.SafeCSS {
	return templ.SafeCSS("--" + name + ":" + strconv.Itoa(value))
}
