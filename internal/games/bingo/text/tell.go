package text

import (
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
)

// The tones of good news and of bad.
const (
	cheer = msg.Good | msg.Bold
	alas  = msg.Orange | msg.Bold
)

// Tell puts an event into words.
func Tell(e bingo.Event, v bingo.View, to game.Viewer) msg.Message {
	switch e.Kind {
	case bingo.Started:
		return naming(e.Pattern, "Eyes down! {cards}, playing for {pattern}.").With("cards", cardsInPlay(e.Count).Capital())
	case bingo.Called:
		return call(e, v)
	case bingo.Clued:
		if e.Clue == "" {
			return msg.New("Clue for call {call}: <em>this word has none.</em>").Int("call", e.Count).Em(msg.Accent)
		}
		return msg.New("Clue for call {call}: {clue}").Int("call", e.Count).With("clue", clue(e))
	case bingo.Checked:
		return verdict(v.Kind, e.Check, e.Pattern)
	case bingo.Chosen:
		return naming(e.Pattern, "Now playing for {pattern}.")
	case bingo.Claimed:
		return claim(e, to)
	}
	if v.OnScreens {
		return winners(e.Winners, e.Count, to)
	}
	return msg.Plural(e.Count, "The party is over, after {count} call.", "The party is over, after {count} calls.")
}

func clue(e bingo.Event) msg.Message { return msg.Raw(e.Clue).Stop().In(msg.Accent) }

func call(e bingo.Event, v bingo.View) msg.Message {
	said := msg.New("Call {call} of {balls}: <em>{ball}</em>.").Str("ball", bingo.Spoken(v.Kind, e.Ball))
	if e.Clue != "" {
		said = msg.New("Call {call} of {balls}. Clue: {clue} The word is <em>{word}</em>.").With("clue", clue(e)).Str("word", e.Ball)
	}
	return said.Int("call", e.Count).Int("balls", len(v.Board)).Em(msg.Yellow | msg.Bold)
}

func missing(c *bingo.Check) msg.Message { return msg.And(msg.Each(c.Missing, msg.Raw)...) }

// verdict tells the room of the caller's check.
func verdict(kind cards.Kind, c *bingo.Check, pattern bingo.Pattern) msg.Message {
	if !c.Wins() {
		return naming(pattern, "<em>Card {number} does not have {pattern} yet.</em> It needs {balls}.").
			Int("number", c.Number).With("balls", missing(c)).Em(alas)
	}
	if len(c.Earlier) > 0 {
		late := msg.New("Card {number} wins too, but later than {cards}.").Int("number", c.Number).With("cards", cardNumbers(c.Earlier))
		return msg.Join(late.In(alas), since(kind, c, pattern))
	}
	return msg.Join(msg.New("BINGO! Card {number} wins.").Int("number", c.Number).In(cheer), HowItWon(kind, c, pattern))
}

func since(kind cards.Kind, c *bingo.Check, pattern bingo.Pattern) msg.Message {
	return naming(pattern, "It has had {pattern} since call {call}, {ball}.").Int("call", c.Since).Str("ball", bingo.Spoken(kind, c.Ball))
}

// HowItWon follows the news that a card wins.
func HowItWon(kind cards.Kind, c *bingo.Check, pattern bingo.Pattern) msg.Message {
	var shares msg.Message
	if len(c.Shared) > 0 {
		shares = msg.New("It shares the win with {cards}.").With("cards", cardNumbers(c.Shared))
	}
	return msg.Join(since(kind, c, pattern), shares)
}

func claim(e bingo.Event, to game.Viewer) msg.Message {
	switch {
	case e.Good:
		return to.Either(e.Seat, "BINGO! You have {pattern}.", "BINGO! {player} has {pattern}.").With("pattern", e.Pattern.Title()).In(cheer)
	case e.Seat == to.Seat:
		return msg.New("<em>Not yet.</em> The card needs {balls}.").With("balls", missing(e.Check)).Em(alas)
	}
	return msg.New("{player} claims too soon.").Str("player", to.Seats[e.Seat].Name).In(msg.Orange)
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
		With("players", msg.And(msg.Each(seats, to.Name)...).Capital()).Em(cheer)
}
