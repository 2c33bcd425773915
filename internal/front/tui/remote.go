package tui

import (
	"context"
	"image"
	"io"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

const (
	takeTerminal = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap +
		ansi.SetModeBracketedPaste + ansi.SetModeMouseNormal + ansi.SetModeMouseExtSgr + ansi.RequestBackgroundColor
	giveTerminalBack = ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseNormal + ansi.ResetModeBracketedPaste +
		ansi.SetModeAutoWrap + ansi.ResetStyle + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor
)

// runRemote leaves input and events to Bubble Tea, and the drawing to a painter.
func (a *App) runRemote(ctx context.Context, t Terminal) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	p := &painter{App: a, output: t.Output}
	a.width, a.height = t.Remote.Size.X, t.Remote.Size.Y
	program := tea.NewProgram(p,
		tea.WithContext(ctx), tea.WithInput(t.Input), tea.WithOutput(io.Discard), tea.WithoutRenderer(), tea.WithFPS(1),
		tea.WithEnvironment(t.Remote.Environ), tea.WithWindowSize(a.width, a.height),
		tea.WithColorProfile(a.theme.Profile), tea.WithoutSignalHandler())
	go relay(ctx, program, t.Remote.Resized, a.visit.Changed())

	p.send(takeTerminal)
	defer p.send(giveTerminalBack)
	_, err := program.Run()
	return err
}

// relay tells a program of what does not come through its input.
func relay(ctx context.Context, program *tea.Program, resized <-chan image.Point, changed <-chan struct{}) {
	for {
		select {
		case <-ctx.Done():
			return
		case size := <-resized:
			program.Send(tea.WindowSizeMsg{Width: size.X, Height: size.Y})
		case <-changed:
			program.Send(callback(func() {})) // Every update ends by following the table.
		}
	}
}

// A painter sends each frame's changed lines at once. Bubble Tea's renderer keeps
// two grids of cells and a ticker for each screen, and with 500 screens collecting
// that memory held keys up for a tenth of a second.
type painter struct {
	*App
	output io.Writer
	shown  []string
	size   image.Point // of the terminal that they were shown on
}

// Update implements tea.Model.
func (p *painter) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	_, cmd := p.App.Update(msg)
	return p, cmd
}

// View implements tea.Model.
func (p *painter) View() tea.View {
	var changes strings.Builder
	lines := strings.Split(p.App.View().Content, "\n")
	if size := image.Pt(p.width, p.height); size != p.size {
		changes.WriteString(ansi.EraseEntireScreen)
		p.shown, p.size = make([]string, len(lines)), size
	}
	for y, line := range lines {
		if line = strings.TrimRight(line, " "); line != p.shown[y] {
			changes.WriteString(ansi.CursorPosition(1, y+1) + ansi.EraseEntireLine + line)
			p.shown[y] = strings.Clone(line) // Otherwise each line would keep its whole frame.
		}
	}
	if changes.Len() > 0 {
		p.send(ansi.SetModeSynchronizedOutput + changes.String() + ansi.ResetModeSynchronizedOutput)
	}
	return tea.View{}
}

// send ignores a failure, which means that the connection has gone and so ends the program anyway.
func (p *painter) send(text string) { _, _ = io.WriteString(p.output, text) }
