package text

import (
	"slices"
	"strconv"
	"time"

	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
)

var whatALineIs = msg.New("A line is a row. On square cards it may also be a column or a diagonal.")

// CallersRules tells a person how to call for cards on paper.
func CallersRules() []game.Section {
	return []game.Section{
		{Title: msg.New("How to run it"), Points: []msg.Message{
			msg.New("Print the cards and hand them out. Each has a number. With several rounds, each person gets a book: one number, and a card for each round."),
			msg.New("Call the balls one by one. No ball comes twice in a round. A call that you take back comes again next, so undoing cannot change who wins."),
			msg.New("When somebody shouts, check their card's number. Parlour says whether it wins, and never gives away a win that nobody has claimed."),
			msg.New("Cards that were completed by the same ball share the win. You can put a name to each, for the list of winners."),
			msg.New("Then go on to the next pattern or the next round, or end the party. Add books for latecomers at any time."),
		}},
		{Title: msg.New("Patterns"), Points: []msg.Message{
			whatALineIs,
			msg.New("Then come two lines, the four corners, an X and a full house, where the card's shape allows. Choose from many more, or draw your own."),
			msg.New("Skipping leaves out the balls of any column that the pattern does not use."),
		}},
		{Title: msg.New("Phones and clues"), Points: []msg.Message{
			msg.New("People who join by phone get books numbered from 1001. Their claims are judged by the calls, never by their daubs."),
			msg.New("With clues on, each word and any verdict are kept back until you show the word. People who daub for themselves see only the clues."),
		}},
	}
}

// CallersMoves explains what a person who calls can type.
func CallersMoves() []game.Usage {
	return []game.Usage{
		{Form: msg.New("form in bingo::roll"), Does: msg.New("call the next ball, as Enter alone does")},
		{Form: msg.New("form in bingo::undo"), Does: msg.New("take back the last call")},
		{Form: msg.New("form in bingo::check 17"), Does: msg.New("check a claim by that card, as its number alone does")},
		{Form: msg.New("form in bingo::name 17 Ann"), Does: msg.New("say whose card that is")},
		{Form: msg.New("form in bingo::pattern"), Does: msg.New("go on to the round's next pattern")},
		{Form: msg.New("form in bingo::pattern full"), Does: msg.New("play for line, two-lines, corners, x, full, or any that parlour bingo patterns lists")},
		{Form: msg.New("form in bingo::pattern x.x/.x./x.x"), Does: msg.New("play for your own, typed by rows, with x for each square that counts")},
		{Form: msg.New("form in bingo::prize A hamper"), Does: msg.New("set the prize for this pattern")},
		{Form: msg.New("form in bingo::next, back"), Does: msg.New("begin the next round, or go back before its first call")},
		{Form: msg.New("form in bingo::add 10"), Does: msg.New("make that many more books")},
		{Form: msg.New("form in bingo::clues on|off"), Does: msg.New("keep each word back behind its clue")},
		{Form: msg.New("form in bingo::show"), Does: msg.New("show a word that is kept back, as Enter alone does")},
		{Form: msg.New("form in bingo::clue"), Does: msg.New("give the next word's clue, before roll calls it")},
		{Form: msg.New("form in bingo::marking self|auto"), Does: msg.New("have people daub their phones, or mark their cards for them")},
		{Form: msg.New("form in bingo::skip on|off"), Does: msg.New("leave out the balls that the pattern cannot use")},
		{Form: msg.New("form in bingo::nicknames on|off"), Does: msg.New("call numbers with their nicknames")},
		{Form: msg.New("form in bingo::end"), Does: msg.New("end the party")},
	}
}

// About says what will be played.
func About(kind cards.Kind, pattern bingo.Pattern) msg.Message {
	return naming(pattern, "{kind}, playing for {pattern}.").With("kind", KindName(kind).Capital())
}

// AboutEvening is About for those who join a caller's game by phone.
func AboutEvening(title string) msg.Message {
	return msg.Join(msg.Raw(title).Stop(), msg.New("You get a book of cards, and play beside those on paper."))
}

var (
	howToDaub   = msg.New("Daub each square as it is called. A claim is judged by the calls, so a slip of the finger costs nothing.")
	wrongClaims = msg.New("After a wrong claim you must wait for the next ball.")
)

// PlayersRules tells how to play a card on a screen, when the computer calls.
func PlayersRules(kind cards.Kind, rules bingo.Rules, delay time.Duration) []game.Section {
	calls := []msg.Message{msg.New("The computer calls a ball every {seconds} seconds, and your card is marked for you. No ball comes twice.")}
	if rules.Switches.Clues {
		calls = []msg.Message{msg.New("The computer gives a clue every {seconds} seconds. Work out its word, and look for that on your card."), howToDaub}
	} else if rules.Switches.Daub {
		calls = []msg.Message{msg.New("The computer calls a ball every {seconds} seconds. No ball comes twice."), howToDaub}
	}
	calls[0] = calls[0].With("seconds", msg.Decimal(strconv.FormatFloat(delay.Seconds(), 'f', -1, 32))) // Fewer bits hide what rounding added.
	return []game.Section{{Title: msg.New("How to play"), Points: slices.Concat(
		[]msg.Message{msg.Join(About(kind, rules.Pattern), msg.New("Everybody has a card of their own."))},
		calls,
		[]msg.Message{
			msg.New("Claim when you have the pattern. A good claim stops the calling, and anybody else who claims before the next ball is due shares the win."),
			wrongClaims, whatALineIs,
		})}}
}

// GuestsRules tells how to play a book on a screen, when a person calls.
func GuestsRules() []game.Section {
	return []game.Section{{Title: msg.New("How to play"), Points: []msg.Message{
		msg.New("You have a new card for each round. The caller says which pattern to play for."),
		howToDaub,
		msg.New("Claim as soon as you have the pattern, and shout too. Cards that were completed by the same ball share the win, on paper or on a phone."),
		wrongClaims, whatALineIs,
	}}}
}

// PlayersMoves explains what somebody with a card on their screen can type.
func PlayersMoves(daubs bool) []game.Usage {
	moves := []game.Usage{{Form: msg.New("form in bingo::claim"), Does: msg.New("say that your card has the pattern")}}
	if daubs {
		moves = append(moves, game.Usage{Form: msg.New("form in bingo::daub 17, wipe 17"), Does: msg.New("mark a square, or take its mark off")})
	}
	return moves
}

// Typed is the words of moves.
var Typed = msg.Vocabulary{First: []msg.Pattern{
	"typed in bingo::roll", "typed in bingo::undo", "typed in bingo::check", "typed in bingo::name", "typed in bingo::pattern",
	"typed in bingo::pattern line", "typed in bingo::pattern two-lines", "typed in bingo::pattern corners", "typed in bingo::pattern full",
	"typed in bingo::prize", "typed in bingo::next", "typed in bingo::back", "typed in bingo::add", "typed in bingo::clues on",
	"typed in bingo::clues off", "typed in bingo::show", "typed in bingo::clue", "typed in bingo::marking self",
	"typed in bingo::marking auto", "typed in bingo::skip on", "typed in bingo::skip off", "typed in bingo::nicknames on",
	"typed in bingo::nicknames off", "typed in bingo::end", "typed in bingo::claim", "typed in bingo::daub", "typed in bingo::wipe",
}}
