package match

import (
	"slices"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// nobody stands for a seat where there is none.
const nobody = game.Onlooker

// A course is a game from its deal to its last move so far.
type course struct {
	game.Opened
	record      store.Game
	events      []game.Event
	firstEvents []int // the number of each move's first event
	// thinkers holds the agent that now moves for each seat, once it has been needed.
	thinkers map[int]*thinker
	declined []int // the agents' seats that have let this position go by
}

func newCourse(opened game.Opened, record store.Game) *course {
	return &course{Opened: opened, record: record, events: opened.State.Opening(), thinkers: map[int]*thinker{}}
}

// restore gives a game that has just been opened the names and the moves of a saved one. Its guests come by their moves.
func restore(opened game.Opened, saved store.Game) (*course, error) {
	dealt := slices.DeleteFunc(slices.Clone(saved.Seats), func(s game.Seat) bool { return s.Kind == game.Guest })
	if !slices.EqualFunc(dealt, opened.Seats, func(a, b game.Seat) bool { return a.Kind == b.Kind }) {
		return nil, msg.New("its seats do not agree with its options")
	}
	c := newCourse(opened, saved)
	c.record.Seats, c.record.Moves = nil, nil
	for _, seat := range dealt {
		c.record.Seats = append(c.record.Seats, game.Seat{Name: seatName(seat.Name), Kind: seat.Kind})
	}
	err := c.repeat(saved.Moves)
	for i, seat := range saved.Seats[:min(len(saved.Seats), len(c.record.Seats))] {
		c.record.Seats[i].Own = seat.Own && c.isPerson(i)
	}
	return c, err
}

func seatName(given string) string {
	const longest = 40
	name := []rune(prose.Name(given))
	return string(name[:min(len(name), longest)])
}

// repeat makes saved moves again, the computer's too, with the luck that they met.
func (c *course) repeat(moves []game.Move) error {
	for _, saved := range moves {
		number := len(c.record.Moves) + 1
		if saved.Seat < 0 || saved.Seat >= len(c.record.Seats) && !c.isJoining(saved) {
			return msg.New("move {number} is by seat {seat}, which is not at the table").Int("number", number).Int("seat", saved.Seat)
		}
		if err := c.apply(saved); err != nil {
			return msg.New("move {number}, {move}, is refused: {cause}").Int("number", number).With("move", msg.Quote(saved.Text)).Because(err)
		}
		if !slices.Equal(c.record.Moves[number-1].Chance, saved.Chance) {
			return msg.New("the luck saved with move {number} does not fit the game").Int("number", number)
		}
	}
	return nil
}

func (c *course) apply(request game.Move) error {
	move, events, err := c.State.Apply(request)
	if err != nil {
		return err
	}
	if c.isJoining(move) {
		c.seatGuest(move)
	}
	c.record.Moves, c.firstEvents = append(c.record.Moves, move), append(c.firstEvents, len(c.events))
	c.events, c.declined = append(c.events, events...), nil
	return nil
}

// frame is the one way by which anything of the game reaches a viewer or an agent.
func (c *course) frame(to game.Viewer, since int) game.Frame {
	f := game.Frame{Viewer: to, Moves: len(c.record.Moves), View: c.State.View(to.Seat), Legal: c.State.Legal(to.Seat), First: min(since, len(c.events))}
	f.Events = slices.Clone(c.events[f.First:])
	if to.Secrets {
		for seat := range to.Seats {
			f.AllViews = append(f.AllViews, c.State.View(seat))
		}
		return f
	}
	for i, event := range f.Events {
		f.Events[i] = c.State.Witness(to.Seat, event)
	}
	f.Events = slices.DeleteFunc(f.Events, func(event game.Event) bool { return event.Type() == "" })
	f.Unseen = len(c.events) - f.First - len(f.Events)
	return f
}

func (c *course) awaited() int { return first(c.State.Actors()) }

func first(actors []int) int {
	if len(actors) == 0 {
		return nobody
	}
	return actors[0]
}

func (c *course) isPerson(seat int) bool { return seat != nobody && c.record.Seats[seat].IsPerson() }

func (c *course) checkSeat(seat int) error {
	if last := len(c.record.Seats) - 1; seat < 0 || seat > last {
		return msg.New("There is no seat {seat}: seats count from 0 and the last is {last}.").Int("seat", seat).Int("last", last)
	}
	if !c.isPerson(seat) {
		return msg.New("Seat {seat} belongs to the computer.").Int("seat", seat)
	}
	return nil
}
