package screen

import (
	"slices"
	"strconv"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

// An action is something that a caller can do. It has a button under the board, or else a row in the menu.
type action struct {
	key    string
	does   msg.Message
	do     func()
	button bool
	// twice names the move, if it is one that takes two presses.
	twice string
}

// actions lists those that can be done now, the most useful first.
func (s *callerScene) actions() []action {
	actions := slices.Concat(s.mainActions(), s.otherActions(), s.switches())
	for i, a := range actions {
		actions[i].do = func() {
			armed := s.armed
			s.armed, s.answered = "", false
			if a.twice != armed && a.twice != "" {
				s.armed = a.twice
			} else {
				a.do()
			}
		}
	}
	return actions
}

func (s *callerScene) playing(move string) func() { return func() { s.controls.Play(move) } }

func (s *callerScene) mainActions() (actions []action) {
	add := func(offered bool, key string, does msg.Message, do func(), twice string) {
		if offered {
			actions = append(actions, action{key, does, do, true, twice})
		}
	}
	v, timed, clues, toggleClues := s.view, msg.New("auto"), msg.New("clues"), s.playing("clues on")
	if s.timed.On {
		timed = msg.New("pause")
	}
	if v.Clues {
		clues, toggleClues = msg.New("words"), s.playing("clues off")
	}
	add(true, "space", msg.New("call"), s.call, "")
	add(v.Cards > 0, "c", msg.New("check"), func() { s.ask(msg.New("Which card is claiming?"), "check") }, "")
	add(s.checking() && v.Check.Wins(), "i", msg.New("name"), s.askName, "")
	add(true, "u", msg.New("undo"), s.playing("undo"), "")
	add(true, "a", timed, s.toggleTimed, "")
	add(true, "n", msg.New("pattern"), s.nextPattern, "")
	add(v.Round < v.Rounds, ">", msg.New("round"), s.playing("next"), "next")
	add(v.HasClues, "w", clues, toggleClues, "")
	add(true, "m", msg.New("more"), func() { s.open(&menu{scene: s}) }, "")
	add(v.Cards > 0, "p", msg.New("print"), func() { s.print(max(1, s.added)) }, "")
	add(true, "e", msg.New("end"), s.playing("end"), "end")
	return actions
}

func (s *callerScene) otherActions() (actions []action) {
	add := func(offered bool, key string, does msg.Message, do func()) {
		if offered {
			actions = append(actions, action{key: key, does: does, do: do})
		}
	}
	v := s.view
	add(true, "t", msg.New("choose a pattern"), func() { s.open(newPicker(s)) })
	add(v.Kind != cards.Ball90, "d", msg.New("draw a pattern"), func() { s.open(newEasel(s)) })
	add(true, "z", msg.New("set the prize"), func() {
		s.ask(msg.New("What is the prize for {pattern}?").With("pattern", v.Pattern.Title()), "prize")
	})
	add(v.Cards > 0 && (!s.checking() || !v.Check.Wins()), "i", msg.New("name a winner"), s.askName)
	add(v.HasResults, "v", msg.New("see the results"), s.controls.Results)
	add(v.Cards > 0, "b", msg.New("add books"), func() { s.ask(msg.New("How many more books?"), "add") })
	add(s.added > 0, "", msg.New("print every book"), func() { s.print(1) })
	add(v.Round > 1 && len(v.Called) == 0, "<", msg.New("go back a round"), s.playing("back"))
	add(true, "l", msg.New("list calls"), s.toggleList)
	return actions
}

// switches says of each what pressing its key will do.
func (s *callerScene) switches() (actions []action) {
	add := func(key, move string, does msg.Pattern) {
		if slices.Contains(s.legal, move) {
			actions = append(actions, action{key: key, does: msg.New(does), do: s.playing(move)})
		}
	}
	add("k", "skip on", "skip needless balls")
	add("k", "skip off", "stop skipping balls")
	add("y", "nicknames on", "use nicknames")
	add("y", "nicknames off", "stop using nicknames")
	add("h", "marking self", "have phones daubed by hand")
	add("h", "marking auto", "have phones marked for people")
	return actions
}

func buttons(actions []action) (buttons []ui.Button) {
	for _, a := range actions {
		if a.button {
			buttons = append(buttons, ui.Button{Label: a.does.Capital(), Colour: paint.Accent, Press: a.do})
		}
	}
	buttons[0].Colour = paint.Good
	return buttons
}

func (s *callerScene) toggleList() {
	listing := s.listing
	s.backToBoard()
	s.listing = !listing
}

func (s *callerScene) print(first int) {
	s.pause()
	s.answered, s.printed, s.news = true, true, msg.Message{}
	s.controls.Print(first)
}

// askName is for the winner on show, or else the first that has no name.
func (s *callerScene) askName() {
	v := s.view
	numbers := slices.DeleteFunc(slices.Clone(v.Winners), func(number int) bool { return v.HolderOf(number, s.viewer.Seats) != "" })
	if s.checking() && v.Check.Wins() {
		numbers = []int{v.Check.Number}
	}
	if len(numbers) == 0 {
		s.ask(msg.New("Which card, and whose? As in: 17 Ann"), "name")
		return
	}
	s.ask(msg.New("Whose is card {number}?").With("number", text.Book(numbers[0])), "name "+strconv.Itoa(numbers[0]))
}
