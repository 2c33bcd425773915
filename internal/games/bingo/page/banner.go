package page

import (
	"fmt"

	"parlour/internal/games/bingo"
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
	switch v := &s.View; {
	case s.checking():
		return s.verdict()
	case v.OnScreens && len(v.Winners) > 0:
		return cheering("winners", s.winners())
	case v.Withheld && len(v.Shouts) > 0 && v.Own == nil:
		return cheering("winners", text.Shouts(*v, s.Viewer))
	case v.Won():
		return cheering("winners", msg.New("You win, with {pattern}!").With("pattern", v.Pattern.Title()))
	case s.Over() && v.Rounds > 1:
		return farewell(msg.New("That is all!"))
	case s.Over() && len(v.Winners) > 0:
		return cheering("winners", text.WonBy(*v, s.Viewer).Stop())
	case s.Over():
		return farewell(msg.New("Round over!"))
	case len(v.Called) == 0:
		return &banner{id: numbered("welcome", v.Round), art: "bingo-cage", headline: msg.New("Eyes down!"), detail: msg.New("The first ball is on its way.")}
	}
	return nil
}

func cheering(id string, detail msg.Message) *banner {
	return &banner{id: id, art: "bingo-champion", sound: "good", joyful: true, headline: shout, detail: detail}
}

func farewell(headline msg.Message) *banner {
	return &banner{id: "farewell", art: "bingo-sleeper", headline: headline, detail: msg.New("Thank you for playing.")}
}

// verdict has an id that other people's moves leave alone, so that it sounds once.
func (s *scene) verdict() *banner {
	v := s.View
	id := fmt.Sprintf("verdict-%d-%d", v.Check.Number, len(v.Called))
	if wins(v.Check) {
		return cheering(id, msg.Join(s.winner(v.Check), text.HowItWon(v.Kind, v.Check, v.Pattern)))
	}
	b := &banner{id: id, art: "bingo-puzzler", sound: "bad", headline: notYet, detail: text.Verdict(v, s.Viewer)}
	if v.Check.Wins() {
		b.headline = msg.New("Too late")
	}
	return b
}

func (s *scene) winner(c *bingo.Check) msg.Message {
	if name := s.View.HolderOf(c.Number, s.Seats); name != "" {
		return msg.New("{name} wins, with card {number}.").Str("name", name).With("number", text.Book(c.Number))
	}
	return msg.New("Card {number} wins.").With("number", text.Book(c.Number))
}

// winners names those of a table, if they are few.
func (s *scene) winners() msg.Message {
	const mostNamed = 4
	if count := len(s.View.Winners); count > mostNamed && s.View.Won() {
		return msg.Plural(count-1, "You and {count} other win!", "You and {count} others win!")
	} else if count > mostNamed {
		return msg.Plural(count, "{count} player wins!", "{count} players win!")
	}
	seats := s.View.WinningSeats()
	if len(seats) == 1 {
		return s.Either(seats[0], "You win!", "{player} wins!")
	}
	return msg.New("{players} win!").With("players", msg.And(msg.Each(seats, s.Name)...).Capital())
}
