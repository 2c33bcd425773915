package text

import (
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/msg"
)

// The tones of good news and of bad, and of a ball.
const (
	cheer  = msg.Good | msg.Bold
	alas   = msg.Orange | msg.Bold
	called = msg.Yellow | msg.Bold
)

// Tell puts an event into words. They may be read out to a room, so even the caller is not told a word that is kept back.
func Tell(e bingo.Event, v bingo.View, to game.Viewer) msg.Message {
	switch e.Kind {
	case bingo.Started:
		return start(e, v)
	case bingo.Begun:
		return begin(e, v)
	case bingo.Called:
		return call(e, v)
	case bingo.Clued:
		return clueFor(e)
	case bingo.Shown:
		return shown(e, v, to)
	case bingo.Undone:
		return undone(e, v)
	case bingo.Checked:
		if v.Withheld {
			return HeldBack(e.Count)
		}
		return verdict(v, e.Check, e.Pattern, to)
	case bingo.Chosen:
		return msg.Join(naming(e.Pattern, "Now playing for {pattern}."), prizeIs(e.Text))
	case bingo.Offered:
		return naming(e.Pattern, "The prize for {pattern} is {prize}").With("prize", msg.Raw(e.Text).Stop())
	case bingo.Claimed:
		return claim(e, to)
	case bingo.Added:
		return added(e, v)
	case bingo.Named:
		return numbered(e.Count, "Card {number} belongs to {name}").With("name", msg.Raw(e.Text).Stop())
	case bingo.Switched:
		return switched[e.Text]
	case bingo.Ended:
		return end(e, v, to)
	}
	return msg.Message{}
}

var switched = map[string]msg.Message{
	"clues on":      msg.New("Each word now comes after its clue."),
	"clues off":     msg.New("Each word is now called at once."),
	"marking self":  msg.New("People now daub the cards on their own screens."),
	"marking auto":  msg.New("Cards on screens are now marked for people."),
	"skip on":       msg.New("Balls that the pattern cannot use are now left out."),
	"skip off":      msg.New("Every ball is now in play."),
	"nicknames on":  msg.New("Numbers are now called with their nicknames."),
	"nicknames off": msg.New("Numbers are now called without nicknames."),
}

func start(e bingo.Event, v bingo.View) msg.Message {
	switch {
	case v.Rounds == 1:
		return naming(e.Pattern, "Eyes down! {cards}, playing for {pattern}.").With("cards", cardsInPlay(e.Count).Capital())
	case e.Count == 0 || v.Own != nil:
		return msg.New("Welcome to an evening of {rounds} rounds.").Int("rounds", v.Rounds)
	}
	return msg.Plural(e.Count, "Welcome to an evening of {rounds} rounds, with {count} book.", "Welcome to an evening of {rounds} rounds, with {count} books.").Int("rounds", v.Rounds)
}

func begin(e bingo.Event, v bingo.View) msg.Message {
	var prize msg.Message
	if v.Round == e.Count && v.Pattern == e.Pattern {
		prize = prizeIs(v.Prize)
	}
	return msg.Join(round(e.Count, v.Rounds, e.Text).Stop().In(bingo.ColourOf(e.Count).Tone|msg.Bold), naming(e.Pattern, "Eyes down for {pattern}."), prize)
}

func prizeIs(prize string) msg.Message {
	if prize == "" {
		return msg.Message{}
	}
	return msg.New("The prize is {prize}").With("prize", msg.Raw(prize).Stop())
}

func clue(e bingo.Event) msg.Message { return msg.Raw(e.Clue).Stop().In(msg.Accent) }

func clueFor(e bingo.Event) msg.Message {
	if e.Clue == "" {
		return msg.New("Clue for call {call}: <em>this word has none.</em>").Int("call", e.Count).Em(msg.Accent)
	}
	return msg.New("Clue for call {call}: {clue}").Int("call", e.Count).With("clue", clue(e))
}

func call(e bingo.Event, v bingo.View) msg.Message {
	var said msg.Message
	switch nickname, ball := NicknameIn(v, e.Ball), bingo.Spoken(v.Kind, e.Ball); {
	case e.Ball == "" || v.Withheld && e.Count == len(v.Called):
		said = msg.New("Call {call} of {balls}. Clue: {clue}").With("clue", clue(e))
	case e.Clue != "":
		said = msg.New("Call {call} of {balls}. Clue: {clue} The word is <em>{word}</em>.").With("clue", clue(e)).Str("word", e.Ball)
	case !nickname.IsZero():
		said = msg.New("Call {call} of {balls}: {nickname}, <em>{ball}</em>.").With("nickname", nickname).Str("ball", ball)
	default:
		said = msg.New("Call {call} of {balls}: <em>{ball}</em>.").Str("ball", ball)
	}
	return said.Int("call", e.Count).Int("balls", v.Balls).Em(called)
}

// TheWord gives the answer to a clue.
func TheWord(word string) msg.Message {
	return msg.New("The word is <em>{word}</em>.").Str("word", word).Em(called)
}

// shown follows the word with any verdict that was waiting for it.
func shown(e bingo.Event, v bingo.View, to game.Viewer) msg.Message {
	if e.Ball == "" {
		return msg.Message{}
	}
	word := TheWord(e.Ball)
	if e.Count != len(v.Called) {
		return word
	} else if v.Check == nil {
		return msg.Join(word, Missed(v))
	}
	return msg.Join(word, Missed(v), Verdict(v, to))
}

// undone does not name a word that is to come again behind its clue.
func undone(e bingo.Event, v bingo.View) msg.Message {
	if e.Ball == "" || v.Clues && e.Clue != "" {
		return msg.New("Call {call} is taken back. It will come again next.").Int("call", e.Count)
	}
	return msg.New("Call {call}, {ball}, is taken back. It will come again next.").Int("call", e.Count).Str("ball", bingo.Spoken(v.Kind, e.Ball))
}

func added(e bingo.Event, v bingo.View) msg.Message {
	said := msg.Plural(e.Count, "Added {count} card, number {last}.", "Added {count} cards, numbers {first} to {last}.")
	if v.Rounds > 1 {
		said = msg.Plural(e.Count, "Added {count} book, number {last}.", "Added {count} books, numbers {first} to {last}.")
	}
	return said.With("first", Book(e.First)).With("last", Book(e.First+e.Count-1))
}

func end(e bingo.Event, v bingo.View, to game.Viewer) msg.Message {
	switch {
	case v.OnScreens:
		return winners(e.Winners, e.Count, to)
	case v.Rounds > 1:
		return eveningOver(v)
	}
	return msg.Plural(e.Count, "The party is over, after {count} call.", "The party is over, after {count} calls.")
}

func eveningOver(v bingo.View) msg.Message {
	return msg.Plural(v.Round, "The evening is over, after {count} round.", "The evening is over, after {count} rounds.")
}
