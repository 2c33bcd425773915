package line

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/prose"
	"parlour/internal/protocol"
)

// Start deals a game and plays it in plain lines, again and again, until the player leaves.
func (c *Console) Start(ctx context.Context, kind game.Kind) error {
	if err := c.greet(ctx, kind); err != nil {
		return c.finish(err)
	}
	g, err := c.player.Series(kind).Deal(ctx)
	if nothing, ok := errors.AsType[game.NothingToDeal](err); ok {
		return c.Print(nothing.Message)
	} else if err != nil {
		return err
	}
	return c.Play(ctx, g)
}

// Play is Start for a game that has been dealt already.
func (c *Console) Play(ctx context.Context, g *player.Game) error { return c.finish(c.play(ctx, g)) }

func (c *Console) play(ctx context.Context, g *player.Game) error {
	inked := *c // It takes the ink of each game.
	d := &plainDialect{session: session{&inked, g}, deal: math.MinInt}
	if d.brief = c.player.Settings.Get(player.Brief).Value == "true"; d.brief {
		d.Art = false
	}
	defer d.hideTyping(false)
	return d.run(ctx, d)
}

// plainDialect is for people. This file has how it listens.
type plainDialect struct {
	session

	// pending is a move whose last word has been asked for.
	pending *game.IncompleteError
	// secretVerb goes before the next line, which is to be typed unseen.
	secretVerb string
	// byDefault is the move that an empty line makes.
	byDefault string
	// afterword goes before a line that is no command, in a game that is over.
	afterword  string
	readUnseen func() (string, error)
	showTyping func()
	// changed is closed when a table, or a game that other windows play in, has changed since it was last shown.
	changed <-chan struct{}

	// deal and moves say which position was last shown, and said holds its game's events by number.
	deal, moves int
	said        map[int]telling
	// brief is set for somebody who is told only what changes. unshown then holds each seat's events since it last was.
	brief   bool
	unshown map[int][]game.Event
	// scored counts the games in the score that was last told.
	scored int
	// prompted is the prompt that is still waiting for its answer.
	prompted string
}

func (d *plainDialect) read(ctx context.Context) (string, error) {
	read := d.input.read
	if d.readUnseen != nil {
		read = d.readUnseen
		defer d.print(nil) // The line end was not shown either.
	}
	if d.isShared() {
		defer d.followOthers(ctx)()
	}
	line, err := d.input.await(ctx, d.changed, read)
	if !errors.Is(err, errWoken) {
		d.prompted = ""
		d.hideTyping(false)
	}
	return line, err
}

// hideTyping is called before a prompt is shown, so that not even the first key of a secret is.
func (d *plainDialect) hideTyping(hide bool) {
	switch hidden := d.showTyping != nil; {
	case hide && !hidden && d.Unseen != nil:
		d.readUnseen, d.showTyping = d.Unseen()
	case !hide && hidden:
		d.showTyping()
		d.readUnseen, d.showTyping = nil, nil
	}
}

func (d *plainDialect) decode(line string, over bool) (protocol.Request, error) {
	typed := line // A secret, or a word that the computer is to learn, stays as it is.
	line = d.understand(line, d.game.Kind, over)
	word := strings.ToLower(prose.Clean(line))
	_, isQuestion := d.question(word)
	isCommand := isQuestion && strings.HasPrefix(word, questionMark) || slices.Contains([]string{"look", "help", "again", "leave", "quit"}, word)
	switch {
	case d.pending != nil && slices.Contains(d.pending.Answers, word):
		line = d.pending.Start + " " + word
	case d.secretVerb != "" && !isCommand && !strings.HasPrefix(word, d.secretVerb+" "):
		line = d.secretVerb + " " + typed
	case !over && word == "":
		line = d.byDefault
	case !over:
	// In a pipe, a lone y or n is more likely a guess that came too late.
	case word == "yes", word == "y" && d.Interactive:
		line = "again"
	case word == "no", word == "n" && d.Interactive:
		line = "leave"
	case d.afterword != "" && !isCommand && !strings.HasPrefix(word, d.afterword+" "):
		line = d.afterword + " " + typed
	}
	return protocol.Request{Move: line}, nil
}

func (d *plainDialect) question(move string) (game.Question, bool) {
	return readQuestion(d.Theme.Language.Understand(strings.TrimPrefix(prose.Clean(move), questionMark), questionWords))
}

// greet asks a person for their name, if the game wants one and there is none.
func (c *Console) greet(ctx context.Context, kind game.Kind) error {
	for kind.AsksName && c.Interactive && c.player.Name() == "" {
		if err := c.prompt(nameQuestion); err != nil {
			return err
		}
		typed, err := c.input.next(ctx)
		if err == nil {
			err = c.player.Introduce(ctx, typed)
		} else if !errors.Is(err, errTooLong) {
			return err
		}
		if err == nil {
			break
		}
		c.say(msg.Sentence(err).In(msg.Bad))
	}
	return nil
}
