package screen

import (
	"strconv"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// drawRival shows a lone opponent's name over the backs of their cards.
func (s *scene) drawRival(c *paint.Canvas, seat int) {
	count := int(s.view.Counts[seat])
	c.Put(0, 0, paint.Format("{}  {}", s.seatName(seat, 16), s.countText(seat, true)))
	back := "██ "
	if 3*count > c.Width()-2 {
		back = "█ "
	}
	c.Put(2, 1, backs(count, back, (c.Width()-2)/2))
}

func backs(count int, back string, most int) paint.Text {
	if count > most {
		return paint.Join(backs(most-1, back, most), paint.Dim.Text("+"))
	}
	return paint.Night.Text(strings.Repeat(back, count))
}

// countText makes a last card hard to miss, unless its player has yet to call it.
func (s *scene) countText(seat int, inFull bool) paint.Text {
	count := int(s.view.Counts[seat])
	last := count == 1 && !s.view.Exposed.Has(seat)
	switch place := int(s.view.Places[seat]); {
	case place > 0:
		return s.say(text.Place(place).In(msg.Good | msg.Bold))
	case last && inFull:
		return paint.JoinWith(" ", s.say(text.CardCount(count)), paint.Yellow.Chip(" UNO! "))
	case last:
		return paint.Yellow.Chip("1!")
	case inFull:
		return s.say(text.CardCount(count))
	}
	return paint.Default.Bold(strconv.Itoa(count))
}

// seatName points at the player whose turn it is.
func (s *scene) seatName(seat, width int) paint.Text { return s.pointedName(seat, " ", width) }

// shortSeatName keeps the pointer against its name, where names are close together.
func (s *scene) shortSeatName(seat int) paint.Text {
	return s.pointedName(seat, "", max(9, 26/s.view.Seats))
}

func (s *scene) pointedName(seat int, gap string, width int) paint.Text {
	team := s.teamMark(seat)
	name := gap + s.listedLabel(seat, width-1-len(gap)-team.Width())
	if seat == s.view.Turn && !s.view.Over() {
		return paint.Join(paint.Yellow.Bold("▸"+name), team)
	}
	return paint.Join(paint.Default.Bold(" "+name), team)
}

// teamMark follows the name of the viewer's partner or, for an onlooker, everybody's.
func (s *scene) teamMark(seat int) paint.Text {
	switch v := &s.view.View; {
	case text.IsPartner(v, seat):
		return paint.Good.Bold("♥")
	case v.Has(uno.Partners) && s.onlooking():
		return teamNumber(v, seat)
	}
	return nil
}

func teamNumber(v *uno.View, seat int) paint.Text {
	return paint.Dim.Text("/" + strconv.Itoa(v.Team(seat).First()+1))
}

// opponentLines lists the other players in the order of play.
func (s *scene) opponentLines(width int, roomy bool) []paint.Text {
	var seats []paint.Text
	opponents, nameWidth := s.view.Others(), 10
	inThrees := len(opponents) <= 6 && width >= 72
	for _, seat := range opponents {
		if inThrees {
			nameWidth = max(nameWidth, s.seatName(seat, 15).Width())
		}
	}
	for _, seat := range opponents {
		count := int(s.view.Counts[seat])
		entry := paint.Format("{} {}", s.seatName(seat, nameWidth).Pad(nameWidth), s.countText(seat, false).Pad(2))
		switch {
		case !roomy:
			entry = paint.Format("{} {}", s.shortSeatName(seat), s.countText(seat, s.view.Seats == 2))
		case inThrees:
			entry = paint.Format("{} {}", entry, backs(count, "▮", 20-nameWidth)).Pad(width / 3)
		default:
			entry = entry.Pad(14)
		}
		seats = append(seats, entry)
	}
	if !roomy && len(seats) > 1 && !s.view.Over() {
		seats[0] = paint.Join(s.say(msg.New("Next:").In(msg.Faint)), seats[0])
	}
	if roomy {
		return paint.Flow(seats, "", width)
	}
	return paint.Flow(seats, " ", width)
}

// label names a seat in a list.
func (s *scene) label(seat int) string {
	if s.to.IsYou(seat) {
		return s.say(msg.New("You")).String()
	}
	return s.say(s.to.Seats[seat].Label()).String()
}

// shortLabel keeps the end of a name that is too wide, since that is where like names differ.
func (s *scene) shortLabel(seat, width int) string {
	label := s.label(seat)
	if paint.Plain(label).Width() <= width {
		return label
	}
	letters := []rune(label)
	end := paint.Plain(string(letters[max(0, len(letters)-2):]))
	return paint.Plain(label).Fit(width-end.Width()).String() + end.String()
}

// listedLabel marks somebody who is away: in words if they fit, and otherwise by brackets alone.
func (s *scene) listedLabel(seat, width int) string {
	if !s.to.IsAway(seat) {
		return s.shortLabel(seat, width)
	}
	if words := s.say(text.Listed(seat, s.to)); words.Width() <= width {
		return words.String()
	}
	return "(" + s.shortLabel(seat, width-2) + ")"
}
