package text

import (
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

// AboutRace says in a sentence what one is.
var AboutRace = msg.New("Everybody has the same word at once, with their own guesses and lives.")

// RaceRules explains the rules in force in a race.
func RaceRules(rules hangman.RaceRules) []game.Section {
	race := game.Section{Title: msg.New("In a race"), Points: []msg.Message{
		AboutRace,
		msg.New("Finding a word earns {points} points, and one more for each life that you have left. Speed earns nothing.").Int("points", hangman.FindingPoints),
		msg.New("The next word comes when everybody has finished, the time is up or the host moves on."),
	}}
	if rules.Teams > 0 {
		race.Points = append(race.Points, msg.New("A team has all its people's points."))
	}
	return append([]game.Section{race}, Rules(rules.Rules)...)
}

func tellRace(e hangman.Event, v hangman.View, to game.Viewer) (news msg.Message) {
	switch e.Kind {
	case hangman.NextWord:
		return wordOf(e.Count, v.Race.Words).Stop().In(msg.Accent | msg.Bold)
	case hangman.Answered:
		return msg.Join(answered(msg.New("The answer is {word}"), msg.Accent, e.Text), foundBy(e.Count))
	case hangman.RaceOver:
		return msg.Plural(e.Count, "The race is over, after {count} word.", "The race is over, after {count} words.").In(msg.Accent | msg.Bold)
	case hangman.Won:
		news = msg.New("Found it!").In(msg.Good | msg.Bold)
	case hangman.Lost:
		news = msg.New("Out of lives.").In(msg.Bad | msg.Bold)
	default:
		news = tell(e, v.Rules, to)
	}
	if e.Seat != to.Seat && to.Seats[e.Seat].IsPerson() { // The host is looking back on it.
		return msg.New("<em>{player}:</em> {news}").Em(msg.Dim).With("player", to.Name(e.Seat)).With("news", news)
	}
	return news
}

func wordOf(word, words int) msg.Message {
	return msg.New("Word {word} of {words}").Int("word", word).Int("words", words)
}

func foundBy(count int) msg.Message {
	if count == 0 {
		return msg.New("That was a hard one.")
	}
	return msg.Plural(count, "{count} person found it.", "{count} people found it.")
}

// RacePlace says which word it is and, for a racer, their points and their team.
func RacePlace(r *hangman.RaceView) []msg.Message {
	facts := []msg.Message{wordOf(r.Word, r.Words)}
	if r.Racing {
		facts = append(facts, msg.Plural(r.Points, "{count} point", "{count} points"))
	}
	if r.Team > 0 {
		facts = append(facts, msg.New("Team {team}").With("team", hangman.TeamName(r.Team)))
	}
	return facts
}

// RaceProgress says how many have finished the word or, once it is closed, found it.
func RaceProgress(r *hangman.RaceView) msg.Message {
	if r.Phase != hangman.Guessing {
		return foundBy(r.Found)
	}
	return msg.New("{finished} of {players} finished.").Int("finished", r.Finished).Int("players", r.Players)
}

// RaceStatus is for somebody who is not guessing. It does not change as others finish, so that it need be said only once.
func RaceStatus(v hangman.View) msg.Message {
	switch r := v.Race; {
	case v.Ended && r.Winner && r.Team > 0:
		return msg.New("The race is over, and your team wins!").In(msg.Good | msg.Bold)
	case v.Ended && r.Winner:
		return msg.New("The race is over, and you win!").In(msg.Good | msg.Bold)
	case v.Ended && len(r.Teams) > 0 && len(r.Leaders) > 0:
		return teamVerdict(r.Teams).In(msg.Good | msg.Bold)
	case v.Ended:
		return msg.New("The race is over. Well played, everybody!").In(msg.Bold)
	case r.Phase != hangman.Guessing && r.Word == r.Words:
		return msg.New("That was the last word.")
	case r.Phase != hangman.Guessing:
		return msg.New("The next word is coming.")
	case r.Solved:
		return msg.New("<em>Found it!</em> Waiting for the others...").Em(msg.Good | msg.Bold)
	case r.Racing:
		return msg.New("Out of lives this time. Waiting for the others...")
	}
	return msg.New("Everybody is guessing...")
}

func teamVerdict(points []int) msg.Message {
	var best []msg.Message
	for i, p := range points {
		if p == slices.Max(points) {
			best = append(best, hangman.TeamName(i+1))
		}
	}
	if len(best) > 1 {
		return msg.New("The race is over: a draw between {teams}!").With("teams", msg.And(best...))
	}
	return msg.New("The race is over, and the {team} win!").With("team", best[0])
}

// A Placing is a line of the leaders.
type Placing struct {
	Name   msg.Message
	Points int
	Yours  bool
}

// Placings lists any teams, the best first, and the leading people.
func Placings(r *hangman.RaceView, to game.Viewer) (teams, people []Placing) {
	for i, points := range r.Teams {
		teams = append(teams, Placing{hangman.TeamName(i + 1), points, r.Team == i+1})
	}
	slices.SortStableFunc(teams, func(a, b Placing) int { return b.Points - a.Points })
	for _, leader := range r.Leaders {
		people = append(people, Placing{msg.Raw(to.Seats[leader.Seat].Name), leader.Points, leader.Seat == to.Seat})
	}
	return teams, people
}

// LeaderLines tells the Placings in a sentence each.
func LeaderLines(r *hangman.RaceView, to game.Viewer) (lines []msg.Message) {
	list := func(placings []Placing) msg.Message {
		return msg.List(msg.Each(placings, func(p Placing) msg.Message {
			return msg.New("{name} {points}").With("name", p.Name).With("points", msg.Number(p.Points).In(msg.Yellow|msg.Bold)).In(msg.Whole)
		})...)
	}
	teams, people := Placings(r, to)
	if teams != nil {
		lines = append(lines, msg.New("Teams: {teams}.").With("teams", list(teams)))
	}
	if people != nil {
		lines = append(lines, msg.New("Leaders: {people}.").With("people", list(people)))
	}
	return lines
}

func raceLines(v hangman.View, to game.Viewer, layout ui.Layout) (lines []paint.Text) {
	r := v.Race
	if r.Guessing || r.Phase == hangman.Guessing && !r.Racing {
		v.Race = nil
		lines = Lines(v, to, layout)
	}
	if r.Phase != hangman.Guessing {
		for _, line := range LeaderLines(r, to) {
			lines = append(lines, layout.Wrap(line)...)
		}
	}
	if !layout.AfterMove || r.Phase != hangman.Guessing && r.Racing {
		lines = append(lines, layout.Wrap(msg.List(RacePlace(r)...).Stop())...)
	}
	if !layout.AfterMove && r.Phase == hangman.Guessing {
		lines = append(lines, layout.Say(RaceProgress(r)))
	}
	return lines
}
