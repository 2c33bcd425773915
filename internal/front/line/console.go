package line

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"iter"
	"math"
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
)

// pageWidth is the widest that lists and rules are laid out.
const pageWidth = 80

// Unseen prepares to read one line without showing it. With no read of its own, the input is read as usual.
type Unseen func() (read func() (string, error), restore func())

// A Console is where plain mode is played.
type Console struct {
	Theme paint.Theme
	// Art is false for screen readers, which get pictures told in words.
	Art bool
	// Interactive is set when a person is typing at a terminal.
	Interactive bool
	// Columns is the terminal's width, or 0 if the output is not a terminal.
	Columns int
	// Unseen is nil if typing cannot be hidden.
	Unseen Unseen
	// ReadNext understands the game and the flags that follow next at a table, which is set for a game already.
	ReadNext func(now game.Kind, typed string) (game.Kind, game.Values, error)

	// terminal is the theme that the player's settings are applied to.
	terminal paint.Theme
	player   *player.Player
	looks    ui.Looks
	input    *reader
	output   *bufio.Writer
	// midLine is set while a prompt is waiting at the end of its line.
	midLine bool
}

// NewConsole returns a console for a pipe, with art.
func NewConsole(p *player.Player, looks ui.Looks, input io.Reader, output io.Writer) *Console {
	return &Console{Art: true, player: p, looks: looks, input: newReader(input), output: bufio.NewWriter(output)}
}

// UseTheme applies the player's settings to the theme that their terminal suggests, now and whenever they change.
func (c *Console) UseTheme(terminal paint.Theme) {
	c.terminal = terminal
	c.adapt()
}

func (c *Console) adapt() { c.Theme = front.Adapt(c.terminal, &c.player.Settings).ForLines() }

// Layout says how things are to be laid out here. A screen reader does better with lines that are never broken.
func (c *Console) Layout() ui.Layout {
	width := math.MaxInt32
	if c.Art {
		width = min(cmp.Or(c.Columns, pageWidth), pageWidth) - 1
	}
	return ui.Layout{Language: c.Theme.Language, Width: width, Art: c.Art}
}

// print writes lines as they are. A failure to write is kept for flush to report.
func (c *Console) print(lines ...paint.Text) {
	for _, line := range lines {
		c.endPrompt()
		_, _ = c.output.WriteString(strings.TrimRight(c.Theme.Render(line), " ") + "\n")
	}
}

func (c *Console) say(m msg.Message) {
	if !m.IsZero() {
		c.paragraph(c.Layout().Say(m))
	}
}

// paragraph stays on one line in a pipe. So does one with a long command, which could not be pasted if it were broken.
func (c *Console) paragraph(text paint.Text) {
	tooWide := func(span paint.Span) bool { return span.Style.Whole && (paint.Text{span}).Width() > c.Layout().Width }
	if c.Columns == 0 || slices.ContainsFunc(text, tooWide) {
		c.print(text)
		return
	}
	c.print(text.Wrap(c.Layout().Width)...)
}

// prompt asks for a line. In a pipe nothing echoes the answer, so the prompt ends its own line.
func (c *Console) prompt(question msg.Message) error {
	text := c.Layout().Say(question)
	if !c.Interactive {
		c.print(text)
		return c.flush()
	}
	lines := text.Wrap(c.Layout().Width)
	c.print(lines[:len(lines)-1]...)
	c.endPrompt()
	_, _ = c.output.WriteString(c.Theme.Render(lines[len(lines)-1]) + " ")
	c.midLine = true
	return c.flush()
}

// endPrompt ends the line of a prompt that nobody has answered.
func (c *Console) endPrompt() {
	if c.midLine && c.input.pending != nil {
		_ = c.output.WriteByte('\n')
	}
	c.midLine = false
}

func (c *Console) flush() error {
	if err := c.output.Flush(); err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}

// finish ends the line that a prompt left open when the input stopped.
func (c *Console) finish(err error) error {
	if err != nil && c.Interactive {
		c.midLine = false
		c.print(nil)
		_ = c.flush() // The first error is the one to report.
	}
	return ended(err)
}

// Print says some things, each as a paragraph.
func (c *Console) Print(paragraphs ...msg.Message) error {
	for _, m := range paragraphs {
		c.say(m)
	}
	return c.flush()
}

// PrintLines is Print for what has been laid out already.
func (c *Console) PrintLines(lines ...paint.Text) error { return c.PrintEach(slices.Values(lines)) }

// PrintEach is PrintLines for more than should be held at once.
func (c *Console) PrintEach(lines iter.Seq[paint.Text]) error {
	for text := range lines {
		c.paragraph(text)
	}
	return c.flush()
}

// PrintRules writes a game's rules and what can be typed.
func (c *Console) PrintRules(kind game.Kind, config game.Config) error {
	c.print(c.Layout().Say(front.Title(kind)), nil)
	c.print(ui.SectionLines(config.Rules(), c.Layout())...)
	c.print(nil)
	c.printUsages(kind, config)
	return c.flush()
}

func (c *Console) printUsages(kind game.Kind, config game.Config) {
	layout := c.Layout()
	c.print(layout.Say(msg.New("What to type in plain mode").In(msg.Accent | msg.Bold)))
	c.print(ui.UsageLines(usages(kind, config), layout)...)
	c.print(nil, layout.Say(front.QuestionsTitle.In(msg.Accent|msg.Bold)))
	c.print(ui.UsageLines(questionUsages(kind), layout)...)
}
