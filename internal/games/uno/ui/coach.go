package ui

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/bot"
	"parlour/internal/table"
)

type past = table.Past[uno.MatchView, uno.Event]

// coach implements front.Coach. Asked the same thing twice, it answers the same.
type coach struct{ seed uint64 }

func (c coach) Hint(p past, to front.Audience) ([]front.Report, error) {
	v := &p.Now.View
	if p.Now.Over() {
		return nil, game.ErrOver
	} else if !v.ToAct() {
		return nil, game.ErrNotYourTurn
	}
	judge := bot.NewCoach(c.seed + uint64(len(p.Events)))
	for _, e := range p.Events {
		judge.Observe(e)
	}
	best := judge.Advise(v)
	// The move given is always one that the protocol lists, so a call comes by itself.
	move := best.Move
	if move.Calls {
		move = uno.Move{Action: uno.Call}
	}
	return []front.Report{{
		Type: string(front.Hint), Seat: &v.Seat, Move: move.String(), Card: best.Move.Card.String(), Chance: rounded(best.Chance()),
		Text: paint.Format("{} {}. Chance of winning the hand: {}.", paint.Accent.Bold("Hint:"), moveWords(best.Move, to), percent(best.Chance())),
	}}, nil
}

func rounded(chance float64) *float64 { return new(math.Round(chance*100) / 100) }

func percent(chance float64) paint.Text {
	return paint.Default.Bold(fmt.Sprintf("%.0f%%", 100**rounded(chance)))
}

// A slip is a decision, beside a better one.
type slip struct {
	table.Moment[uno.MatchView]
	made, best bot.Option
}

func (s slip) cost() float64 { return s.best.Worth() - s.made.Worth() }

func (c coach) Review(p past, to front.Audience) ([]front.Report, error) {
	const (
		mostShown = 3
		leastCost = 0.03 // Below this, the playouts' own luck could be all the difference.
	)
	from, until := lastHand(p.Events)
	if until == 0 {
		return nil, game.Refusal("There is nothing to review until a hand is over.")
	}
	judge, seen := bot.NewCoach(c.seed), 0
	var slips []slip
	for _, moment := range p.Moments {
		v := &moment.View.View
		move, err := v.Parse(moment.Move)
		if err != nil || moment.Events < from || moment.Events > until || !v.ToAct() || move.Action >= uno.Call {
			continue
		}
		for ; seen < moment.Events; seen++ {
			judge.Observe(p.Events[seen])
		}
		s := slip{Moment: moment}
		if s.made, s.best = judge.Judge(v, move); s.best.Chance()-s.made.Chance() >= leastCost && s.cost() > 0 {
			slips = append(slips, s)
		}
	}
	slices.SortStableFunc(slips, func(a, b slip) int { return cmp.Compare(b.cost(), a.cost()) })

	reports := []front.Report{}
	for _, s := range slips[:min(len(slips), mostShown)] {
		reports = append(reports, s.report(to))
	}
	if len(reports) == 0 {
		return []front.Report{{Type: string(front.Review), Text: paint.Good.Text("Well played: judged by what you could see, no move gave much away.")}}, nil
	}
	return reports, nil
}

// lastHand returns the first and last places, among the events, of the latest hand to have ended.
func lastHand(events []uno.Event) (from, until int) {
	dealt := 0
	for i, e := range events {
		switch e.Kind {
		case uno.Dealt:
			dealt = i
		case uno.Won:
			from, until = dealt, i
		}
	}
	return from, until
}

func (s slip) report(to front.Audience) front.Report {
	v := &s.View.View
	top, whose := cardName(v.Top), "Move"
	if !to.IsYou(v.Seat) {
		whose = to.Name(v.Seat) + ", at move"
	}
	if v.Top.IsWild() && v.Colour != uno.NoColour {
		top = paint.Format("{} ({})", top, colourName(v.Colour))
	}
	return front.Report{
		Type: string(front.Review), Seat: &v.Seat, Count: &s.Number, Card: v.Top.String(), Colour: v.Colour.String(), Cards: notation(v.Hand.List()),
		Move: s.Move, Chance: rounded(s.made.Chance()), Better: s.best.Move.String(), BetterChance: rounded(s.best.Chance()),
		Text: paint.Format("{} The top card was {}, and you held {}. You chose to {}, and your chance of winning the hand was {}. Better was to {}: {}.",
			paint.Accent.Bold(fmt.Sprintf("%s %d of the game.", whose, s.Number)), top, cardList(v.Hand.List()),
			moveWords(s.made.Move, to), percent(s.made.Chance()), moveWords(s.best.Move, to), percent(s.best.Chance())),
	}
}

// moveWords says a move as something to do: "play red 5".
func moveWords(m uno.Move, to front.Audience) paint.Text {
	words := paint.Plain(m.Action.String())
	switch {
	case m.Action == uno.Name:
		return paint.Format("name {}", colourName(m.Colour))
	case m.Action == uno.Catch:
		return paint.Plain("catch the missed call")
	case m.Card != uno.NoCard:
		words = paint.JoinWith(" ", words, cardName(m.Card))
	}
	if m.Colour != uno.NoColour {
		words = paint.Format("{} and name {}", words, colourName(m.Colour))
	}
	if m.Partner != 0 {
		words = paint.Format("{} and swap with {}", words, paint.Plain(to.Name(m.Partner.Seat())))
	}
	if m.Calls {
		words = paint.Format(`call "UNO!" and {}`, words)
	}
	return words
}
