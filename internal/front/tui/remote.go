package tui

import (
	"bytes"
	"context"
	"fmt"
	"hash/maphash"
	"image"
	"io"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

const (
	takeTerminal = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap +
		ansi.SetModeBracketedPaste + ansi.SetModeMouseNormal + ansi.SetModeMouseExtSgr + ansi.RequestBackgroundColor
	giveTerminalBack = ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseNormal + ansi.ResetModeBracketedPaste +
		ansi.SetModeAutoWrap + ansi.ResetStyle + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor
)

// runRemote does without Bubble Tea, which keeps a table of keys, two grids of cells and a
// ticker for each screen. With 500 screens, collecting that memory held keys up for a tenth of a second.
func (a *App) runRemote(t Terminal, first func(*App)) error {
	a.width, a.height = t.Size.X, t.Size.Y
	input := make(chan tea.Msg, typeAhead)
	a.aside(func() func() {
		a.listen(t, input)
		return func() {}
	})
	p := painter{output: t.Output, seed: maphash.MakeSeed()}
	p.send([]byte(takeTerminal))
	defer p.send([]byte(giveTerminalBack))
	return a.loop(input, first, func() { p.paint(a) })
}

// listen passes on keys and changes of size.
func (a *App) listen(t Terminal, input chan<- tea.Msg) {
	chunks := make(chan string)
	go read(a.ctx, t.Input, chunks) // It cannot be interrupted, but ends with the connection.
	var keys keyDecoder
	var rested <-chan time.Time
	for {
		var events []tea.Msg
		select {
		case <-a.ctx.Done():
			return
		case size := <-t.Resized:
			events = []tea.Msg{tea.WindowSizeMsg{Width: size.X, Height: size.Y}}
		case chunk := <-chunks:
			events = keys.decode(chunk, false)
		case <-rested:
			events = keys.decode("", true)
		}
		for _, event := range events {
			a.pass(input, event)
		}
		rested = nil
		if len(keys.waiting) > 0 {
			rested = time.After(uv.DefaultEscTimeout)
		}
	}
}

func read(ctx context.Context, from io.Reader, chunks chan<- string) {
	buffer := make([]byte, 256)
	for ctx.Err() == nil {
		n, err := from.Read(buffer)
		send(ctx, chunks, string(buffer[:n]))
		if err != nil {
			return
		}
	}
}

// A painter sends each frame's changed lines at once.
type painter struct {
	output io.Writer
	seed   maphash.Seed
	shown  []uint64 // a hash of each line
	// size is that of the terminal that they were shown on, and used how much of it they filled.
	size, used image.Point
	buffer     []byte
}

func (p *painter) paint(a *App) {
	p.buffer = append(p.buffer[:0], ansi.SetModeSynchronizedOutput...)
	out := p.buffer
	if size, used := image.Pt(a.width, a.height), image.Pt(a.canvas.Width(), a.canvas.Height()); size != p.size || used != p.used {
		out, p.shown, p.size, p.used = append(out, ansi.EraseEntireScreen...), make([]uint64, used.Y), size, used
	}
	left, top := a.margins()
	for y := range p.shown {
		before := len(out)
		out = fmt.Appendf(out, "\x1b[%d;%dH%s", top+y+1, left+1, ansi.EraseEntireLine)
		out = bytes.TrimRight(a.canvas.AppendLine(out, y), " ")
		if hash := maphash.Bytes(p.seed, out[before:]); hash == p.shown[y] {
			out = out[:before]
		} else {
			p.shown[y] = hash
		}
	}
	if a.ring {
		out, a.ring = append(out, ansi.BEL), false
	}
	p.buffer = out
	if len(out) > len(ansi.SetModeSynchronizedOutput) {
		p.send(append(out, ansi.ResetModeSynchronizedOutput...))
	}
}

// send ignores a failure, which means that the connection has gone and so ends the program anyway.
func (p *painter) send(text []byte) { _, _ = p.output.Write(text) }
