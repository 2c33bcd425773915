package line

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// An item is one line of a form: something to change, which has a value, or something to do.
type item struct {
	label, value, help msg.Message
	// open asks whatever it needs to. Its error is a complaint, errFilled or a brokenOff.
	open func() error
}

// errFilled is not an error but the end of a form, whose work is done.
var errFilled = errors.New("the form is filled in")

// brokenOff is a failure to prompt or to read, as opposed to a complaint about what was typed.
type brokenOff struct{ error }

func (b brokenOff) Unwrap() error { return b.error }

func isBrokenOff(err error) bool {
	_, is := errors.AsType[brokenOff](err)
	return is
}

// askText reads a line as it is typed: a name, a path or a value.
func (c *Console) askText(ctx context.Context, question msg.Message) (string, error) {
	for {
		if err := c.prompt(question.In(msg.Bold)); err != nil {
			return "", brokenOff{err}
		}
		switch line, err := c.input.next(ctx); {
		case err == nil:
			return line, nil
		case !errors.Is(err, errTooLong):
			return "", brokenOff{err}
		}
		c.say(errTooLong.In(msg.Bad))
	}
}

// askCommand reads a line in the menu, and puts its first words into English.
func (c *Console) askCommand(ctx context.Context, question msg.Message, words msg.Vocabulary) (string, error) {
	line, err := c.askText(ctx, question)
	return c.Theme.Language.Understand(line, words), err
}

// fill reads out a form once, and after that only the lines that change. It reports whether an item has ended it, and not the player's going back.
func (c *Console) fill(ctx context.Context, title msg.Message, items func() []item) (filled bool, _ error) {
	c.say(title.In(msg.Accent | msg.Bold))
	var said []string
	for {
		now, before := items(), said
		said = nil
		for i, it := range now {
			line := it.line(i)
			if said = append(said, line.String()); !slices.Contains(before, line.String()) {
				c.say(line)
			}
		}
		line, err := c.askCommand(ctx, msg.New("Type a number or a name, help or back:"), formWords)
		if err != nil {
			return false, err
		}
		switch word := strings.ToLower(prose.Clean(line)); word {
		case "back", "leave", "quit":
			return false, nil
		case "", "look":
			said = nil
		case "help":
			for i, it := range now {
				c.say(msg.Join(it.line(i), it.help.In(msg.Dim)))
			}
		default:
			i := c.find(word, msg.Each(now, func(it item) msg.Message { return it.label }), true)
			if err = notListed(line); i >= 0 {
				err = now[i].open()
			}
		}
		switch {
		case errors.Is(err, errFilled):
			return true, nil
		case isBrokenOff(err):
			return false, err
		case err != nil:
			c.say(msg.Sentence(err).In(msg.Bad))
		}
	}
}

func (it item) line(place int) msg.Message {
	line := msg.New("{number}. {label}: {value}").With("value", it.value.In(msg.Bold))
	if it.value.IsZero() {
		line = msg.New("{number}. {label}")
	}
	return line.Int("number", place+1).With("label", it.label).Stop()
}

func notListed(typed string) error {
	return msg.New("{typed} is not one of the choices").With("typed", msg.Quote(typed))
}

// find returns the place of the label that has been typed in full, by its number, or by a part that no other has. Or it returns -1.
func (c *Console) find(typed string, labels []msg.Message, numbered bool) int {
	if n, err := strconv.Atoi(typed); numbered && err == nil && n >= 1 && n <= len(labels) {
		return n - 1
	}
	for _, fits := range []func(label string) bool{
		func(label string) bool { return label == typed },
		func(label string) bool { return strings.HasPrefix(label, typed+" ") },
		func(label string) bool { return strings.HasPrefix(label, typed) },
		func(label string) bool { return strings.Contains(label, " "+typed) },
	} {
		is := func(label msg.Message) bool { return fits(strings.ToLower(c.Theme.Language.String(label))) }
		if i := slices.IndexFunc(labels, is); i >= 0 && !slices.ContainsFunc(labels[i+1:], is) {
			return i
		}
	}
	return -1
}

// pick returns the place of the label that is chosen, or -1 if none is.
func (c *Console) pick(ctx context.Context, labels []msg.Message) (int, error) {
	// "1. 6, 2. 8" would be a riddle.
	numbered := !slices.ContainsFunc(labels, func(label msg.Message) bool { return strings.IndexFunc(label.String(), unicode.IsDigit) == 0 })
	listed := slices.Clone(labels)
	for i, label := range labels {
		if numbered {
			listed[i] = msg.New("{number}. {label}").Int("number", i+1).With("label", label)
		}
	}
	c.say(msg.Clauses(listed...).Stop())
	for {
		line, err := c.askCommand(ctx, msg.New("Type your choice, or back:"), formWords)
		word := strings.ToLower(prose.Clean(line))
		if err != nil || slices.Contains([]string{"", "back", "leave", "quit"}, word) {
			return -1, err
		} else if i := c.find(word, labels, numbered); i >= 0 {
			return i, nil
		}
		if word != "help" && word != "look" {
			c.say(msg.Sentence(notListed(line)).In(msg.Bad))
		}
		c.say(msg.Clauses(listed...).Stop())
	}
}

// rowItem is the item for a row, of any kind but a file's.
func (c *Console) rowItem(ctx context.Context, row game.Row, change func(game.Values) error) item {
	return item{row.Label, row.Value, row.Help, func() error {
		if row.Press != nil {
			return change(row.Press)
		}
		c.say(row.Help.In(msg.Dim))
		if len(row.Picks) > 0 {
			labels := msg.Each(row.Picks, func(p game.Pick) msg.Message { return p.Label })
			if row.Enter != nil {
				labels = append(labels, msg.New("something else"))
			}
			if i, err := c.pick(ctx, labels); i < 0 {
				return err
			} else if i < len(row.Picks) {
				return change(row.Picks[i].Changes)
			}
		}
		if row.Enter == nil {
			return nil
		}
		c.say(msg.New("An empty line keeps it as it is, and a dash clears it.").In(msg.Dim))
		switch answer, err := c.askText(ctx, row.Question); strings.TrimSpace(answer) {
		case "":
			return err
		case "-":
			return change(row.Enter(""))
		default:
			return change(row.Enter(strings.TrimSpace(answer)))
		}
	}}
}
