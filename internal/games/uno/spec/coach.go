package spec

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"

	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/bot"
	"parlour/internal/games/uno/text"
)

// coach implements game.Coach. Asked the same thing twice, it answers the same.
type coach struct{ seed uint64 }

func (c coach) Hint(now game.Frame) ([]game.Advice, error) {
	f := game.Narrow[uno.MatchView, uno.Event](now)
	if f.View.Over() {
		return nil, game.ErrOver
	} else if !f.View.ToAct() {
		return nil, game.ErrNotYourTurn
	}
	judge := bot.NewCoach(c.seed + uint64(len(f.Events)))
	for _, e := range f.Events {
		judge.Observe(e)
	}
	best := judge.Advise(&f.View.View)
	reason := judge.Explain(&f.View.View, best)
	// The move given is always one that the protocol lists, so a call comes by itself.
	move := best.Move
	if move.Calls {
		move = uno.Move{Action: uno.Call}
	}
	facts, err := json.Marshal(struct {
		Seat   int      `json:"seat"`
		Card   uno.Card `json:"card,omitempty"`
		Move   string   `json:"move"`
		Chance float64  `json:"chance"`
		Why    bot.Why  `json:"why,omitempty"`
	}{f.View.Seat, best.Move.Card, move.String(), chance(best), reason.Why})
	said := text.Hint(&f.View.View, best, reason, f.Viewer)
	return []game.Advice{{Text: said[0], Shorter: said[1:], Move: move.String(), Facts: facts}}, err
}

func chance(o bot.Option) float64 { return math.Round(o.Chance()*100) / 100 }

func (c coach) Review(now game.Frame, moves []game.Moment) ([]game.Advice, error) {
	const mostShown = 3
	events := game.Narrow[uno.MatchView, uno.Event](now).Events
	from, until := lastHand(events)
	if until == 0 {
		return nil, text.ErrNothingToReview
	}
	slips := c.slips(events, slices.DeleteFunc(slices.Clone(moves), func(m game.Moment) bool { return m.Before.First < from || m.Before.First > until }))
	if len(slips) == 0 {
		return []game.Advice{{Text: text.WellPlayed, Facts: json.RawMessage("{}")}}, nil
	}
	advice := make([]game.Advice, min(len(slips), mostShown))
	for i := range advice {
		var err error
		if advice[i], err = slips[i].advice(now.Viewer); err != nil {
			return nil, err
		}
	}
	return advice, nil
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

// A slip is a decision, beside a better one.
type slip struct {
	number     int
	view       uno.View
	move       string
	made, best bot.Option
}

func (s slip) cost() float64 { return s.best.Worth() - s.made.Worth() }

// slips finds the moves that gave something away, the worst first.
func (c coach) slips(events []uno.Event, moves []game.Moment) []slip {
	const leastCost = 0.03 // Below this, the playouts' own luck could be all the difference.
	judge, seen := bot.NewCoach(c.seed), 0
	var slips []slip
	for _, moment := range moves {
		s := slip{number: moment.Before.Moves + 1, view: game.Narrow[uno.MatchView, uno.Event](moment.Before).View.View, move: moment.Move}
		move, err := s.view.Parse(s.move)
		if err != nil || !s.view.ToAct() || move.Action >= uno.Call {
			continue
		}
		for ; seen < moment.Before.First; seen++ {
			judge.Observe(events[seen])
		}
		if s.made, s.best = judge.Judge(&s.view, move); s.best.Chance()-s.made.Chance() >= leastCost && s.cost() > 0 {
			slips = append(slips, s)
		}
	}
	slices.SortStableFunc(slips, func(a, b slip) int { return cmp.Compare(b.cost(), a.cost()) })
	return slips
}

func (s slip) advice(to game.Viewer) (game.Advice, error) {
	v := &s.view
	facts, err := json.Marshal(struct {
		Seat         int        `json:"seat"`
		Card         uno.Card   `json:"card"`
		Cards        []uno.Card `json:"cards"`
		Colour       uno.Colour `json:"colour,omitempty"`
		Count        int        `json:"count"`
		Move         string     `json:"move"`
		Chance       float64    `json:"chance"`
		Better       string     `json:"better"`
		BetterChance float64    `json:"better_chance"`
	}{v.Seat, v.Top, v.Hand.List(), v.Colour, s.number, s.move, chance(s.made), s.best.Move.String(), chance(s.best)})
	return game.Advice{Text: text.Slip(s.number, v, s.made, s.best, to), Move: s.move, Facts: facts}, err
}
