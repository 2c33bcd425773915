package text

import (
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
)

// Verdict says how the card that is on show stands. It may give away a word that is kept back.
func Verdict(v bingo.View, to game.Viewer) msg.Message { return verdict(v, v.Check, v.Pattern, to) }

// HeldBack stands in for the verdict on a card while a word is kept back.
func HeldBack(number int) msg.Message {
	return numbered(number, "The verdict on card {number} waits until the word is shown.")
}

// Shouts tells of the good claims by phone since the last ball. It gives no word away, and so need not wait for one.
func Shouts(v bingo.View, to game.Viewer) msg.Message {
	if len(v.Shouts) == 0 {
		return msg.Message{}
	}
	return msg.Plural(len(v.Shouts), "{players} has {pattern}!", "{players} have {pattern}!").
		With("players", few(v.Shouts, to.Name).Capital()).With("pattern", v.Pattern.Title()).In(cheer)
}

func missing(c *bingo.Check) msg.Message { return msg.And(msg.Each(c.Missing, msg.Raw)...) }

// verdict tells the room of the caller's check.
func verdict(v bingo.View, c *bingo.Check, pattern bingo.Pattern, to game.Viewer) msg.Message {
	if !c.Wins() {
		return numbered(c.Number, "<em>Card {number} does not have {pattern} yet.</em> It needs {balls}.").
			With("pattern", pattern.Title()).With("balls", missing(c)).Em(alas)
	}
	if len(c.Earlier) > 0 {
		late := numbered(c.Number, "Card {number} wins too, but later than {cards}.").With("cards", cardNumbers(c.Earlier))
		return msg.Join(late.In(alas), since(v.Kind, c, pattern))
	}
	wins := numbered(c.Number, "BINGO! Card {number} wins.")
	if name := v.HolderOf(c.Number, to.Seats); name != "" {
		wins = numbered(c.Number, "BINGO! {name} wins, with card {number}.").Str("name", name)
	}
	return msg.Join(wins.In(cheer), HowItWon(v.Kind, c, pattern))
}

func since(kind cards.Kind, c *bingo.Check, pattern bingo.Pattern) msg.Message {
	if c.Ball == "" {
		return msg.Message{}
	}
	return naming(pattern, "It has had {pattern} since call {call}, {ball}.").Int("call", c.Since).Str("ball", bingo.Spoken(kind, c.Ball))
}

// HowItWon follows the news that a card wins.
func HowItWon(kind cards.Kind, c *bingo.Check, pattern bingo.Pattern) msg.Message {
	var shares, beats msg.Message
	if len(c.Shared) > 0 {
		shares = msg.New("It shares the win with {cards}.").With("cards", cardNumbers(c.Shared))
	}
	if len(c.Later) > 0 {
		beats = msg.New("That is sooner than {cards}.").With("cards", cardNumbers(c.Later))
	}
	return msg.Join(since(kind, c, pattern), shares, beats)
}

func claim(e bingo.Event, to game.Viewer) msg.Message {
	switch {
	case e.Late:
		return to.Either(e.Seat, "You have {pattern}, but somebody won before the claim.", "{player} has {pattern}, but somebody won before the claim.").
			With("pattern", e.Pattern.Title()).In(alas)
	case e.Good:
		return to.Either(e.Seat, "BINGO! You have {pattern}.", "BINGO! {player} has {pattern}.").With("pattern", e.Pattern.Title()).In(cheer)
	case e.Seat != to.Seat:
		return msg.New("{player} claims too soon.").With("player", to.Name(e.Seat)).In(msg.Orange)
	case e.Check == nil:
		return naming(e.Pattern, "<em>Not yet.</em> The calls do not give you {pattern}.").Em(alas)
	}
	return msg.New("<em>Not yet.</em> The card needs {balls}.").With("balls", missing(e.Check)).Em(alas)
}

func winners(seats []int, calls int, to game.Viewer) msg.Message {
	switch len(seats) {
	case 0:
		return msg.New("Every ball has been called, and nobody claimed.")
	case 1:
		return to.EitherOf(seats[0],
			msg.Plural(calls, "<em>You win</em>, after {count} call.", "<em>You win</em>, after {count} calls."),
			msg.Plural(calls, "<em>{player} wins</em>, after {count} call.", "<em>{player} wins</em>, after {count} calls.")).Em(cheer)
	}
	return msg.Plural(calls, "<em>{players} share the win</em>, after {count} call.", "<em>{players} share the win</em>, after {count} calls.").
		With("players", few(seats, to.Name).Capital()).Em(cheer)
}

// WonBy says who has won the pattern that is being played for, if anybody has.
func WonBy(v bingo.View, to game.Viewer) msg.Message {
	if len(v.Winners) == 0 {
		return msg.Message{}
	}
	return msg.New("Won by {winners}").With("winners", winnersOf(v, to))
}

func winnersOf(v bingo.View, to game.Viewer) msg.Message {
	if len(v.Names) == 0 && v.Screens == 0 {
		return cardNumbers(v.Winners)
	}
	return few(v.Winners, func(number int) msg.Message {
		if name := v.HolderOf(number, to.Seats); name != "" {
			return msg.Raw(name)
		}
		return numbered(number, "card {number}")
	})
}

// Missed says how those with screens did with the last clue, once that is known. It is not for them.
func Missed(v bingo.View) msg.Message {
	switch {
	case v.Had == 0 || v.Own != nil:
		return msg.Message{}
	case v.Missed == 0:
		return msg.New("Everybody who had it found it.")
	}
	return msg.New("Missed by {missed} of the {had} who had it.").Int("missed", v.Missed).Int("had", v.Had)
}
