package text

import (
	"slices"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

// MostNamed is as many words as a sentence names.
const MostNamed = 20

// RoundPlace says which word it is, or how many are left to practise.
func RoundPlace(r *hangman.RoundView) msg.Message {
	if r.Practice {
		return msg.New("Practice: {count} to go").Int("count", r.Left)
	}
	return wordOf(r.Word, r.Words)
}

// tellRound has words for a round's own events, and for those that teams are told differently. For others it has none.
func tellRound(e hangman.Event, v hangman.View, to game.Viewer) msg.Message {
	switch teams := v.Sides > 0; {
	case e.Kind == hangman.NextWord:
		return wordOf(e.Count, v.Round.Words).Stop().In(msg.Accent | msg.Bold)
	case e.Kind == hangman.Practising:
		return msg.Plural(e.Count, "You have {count} word to practise.", "You have {count} words to practise.").In(msg.Accent | msg.Bold)
	case e.Kind == hangman.Scored:
		return msg.Plural(e.Count, "{count} point to {team}.", "{count} points to {team}.").With("team", to.Name(e.Seat))
	case e.Kind == hangman.Summed:
		return msg.Join(RoundVerdict(v.Round, to), msg.Join(RoundSummary(v.Round, MostNamed)...))
	case teams && e.Kind == hangman.Won:
		return answered(msg.New("<em>Found by {team}! </em>The answer is {word}"), msg.Good, e.Text).With("team", to.Name(e.Seat))
	case teams && e.Kind == hangman.Lost:
		return answered(msg.New("<em>Out of lives. </em>The answer is {word}"), msg.Bad, e.Text)
	}
	return msg.Message{}
}

// RoundVerdict is the headline of a round that is finished.
func RoundVerdict(r *hangman.RoundView, to game.Viewer) msg.Message {
	verdict := msg.New("That is the end of the list.")
	switch {
	case len(r.Winners) == 1:
		verdict = msg.New("The winner: {team}!").With("team", to.Name(r.Winners[0]))
	case len(r.Winners) > 1:
		verdict = msg.New("A draw between {teams}!").With("teams", msg.And(msg.Each(r.Winners, to.Name)...))
	case r.Practice:
		verdict = msg.New("Practice is done!")
	case len(r.Missed) == 0:
		verdict = msg.New("That is the whole list!")
	}
	return verdict.In(msg.Good | msg.Bold)
}

// RoundSummary follows the verdict, and names up to most of the missed words.
func RoundSummary(r *hangman.RoundView, most int) []msg.Message {
	if r.Practice {
		return []msg.Message{msg.New("You have found every word cleanly.")}
	}
	summary := []msg.Message{msg.Plural(r.Words, "You found {found} of {count} word.", "You found {found} of {count} words.").Int("found", r.Found)}
	if len(r.Missed) > 0 {
		summary = append(summary, msg.New("Missed: {words}").With("words", someOf(r.Missed, most).Stop()))
	}
	return summary
}

func someOf(words []string, most int) msg.Message {
	named := msg.List(msg.Each(words[:min(len(words), most)], func(word string) msg.Message { return msg.Raw(word).In(msg.Bold) })...)
	if len(words) <= most {
		return named
	}
	return msg.New("{words} and {count} more").With("words", named).Int("count", len(words)-most)
}

// StillToPractise says why a word that has just been played in practice will come again, if it will.
func StillToPractise(v hangman.View) msg.Message {
	if r := v.Round; r == nil || !r.Practice || !v.Over() || r.Left < r.Words {
		return msg.Message{}
	}
	return msg.New("This one will come again, until you find it with {most} misses at most and no letter revealed.").Int("most", hangman.CleanMisses)
}

// NothingToPractise is for a player with no troubles, or with none in the list that they have named.
func NothingToPractise(inList bool) msg.Message {
	if inList {
		return msg.New("Good news: none of those words needs practice. Any that you lose or struggle with will wait for you here.")
	}
	return msg.New("Good news: you have no words to practise. Any that you lose or struggle with when you play alone will wait for you here.")
}

// Score lists the teams with their points.
func Score(teams []hangman.Team) msg.Message {
	return msg.List(msg.Each(teams, func(team hangman.Team) msg.Message {
		return msg.New("{team} {points}").Str("team", team.Name).With("points", msg.Number(team.Points).In(msg.Bold))
	})...)
}

func teamScore(v hangman.View, to game.Viewer) msg.Message {
	return msg.New("Score: {teams}.").With("teams", Score(v.Teams(to)))
}

// roundLines follow a position in plain mode.
func roundLines(v hangman.View, to game.Viewer) (lines []msg.Message) {
	if v.Sides > 0 {
		lines = append(lines, teamScore(v, to))
	}
	if again := StillToPractise(v); !again.IsZero() {
		lines = append(lines, again)
	}
	return lines
}

// summaryInRound adds its place in a round to how a game stands. Teams care more for the score.
func summaryInRound(word msg.Message, p *hangman.Place) msg.Message {
	switch {
	case p == nil || p.Words == 1 && p.Teams == nil && !p.Practice:
		return word
	case p.Practice:
		return msg.New("{summary} (practice)").With("summary", word)
	case p.Teams != nil:
		word = msg.New("for teams: {score}").With("score", Score(p.Teams))
	}
	return msg.New("{summary} (word {word} of {words})").With("summary", word).Int("word", p.Word).Int("words", p.Words)
}

// Sequels offers the next word of a round or, at its end, the missed ones.
func Sequels(s hangman.Standing) []game.Sequel {
	switch p := s.Round; {
	case p == nil:
	case p.Left > 0:
		return []game.Sequel{{Move: game.Again, Label: msg.New("next word"), Prompt: msg.New("Next word? Type again or leave:"), Midway: true}}
	case p.Practice:
		return []game.Sequel{{Move: game.Again, Label: msg.New("new word"), Prompt: msg.New("A new word? Type again or leave:")}}
	case p.Missed > 0:
		return []game.Sequel{
			{Move: hangman.PlayMissed, Label: msg.New("missed words"), Prompt: msg.New("Type missed to play the missed words, again to start again, or leave:")},
			{Move: game.Again, Label: msg.New("start again")},
		}
	}
	return []game.Sequel{game.PlayAgain}
}

// MissedUsage explains the move that follows a list.
var MissedUsage = game.Usage{Form: msg.New("form in Hangman::missed"), Does: msg.New("play the missed words, once the list is over")}

// RoundRules explains teams or practice, if there is either, before the other rules.
func RoundRules(rules hangman.Rules, practise bool) []game.Section {
	var section game.Section
	switch {
	case rules.Sides > 0:
		section = game.Section{Title: msg.New("Teams"), Points: []msg.Message{
			msg.New("The teams share the word and its lives. Each guess passes the turn on; asking for the clue does not."),
			msg.New("A guess scores a point for each blank that it fills, and {points} more if it finishes the word. A revealed letter scores nothing.").
				Int("points", hangman.FinishingPoints),
			msg.New("The teams take turns to begin. After the last word, the one with most points wins."),
		}}
	case practise:
		section = game.Section{Title: msg.New("Practice"), Points: []msg.Message{
			msg.New("These are words that you have lost or struggled with, and each shows its clue."),
			msg.New("A word comes again until you find it cleanly: with {most} misses at most, and no letter revealed.").Int("most", hangman.CleanMisses),
		}}
	default:
		return Rules(rules)
	}
	return slices.Insert(Rules(rules), 0, section)
}
