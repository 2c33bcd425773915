package sheet

import "parlour/internal/msg"

// words holds what a document says for itself.
type words struct {
	Tag                               string // of the language, for the browser
	Advice                            string
	Free, FreeAloud                   string
	CallersSheet, HowToCall, HowToRun string
	PlanHead                          []string
}

func wordsFor(d Document) words {
	say := d.Language.String
	return words{
		Tag:          d.Language.Code(),
		Advice:       say(advice(d)),
		Free:         say(msg.New("FREE")),
		FreeAloud:    say(msg.New("Free")),
		CallersSheet: say(msg.New("Caller’s sheet.")),
		HowToCall:    say(msg.New("Tick each ball as you call it, or let Parlour call and check the cards:")),
		HowToRun:     say(msg.New("To call any round and check its cards, or to go on after a break:")),
		PlanHead:     []string{say(msg.New("Round")), say(msg.New("Pattern")), say(msg.New("Prize")), say(msg.New("Won after about")), say(msg.New("Winners’ cards and names"))},
	}
}

func advice(d Document) msg.Message {
	var how, last msg.Message
	switch {
	case !d.inBooks():
		how = msg.New("Print upright on A4 or Letter, on one side, and cut along the dashed lines.")
	case d.piecesPerPage() > 1:
		how = msg.New("Print upright on A4 or Letter, on one side, and cut along the dashed lines. Each piece is one person’s book.")
	case d.pagesPerBook() == 1:
		how = msg.New("Print upright on A4 or Letter, on one side. Each page is one person’s book, with nothing to cut or sort.")
	case d.pagesPerBook() == 2:
		how = msg.New("Print upright on A4 or Letter, on both sides. Each sheet is then one person’s book, with nothing to cut or sort.")
	default:
		how = msg.New("Print upright on A4 or Letter, on one side. Each run of {count} pages is one person’s book, to staple together.").Int("count", d.pagesPerBook())
	}
	if d.Skipped == 0 {
		last = msg.New("The caller’s sheet comes last.")
	}
	return msg.Join(how, last)
}
