package bingo

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// A book is one card for each round, all with the same number. Those on paper count from 1.
// Beside them, those on screens count from 1001, so that more can always be printed.
func firstOnScreen(onlyScreens bool) int {
	if onlyScreens {
		return 1
	}
	return cards.MaxCount
}

func (s *State) onPaper() int { return len(s.Cards) }

// numberAt is that of the book on a seat's screen.
func (s *State) numberAt(seat int) int { return firstOnScreen(s.rules.OnScreens) + seat }

// seatWith is the opposite. It is less than any holder's for a book on paper.
func (s *State) seatWith(number int) int { return number - firstOnScreen(s.rules.OnScreens) }

func (s *State) cardAt(seat int) cards.Card { return s.holders[seat].cards[s.number-1] }

func (s *State) card(number int) cards.Card {
	if seat := s.seatWith(number); s.holdsCard(seat) {
		return s.cardAt(seat)
	}
	return s.Cards[number-1]
}

// numbers lists every book's.
func (s *State) numbers() []int {
	numbers := make([]int, 0, s.onPaper()+len(s.holders))
	for i := range s.onPaper() {
		numbers = append(numbers, i+1)
	}
	for seat := range s.holders {
		if s.holdsCard(seat) {
			numbers = append(numbers, s.numberAt(seat))
		}
	}
	return numbers
}

var errOwnCards = msg.New("This party has no cards of Parlour's to check: compare the claim with the board.")

func (s *State) readNumber(typed string) (int, error) {
	number, err := strconv.Atoi(strings.TrimPrefix(typed, "#"))
	switch all := s.numbers(); {
	case len(all) == 0:
		return 0, errOwnCards
	case err == nil && slices.Contains(all, number):
		return number, nil
	case s.onPaper() > 0 && s.onPaper() < len(all):
		return 0, msg.New("The cards are numbered from 1 to {last} on paper, and from {first} to {end} on phones.").
			Int("last", s.onPaper()).Str("first", strconv.Itoa(all[s.onPaper()])).Str("end", strconv.Itoa(all[len(all)-1]))
	default:
		return 0, msg.New("The cards are numbered from {first} to {last}.").Str("first", strconv.Itoa(all[0])).Str("last", strconv.Itoa(all[len(all)-1]))
	}
}

func (s *State) nameBook(typed string) (Event, error) {
	first, name := prose.FirstWord(typed)
	number, err := s.readNumber(first)
	if name = prose.Name(name); name == "" || !clean(name, MaxLabelLength) {
		return Event{}, msg.New("Type name, a card's number, and a name of at most {most} characters.").Int("most", MaxLabelLength)
	} else if err != nil {
		return Event{}, err
	}
	s.names = maps.Clone(s.names) // Views share them.
	s.names[number] = name
	return Event{Kind: Named, Count: number, Text: name}, nil
}

func (s *State) addBooks(typed string, chance []string) (Event, []string, error) {
	count, err := strconv.Atoi(typed)
	switch room := cards.MaxCount - s.onPaper(); {
	case s.onPaper() == 0:
		return Event{}, nil, msg.New("This party is for people's own cards, so Parlour cannot make more.")
	case room == 0:
		return Event{}, nil, msg.New("A party has at most {most} books on paper.").Int("most", cards.MaxCount)
	case err != nil || count < 1 || count > room:
		return Event{}, nil, msg.New("You can add from 1 to {most} books.").Int("most", room)
	}
	made, chance, err := s.deal(count, chance)
	if err != nil {
		return Event{}, nil, err
	}
	first := s.onPaper() + 1
	for i := range s.rounds {
		s.rounds[i].Cards = slices.Concat(s.rounds[i].Cards, made[i])
	}
	for number := range count {
		s.noteLate(first + number)
	}
	return Event{Kind: Added, Count: count, First: first}, chance, nil
}

func (s *State) noteLate(number int) {
	if len(s.called) > 0 {
		s.late[number] = len(s.called)
	}
}

// admit gives a guest a book, unless their seat has one.
func (s *State) admit(seat int, chance []string) ([]string, error) {
	switch {
	case seat < len(s.holders):
		return nil, nil
	case len(s.holders) > MostScreens, s.rules.ComputerCalls && len(s.wins) > 0:
		return nil, msg.New("There is no card for anybody else in this game.")
	}
	made, chance, err := s.deal(1, chance)
	if err != nil {
		return nil, err
	}
	s.holders = append(s.holders, holder{})
	for _, one := range made {
		s.holders[seat].take(one[0])
	}
	s.noteLate(s.numberAt(seat))
	return chance, nil
}

// deal makes some more cards for each round, or reads them from the luck that was written down, which it returns.
func (s *State) deal(count int, chance []string) (made [][]cards.Card, _ []string, err error) {
	if chance == nil {
		chance, err = s.dealAfresh(count)
	}
	if err != nil || len(chance) != len(s.rounds) {
		return nil, nil, cmp.Or[error](err, errWrongLuck)
	}
	made = make([][]cards.Card, len(chance))
	for i, written := range chance {
		if json.Unmarshal([]byte(written), &made[i]) != nil || len(made[i]) != count || s.setup.checkCards(made[i]) != nil {
			return nil, nil, errWrongLuck
		}
	}
	return made, chance, nil
}

var errWrongLuck = msg.New("the cards that were saved with it do not fit the game")

// dealAfresh tries for cards that do not have the pattern already, which would be a win for nothing.
func (s *State) dealAfresh(count int) (chance []string, _ error) {
	const tries = 50
	order := s.setup.Order(count)
	for i, r := range s.rounds {
		order.Taken = slices.Clip(r.Cards)
		for seat, h := range s.holders {
			if s.holdsCard(seat) {
				order.Taken = append(order.Taken, h.cards[i])
			}
		}
		var made []cards.Card
		for try := 0; try == 0 || try < tries && r.number == s.number && slices.ContainsFunc(made, s.hasPattern); try++ {
			var err error
			if made, err = cards.Make(order, s.luck); err != nil {
				return nil, err
			}
		}
		written, _ := json.Marshal(made) // Text cannot fail.
		chance, order.Unlike = append(chance, string(written)), append(order.Unlike, made...)
	}
	return chance, nil
}

// Paper is the setup with every book that has been made on paper, and every prize.
func (s *State) Paper() Setup {
	rounds := make([]Round, len(s.rounds))
	for i, r := range s.rounds {
		rounds[i] = r.Round
		rounds[i].Goals = slices.Clone(r.Goals)
	}
	return s.setup.WithRounds(rounds)
}
