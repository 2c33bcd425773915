package table

import (
	"cmp"
	"slices"
	"strings"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// The verbs of orders. Most are also the type of the notice that tells of it. All but React are the host's.
const (
	Next      = "next"
	Pause     = "pause"
	Continue  = "continue"
	End       = "end"
	Missed    = "missed"
	Remove    = "remove"
	Ban       = "ban"
	Unban     = "unban"
	Rename    = "rename"
	HandOver  = "host"
	Pair      = "team"
	Lock      = "lock"
	Unlock    = "unlock"
	Names     = "names"
	Reactions = "reactions"
	React     = "react"
)

// An Order is something asked of a table, as opposed to a move in its game.
type Order struct {
	Verb string
	// Of is whatever follows the verb, such as a name. To is a new name, unless Of ends with that.
	Of, To string
	// Game and Options are for Next. With no Game it is the same again.
	Game    game.Kind
	Options game.Values
}

func usage(form, does msg.Pattern) game.Usage {
	return game.Usage{Form: msg.New(form), Does: msg.New(does)}
}

// Usages explains the orders.
var Usages = []game.Usage{
	usage("form::react [WORD]", "send a reaction to everybody; with no word, list them"),
	usage("form::next [GAME] [FLAGS]", "host: choose the next game or its options, as in next uno --rules official"),
	usage("form::pause, continue", "host: stop play and the clock, and start them again"),
	usage("form::end", "host: end this game early, with no score"),
	usage("form::next, results, missed", "host of a race: move it on, see the results, or play the missed words again"),
	usage("form::remove NAME", "host: give somebody's seat to the computer; they may come back"),
	usage("form::ban NAME, unban NAME", "host: remove somebody and keep them out, or let them in again"),
	usage("form::rename NAME to NEW", "host: change somebody's name"),
	usage("form::host NAME", "host: hand the table over"),
	usage("form::team NAME and NAME", "host: make two people partners; with one name, give them a computer"),
	usage("form::lock, unlock", "host: keep newcomers out, or let them in again"),
	usage("form::names friendly|typed", "host: have the table give out names, or use people's own"),
	usage("form::reactions on|off", "host: allow reactions, or not"),
}

var (
	bareVerbs  = []string{Pause, Continue, End, Missed, Lock, Unlock}
	otherVerbs = []string{Next, Remove, Ban, Unban, Rename, HandOver, Pair, Names, Reactions, React}
)

// ReadOrder reads a typed line, and reports whether it is an order. It leaves the game and flags of Next in Of.
func ReadOrder(line string) (Order, bool) {
	verb, rest, _ := strings.Cut(prose.Clean(line), " ")
	verb = strings.ToLower(verb)
	return Order{Verb: verb, Of: rest}, slices.Contains(otherVerbs, verb) || rest == "" && slices.Contains(bareVerbs, verb)
}

// Do carries out an order. An error is a refusal.
func (c *Conn) Do(o Order) error {
	t, language := c.table, c.Language()
	return c.try(func() error {
		if !slices.Contains(t.conns, c) {
			return game.ErrOnlyWatching
		} else if o.Verb == React {
			return t.react(c.key, o.Of)
		} else if err := t.checkHost(c.key); err != nil {
			return err
		}
		return t.obey(o, language)
	})
}

// CheckHost refuses anybody but the host.
func (c *Conn) CheckHost() error { return c.try(func() error { return c.table.checkHost(c.key) }) }

// OptionsOf returns the options that Next would give a game, if it changed none.
func (c *Conn) OptionsOf(kind game.Kind) (values game.Values) {
	c.table.locked(func() { values = c.table.optionsOf(kind) })
	return kind.Options().In(c.Language(), values)
}

func (t *table) obey(o Order, language *msg.Language) error {
	if t.forOccasion() && slices.Contains([]string{Next, Pause, Continue, Missed, HandOver}, o.Verb) {
		return errOwnersGame
	}
	switch o.Verb {
	case Missed:
		return t.playMissed()
	case Next:
		if t.playing() && t.seating.Contest && len(o.Options) == 0 && cmp.Or(o.Game, t.kind) == t.kind {
			return t.steer(game.MoveOn)
		}
		kind := cmp.Or(o.Game, t.kind)
		return t.chooseNext(kind, kind.Options().In(language, o.Options))
	case Pause, Continue:
		return t.pause(o.Verb == Pause)
	case End:
		return t.endEarly()
	case Lock, Unlock:
		return t.lock(o.Verb == Lock)
	case Names:
		return t.chooseNames(strings.ToLower(o.Of))
	case Reactions:
		return t.allowReactions(strings.ToLower(o.Of))
	case Pair:
		return t.pair(o.Of)
	case Unban:
		return t.unban(o.Of)
	case Remove, Ban, Rename, HandOver:
		return t.obeyAbout(o)
	}
	return msg.New("A table has no command called {verb}.").With("verb", msg.Quote(o.Verb))
}
