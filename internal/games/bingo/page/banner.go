package page

import (
	"strconv"

	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

var (
	shout  = msg.New("BINGO!")
	notYet = msg.New("Not yet")
)

// A banner is news that takes the place of the last ball.
type banner struct {
	id               string
	art, sound       string
	joyful           bool
	headline, detail msg.Message
}

// banner is nil while there is no news.
func (s *scene) banner() *banner {
	switch v := s.View; {
	case s.checking():
		return s.verdict()
	case v.OnScreens && len(v.Winners) > 0:
		return cheering("winners", s.winners())
	case s.Over() && len(v.Winners) > 0:
		return cheering("winners", winningCards(v.Winners))
	case s.Over():
		return &banner{id: "farewell", art: "bingo-sleeper", headline: msg.New("Round over!"), detail: msg.New("Thank you for playing.")}
	case len(v.Called) == 0:
		return &banner{id: "welcome", art: "bingo-cage", headline: msg.New("Eyes down!"), detail: msg.New("The first ball is on its way.")}
	}
	return nil
}

func cheering(id string, detail msg.Message) *banner {
	return &banner{id: id, art: "bingo-champion", sound: "good", joyful: true, headline: shout, detail: detail}
}

func (s *scene) verdict() *banner {
	id, check := numbered("verdict", s.Moves), s.View.Check
	if wins(check) {
		return cheering(id, msg.Join(winningCards([]int{check.Number}), text.HowItWon(s.View.Kind, check, s.View.Pattern)))
	}
	b := &banner{id: id, art: "bingo-puzzler", sound: "bad", headline: notYet, detail: text.Verdict(s.View, s.Viewer)}
	if check.Wins() {
		b.headline = msg.New("Too late")
	}
	return b
}

func (s *scene) winners() msg.Message {
	seats := s.View.WinningSeats()
	if len(seats) == 1 {
		return s.Either(seats[0], "You win!", "{player} wins!")
	}
	return msg.New("{players} win!").With("players", msg.And(msg.Each(seats, s.Name)...).Capital())
}

func winningCards(numbers []int) msg.Message {
	if len(numbers) == 1 {
		return msg.New("Card {number} wins.").Int("number", numbers[0])
	}
	written := func(number int) msg.Message { return msg.Raw(strconv.Itoa(number)) }
	return msg.New("Cards {numbers} win.").With("numbers", msg.And(msg.Each(numbers, written)...))
}
