package table

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"parlour/internal/match"
	"parlour/internal/msg"
)

// A Reaction is one of the few things that people can say to each other. There is no free chat, since children play here.
type Reaction struct {
	Word, Emoji string
	// Label is what is said or, with an Emoji, what that means.
	Label msg.Message
	// told has the {name} of whoever sends it.
	told msg.Pattern
}

// AllReactions lists them, in the order of their numbers.
var AllReactions = []Reaction{
	{"well-played", "", msg.New("Well played!"), "{name}: Well played!"},
	{"oh-no", "", msg.New("Oh no!"), "{name}: Oh no!"},
	{"good-luck", "", msg.New("Good luck!"), "{name}: Good luck!"},
	{"thanks", "", msg.New("Thank you!"), "{name}: Thank you!"},
	{"thumbs-up", "👍", msg.New("Thumbs up"), "{name} gives a thumbs up."},
	{"clap", "👏", msg.New("Clap"), "{name} claps."},
	{"wow", "😮", msg.New("Wow"), "{name} is amazed."},
	{"cheer", "🎉", msg.New("Cheer"), "{name} cheers."},
}

// A person may send a few reactions at once and then one now and then, and so may a whole table.
const (
	reactionBurst, reactionEvery = 3, 3 * time.Second
	tableBurst, tableEvery       = 12, 500 * time.Millisecond
	// ReactionLife is how long one stays among a state's Reacted.
	ReactionLife = 4 * time.Second
)

// A Reacted is a reaction that has just been sent. Number tells it from every other at its table.
type Reacted struct {
	Reaction
	Name   string
	Number int
	at     time.Time
}

type reactions struct {
	// allowances holds those that are partly used, by a person's key. The whole table's has no key.
	allowances map[string]*rate.Limiter
	reacted    []Reacted // the latest last
}

// findReaction takes a reaction's word, its number, its emoji or what it says in any language.
func findReaction(typed string) (Reaction, bool) {
	bare := func(words string) string {
		return strings.Join(strings.Fields(strings.Trim(strings.ToLower(words), "\"¡!\ufe0f")), "-")
	}
	word := bare(typed)
	for _, in := range msg.Languages() {
		for i, r := range AllReactions {
			if word != "" && slices.Contains([]string{r.Word, bare(in.String(r.Label)), r.Emoji, strconv.Itoa(i + 1)}, word) {
				return r, true
			}
		}
	}
	return Reaction{}, false
}

func (t *table) react(key, typed string) error {
	r, found := findReaction(typed)
	switch {
	case t.NoReactions:
		return msg.New("The host has turned reactions off.")
	case !found:
		return msg.New("Type react and one of these: {words}.").With("words", msg.Or(msg.Each(AllReactions, func(r Reaction) msg.Message { return r.Label })...))
	case !t.allows(key, reactionBurst, reactionEvery) || !t.allows("", tableBurst, tableEvery):
		return msg.New("That is too many reactions. Wait a moment.")
	}
	sent := Reacted{Reaction: r, Name: t.person(key).Name, Number: 1, at: time.Now()}
	if len(t.reacted) > 0 {
		sent.Number += t.reacted[len(t.reacted)-1].Number
	}
	t.reacted = append(t.lately(), sent)
	t.announce(nil, match.Notice{Type: React, Name: sent.Name, Reaction: r.Word, Emoji: r.Emoji, Text: msg.New(r.told).Str("name", sent.Name).In(msg.Yellow)})
	return nil
}

func (r *reactions) allows(key string, burst int, every time.Duration) bool {
	maps.DeleteFunc(r.allowances, func(_ string, l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) })
	if r.allowances[key] == nil {
		r.allowances[key] = rate.NewLimiter(rate.Every(every), burst)
	}
	return r.allowances[key].Allow()
}

// lately returns a copy of the reactions that are still fresh.
func (r *reactions) lately() (fresh []Reacted) {
	for _, sent := range r.reacted {
		if time.Since(sent.at) < ReactionLife {
			fresh = append(fresh, sent)
		}
	}
	return fresh
}
