package cli

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/term"

	"parlour/internal/front/line"
	"parlour/internal/front/paint"
	"parlour/internal/front/tui"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/server"
	"parlour/internal/store"
	"parlour/internal/wordlist"
)

// A host is where the program is running: its streams and its environment.
type host struct {
	input               io.Reader
	output, errors      io.Writer
	environ             uv.Environ
	inputTTY, outputTTY bool
	columns             int // of the output terminal

	shelf wordlist.Shelf
	Catalogue
	// store and player are set once a command has needed them.
	store  *store.Store
	player *player.Player
	// remote is set when the program is running for somebody who has come over SSH.
	remote *remote
	// keepDays is how long its server then keeps them if they stay away.
	keepDays int
}

func systemHost() *host {
	h := &host{
		shelf: wordlist.Offered(), input: os.Stdin, output: os.Stdout, errors: os.Stderr, environ: os.Environ(),
		inputTTY: term.IsTerminal(os.Stdin.Fd()), outputTTY: term.IsTerminal(os.Stdout.Fd()),
	}
	h.Catalogue = Games(h.shelf, nil)
	if h.outputTTY {
		h.columns, _, _ = term.GetSize(os.Stdout.Fd()) // An unknown width is 0, and lines are left unbroken.
	}
	return h
}

// allowEscapes has Windows' console obey escape codes, which it prints as text until it is asked.
// One that refuses, as in its legacy mode, is a dumb terminal.
func (h *host) allowEscapes(enable func() (func() error, error)) (restore func()) {
	undo, err := enable()
	if err != nil {
		h.environ = append(h.environ, "TERM=dumb")
		return func() {}
	}
	return func() { _ = undo() } // Nothing more can be done for it.
}

func (h *host) dataFolder(given string) string {
	return cmp.Or(given, h.environ.Getenv("PARLOUR_DATA"), filepath.Join(xdg.DataHome, "parlour"))
}

// readUnseen reads a line from the terminal without showing it.
func readUnseen() (read func() (string, error), restore func()) {
	fd := os.Stdin.Fd()
	before, stateErr := term.GetState(fd)
	read = func() (string, error) {
		line, err := term.ReadPassword(fd)
		return string(line), err
	}
	// Ctrl-C abandons the read, which would otherwise leave the terminal silent.
	return read, func() {
		if stateErr == nil {
			_ = term.Restore(fd, before) // Nothing more can be done for it.
		}
	}
}

// lines is the input for the line front ends, and how to read one line unseen if that can be done.
func (h *host) lines() (io.Reader, line.Unseen) {
	switch {
	case !h.inputTTY:
		return h.input, nil
	case h.remote == nil:
		return h.input, readUnseen
	}
	editor := server.NewEditor(h.input, h.output)
	return editor, func() (func() (string, error), func()) {
		editor.Hidden.Store(true)
		return nil, func() { editor.Hidden.Store(false) }
	}
}

// theme has no colours at all unless the output is a terminal.
func (h *host) theme() paint.Theme {
	if !h.outputTTY {
		return paint.Theme{}
	}
	return paint.TerminalTheme(h.environ)
}

// art follows the convention by which screen readers' users ask for simple output.
func (c *call) art() bool {
	return !c.noArt && !c.brief && slices.Contains([]string{"", "0", "false"}, c.environ.Getenv("ACCESSIBLE"))
}

// obeysEscapes reports whether the output is a terminal that does more than print.
func (h *host) obeysEscapes() bool { return h.outputTTY && h.environ.Getenv("TERM") != "dumb" }

func (c *call) fullScreen() bool {
	return c.inputTTY && c.obeysEscapes() && c.art() && !c.plain && !c.json
}

// show runs the full screen, which begins by doing something.
func (c *call) show(first func(*tui.App)) error {
	t := tui.Terminal{Input: c.input, Output: c.output}
	if c.remote != nil {
		t.Size, t.Resized = c.remote.Terminal.Size, c.remote.Terminal.Resized
	}
	return c.thenBrowser(tui.New(c.ctx, c.player, c.Looks, c.theme()).Run(t, first))
}

func (c *call) console() *line.Console {
	input, unseen := c.lines()
	console := line.NewConsole(c.player, c.Looks, input, c.output)
	console.UseTheme(c.theme())
	console.Art, console.Interactive, console.Columns = c.art(), c.inputTTY && c.outputTTY, c.columns
	console.Unseen, console.ReadNext = unseen, c.readNext
	return console
}

// report prints a command's one object, or else has it say the same in words.
func report[T any](c *call, object T, say func(*line.Console) error) error {
	if c.json {
		return line.WriteJSON(c.output, object)
	}
	return say(c.console())
}

func saying(paragraphs ...msg.Message) func(*line.Console) error {
	return func(console *line.Console) error { return console.Print(paragraphs...) }
}
