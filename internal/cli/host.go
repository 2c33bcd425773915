package cli

import (
	"context"
	"io"
	"os"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/term"

	"parlour/internal/front/line"
	"parlour/internal/front/paint"
	"parlour/internal/front/tui"
	"parlour/internal/front/ui"
	"parlour/internal/game"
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

	shelf  wordlist.Shelf
	specs  game.Specs
	looks  ui.Looks
	store  *store.Store   // once a command has opened it
	player *player.Player // and once one has needed them
	// remote is set when the program is running for somebody who has come over SSH.
	remote *remote
}

func systemHost() *host {
	shelf := wordlist.Packs()
	h := &host{
		shelf: shelf, input: os.Stdin, output: os.Stdout, errors: os.Stderr, environ: os.Environ(),
		inputTTY: term.IsTerminal(os.Stdin.Fd()), outputTTY: term.IsTerminal(os.Stdout.Fd()),
	}
	if h.specs, h.looks = Games(shelf, nil); h.outputTTY {
		h.columns, _, _ = term.GetSize(os.Stdout.Fd()) // An unknown width is 0, and lines are left unbroken.
	}
	return h
}

// readUnseen reads a line from the terminal without showing it.
func (h *host) readUnseen() (read func() (string, error), restore func()) {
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

// show runs the full screen, which begins by doing something.
func (h *host) show(ctx context.Context, p *player.Player, first func(*tui.App)) error {
	t := tui.Terminal{Input: h.input, Output: h.output}
	if h.remote != nil {
		t.Size, t.Resized = h.remote.Terminal.Size, h.remote.Terminal.Resized
	}
	return tui.New(ctx, p, h.looks, h.theme()).Run(t, first)
}

// lines is the input for the line front ends, and how to read one line unseen if that can be done.
func (h *host) lines() (io.Reader, line.Unseen) {
	switch {
	case !h.inputTTY:
		return h.input, nil
	case h.remote == nil:
		return h.input, h.readUnseen
	}
	editor := server.NewEditor(h.input, h.output)
	return editor, func() (func() (string, error), func()) {
		editor.Hidden.Store(true)
		return nil, func() { editor.Hidden.Store(false) }
	}
}

func (h *host) interactive() bool { return h.inputTTY && h.outputTTY }

// accessible follows the convention by which screen readers' users ask for simple output.
func (h *host) accessible() bool {
	value := h.environ.Getenv("ACCESSIBLE")
	return value != "" && value != "0" && value != "false"
}

// theme has no colours at all unless the output is a terminal.
func (h *host) theme() paint.Theme {
	if !h.outputTTY {
		return paint.Theme{}
	}
	return paint.TerminalTheme(h.environ)
}
