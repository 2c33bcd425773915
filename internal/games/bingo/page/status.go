package page

import (
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

func (s *scene) status() msg.Message {
	switch v, alarm := s.View, s.falseAlarm(); {
	case s.Over():
		return s.ending()
	case s.withheld() && v.Check != nil:
		return msg.New("Card {number} will be checked once the word is shown.").Int("number", v.Check.Number)
	case s.withheld(): // This is read out in place of the call.
		return msg.New("Clue: {clue}").With("clue", msg.Raw(v.Clue).Stop())
	case s.calling():
		return s.nextStep()
	case s.tooSoon():
		return msg.New("<em>Not yet!</em> You still need the squares with a question mark.").Em(msg.Orange | msg.Bold)
	case !alarm.IsZero() && !s.shouldClaim():
		return alarm
	case s.playing():
		return text.Advice(v, "You have {pattern}! Press BINGO! now.", "Press BINGO! when you have {pattern}.")
	}
	return text.About(s.View.Kind, s.View.Pattern)
}

// ending leaves to the banner whatever could be long.
func (s *scene) ending() msg.Message {
	switch v := s.View; {
	case !v.OnScreens && v.Cards > 0:
		return msg.New("This round is over. Play again keeps the same cards.")
	case !v.OnScreens:
		return msg.New("This round is over.")
	case len(v.Winners) > 2:
		return msg.Plural(len(v.Winners), "{count} player wins.", "{count} players share the win.")
	}
	return text.Ending(s.View, s.Viewer)
}

// falseAlarm tells of somebody else's wrong claim, if that is the last thing to have happened.
func (s *scene) falseAlarm() msg.Message {
	if len(s.Events) > 0 {
		if last := s.Events[len(s.Events)-1]; last.Kind == bingo.Claimed && !last.Good && last.Seat != s.Seat {
			return text.Tell(last, s.View, s.Viewer)
		}
	}
	return msg.Message{}
}

func (s *scene) nextStep() msg.Message {
	switch v := s.View; {
	case s.ticking():
		return msg.New("Calling by the clock.")
	case s.checking() && v.Check.Wins():
		return msg.New("Check any other claims, and then choose the next pattern.")
	case s.needsCards():
		return msg.New("When everybody has a card, call the first ball.")
	case !s.canCall():
		return msg.New("Every ball has been called.")
	case len(v.Called) == 0:
		return msg.New("Call the first ball.")
	}
	return msg.New("Call the next ball.")
}

// needsCards reports whether the caller may have yet to print them.
func (s *scene) needsCards() bool {
	return s.calling() && s.Printout != "" && len(s.View.Called) == 0 && !s.checking()
}
