package sheet

import "parlour/internal/msg"

// words holds what every document says, in one language.
type words struct {
	Tag                     string // of the language, for the browser
	Advice                  string
	Free, FreeAloud         string
	CallersSheet, HowToCall string
}

func wordsIn(language *msg.Language) words {
	say := language.String
	return words{
		Tag:          say(msg.New("en")), // Each translation names itself.
		Advice:       say(msg.New("Print upright on A4 or Letter, on one side, and cut along the dashed lines. The caller’s sheet comes last.")),
		Free:         say(msg.New("FREE")),
		FreeAloud:    say(msg.New("Free")),
		CallersSheet: say(msg.New("Caller’s sheet.")),
		HowToCall:    say(msg.New("Tick each ball as you call it, or let Parlour call and check the cards:")),
	}
}
