package cli

import (
	"io"
	"os"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/term"

	"parlour/internal/front"
	"parlour/internal/paint"
	"parlour/internal/store"
)

// A host is where the program is running: its streams and its environment.
type host struct {
	input               io.Reader
	output              io.Writer
	environ             uv.Environ
	inputTTY, outputTTY bool
	columns             int // of the output terminal

	games []*front.Game
	store *store.Store // once a command has opened it
}

func systemHost() *host {
	h := &host{
		games: Games(), input: os.Stdin, output: os.Stdout, environ: os.Environ(),
		inputTTY: term.IsTerminal(os.Stdin.Fd()), outputTTY: term.IsTerminal(os.Stdout.Fd()),
	}
	if h.outputTTY {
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
