package bot

import (
	"math"

	"parlour/internal/games/uno"
)

// A byManner holds a number for each way that somebody might be playing: by
// rules of thumb, loosely and saving wild cards, or at random. Nobody is told
// which, so a player whose moves mean little is soon read for little.
type byManner struct{ careful, loose, careless float32 }

// usualManners is how common each is taken to be.
var usualManners = byManner{0.5, 0.35, 0.15}

// A reader judges how likely one seat's steps were, had it held this hand or that.
type reader struct {
	// scene is as much of that seat's view as rules of thumb look at.
	scene  uno.View
	habits habits
}

func (r *reader) prepare(v *uno.View, seat int, seen habits) {
	r.scene, r.habits = uno.View{Public: v.Public, Seat: seat}, seen
	r.scene.On &^= uno.SevenZero | uno.Partners // These turn on counts that a step does not keep.
}

// likelihood is never 0, since anybody may do anything.
func (r *reader) likelihood(s *step, hand *uno.Cards) byManner {
	playable := hand.Kinds() & s.fitting
	switch {
	case s.deed == lacked && playable != 0:
		return byManner{1e-6, 1e-6, 1e-6}
	case s.deed == heldBack && playable&^uno.Wilds != 0:
		return byManner{0.002, 0.02, 0.002}
	case s.deed == heldBack && playable != 0:
		return byManner{0.01, 0.6, 0.01}
	case s.deed == chose && s.card.IsWild():
		return r.ofWild(s, hand).times(ofNaming(s.named, hand))
	case s.deed == chose:
		return r.ofColoured(s, hand)
	case s.named != uno.NoColour:
		return ofNaming(s.named, hand)
	}
	return byManner{1, 1, 1}
}

func (a byManner) times(b byManner) byManner {
	return byManner{a.careful * b.careful, a.loose * b.loose, a.careless * b.careless}
}

// ofPicking is the chance of a step's card, if any that fits is as likely.
func ofPicking(s *step, hand *uno.Cards) float32 {
	return float32(hand.Count(s.card.Set())) / float32(max(1, hand.Count(s.fitting)))
}

func (r *reader) ofWild(s *step, hand *uno.Cards) byManner {
	picked, playable := ofPicking(s, hand), hand.Kinds()&s.fitting
	switch {
	case s.card == uno.WildDrawFour && hand.Kinds()&r.scene.Damning(s.on.card, s.on.colour) != 0:
		const idly, toStopAWin = 0.03, 0.4
		idle := float32(min(1, r.habits.bluffing(idly)))
		bluffs := idle
		if s.nextHolds <= nearlyOut {
			bluffs = float32(min(1, r.habits.bluffing(toStopAWin)))
		}
		return byManner{bluffs, min(1, 2*bluffs), picked * idle}
	case playable&^uno.Wilds != 0:
		return byManner{0.02, 0.15, picked}
	case s.card == uno.WildDrawFour && playable.Has(uno.Wild):
		return byManner{0.1, 0.5, picked}
	}
	return byManner{1, 1, picked}
}

func (r *reader) ofColoured(s *step, hand *uno.Cards) byManner {
	choices := hand.Kinds() & s.fitting &^ uno.Wilds
	if choices.Len() < 2 {
		return byManner{1, 1, ofPicking(s, hand)}
	}
	v := &r.scene
	v.Hand, v.Counts[v.After(v.Seat)] = *hand, s.nextHolds
	var careful, loose float32
	own := sensible.worth(v, s.card, lack{next: s.nextLacks})
	for card := range (choices &^ s.card.Set()).All {
		lead := sensible.worth(v, card, lack{next: s.nextLacks}) - own
		careful, loose = careful+preference(8*lead), loose+preference(lead)
	}
	whim := 1 / float32(choices.Len())
	return byManner{0.95/(1+careful) + 0.05*whim, 0.8/(1+loose) + 0.2*whim, ofPicking(s, hand)}
}

// ofNaming expects a long colour to be named.
func ofNaming(named uno.Colour, hand *uno.Cards) byManner {
	var careful, loose float32
	own := hand.Count(named.Set())
	for _, colour := range uno.Colours() {
		lead := hand.Count(colour.Set()) - own
		careful, loose = careful+preference(160*lead), loose+preference(70*lead)
	}
	return byManner{1/careful + 0.005, 1/loose + 0.02, 0.25}
}

// widestLead is that beyond which a choice is as good as certain.
const widestLead = 400

var preferences = func() (odds [2*widestLead + 1]float32) {
	for i := range odds {
		odds[i] = float32(math.Exp(float64(i-widestLead) / 40))
	}
	return odds
}()

// preference is how many times likelier one choice is than another that it leads in worth.
func preference(lead int) float32 {
	return preferences[widestLead+max(-widestLead, min(widestLead, lead))]
}
