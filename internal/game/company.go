package game

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/msg"
	"parlour/internal/prose"
)

// Company names the people who share a keyboard, in the order of their seats. Any may be blank, and it may stop short.
type Company []string

// commas are those of the keyboards that have another.
var commas = strings.NewReplacer("，", ",", "、", ",", "،", ",")

// Option declares "names", bound to the Company.
func (c *Company) Option(usage string, hidden bool) Option {
	shown := msg.New("names::none")
	if len(*c) > 0 {
		shown = msg.List(msg.Each(c.Names(len(*c), ""), msg.Raw)...)
	}
	return Option{
		Name: "names", Type: Type{set: c.set}, Usage: usage, Hidden: hidden,
		Label: msg.New("Names"), Shown: shown, Question: msg.New("Who is playing? (As in: Ada, Gran)"),
		Help: msg.New("The people's names, in order, with commas between."),
	}
}

func (c *Company) set(_, text string) error {
	*c = nil
	for typed := range strings.SplitSeq(strings.TrimRight(commas.Replace(text), ", "), ",") {
		name, err := CleanName(typed)
		if err != nil {
			return Misuse(msg.New("name {number} will not do: {cause}").Int("number", len(*c)+1).Because(err))
		}
		*c = append(*c, name)
	}
	if c.String() == "" {
		*c = nil
	}
	return nil
}

// String is the value of its option.
func (c Company) String() string { return strings.TrimRight(strings.Join(c, ","), ",") }

// Check refuses names by which some people could not be told from each other, or from the computer players beside them.
// Each game refuses too many itself, since the remedy is its own.
func (c Company) Check(people int, computers ...string) error {
	if len(c) == 0 {
		return nil
	}
	names := c.Names(people, "")
	for i, name := range names {
		var mistake msg.Message
		switch {
		case prose.HasName(names[:i], name):
			mistake = msg.New("two people would have the name {name}, or names that look the same; change one")
		case prose.HasName(computers, name):
			mistake = msg.New("the name {name} is a computer player's in this game; choose another")
		case prose.HasName([]string{"you", "computer", "the computer"}, name):
			mistake = msg.New("the name {name} is one that the game uses itself; choose another")
		default:
			continue
		}
		return Misuse(mistake.With("name", msg.Quote(name)))
	}
	return nil
}

// Names names some people. Those who have no name are numbered, but the first has the player's unless another has it.
func (c Company) Names(people int, player string) []string {
	names := make([]string, people)
	copy(names, c)
	for i, name := range slices.Backward(names) {
		if i == 0 && name == "" && player != "" && !prose.HasName(names, player) {
			name = player
		}
		names[i] = cmp.Or(name, numberedName+strconv.Itoa(i+1))
	}
	return names
}

// Player is the name of the player at home, which may be "".
func (s Start) Player() string {
	if len(s.People) == 0 {
		return ""
	}
	return s.People[0]
}
