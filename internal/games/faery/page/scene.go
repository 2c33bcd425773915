package page

import (
	"parlour/internal/front/markup"
	"parlour/internal/games/faery"
	"parlour/internal/games/faery/text"
	"parlour/internal/msg"
)

// A scene is a position as the player is to see it.
type scene struct {
	markup.SceneOf[faery.View, faery.Event]
	// last is the latest roll, if any ball has been rolled.
	last   faery.Roll
	rolled bool
	// seeking is set while the player looks for the last ball's faery. The View's board then leaves her caught.
	seeking bool
}

func draw(given markup.SceneOf[faery.View, faery.Event]) markup.Picture {
	s := scene{SceneOf: given}
	s.last, s.rolled = s.View.LastRoll()
	if s.seeking = s.holdsBack(); s.seeking {
		s.View = unmarked(s.View)
	}
	return markup.Picture{
		Body: glade(s), Status: s.status(), Turn: s.Acts(), Cheer: s.Over() && s.tier() > 0,
		Hush: s.seeking,
	}
}

func (s scene) status() msg.Message {
	switch {
	case s.Over():
		return text.Verdict(s.freed())
	case !s.rolled && s.Acts():
		return msg.New("Roll a ball to free a faery!")
	case !s.rolled:
		return msg.New("The faeries are waiting for the first ball.")
	case !s.seeking:
		return s.call(text.RollResult(s.last.Ball, s.last.Hit))
	case !s.Acts():
		return s.call(msg.New("Is she on the board?"))
	case s.tapped() != "":
		return msg.New("Good try! That is {tapped}. Look for {ball}, or roll again.").Str("tapped", s.tapped()).With("ball", text.Ball(s.last.Ball))
	}
	if missed, ok := s.overlooked(); ok {
		return msg.New("{faery} was hiding, so I freed her. Now look for {ball}.").Str("faery", missed.String()).With("ball", text.Ball(s.last.Ball))
	}
	return s.call(msg.New("Tap her if she is there, or roll again."))
}

// call names the last ball, and then says something of it.
func (s scene) call(then msg.Message) msg.Message {
	return msg.Join(text.Call(len(s.View.Rolls), s.last.Ball), then)
}

func (s scene) freed() int { return s.View.Board.Cleared() }

// tier is that of the prize won so far.
func (s scene) tier() int { return faery.Prize(s.freed()) }

// prospect is what is written under a prize. The chance of ending on one that has been reached
// is often tiny, and would read as if it had not been.
func prospect(tier, held int, chance float64) msg.Message {
	switch {
	case tier < held:
		return msg.New("Reached")
	case tier == held:
		return msg.New("Yours so far")
	}
	return msg.New("<em>{chance}</em> chance").With("chance", text.Percent(chance)).Em(msg.Bold)
}

// hit reports whether the last ball is known to have freed a faery.
func (s scene) hit() bool { return s.last.Hit && !s.seeking }

// waitsForBall reports whether what a ball did is shown only once it has rolled in. There is
// no ball to wait for when a faery is tapped, and no time to when the next would come first.
func (s scene) waitsForBall() bool {
	if s.rollsItself() {
		return s.autoPause() > rollingTime
	}
	return !s.marksOwn() || s.rolledItself()
}

func (s scene) justFreed(column faery.Column, row int) bool {
	return s.hit() && s.last.Ball.Column == column && s.last.Row == row
}

// dancers are the faeries who were freed. If none were, all seven come to say goodbye.
func (s scene) dancers() (free []faery.Faery) {
	if s.freed() == 0 {
		return []faery.Faery{faery.Faer, faery.Yani, faery.Bezo, faery.Dasy, faery.Lena, faery.Qige, faery.Ezen}
	}
	for _, column := range s.View.Board {
		for _, cell := range column {
			if cell.Cleared {
				free = append(free, cell.Faery)
			}
		}
	}
	return free
}
