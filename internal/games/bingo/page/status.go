package page

import (
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

func (s *scene) status() msg.Message {
	switch v := &s.View; {
	case s.Over():
		return s.ending()
	case s.calling():
		return s.nextStep()
	case s.playing():
		return s.advice()
	case !s.falseAlarm().IsZero():
		return s.falseAlarm()
	case v.Withheld:
		return msg.New("Which word is it?")
	}
	about := text.About(s.View.Kind, s.View.Pattern)
	if ways := diagramOf(s.View.Pattern, s.View.Shape).ways; ways > 1 {
		return msg.Join(about, msg.Plural(ways, "It can lie {count} way.", "It can lie {count} ways."))
	}
	return about
}

// manyCalls is more than somebody who has been listening would hear without a square to mark.
const manyCalls = 12

func (s *scene) advice() msg.Message {
	switch v, alarm := &s.View, s.falseAlarm(); {
	case len(s.lacks()) > 0:
		return msg.New("<em>Not yet!</em> The squares with a question mark have not been called.").Em(msg.Orange | msg.Bold)
	case s.tooSoon():
		return msg.New("<em>Not yet!</em> You can claim again after the next call.").Em(msg.Orange | msg.Bold)
	case s.tooLate():
		return msg.New("You have {pattern}, but somebody won before your claim.").With("pattern", v.Pattern.Title())
	case v.Won() && !v.OnScreens:
		return msg.New("Shout, and hold up your phone!")
	case !alarm.IsZero() && !s.shouldClaim():
		return alarm
	case v.Daub && len(v.Own.Marks) == 0 && len(v.Called) > manyCalls && !v.Clues:
		return msg.New("To catch up, look at Calls and tap those squares.")
	case v.Daub && len(v.Own.Marks) == 0 && v.Clues:
		return msg.New("Work out each clue, and tap its square.")
	case v.Daub && len(v.Own.Marks) == 0:
		return msg.New("Tap each square as it is called.")
	}
	return text.Advice(s.View, "You have {pattern}! Press BINGO! now.", "Press BINGO! when you have {pattern}.")
}

// ending leaves to the banner whatever could be long.
func (s *scene) ending() msg.Message {
	switch v := s.View; {
	case v.OnScreens && len(v.Winners) > 2:
		return msg.Plural(len(v.Winners), "{count} player wins.", "{count} players share the win.")
	case v.OnScreens || v.Own != nil || v.Rounds > 1:
		return text.Ending(v, s.Viewer)
	case v.Cards > 0:
		return msg.New("This round is over. Play again keeps the same cards.")
	}
	return msg.New("This round is over.")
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
	case v.Withheld && len(v.Shouts) > 0:
		return msg.New("Show the word, to see the winning card.")
	case v.Withheld && v.Check != nil:
		return text.HeldBack(v.Check.Number)
	case s.ticking():
		return msg.New("Calling by the clock.")
	case v.Withheld:
		return msg.New("Give them time, then show it.")
	case s.won():
		return msg.New("Check other claims, then go on.")
	case s.checking():
		return msg.New("Put the card away, and play on.")
	case s.needsCards():
		return msg.New("When everybody has a card, call the first ball.")
	case !s.Allows("roll"):
		return msg.New("Every ball has been called.")
	case len(v.Called) == 0:
		return msg.New("Call the first ball.")
	}
	return msg.New("Call the next ball.")
}
