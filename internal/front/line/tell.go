package line

import (
	"cmp"
	"context"
	"errors"
	"io"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/prose"
	"parlour/internal/table"
)

func (d *plainDialect) write(ctx context.Context, r reply) error {
	if d.changed = nil; d.game.Table != nil || d.isShared() {
		d.changed = d.game.Changed()
	}
	u := d.game.Look(r.seat)
	d.Theme.Ink = d.looks[d.game.Kind.Spec].Ink
	if r.outcome == left {
		return d.Print(d.whatIsKept(u), farewell)
	} else if u.Table != nil && !u.Table.SentAway.IsZero() {
		return cmp.Or(d.Print(u.Table.SentAway.In(msg.Orange)), io.EOF)
	}
	r.outcome = d.tellAs(r.outcome, u)
	shows := d.open(r) || (r.outcome == woken || r.outcome == ordered || r.outcome == answered) && u.Moves != d.moves && len(u.Events) > 0
	// The mover is told what only they may see before the keyboard changes hands.
	d.tell(u)
	err := d.runComputers(ctx, func() error {
		d.tell(d.game.Look(u.Seat))
		return d.flush()
	})
	if err != nil {
		return err
	}
	if d.game.Table == nil {
		first := u
		u = d.game.Look(player.Focus)
		if d.tell(u); u.Seat == first.Seat && u.Moves == first.Moves { // What is shown may depend on what has just happened.
			u.Frame = first.Frame
		}
	}
	if shows {
		d.show(u, r.outcome != opened && r.outcome != looked && r.outcome != refused)
	}
	if u.Table != nil {
		d.tellOfTable(u, r.outcome)
	}
	return d.ask(u, r.outcome == opened)
}

// tellAs returns the outcome as which another is to be told.
func (d *plainDialect) tellAs(o outcome, u player.Update) outcome {
	switch {
	case u.Deal != d.deal && o != refused:
		return opened
	case o == waited && d.brief:
		return woken
	case o == waited:
		return looked
	}
	return o
}

// tellOfTable gives the score whenever that changes or the position is shown afresh, and rings the bell.
func (d *plainDialect) tellOfTable(u player.Update, after outcome) {
	t := u.Table
	if after == looked && u.View != nil {
		d.say(t.Company())
	}
	if after == looked {
		d.say(msg.Join(t.Score(table.WholeScore), t.Restrictions()))
	} else if after == opened || t.Games != d.scored {
		d.say(t.Score(table.ShortScore))
	}
	if t.Desk != nil && t.Desk.Results != "" && t.Games != d.scored {
		d.say(msg.New("The results are kept. For a spreadsheet, run: {command}").Str("command", d.player.Command("results "+t.Results+" --csv")))
	}
	if d.scored = t.Games; u.Ring && d.player.Settings.Rings(d.Columns > 0) {
		_ = d.output.WriteByte('\a') // A failure is kept for flush to report.
	}
}

// open says what came of a line, and reports whether the position should follow.
func (d *plainDialect) open(r reply) bool {
	asked := d.pending
	if r.outcome != woken && r.outcome != answered {
		d.pending = nil
	}
	switch r.outcome {
	case refused:
		incomplete, _ := errors.AsType[*game.IncompleteError](r.refusal)
		switch movedOn := errors.Is(r.refusal, match.ErrMovedOn); {
		case incomplete != nil:
			d.pending = incomplete
		case asked != nil && !movedOn:
			d.pending = asked
			d.say(msg.New("Answer the question, or type another move in full.").In(msg.Bad))
		default:
			d.say(msg.Of(r.refusal).In(msg.Bad))
			return movedOn
		}
	case advised:
		for _, advice := range r.advice {
			d.say(advice.Text)
		}
	case answered:
		d.say(r.fact)
	case helped:
		d.print(nil)
		d.printUsages(d.game.Kind, d.game.Config)
		d.print(nil)
		d.print(ui.SectionLines(d.game.Config.Rules(), d.Layout())...)
		d.print(nil)
	case opened:
		d.print(nil)
		d.print(front.Banner(d.game.Kind, d.looks, d.Layout())...)
		d.print(d.Layout().Say(msg.New("Type help for the rules, or leave to stop.").In(msg.Dim)), nil)
	case moved:
		d.print(nil)
	case ordered:
		if d.say(r.notice.Text); r.report != nil {
			d.print(front.ReportLines(*r.report, d.Layout())...)
		}
	}
	return r.outcome == opened || r.outcome == moved || r.outcome == looked
}

// A telling is an event as it was told: its words, and the size of its facts.
type telling struct {
	words string
	facts int
}

// tell gives the news. People who share a keyboard need each event only once, unless the second of them can see more of it.
func (d *plainDialect) tell(u player.Update) {
	if u.Deal != d.deal {
		d.deal, d.said, d.unshown = u.Deal, map[int]telling{}, map[int][]game.Event{}
	}
	if d.tellsChanges() {
		d.unshown[u.Seat] = append(d.unshown[u.Seat], u.Events...)
	}
	d.moves = u.Moves
	for _, notice := range append(d.player.Notices(), u.Notices...) {
		if notice.Text.String() != d.promptFor(u).Text.String() { // as when the person whom play waits for goes away
			d.say(front.Told(notice, d.Art && !d.Theme.ASCII))
		}
		if notice.Frame != nil {
			d.say(msg.New("It had been sent this frame:"))
			d.print(paint.Plain(prose.Printable(string(notice.Frame)))) // unbroken, to be copied
		}
	}
	for i, event := range u.Events {
		text := d.game.Kind.Text.Tell(event, u.Frame)
		if u.SharesKeyboard() {
			facts, _ := event.JSON(u.Viewer) // Without them, it is told once.
			now := telling{text.String(), len(facts)}
			if before, told := d.said[u.First+i]; told && (now.facts <= before.facts || now.words == before.words) {
				continue
			}
			d.said[u.First+i] = now
		}
		d.say(text)
	}
}

func (d *plainDialect) tellsChanges() bool { return d.brief && d.game.Kind.Text.Changes != nil }

func (d *plainDialect) show(u player.Update, afterMove bool) {
	layout := d.Layout()
	layout.AfterMove = afterMove
	defer delete(d.unshown, u.Seat)
	switch {
	case u.View != nil && afterMove && d.tellsChanges():
		u.Events = d.unshown[u.Seat]
		d.say(d.game.Kind.Text.Changes(u.Frame))
	case u.View != nil:
		d.print(d.looks[d.game.Kind.Spec].Lines(u.Frame, layout)...)
	case !afterMove:
		d.print(layout.Wrap(msg.New("This table's code is {code}. Friends can join with:").With("code", msg.Raw(u.Table.Code).In(msg.Yellow|msg.Bold)))...)
		d.print(front.Invitation(d.player, u.Table.Code)) // unbroken, to be copied
		if u.Table.Link != "" {
			d.say(front.ByBrowser)
			d.print(paint.Accent.Bold(u.Table.Link))
		}
		d.print(layout.Wrap(u.Table.Seating.About)...)
		d.print(layout.Wrap(msg.Join(msg.New("At the table: {people}.").With("people", msg.List(u.Table.Roll()...)), u.Table.NextTeams()))...)
	}
}

// ask prompts for the next line. While others play, a prompt that has not changed is not worth hearing again.
func (d *plainDialect) ask(u player.Update, always bool) error {
	prompt := d.promptFor(u)
	d.secretVerb, d.byDefault, d.afterword = prompt.SecretVerb, prompt.Default, u.Status.Afterword
	d.hideTyping(d.secretVerb != "")
	words := prompt.Text.String()
	if !always && d.prompted == words {
		return d.flush()
	}
	d.prompted = words
	if t := u.Table; t != nil && (t.Awaited == u.Seat || u.Over()) && t.TimeLeft() > 0 {
		return d.prompt(msg.Join(msg.New("[{seconds} s]").Int("seconds", t.SecondsLeft()).In(msg.Dim), prompt.Text))
	}
	return d.prompt(prompt.Text)
}

func (d *plainDialect) promptFor(u player.Update) game.Prompt {
	if t := u.Table; t != nil {
		switch you, member := t.You(); {
		case t.Stage == table.Closed, u.Over() && !member:
			return game.Prompt{Text: msg.New("Type leave to stop watching:").In(msg.Bold)}
		case u.View == nil:
			return game.Prompt{Text: t.Advice(table.TypeStart)}
		case t.Paused:
			return game.Prompt{Text: t.WhilePaused(msg.New("Type continue to go on."))}
		case !t.Stalled().IsZero():
			return game.Prompt{Text: msg.Join(d.game.Kind.Text.Prompt(u.Frame).Text, t.Stalled())}
		case !t.Rematch().IsZero():
			return game.Prompt{Text: t.Rematch()}
		case u.Over() && t.Desk != nil:
			return game.Prompt{Text: msg.New("Type results, missed to play the missed words, again, next GAME or leave:").In(msg.Bold)}
		case u.Over() && you.Host:
			return game.Prompt{Text: msg.New("Play again? Type again, next GAME or leave:").In(msg.Bold)}
		}
	}
	switch {
	case u.Over() && u.Status.Afterword == "":
		return game.Prompt{Text: d.game.Sequels()[0].Prompt.In(msg.Bold)}
	case d.pending != nil && len(u.Legal) > 0:
		return game.Prompt{Text: d.pending.Question.In(msg.Bold)}
	}
	prompt := d.game.Kind.Text.Prompt(u.Frame)
	if d.brief && !prompt.Brief.IsZero() {
		prompt.Text = prompt.Brief
	}
	return prompt
}

// whatIsKept tells somebody who is leaving how to come back, if there is anything to come back to.
func (d *plainDialect) whatIsKept(u player.Update) (kept msg.Message) {
	// A word that has had no move is not saved, but the one before it holds its place.
	midway := u.Table == nil && u.Status.ID != "" && u.Status.Trouble == nil && d.game.Sequels()[0].Midway
	switch {
	case midway && (u.Over() || !u.Status.Saved && d.game.Followed()):
		kept = msg.New("Your place is saved. To go on from it, run: {command}").With("command", d.player.Suggest("resume"))
	case u.Over():
	case u.Status.Saved:
		kept = msg.New("Your game is saved. To go on with it, run: {command}").With("command", d.player.Suggest("resume "+u.Status.ID))
	case u.Table == nil:
	case u.Table.Stage == table.Waiting:
		kept = msg.New("You have left the table. It closes when everybody has.")
	case u.Table.HasPart() && !d.player.IsGuest():
		kept = msg.Join(u.Table.SeatKept(), msg.New("To come back, run: {command}").With("command", d.player.Suggest("join "+u.Table.Code)))
	}
	return kept
}
