package text

import (
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

// Tell puts an event into words.
func Tell(e uno.Event, view uno.MatchView, to game.Viewer) msg.Message {
	switch e.Kind {
	case uno.Dealt:
		cards := CardCount(e.Count)
		if to.Secrets {
			cards = CardList(e.Cards.List())
		}
		return to.Either(e.Seat, "You are dealt {cards}.", "{player} is dealt {cards}.").With("cards", cards)
	case uno.Opened:
		return opening(e, to)
	case uno.Played:
		return playing(e, to)
	case uno.Named:
		return to.Either(e.Seat, "You name {colour}.", "{player} names {colour}.").With("colour", Colour(e.Colour))
	case uno.Swapped:
		return to.Between(e.Seat, e.Target, "You swap hands with {target}.", "{player} swaps hands with you.", "{player} swaps hands with {target}.")
	case uno.Rotated:
		return msg.New("Every hand passes to the next player.")
	case uno.Caught:
		return to.Between(e.Seat, e.Target,
			`You catch {target} not calling "UNO!"`, `{player} catches you not calling "UNO!"`, `{player} catches {target} not calling "UNO!"`)
	case uno.Drew:
		return drawing(e, to)
	case uno.Passed:
		if e.Unplayable {
			return msg.New("It does not match, so the turn ends.")
		}
		return to.Either(e.Seat, "You pass.", "{player} passes.")
	case uno.Skipped:
		return to.Either(e.Seat, "You miss a turn.", "{player} misses a turn.")
	case uno.Reversed:
		return msg.New("Play changes direction.")
	case uno.Reshuffled:
		return msg.New("The discards are shuffled into a new pile of {cards}.").With("cards", CardCount(e.Count))
	case uno.Offered:
		return to.Between(e.Seat, e.Target, "You offer {target} {card} in exchange for a {colour} card.",
			"{player} offers you {card} in exchange for a {colour} card.", "{player} offers {target} {card} in exchange for a {colour} card.").
			With("card", CardName(e.Card)).With("colour", Colour(e.Colour))
	case uno.Gave:
		return to.Between(e.Seat, e.Target, "You give {target} {card} for {offer}.", "{player} gives you {card} for {offer}.", "{player} gives {target} {card} for {offer}.").
			With("card", CardName(e.Card)).With("offer", CardList(e.Cards.List()))
	case uno.CannotGive:
		return to.Either(e.Seat, "You have no {colour} card to give.", "{player} has no {colour} card to give.").With("colour", Colour(e.Colour))
	case uno.Accepted:
		return to.Either(e.Seat, "You accept it.", "{player} accepts it.")
	case uno.Challenged:
		return challenge(e, to)
	case uno.Stalled:
		return deadEnd(view.Rules)
	case uno.Called:
		return to.Either(e.Seat, `You call <em>"UNO!"</em>`, `{player} calls <em>"UNO!"</em>`).Em(urgent)
	}
	return ending(e, to)
}

func opening(e uno.Event, to game.Viewer) msg.Message {
	if hasNamedColour(e.Card, e.Colour) {
		return to.Either(e.Seat, "You go first, and the top card is {card}, naming {colour}.", "{player} goes first, and the top card is {card}, naming {colour}.").
			With("card", CardName(e.Card)).With("colour", Colour(e.Colour))
	}
	return to.Either(e.Seat, "You go first, and the top card is {card}.", "{player} goes first, and the top card is {card}.").With("card", CardName(e.Card))
}

func playing(e uno.Event, to game.Viewer) msg.Message {
	switch {
	case e.Jumped:
		return to.Either(e.Seat, "You jump in with {card}!", "{player} jumps in with {card}!").With("card", CardName(e.Card))
	case hasNamedColour(e.Card, e.Colour):
		return to.Either(e.Seat, "You play {card}, naming {colour}.", "{player} plays {card}, naming {colour}.").
			With("card", CardName(e.Card)).With("colour", Colour(e.Colour))
	}
	return to.Either(e.Seat, "You play {card}.", "{player} plays {card}.").With("card", CardName(e.Card))
}

func drawing(e uno.Event, to game.Viewer) msg.Message {
	drawn, unseen := CardList(e.Cards.List()), e.Cards.Len() == 0
	switch {
	case e.Count == 0:
		return to.Either(e.Seat, "You draw nothing: no cards are left.", "{player} draws nothing: no cards are left.")
	case unseen && e.Count == 1:
		return to.Either(e.Seat, "You draw a card.", "{player} draws a card.")
	case unseen:
		drawn = CardCount(e.Count)
	case e.Count > 2:
		return to.Either(e.Seat, "You draw {cards}: {list}.", "{player} draws {cards}: {list}.").With("cards", CardCount(e.Count)).With("list", drawn)
	}
	return to.Either(e.Seat, "You draw {cards}.", "{player} draws {cards}.").With("cards", drawn)
}

func challenge(e uno.Event, to game.Viewer) msg.Message {
	act := to.Between(e.Seat, e.Target, "You challenge {target}.", "{player} challenges you.", "{player} challenges {target}.")
	if e.Cards.Len() > 0 {
		act = to.Either(e.Seat, "You challenge {target}, who holds {cards}.", "{player} challenges {target}, who holds {cards}.").
			With("target", to.Name(e.Target)).With("cards", CardList(e.Cards.List()))
	}
	verdict := msg.New("It was honest.")
	if e.Bluff {
		verdict = msg.New("It was a bluff!").In(msg.Orange)
	}
	return msg.Join(act, verdict.In(msg.Bold))
}

func deadEnd(r uno.Rules) msg.Message {
	switch {
	case r.Has(uno.Partners):
		return msg.New("The hand cannot be finished, so the team with the fewest points in hand wins.")
	case r.Has(uno.PlayOn):
		return msg.New("The hand cannot be finished, so those still in are placed by the points in their hands.")
	}
	return msg.New("The hand cannot be finished, so the fewest points in hand wins.")
}

func ending(e uno.Event, to game.Viewer) msg.Message {
	score := Points(e.Count).In(msg.Whole)
	switch {
	case e.Kind == uno.HandOver:
		return msg.New("Scores: {scores}. The next hand is dealt.").With("scores", scoreList(e.Scores, to))
	case e.Kind == uno.WentOut:
		return to.Either(e.Seat, "You go out {place}!", "{player} goes out {place}!").With("place", Place(e.Count)).In(msg.Bold)
	case e.Partnered && e.Kind == uno.WonMatch:
		return ofTeam(e.Seat, e.Target, to, "<em>You and {partner} win</em> the match, with {points}!", "<em>{player} and {partner} win</em> the match, with {points}!").
			With("points", score).Em(msg.Bold)
	case e.Partnered:
		return ofTeam(e.Seat, e.Target, to, "<em>You and {partner} win</em>, scoring {points}!", "<em>{player} and {partner} win</em>, scoring {points}!").
			With("points", score).Em(msg.Bold)
	case e.Kind == uno.WonMatch:
		return to.Either(e.Seat, "<em>You win</em> the match, with {points}!", "<em>{player} wins</em> the match, with {points}!").With("points", score).Em(msg.Bold)
	case e.Unscored:
		return to.Either(e.Seat, "You are left with {cards}, not scored.", "{player} is left with {cards}, not scored.").With("cards", CardList(e.Cards.List()))
	case e.Kind == uno.CardsLeft:
		return to.Either(e.Seat, "You are left with {cards}: {points}.", "{player} is left with {cards}: {points}.").
			With("cards", CardList(e.Cards.List())).With("points", score)
	case e.Shared:
		return to.Either(e.Seat, "You share the win.", "{player} shares the win.")
	case e.Count == 0:
		return to.Either(e.Seat, "<em>You win</em>!", "<em>{player} wins</em>!").Em(msg.Bold)
	}
	return to.Either(e.Seat, "<em>You win</em>, scoring {points}!", "<em>{player} wins</em>, scoring {points}!").With("points", score).Em(msg.Bold)
}
