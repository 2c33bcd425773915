package ui

import (
	"strconv"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/uno"
	"parlour/internal/prose"
)

func tell(e uno.Event, to front.Audience) front.Report {
	r := front.Report{
		Seat: &e.Seat, Card: e.Card.String(), Cards: notation(e.Cards.List()), Colour: e.Colour.String(),
		Penalty: e.Penalty, Shared: e.Shared, Jumped: e.Jumped, Scores: e.Scores, Text: narrator{e, to}.sentence(),
	}
	switch e.Kind {
	case uno.Reversed, uno.Stalled, uno.HandOver:
		r.Seat = nil
	case uno.Reshuffled:
		r.Seat, r.Count = nil, &e.Count
	case uno.Dealt, uno.Drew, uno.CardsLeft, uno.Won, uno.WonMatch:
		r.Count = &e.Count
	case uno.Offered, uno.Gave, uno.CannotGive, uno.Swapped, uno.Rotated, uno.Caught:
		r.Target = &e.Target
	case uno.Challenged:
		r.Target, r.Bluff = &e.Target, &e.Bluff
	}
	return r
}

func notation(cards []uno.Card) []string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = card.String()
	}
	return names
}

// A narrator puts one event into words for one audience.
type narrator struct {
	uno.Event
	to front.Audience
}

func (n narrator) does(you, other string) paint.Text { return n.to.Does(n.Seat, you, other) }
func (n narrator) target() paint.Text                { return paint.Plain(n.to.Name(n.Target)) }

func cardCount(n int) paint.Text { return paint.Plain(prose.Count(n, "card", "cards")) }
func points(n int) paint.Text {
	return paint.Style{Whole: true}.Text(prose.Count(n, "point", "points"))
}

func (n narrator) sentence() paint.Text {
	switch n.Kind {
	case uno.Dealt:
		if n.to.Open {
			return paint.Format("{} dealt {}.", n.does("are", "is"), cardList(n.Cards.List()))
		}
		return paint.Format("{} dealt {}.", n.does("are", "is"), cardCount(n.Count))
	case uno.Opened:
		return paint.Format("{} first, and the top card is {}{}.", n.does("go", "goes"), cardName(n.Card), n.naming())
	case uno.Played:
		if n.Jumped {
			return paint.Format("{} with {}!", n.does("jump in", "jumps in"), cardName(n.Card))
		}
		return paint.Format("{} {}{}.", n.does("play", "plays"), cardName(n.Card), n.naming())
	case uno.Named:
		return paint.Format("{} {}.", n.does("name", "names"), colourName(n.Colour))
	case uno.Swapped:
		return paint.Format("{} hands with {}.", n.does("swap", "swaps"), n.target())
	case uno.Rotated:
		return paint.Plain("Every hand passes to the next player.")
	case uno.Caught:
		return paint.Format(`{} {} not calling "UNO!"`, n.does("catch", "catches"), n.target())
	case uno.Drew:
		return n.drawing()
	case uno.Passed:
		if n.Unplayable {
			return paint.Plain("It does not match, so the turn ends.")
		}
		return paint.Format("{}.", n.does("pass", "passes"))
	case uno.Skipped:
		return paint.Format("{} a turn.", n.does("miss", "misses"))
	case uno.Reversed:
		return paint.Plain("Play changes direction.")
	case uno.Reshuffled:
		return paint.Format("The discards are shuffled into a new pile of {}.", cardCount(n.Count))
	case uno.Offered:
		return paint.Format("{} {} {} in exchange for a {} card.", n.does("offer", "offers"), n.target(), cardName(n.Card), colourName(n.Colour))
	case uno.Gave:
		return paint.Format("{} {} {} for {}.", n.does("give", "gives"), n.target(), cardName(n.Card), cardList(n.Cards.List()))
	case uno.CannotGive:
		return paint.Format("{} no {} card to give.", n.does("have", "has"), colourName(n.Colour))
	case uno.Accepted:
		return paint.Format("{} it.", n.does("accept", "accepts"))
	case uno.Challenged:
		return n.challenge()
	case uno.Called:
		return paint.Format("{} {}", n.does("call", "calls"), paint.Yellow.Bold(`"UNO!"`))
	default:
		return n.ending()
	}
}

func (n narrator) ending() paint.Text {
	switch n.Kind {
	case uno.HandOver:
		return paint.Format("Scores: {}. The next hand is dealt.", scoreList(n.Scores, n.to))
	case uno.WonMatch:
		return paint.Format("{} the match, with {}!", paint.Default.Bold(n.does("win", "wins").String()), points(n.Count))
	case uno.Stalled:
		return paint.Plain("The hand cannot be finished, so the fewest points in hand wins.")
	case uno.CardsLeft:
		return paint.Format("{} left with {}: {}.", n.does("are", "is"), cardList(n.Cards.List()), points(n.Count))
	default:
		return n.victory()
	}
}

func (n narrator) naming() paint.Text {
	if !n.Card.IsWild() || n.Colour == uno.NoColour {
		return nil
	}
	return paint.Format(", naming {}", colourName(n.Colour))
}

func (n narrator) drawing() paint.Text {
	draws := n.does("draw", "draws")
	switch {
	case n.Count == 0:
		return paint.Format("{} nothing: no cards are left.", draws)
	case n.Cards.Len() == 0 && n.Count == 1:
		return paint.Format("{} a card.", draws)
	case n.Cards.Len() == 0:
		return paint.Format("{} {}.", draws, cardCount(n.Count))
	case n.Count > 2:
		return paint.Format("{} {}: {}.", draws, cardCount(n.Count), cardList(n.Cards.List()))
	}
	return paint.Format("{} {}.", draws, cardList(n.Cards.List()))
}

func (n narrator) challenge() paint.Text {
	text := paint.Format("{} {}", n.does("challenge", "challenges"), n.target())
	if n.Cards.Len() > 0 {
		text = paint.Format("{}, who holds {}", text, cardList(n.Cards.List()))
	}
	if n.Bluff {
		return paint.Format("{}. {}", text, paint.Orange.Bold("It was a bluff!"))
	}
	return paint.Format("{}. {}", text, paint.Default.Bold("It was honest."))
}

func (n narrator) victory() paint.Text {
	wins := paint.Default.Bold(n.does("win", "wins").String())
	if n.Shared {
		return paint.Format("{} the win.", n.does("share", "shares"))
	}
	if n.Count == 0 {
		return paint.Format("{}!", wins)
	}
	return paint.Format("{}, scoring {}!", wins, points(n.Count))
}

func scoreList(scores []int, to front.Audience) paint.Text {
	list := make([]paint.Text, len(scores))
	for seat, score := range scores {
		list[seat] = paint.Style{Whole: true}.Text(to.Name(seat) + " " + strconv.Itoa(score))
	}
	return paint.JoinWith(", ", list...)
}
