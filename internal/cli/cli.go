// Package cli is the command line. It is the only package that lists the games.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/muesli/termenv"
	"github.com/spf13/cobra"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// The exit statuses.
const (
	exitOK          = 0
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// softMemory has garbage collected sooner as it is neared, which keeps the longest word lists within 1 GB.
const softMemory = 800 << 20

// Main runs the program and returns its exit status.
func Main() int {
	// A closed pipe then shows as an error from a write, instead of killing the program.
	signal.Ignore(syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()

	cobra.EnableCommandSorting, cobra.EnableCaseInsensitive = false, true
	cobra.MousetrapHelpText = "" // A double click on Windows is to open the menu.
	h := systemHost()
	h.limitMemory(softMemory)
	defer h.allowEscapes(func() (func() error, error) {
		return termenv.EnableVirtualTerminalProcessing(termenv.NewOutput(os.Stdout))
	})()
	err := rootCommand(h).ExecuteContext(ctx)
	if h.store != nil {
		_ = h.store.Close() // Every move is committed; closing only tidies.
	}
	return h.report(err)
}

// limitMemory sets the collector's soft limit, unless the user has.
func (h *host) limitMemory(bytes int64) {
	if h.environ.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(bytes)
	}
}

// report tells of a command's error, if it needs telling, and returns the exit status.
func (h *host) report(err error) int {
	switch {
	case err == nil, errors.Is(err, syscall.EPIPE):
		return exitOK
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	}
	_, usage := errors.AsType[game.UsageError](err)
	in := msg.English // as the help for flags is
	if h.player != nil && !usage {
		in = h.player.Language()
	}
	if tellError(h.errors, in, err); usage {
		return exitUsage
	}
	return exitFailure
}

// tellError writes an error on one line. A bot's frame follows on another, ready to be fed to it again.
func tellError(output io.Writer, in *msg.Language, err error) {
	text := "parlour: " + prose.Stop(prose.Clean(in.String(msg.Of(err))))
	if fault, ok := errors.AsType[game.Fault](err); ok && fault.Frame != nil {
		text += " It had been sent this frame:\n" + prose.Printable(string(fault.Frame))
	}
	_, _ = fmt.Fprintln(output, text) // There is nowhere else to say it.
}
