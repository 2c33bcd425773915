package room

import (
	"slices"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/prose"
	"parlour/internal/store"
	"parlour/internal/table"
)

const startMove = "start"

// A lobby is a table before its first game. It takes the shape of a game with one
// move, as its own state, view and position, so that every front end can show it.
type lobby struct{ *Place }

func newLobby(p *Place) *front.Round {
	return front.NewRound(table.New(lobby{p}, nil, nil), front.Face[lobby, game.Event]{
		Describe: func(l lobby, _ front.Audience) front.Position { return l },
		NewStage: func(controls front.Controls) front.Stage[lobby] { return lobbyScene{lobby{p}, controls} },
		Apart:    true,
	})
}

func (lobby) Opening() []game.Event                  { return nil }
func (lobby) Actors() []int                          { return []int{game.Onlooker} }
func (l lobby) View(int) lobby                       { return l }
func (lobby) Witness(_ int, e game.Event) game.Event { return e }
func (lobby) Over() bool                             { return false }
func (lobby) MarshalView() ([]byte, error)           { return []byte("{}"), nil }
func (lobby) MarshalResult() ([]byte, error)         { return nil, nil }
func (lobby) Summary() string                        { return "waiting to start" }
func (lobby) Outcome() store.Outcome                 { return store.Outcome{} }

// Apply refuses every move, since the room does the starting.
func (lobby) Apply(m game.Move) (game.Move, []game.Event, error) { return m, nil, game.ErrNotYourTurn }

func (l lobby) Legal(int) []string {
	if you, _ := l.State.You(); you.Host && l.wanted() <= 0 {
		return []string{startMove}
	}
	return nil
}

func (l lobby) here() int { return len(l.State.Names(func(p Sitter) bool { return p.Here })) }

// wanted is how many more people the game needs.
func (l lobby) wanted() int { return l.Game.Seating.Least(l.Options) - l.here() }

func (l lobby) Prompt() paint.Text { return l.advice("Type start") }

// advice says what the table is waiting for, given how to start.
func (l lobby) advice(start string) paint.Text {
	hosts := l.State.Names(func(p Sitter) bool { return p.Host })
	switch {
	case l.wanted() > 0:
		return paint.Plain("Waiting for " + prose.Count(l.wanted(), "more person", "more people") + ".")
	case l.Legal(0) != nil:
		return paint.Default.Bold(start + " when everybody is here.")
	}
	return paint.Plain("Waiting for " + prose.List(hosts, "and") + " to start the game.")
}

func (l lobby) invitation() paint.Text { return paint.Accent.Bold(l.Invitation + " " + l.State.Code) }

// roll lists the people, and the computer players who would make up the numbers.
func (l lobby) roll() []paint.Text {
	lines := l.State.Roll()
	if computers := l.Game.Seating.Computers; computers != nil {
		for _, level := range computers(l.Options, max(1, l.here())) {
			lines = append(lines, paint.Dim.Text("Computer ("+level+")"))
		}
	}
	return lines
}

func (l lobby) Lines(layout front.Layout) []paint.Text {
	if layout.AfterMove {
		return nil
	}
	return slices.Concat(
		paint.Format("This table's code is {}. Friends can join with:", paint.Yellow.Bold(l.State.Code)).Wrap(layout.Width),
		[]paint.Text{l.invitation()}, // unbroken, to be copied
		paint.Plain(l.Game.Seating.About(l.Options)).Wrap(layout.Width),
		paint.Format("At the table: {}.", paint.JoinWith(", ", l.roll()...)).Wrap(layout.Width))
}
