package page

import (
	"slices"

	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

// mostSquares is a 90-ball ticket's.
const mostSquares = 27

// A card is all that one is drawn from. It can be compared, so a phone is sent it only when it changes.
type card struct {
	bingo.Style
	squares       [mostSquares]square
	number, round int
	holder        string
	// own is set for the viewer's, and labelled if its number and its round's colour matter.
	own, labelled bool
	// daubs is set if its squares are buttons, and shaken if it has just made a wrong claim.
	daubs, disabled, shaken bool
}

type square struct {
	ball   string
	marked bool
	// class picks out a square that is blank, that makes the pattern, or that a claim lacked.
	class string
}

const lacking = "lacking"

func (s *scene) cardOf(c *bingo.Check, winning bool, missing []string) *card {
	v := &s.View
	drawn := &card{Style: v.Style, number: c.Number, round: v.Round, labelled: !v.OnScreens}
	for r, row := range c.Card {
		for column, ball := range row {
			q := square{ball: ball, marked: c.IsMarked(ball)}
			switch {
			case ball == "":
				q.class = "blank"
			case winning && slices.Contains(c.Way, bingo.Square{Row: r, Column: column}):
				q.class = "winning"
			case slices.Contains(missing, ball):
				q.class = lacking
			}
			drawn.squares[r*len(row)+column] = q
		}
	}
	return drawn
}

func (s *scene) checkedCard() *card {
	check := s.View.Check
	c := s.cardOf(check, check.Wins(), check.Missing)
	c.holder = s.View.HolderOf(check.Number, s.Seats)
	return c
}

func (s *scene) ownCard() *card {
	own := s.View.Own
	c := s.cardOf(own, own.Wins() && !s.tooSoon(), s.lacks())
	c.own, c.daubs, c.disabled, c.shaken = true, s.playing() && s.View.Daub, s.Paused, s.tooSoon()
	return c
}

// lacks lists the daubs behind a wrong claim that were never called, or else the squares that it needed, if the claimant may know.
func (s *scene) lacks() []string {
	if !s.tooSoon() {
		return nil
	} else if !s.View.Daub {
		return s.View.Own.Missing
	}
	for _, e := range slices.Backward(s.Events) {
		if e.Kind == bingo.Claimed && e.Seat == s.Seat {
			if e.Check == nil {
				break
			} else if uncalled := slices.DeleteFunc(slices.Clone(s.View.Own.Marks), e.Check.IsMarked); len(uncalled) > 0 {
				return uncalled
			}
			return e.Check.Missing
		}
	}
	return nil
}

func (c *card) row(r int) []square { return c.squares[r*c.Shape.Columns:][:c.Shape.Columns] }

func (c *card) caption() msg.Message {
	switch {
	case c.own && !c.labelled:
		return msg.New("Your card")
	case c.own:
		return msg.New("Your card: number {number}").With("number", text.Book(c.number))
	case c.holder != "":
		return msg.New("Card {number}: {name}").With("number", text.Book(c.number)).Str("name", c.holder)
	}
	return cardName(c.number)
}

func cardName(number int) msg.Message {
	return msg.New("Card {number}").With("number", text.Book(number))
}

// label is what a screen reader says of a square, if its face is not enough. A button says for itself whether it is pressed.
func (c *card) label(q square) msg.Message {
	switch {
	case text.IsFree(c.Style, q.ball):
		return msg.New("{square}, a free square").Str("square", q.ball)
	case q.class == lacking:
		return msg.New("{square} needed").Str("square", q.ball)
	case q.marked && !c.daubs:
		return msg.New("{square} marked").Str("square", q.ball)
	case faceOf(c.Kind, q.ball).symbol != "":
		return msg.Raw(q.ball)
	}
	return msg.Message{}
}
