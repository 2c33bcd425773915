package text

import (
	"slices"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

// Answers are the facts that can be asked for.
func Answers() []game.Answer {
	return []game.Answer{
		game.Answering(game.Score, msg.New("the score, in a list, in teams or at a table"), score),
		game.Answering(game.Word, msg.New("the word so far, with any clue that has been given"), wordSoFar),
		game.Answering(game.Lives, msg.New("how many lives are left"), livesLeft),
		game.Answering(game.Letters, msg.New("the letters that have been tried"), func(v hangman.View, _ game.Viewer) msg.Message { return tried(v) }),
		game.Answering(game.Who, msg.New("whose turn it is"), who),
	}
}

func wordSoFar(v hangman.View, _ game.Viewer) (said msg.Message) {
	switch {
	case len(v.Slots) == 0:
		return msg.New("The word has not been chosen yet.")
	case v.Word != "":
		said = answered(msg.New("The answer is {word}"), msg.Accent, v.Word)
	default:
		said = SpokenMask(v.Slots)
	}
	if v.Topic != "" {
		said = msg.Join(said, msg.New("The topic is {topic}.").Str("topic", v.Topic))
	}
	if v.Clue != "" {
		said = msg.Join(said, Clue(v.Clue))
	}
	return said
}

func livesLeft(v hangman.View, _ game.Viewer) msg.Message {
	return msg.Plural(v.LivesLeft, "{count} life left.", "{count} lives left.")
}

func score(v hangman.View, to game.Viewer) msg.Message {
	switch r := v.Round; {
	case v.Race != nil:
		return msg.Join(msg.List(RacePlace(v.Race)...).Stop(), msg.Join(LeaderLines(v.Race, to)...))
	case r == nil:
		return msg.Message{}
	case v.Sides > 0:
		return msg.Join(RoundPlace(r).Stop(), teamScore(v, to))
	case r.Practice:
		return RoundPlace(r).Stop()
	default:
		return msg.Join(RoundPlace(r).Stop(), msg.Plural(r.Found, "{count} word found.", "{count} words found."))
	}
}

func who(v hangman.View, to game.Viewer) msg.Message {
	switch {
	case v.Over():
		return msg.New("The game is over.")
	case v.Race != nil && v.Race.Phase != hangman.Guessing:
		return RaceStatus(v)
	case v.Race != nil:
		return RaceProgress(v.Race)
	case v.Mode == hangman.Solve:
		return msg.New("You have the word, and I am guessing it.")
	case len(v.Slots) == 0:
		return to.Either(v.Setter, "You are choosing the word.", "{player} is choosing the word.")
	}
	return to.Either(v.Guesser, "It is your turn.", "It is {player}'s turn.")
}

// Changes reads out the word if more of it is known, and the lives if one has gone.
func Changes(f game.FrameOf[hangman.View, hangman.Event]) (said msg.Message) {
	v, to := f.View, f.Viewer
	happened := func(kinds ...hangman.EventKind) bool {
		return slices.ContainsFunc(f.Events, func(e hangman.Event) bool { return slices.Contains(kinds, e.Kind) })
	}
	switch {
	case v.Race != nil && v.Race.Phase != hangman.Guessing:
		return score(v, to)
	case v.Over():
		return msg.Join(roundLines(v, to)...)
	case v.Race != nil && v.Race.Racing && !v.Race.Guessing:
		return said
	}
	if happened(hangman.Started, hangman.Hit, hangman.Revealed, hangman.Undone) {
		said = SpokenMask(v.Slots)
	}
	if happened(hangman.Miss, hangman.WrongGuess, hangman.Revealed, hangman.Undone) {
		said = msg.Join(said, livesLeft(v, to))
	}
	return said
}
