package ui

import (
	"cmp"
	"fmt"
	"strconv"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
	"parlour/internal/prose"
)

func tell(e faery.Event, to front.Audience) front.Report {
	r := front.Report{Count: &e.Count}
	switch e.Kind {
	case faery.Started:
		r.Name = to.Seats[to.Seat].Name
		r.Text = paint.Format("{} A ball frees one faery whose letter and name it shows. "+
			"You have {} balls, and the more faeries you free, the grander your prize.",
			paint.Pink.Bold("Welcome, "+cmp.Or(r.Name, "friend")+"!"), paint.Plain(strconv.Itoa(e.Count)))
	case faery.Freed, faery.Missed:
		r.Ball = e.Ball.String()
		r.Text = paint.Format(fmt.Sprintf("Ball %d: {}. {}", e.Count), ballText(e.Ball), rollResult(e.Ball, e.Kind == faery.Freed))
	case faery.Ended:
		r.Prize, r.Text = new(faery.Prize(e.Count)), verdict(e.Count)
	}
	return r
}

func ballText(ball faery.Ball) paint.Text { return columnColour(ball.Column).Bold(ball.String()) }

func rollResult(ball faery.Ball, hit bool) paint.Text {
	if hit {
		return paint.Good.Bold(ball.Faery.String() + " flies free!")
	}
	return paint.Dim.Text("No match.")
}

func verdict(cleared int) paint.Text {
	prize := paint.Yellow.Bold(prizeFor(faery.Prize(cleared)).name)
	switch cleared {
	case 0:
		return paint.Plain("No prize this time, but the faeries loved your visit. Do come again!")
	case faery.Cells:
		return paint.Format("{} You freed all 15 faeries and win {}!", paint.Pink.Bold("BINGO!"), prize)
	}
	return paint.Format("You freed "+prose.Count(cleared, "faery", "faeries")+" and win {}!", prize)
}

// goal says what there is still to play for.
func goal(v faery.View) string {
	cleared := v.Board.Cleared()
	tier := faery.Prize(cleared)
	needed, reward := tier*faery.CellsPerPrize+1-cleared, "for "
	if tier == faery.TopPrize {
		needed, reward = faery.Cells-cleared, "to clear the board"
	} else {
		reward += prizeFor(tier + 1).name
	}
	if needed > v.BallsLeft() {
		return "Free as many as you can"
	}
	return fmt.Sprintf("%d more %s", needed, reward)
}
