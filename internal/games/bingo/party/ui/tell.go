package ui

import (
	"cmp"
	"fmt"
	"strconv"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/party"
	"parlour/internal/prose"
)

type narrator struct {
	kind  cards.Kind
	balls int
}

func (n narrator) tell(e party.Event, _ front.Audience) front.Report {
	r := front.Report{Ball: e.Ball, Clue: e.Clue, Count: &e.Count, Pattern: string(e.Pattern)}
	switch e.Kind {
	case party.Started:
		r.Text = paint.Plain(fmt.Sprintf("Eyes down! %s, playing for %s.", prose.Capital(cardsInPlay(e.Count)), patternName(e.Pattern)))
	case party.Called:
		r.Text = paint.Format(fmt.Sprintf("Call %d of %d: {}.", e.Count, n.balls), paint.Yellow.Bold(spoken(n.kind, e.Ball)))
		if e.Clue != "" {
			r.Text = paint.Format(fmt.Sprintf("Call %d of %d. Clue: {} The word is {}.", e.Count, n.balls), paint.Accent.Text(prose.Stop(e.Clue)), paint.Yellow.Bold(e.Ball))
		}
	case party.Clued:
		r.Text = paint.Format(fmt.Sprintf("Clue for call %d: {}", e.Count), paint.Accent.Text(prose.Stop(cmp.Or(e.Clue, "this word has none"))))
	case party.Checked:
		r.Ball, r.Text = e.Check.Ball, verdict(n.kind, e.Check, e.Pattern)
	case party.Chosen:
		r.Count, r.Text = nil, paint.Plain("Now playing for "+patternName(e.Pattern)+".")
	case party.Ended:
		r.Text = paint.Plain("The party is over, after " + prose.Count(e.Count, "call", "calls") + ".")
	}
	return r
}

func cardsInPlay(count int) string {
	if count == 0 {
		return "your own cards"
	}
	return prose.Count(count, "card", "cards")
}

func kindName(kind cards.Kind) string {
	return map[cards.Kind]string{cards.Faery: "faeries", cards.Ball75: "75 balls", cards.Ball90: "90 balls", cards.Words: "words"}[kind]
}

func patternName(p party.Pattern) string {
	return map[party.Pattern]string{
		party.Line: "a line", party.TwoLines: "two lines", party.Corners: "the corners", party.X: "an X", party.Full: "a full house",
	}[p]
}

// letterOf is the column that a ball is called with, if its name does not say.
func letterOf(kind cards.Kind, ball string) string {
	if n, err := strconv.Atoi(ball); err == nil && kind == cards.Ball75 {
		return kind.Headings()[(n-1)/15]
	}
	return ""
}

func spoken(kind cards.Kind, ball string) string {
	return prose.Clean(letterOf(kind, ball) + " " + ball)
}

func cardNumbers(numbers []int) string {
	names := make([]string, len(numbers))
	for i, n := range numbers {
		names[i] = strconv.Itoa(n)
	}
	if len(names) == 1 {
		return "card " + names[0]
	}
	return "cards " + prose.List(names, "and")
}

func verdict(kind cards.Kind, c *party.Check, pattern party.Pattern) paint.Text {
	if !c.Wins() {
		return paint.Format("{} It needs {}.", paint.Orange.Bold(fmt.Sprintf("Card %d does not have %s yet.", c.Number, patternName(pattern))),
			paint.Plain(prose.List(c.Missing, "and")))
	}
	rest := fmt.Sprintf(" It has had %s since call %d, %s.", patternName(pattern), c.Since, spoken(kind, c.Ball))
	if len(c.Earlier) > 0 {
		return paint.Join(paint.Orange.Bold(fmt.Sprintf("Card %d wins too, but later than %s.", c.Number, cardNumbers(c.Earlier))), paint.Plain(rest))
	}
	if len(c.Shared) > 0 {
		rest += " It shares the win with " + cardNumbers(c.Shared) + "."
	}
	return paint.Join(paint.Good.Bold(fmt.Sprintf("BINGO! Card %d wins.", c.Number)), paint.Plain(rest))
}
