package line

import (
	"context"
	"errors"
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/prose"
	"parlour/internal/room"
	"parlour/internal/visit"
)

const farewell = "Thank you for playing."

// A plainEncoder is the dialect for people.
type plainEncoder struct {
	*Console
	visit *visit.Visit
	// pending is a move whose last word has been asked for.
	pending *game.IncompleteError
	// secretVerb goes before the next line, which is to be typed unseen.
	secretVerb string
	readUnseen func() (string, error)
	showTyping func()
	// said holds the reports printed so far: people who share a keyboard need each
	// only once, unless it shows the second of them cards that the first could not see.
	said map[int]front.Report
	// prompted is the prompt that is still waiting for its answer.
	prompted string
}

func (e *plainEncoder) read(ctx context.Context) (string, error) {
	read := e.input.read
	if e.readUnseen != nil {
		read = e.readUnseen
		defer e.print(nil) // The line end was not shown either.
	}
	line, err := e.input.await(ctx, e.visit.Changed(), read)
	if !errors.Is(err, errWoken) {
		e.prompted = ""
		e.hideTyping(false)
	}
	return line, err
}

// hideTyping is called before a prompt is shown, so that not even the first key of a secret is.
func (e *plainEncoder) hideTyping(hide bool) {
	switch hidden := e.showTyping != nil; {
	case hide && !hidden && e.Unseen != nil:
		e.readUnseen, e.showTyping = e.Unseen()
	case !hide && hidden:
		e.showTyping()
		e.readUnseen, e.showTyping = nil, nil
	}
}

func (e *plainEncoder) forget() { e.said = map[int]front.Report{} }

func (e *plainEncoder) decode(line string, round *visit.Round) (request, error) {
	switch word := strings.ToLower(prose.Clean(line)); {
	case e.pending != nil && slices.Contains(e.pending.Answers, word):
		line = e.pending.Start + " " + word
	case e.secretVerb != "" && !isCommand(word) && !strings.HasPrefix(word, e.secretVerb+" "):
		line = e.secretVerb + " " + line
	case !round.Over():
	// In a pipe, a lone y or n is more likely a guess that came too late.
	case word == "yes", word == "y" && e.Interactive:
		line = "again"
	case word == "no", word == "n" && e.Interactive:
		line = "leave"
	}
	return request{Move: line}, nil
}

func (e *plainEncoder) encode(round *visit.Round, r reply) error {
	asked := e.pending
	if r.outcome != heard && r.outcome != woken {
		e.pending = nil
	}
	switch r.outcome {
	case left:
		if kept := e.whatIsKept(round); kept != "" {
			e.say(paint.Plain(kept))
		}
		e.say(paint.Plain(farewell))
		return e.flush()
	case refused:
		if incomplete, ok := errors.AsType[*game.IncompleteError](r.refusal); ok {
			return e.ask(incomplete)
		} else if errors.Is(r.refusal, visit.ErrMovedOn) {
			r.outcome = looked
			e.forget()
		} else if asked != nil {
			e.say(paint.Bad.Text("Answer " + prose.List(asked.Answers, "or") + ", or type another move in full."))
			return e.ask(asked)
		}
		e.say(paint.Bad.Text(r.refusal.Error()))
	case advised:
		e.tell(r.advice)
	case helped:
		e.print(nil)
		e.printHelp(round.Game, round.Options())
		e.print(nil)
	case opened:
		e.printBanner(round.Game)
		e.forget()
	case moved:
		e.print(nil)
		if r.seat != round.Focus() {
			// Tell the mover what only they may see before the keyboard changes hands.
			e.tellOnce(round.Look(r.seat).Reports)
		}
	}
	return e.show(round, r.outcome)
}

// whatIsKept tells somebody who is leaving how to come back, if there is anything to come back to.
func (e *plainEncoder) whatIsKept(round *visit.Round) string {
	switch {
	case round.Over():
	case round.Saved():
		return "Your game is saved. To go on with it, run: " + e.visit.Command("resume "+round.ID())
	case round.Place == nil:
	case round.Place.State.Stage == room.Waiting:
		return "You have left the table. It closes when everybody has."
	case round.Focus() != game.Onlooker && !e.visit.IsGuest():
		return "Your seat is kept. To come back, run: " + e.visit.Command("join "+round.Place.State.Code)
	}
	return ""
}

func (e *plainEncoder) ask(incomplete *game.IncompleteError) error {
	e.pending = incomplete
	return e.prompt(paint.Default.Bold(incomplete.Question))
}

func (e *plainEncoder) printBanner(g *front.Game) {
	e.print(nil)
	if e.Art {
		e.print(g.Banner()...)
	} else {
		e.print(g.Colour.Bold(g.Title))
	}
	e.print(paint.Dim.Text("Type help for the rules, or leave to stop."), nil)
}

func (e *plainEncoder) tellOnce(reports []front.Report) {
	for _, report := range reports {
		if before, told := e.said[report.Number]; !told || len(report.Cards) > len(before.Cards) && report.Text.String() != before.Text.String() {
			e.said[report.Number] = report
			e.say(report.Text)
		}
	}
}

// show brings the player up to date and asks for the next line.
func (e *plainEncoder) show(round *visit.Round, after outcome) error {
	frame := round.Look(round.Focus())
	e.tell(append(e.visit.Notices(), round.News()...))
	e.tellOnce(frame.Reports)
	if slices.Contains([]outcome{opened, moved, woken, looked}, after) {
		layout := e.Layout()
		layout.AfterMove = after == moved || after == woken
		e.print(frame.Position.Lines(layout)...)
	}
	if after == looked && round.Place != nil && round.Place.State.Stage != room.Waiting {
		e.say(paint.Format("At table {}: {}.", paint.Plain(round.Place.State.Code), paint.JoinWith(", ", round.Place.State.Roll()...)))
	}
	e.secretVerb = ""
	if confidant, ok := frame.Position.(front.Confidant); ok {
		e.secretVerb = confidant.SecretVerb()
	}
	e.hideTyping(e.secretVerb != "")
	prompt := e.promptFor(round, frame)
	// While others play, a prompt that has not changed is not worth hearing again.
	if after != opened && e.prompted == prompt.String() {
		return e.flush()
	}
	e.prompted = prompt.String()
	return e.prompt(prompt)
}

func (e *plainEncoder) promptFor(round *visit.Round, frame front.Frame) paint.Text {
	if round.Place != nil {
		_, member := round.Place.State.You()
		switch state := round.Place.State; {
		case state.Stage == room.Closed, frame.Over && !member:
			return paint.Default.Bold("Type leave to stop watching:")
		case state.Rematch() != nil:
			return state.Rematch()
		}
	}
	switch {
	case frame.Over:
		return paint.Default.Bold("Play again? Type again or leave:")
	case e.pending != nil && len(frame.Legal) > 0:
		return paint.Default.Bold(e.pending.Question)
	}
	return frame.Position.Prompt()
}
