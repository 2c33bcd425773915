package spec

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
)

const (
	inTurns, inARace = "turns", "race"
	masterName       = "The quizmaster"
	// usualRace is the number of words when there is no list to get to the end of.
	usualRace = 10
)

// raceConfig is the options of a table's race.
type raceConfig struct {
	mode         string
	count, teams int
	aloud        bool
	pause        time.Duration
}

func (c *Config) racing() bool { return c.race.mode == inARace }

func (c *Config) raceRules() hangman.RaceRules {
	r := c.race
	return hangman.RaceRules{Rules: c.InForce(), Teams: r.teams, Aloud: r.aloud, Timer: c.turn, Pause: r.pause}
}

func (c *Config) tableModeOption() game.Option {
	return game.Option{
		Name: "mode", Default: inTurns, Displaces: []string{"setter", "count", "teams", "clues", "aloud"},
		Type: game.OneOf(&c.race.mode,
			game.Choice{Value: inTurns, Label: msg.New("in turns"), Help: msg.New("Everybody shares one word and its lives.")},
			game.Choice{Value: inARace, Label: msg.New("race"), Help: text.AboutRace}),
		Usage: "play in this `MODE`: turns, or race for everybody at once", Label: msg.New("Mode"),
		Also: func(string) game.Values {
			return game.Values{"setter": "", "count": "", "teams": "", "clues": "", "aloud": ""}
		},
	}
}

func (c *Config) raceOptions() game.Options {
	all := game.Choice{Label: msg.New("the whole list")}
	if c.pack == "" && c.file.Path == "" {
		all.Label = msg.Number(usualRace)
	}
	options := game.Options{
		{
			Name: "count", Type: game.Number(&c.race.count, 1, hangman.MostRaceWords, append([]game.Choice{all}, game.Choices("3", "5", "12", "15", "20", "30")...)...),
			Usage: "race through `N` words (default: the whole list, or 10 if you name none)", Label: msg.New("How many words"), Help: msg.New("They come in an order that chance decides."),
		},
		{
			Name: "teams", Type: game.Number(&c.race.teams, 2, hangman.MostRaceTeams, append([]game.Choice{{Label: msg.New("teams::none")}}, game.Choices("2", "3", "4", "5", "6")...)...),
			Usage: "deal the racers into `N` teams, and add up their points", Label: msg.New("Teams"), Help: msg.New("People are dealt into them as they come."),
		},
		c.cluesOption(),
		{
			Name: "aloud", Type: game.Switch(&c.race.aloud), Usage: "have the browser of a --host-only host read each word of a race aloud",
			Label: msg.New("Read words aloud"), Help: msg.New("For a spelling test. The host's browser speaks, if the host is not playing."),
		},
		{
			Name: "delay", Default: "4", Type: game.Seconds(&c.race.pause, 0, 60, game.Choices("2", "4", "8", "15")...),
			Usage: "show each answer of a race, and then the leaders, for `SECONDS`", Label: msg.New("Between words"), Help: msg.New("How long the answer is shown, and then the leaders."),
		},
	}
	for i := range options {
		options[i].Hidden = !c.racing()
	}
	return options
}

func (c *Config) checkRace() error {
	switch r := c.race; {
	case c.racing() && c.setter == personSets:
		return game.Misuse(msg.New("--setter person has no meaning with --mode race"))
	case !c.racing() && (r.count > 0 || r.teams > 0 || c.atTable && c.clues || r.aloud):
		return game.Misuse(msg.New("--count, --teams, --clues and --aloud go with --mode race"))
	case c.setter == personSets && c.file.Path != "":
		return game.Misuse(msg.New("--words has no meaning with --setter person"))
	}
	return nil
}

func (c *Config) raceSeating() game.Seating {
	return game.Seating{Least: 1, Most: hangman.MostRacers, About: text.AboutRace, Reserved: []string{masterName}, Turn: c.turn, Contest: true, AtOnce: true}
}

// dealRace keeps any words that the draw has, and otherwise takes first those that the table has not had.
func (c *Config) dealRace(draw game.Draw) (json.RawMessage, error) {
	if draw.Setup != nil {
		return draw.Setup, nil
	}
	count, played := cmp.Or(c.race.count, hangman.MostRaceWords), map[string]bool{}
	if c.pack == "" && c.file.Path == "" {
		count = cmp.Or(c.race.count, usualRace)
	}
	for _, word := range draw.Played.Recall() {
		played[word] = true
	}
	setup, order := hangman.RaceSetup{Alphabet: c.alphabet, Language: c.speltIn}, draw.Random.Perm(len(c.entries))
	for _, again := range []bool{false, true} {
		for _, i := range order {
			if e := c.entries[i]; played[e.Word] == again && len(setup.Words) < count {
				setup.Words = append(setup.Words, hangman.RaceWord{Word: e.Word, Clue: e.SafeClue(), Topic: e.Topic})
				draw.Played.Note(e.Word, []string{e.Word})
			}
		}
	}
	return json.Marshal(setup)
}

func (c *Config) openRace(start game.Start) (game.Opened, error) {
	setup, err := game.ReadSetup[hangman.RaceSetup](start.Setup)
	if err != nil {
		return game.Opened{}, err
	}
	rules := c.raceRules()
	rules.Company = len(start.People)
	race, err := hangman.NewRace(setup, rules)
	if err != nil {
		return game.Opened{}, err
	}
	return game.Opened{
		State: game.Widen(race), Contest: race, Guests: true, News: race.News, Report: race.Report, Friendly: true,
		Seats:  append(game.People(start.People...), game.Seat{Name: masterName, Kind: "master"}),
		Agents: map[int]game.Agent{len(start.People): master{}},
	}, nil
}

// master only ever moves the race on, when its time comes.
type master struct{}

func (master) Move(context.Context, game.Frame) (string, error) { return game.MoveOn, nil }
