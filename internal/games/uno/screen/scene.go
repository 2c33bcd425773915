package screen

import (
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

type frame = game.FrameOf[uno.MatchView, uno.Event]

// scene is UNO in full screen.
type scene struct {
	controls ui.Controls
	view     uno.MatchView
	to       game.Viewer
	moves    int
	faces    faces
	hand     []uno.Card
	logs     map[int]*log // by seat, since people who share a keyboard do not share secrets

	// revealed holds every seat's view, in the replay of a finished game.
	revealed []uno.MatchView

	cursor    int // in the hand
	bar       ui.ButtonBar
	onButtons bool
	// held is a card that is waiting for its colour, or for a player to swap hands with.
	held uno.Card
	// offering is set while a card is being picked for an exchange.
	offering bool

	sheet     sheetState
	handsSeen int // how many lines of the score sheet have been shown
}

func (s *scene) Show(f frame) {
	unchanged := s.logs[f.Seat] != nil && f.Seat == s.to.Seat && f.Moves == s.moves && len(f.Events) == 0
	s.view, s.to, s.moves, s.revealed = f.View, f.Viewer, f.Moves, f.AllViews
	if unchanged {
		return // Somebody has gone or come back, which must not disturb a choice.
	}
	if s.hand = s.view.Hand.List(); s.logs[f.Seat] == nil {
		s.logs[f.Seat], s.faces = &log{}, facesIn(s.say)
	}
	s.logs[f.Seat].add(f, s.say)
	if slices.ContainsFunc(f.Events, endsHand) && len(s.view.Sheet) > s.handsSeen && !f.Replay {
		s.sheet, s.handsSeen = handEnded, len(s.view.Sheet)
		if f.AtTable {
			s.controls.After(sheetTime, s.putSheetAway)
		}
	}
	s.reset()
}

func (s *scene) say(m msg.Message) paint.Text { return s.controls.Say(m) }

// reset closes any open choice, and puts the cursor where Enter does something sensible.
func (s *scene) reset() {
	v := &s.view
	s.held, s.offering, s.bar.Focus = uno.NoCard, false, 0
	s.cursor = max(0, min(s.cursor, len(s.hand)-1))
	keepsABluff := v.Drawn == uno.WildDrawFour && v.WouldBluff()
	s.onButtons = len(s.choices()) > 0 && (s.lit() == 0 || keepsABluff || v.Allows(uno.Move{Action: uno.Catch}))
	if s.naming() {
		s.bar.Focus = s.longestColour()
	}
	s.cursorToLit()
}

func (s *scene) cursorToLit() {
	if i := slices.IndexFunc(s.hand, s.lit().Has); i >= 0 {
		s.cursor = i
	}
}

// mayMove reports whether a person is playing the seat on show, in turn or not.
func (s *scene) mayMove() bool { return s.to.Plays() && !s.to.Replay }

func (s *scene) onlooking() bool { return s.view.Seat == game.Onlooker }

func (s *scene) toAct() bool { return s.mayMove() && s.view.ToAct() }

// lit is the set of cards that stand out, because they can be picked now.
func (s *scene) lit() uno.Set {
	switch {
	case !s.mayMove():
		return 0
	case s.offering:
		return s.view.Offerable()
	case s.held != uno.NoCard:
		return s.held.Set()
	}
	return s.view.Playable() | s.view.Givable()
}

func (s *scene) Status() paint.Text { return s.say(s.status()) }

func (s *scene) status() msg.Message {
	switch {
	case s.view.Over():
		return s.logs[s.view.Seat].verdict
	case s.sheet == handEnded:
		return msg.Join(s.logs[s.view.Seat].verdict, msg.New("Press Enter for the next hand."))
	case s.sheet == consulted:
		return msg.Message{}
	case s.held == uno.WildDrawFour && s.view.WouldBluff():
		return msg.New("<em>This is a bluff!</em> Name a colour, or press Esc to think again.").Em(msg.Orange | msg.Bold)
	case s.held.IsWild():
		return msg.New("Which colour?").In(msg.Bold)
	case s.held != uno.NoCard:
		return msg.New("Swap hands with whom?").In(msg.Bold)
	case s.offering:
		return msg.New("Pick the card to offer for a {colour} one.").With("colour", text.Colour(s.view.Colour))
	}
	return text.Prompt(s.view, s.to).Text
}

func (s *scene) play(m uno.Move) { s.controls.Play(m.String()) }

// pick does with a card of the hand whatever the moment calls for.
func (s *scene) pick(i int) {
	v, card := &s.view, s.hand[i]
	s.cursor, s.onButtons, s.held = i, false, uno.NoCard
	play := uno.Move{Action: uno.Play, Card: card}
	switch {
	case s.offering:
		s.play(uno.Move{Action: uno.Exchange, Card: card})
	case v.Givable() != 0:
		s.play(uno.Move{Action: uno.Give, Card: card})
	case !s.lit().Has(card):
		s.play(play) // for the rules to say why not
	case card.IsWild():
		s.held, s.onButtons, s.bar.Focus = card, true, s.longestColour()
	case !v.Swaps(card):
		s.play(play)
	case v.Left() == 2 || len(s.hand) == 1:
		s.play(play.Swapping(v.After(v.Seat)))
	default:
		s.held, s.onButtons, s.bar.Focus = card, true, 0
	}
}

func (s *scene) longestColour() int {
	longest, colours := 0, uno.Colours()
	for i, colour := range colours {
		if s.view.Hand.Count(colour.Set()) > s.view.Hand.Count(colours[longest].Set()) {
			longest = i
		}
	}
	return longest
}

func (s *scene) startOffer() {
	s.offering, s.onButtons, s.bar.Focus = true, false, 0
	s.cursorToLit()
}
