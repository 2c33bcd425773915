package line

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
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

	input  *reader
	output *bufio.Writer
	// midLine is set while a prompt is waiting at the end of its line.
	midLine bool
}

// NewConsole returns a console for a pipe, with art.
func NewConsole(input io.Reader, output io.Writer) *Console {
	return &Console{Art: true, input: newReader(input), output: bufio.NewWriter(output)}
}

// width is for layouts. A screen reader does better with lines that are never broken.
func (c *Console) width() int {
	switch {
	case !c.Art:
		return math.MaxInt32
	case c.Columns > 0:
		return min(c.Columns, pageWidth) - 1
	}
	return pageWidth - 1
}

// Layout says how things are to be laid out here.
func (c *Console) Layout() front.Layout { return front.Layout{Width: c.width(), Art: c.Art} }

func (c *Console) tell(reports []front.Report) {
	for _, report := range reports {
		c.say(report.Text)
	}
}

// print writes lines as they are. A failure to write is kept for flush to report.
func (c *Console) print(lines ...paint.Text) {
	for _, line := range lines {
		c.endPrompt()
		_, _ = c.output.WriteString(strings.TrimRight(c.Theme.Render(line), " ") + "\n")
	}
}

// say writes a paragraph, which stays on one line in a pipe.
func (c *Console) say(text paint.Text) {
	if c.Columns == 0 {
		c.print(text)
		return
	}
	c.print(text.Wrap(c.width())...)
}

// prompt asks for a line. In a pipe nothing echoes the answer, so the prompt ends its own line.
func (c *Console) prompt(text paint.Text) error {
	if !c.Interactive {
		c.print(text)
		return c.flush()
	}
	lines := text.Wrap(c.width())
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

// Print writes some paragraphs.
func (c *Console) Print(paragraphs ...paint.Text) error {
	for _, text := range paragraphs {
		c.say(text)
	}
	return c.flush()
}

// PrintRules writes a game's rules and what can be typed.
func (c *Console) PrintRules(g *front.Game, options front.Options) error {
	c.print(g.Colour.Bold(g.Title), nil)
	c.printHelp(g, options)
	return c.flush()
}

func (c *Console) printHelp(g *front.Game, options front.Options) {
	c.print(front.SectionLines(g.Rules(options), c.width(), c.Art)...)
	c.print(nil, paint.Accent.Bold("What to type in plain mode"))
	c.print(front.UsageLines(usages(g, options), c.width())...)
}
