package bingo

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// Limits on a game's text and balls.
const (
	MaxTitleLength = 80
	maxWordLength  = 200
	maxBalls       = 1000
	// MaxLabelLength is for the name of a round or of a winner, for a prize, and for a free centre.
	MaxLabelLength = 40
	MostRounds     = 12
	MostGoals      = 6
	// MostScreens is how many people can have a card on one.
	MostScreens = 500
)

// Setup is a game's cards and the order of its balls.
type Setup struct {
	Kind  cards.Kind   `json:"kind"`
	Title string       `json:"title,omitempty"`
	Cards []cards.Card `json:"cards"`
	Balls []string     `json:"balls"`
	// Clues holds the clue of each word that has one.
	Clues map[string]string `json:"clues,omitempty"`
	// Free is what the centre of a word card says, if that is free. Voice is the tag of the words' language, if that is known.
	Free  string `json:"free,omitempty"`
	Voice string `json:"voice,omitempty"`
	// Size is that of any card of words that is dealt later, if there is none to go by.
	Size int `json:"size,omitempty"`
	// Rounds is empty for one round with no plan. The first has the Cards and the Balls above.
	Rounds []Round `json:"rounds,omitempty"`
	// Printed is the ID on the cards, if they were made for an earlier game.
	Printed string `json:"printed,omitempty"`
}

// A Round is one of an evening's.
type Round struct {
	Name  string       `json:"name,omitempty"`
	Goals []Goal       `json:"goals,omitempty"`
	Cards []cards.Card `json:"cards,omitempty"`
	Balls []string     `json:"balls,omitempty"`
}

// A Goal is a pattern to play for, with any prize.
type Goal struct {
	Pattern Pattern `json:"pattern"`
	Prize   string  `json:"prize,omitempty"`
}

// AllRounds lists at least one, each with its cards and its balls.
func (s Setup) AllRounds() []Round {
	rounds := slices.Clone(s.Rounds)
	if len(rounds) == 0 {
		rounds = []Round{{}}
	}
	rounds[0].Cards, rounds[0].Balls = s.Cards, s.Balls
	return rounds
}

// WithRounds is the opposite.
func (s Setup) WithRounds(rounds []Round) Setup {
	s.Rounds, s.Cards, s.Balls = slices.Clone(rounds), orEmpty(rounds[0].Cards), rounds[0].Balls
	s.Rounds[0].Cards, s.Rounds[0].Balls = nil, nil
	if only := rounds[0]; len(rounds) == 1 && only.Name == "" && (len(only.Goals) == 0 || slices.Equal(only.Goals, []Goal{{Pattern: Line}})) {
		s.Rounds = nil
	}
	return s
}

// Style is that of all its cards.
func (s Setup) Style() Style {
	style := StyleOf(s.Kind, cmp.Or(s.Size, 5), s.Free)
	if len(s.Cards) > 0 {
		style.Shape = Shape{len(s.Cards[0]), len(s.Cards[0][0])}
	}
	return style
}

// Order asks for more cards like the setup's.
func (s Setup) Order(count int) cards.Order {
	return cards.Order{Kind: s.Kind, Count: count, Size: s.Style().Shape.Rows, Words: s.Board(), Free: s.Free}
}

func clean(text string, longest int) bool {
	return text == prose.Clean(text) && utf8.RuneCountInString(text) <= longest
}

func (s Setup) check() error {
	sorted := slices.Sorted(slices.Values(s.Balls))
	switch {
	case !slices.Contains(cards.Kinds(), s.Kind):
		return msg.New("there is no kind of bingo called {kind}").With("kind", msg.Quote(string(s.Kind)))
	case !clean(s.Title, MaxTitleLength):
		return msg.New("the title must be plain text of at most {most} characters").Int("most", MaxTitleLength)
	case s.Size != 0 && (s.Size < 3 || s.Size > 5):
		return msg.New("the size of its cards must be 3, 4 or 5")
	case s.Kind != cards.Words && !slices.Equal(sorted, slices.Sorted(slices.Values(s.Kind.Balls()))):
		return msg.New("its balls are not each of the kind's, once")
	case len(sorted) == 0 || len(sorted) > maxBalls || len(slices.Compact(sorted)) != len(s.Balls):
		return msg.New("it must have from 1 to {most} balls, all different").Int("most", maxBalls)
	}
	for _, ball := range s.Balls {
		if ball == "" || !clean(ball, maxWordLength) || !clean(s.Clues[ball], maxWordLength) {
			return msg.New("the word {word} and its clue must be plain text of at most {most} characters").
				With("word", msg.Quote(ball)).Int("most", maxWordLength)
		}
	}
	return s.checkEvening()
}

func (s Setup) checkEvening() error {
	if !clean(s.Free+s.Voice+s.Printed, 2*MaxLabelLength) || s.Free != "" && (s.Kind != cards.Words || slices.Contains(s.Balls, s.Free)) {
		return msg.New("its free centre, its voice and its printed ID must be short, plain text, and the centre none of its balls")
	} else if err := cards.Check(s.Kind, s.Balls, s.Free, s.Cards); err != nil {
		return err
	} else if len(s.Rounds) > MostRounds {
		return msg.New("an evening has at most {most} rounds").Int("most", MostRounds)
	}
	for i, round := range s.AllRounds() {
		if err := s.checkRound(round); err != nil {
			return msg.New("round {round}: {cause}").Int("round", i+1).Because(err)
		}
	}
	return nil
}

func (s Setup) checkRound(r Round) error {
	if len(r.Cards) != len(s.Cards) || !slices.Equal(slices.Sorted(slices.Values(r.Balls)), slices.Sorted(slices.Values(s.Balls))) {
		return msg.New("it must have as many cards as the first, and the same balls")
	}
	return cmp.Or(s.Style().CheckPlan(r), s.checkCards(r.Cards))
}

// checkCards is for any but the first round's, which set the size.
func (s Setup) checkCards(more []cards.Card) error {
	if len(more) > 0 && len(more[0]) != s.Style().Shape.Rows {
		return msg.New("its cards are not all of one size")
	}
	return cards.Check(s.Kind, s.Balls, s.Free, more)
}

// CheckPlan refuses a round's name or goals.
func (s Style) CheckPlan(r Round) error {
	tooLong := msg.New("a round's name and its prizes must be plain text of at most {most} characters").Int("most", MaxLabelLength)
	if len(r.Goals) > MostGoals {
		return msg.New("a round has at most {most} patterns").Int("most", MostGoals)
	} else if !clean(r.Name, MaxLabelLength) {
		return tooLong
	}
	for i, goal := range r.Goals {
		switch read, err := s.ReadPattern(string(goal.Pattern)); {
		case err != nil:
			return err
		case read != goal.Pattern, slices.ContainsFunc(r.Goals[:i], func(g Goal) bool { return g.Pattern == read }):
			return msg.New("a round can play for {pattern} only once, and by that name").Str("pattern", string(read))
		case !clean(goal.Prize, MaxLabelLength):
			return tooLong
		}
	}
	return nil
}

// Board lists every ball in an order that says nothing of the draw.
func (s Setup) Board() []string {
	if s.Kind != cards.Words {
		return s.Kind.Balls()
	}
	return slices.SortedFunc(slices.Values(s.Balls), func(a, b string) int {
		return cmp.Or(cmp.Compare(value(a), value(b)), strings.Compare(strings.ToLower(a), strings.ToLower(b)), strings.Compare(a, b))
	})
}

// value puts numbers in their order, before all words.
func value(ball string) float64 {
	if n, err := strconv.ParseFloat(ball, 64); err == nil && !strings.ContainsFunc(ball, unicode.IsLetter) {
		return n
	}
	return math.Inf(1)
}

// StyleOf is that of a kind of card. Only cards of words have a choice of size, and of a free centre.
func StyleOf(kind cards.Kind, size int, free string) Style {
	switch kind {
	case cards.Faery:
		return Style{kind, Shape{3, 5}, ""}
	case cards.Ball90:
		return Style{kind, Shape{3, 9}, ""}
	case cards.Words:
		return Style{kind, Shape{size, size}, free}
	}
	return Style{kind, Shape{5, 5}, cards.Free}
}
