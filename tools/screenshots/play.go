package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

const (
	// stillness is how long a screen must stay unchanged for its animation to count as over.
	stillness = time.Second
	patience  = 30 * time.Second
)

// play runs the program and returns the screen that the shot ends on.
func (s shot) play(program, home string) (*vt.Emulator, error) {
	cmd := exec.Command(program, append(strings.Fields(s.args), "--theme", "dark")...)
	cmd.Env = []string{"TERM=xterm-256color", "COLORTERM=truecolor", "HOME=" + home}
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: uint16(s.terminal.X), Rows: uint16(s.terminal.Y)})
	if err != nil {
		return nil, err
	}
	defer func() { _, _, _ = cmd.Process.Kill(), cmd.Wait(), terminal.Close() }() // Its game is of no more use.

	screen := vt.NewEmulator(s.terminal.X, s.terminal.Y)
	// The emulator answers the program's questions, and blocks unless they are read.
	go func() { _, _ = io.Copy(terminal, screen) }()
	output := readChunks(terminal)
	if err := settle(screen, output, s.ready); err != nil {
		return nil, err
	}
	if _, err := terminal.WriteString(s.keys); err != nil {
		return nil, err
	}
	return screen, settle(screen, output, s.shown)
}

func readChunks(terminal *os.File) <-chan []byte {
	chunks := make(chan []byte)
	go func() {
		defer close(chunks)
		for {
			chunk := make([]byte, 4096)
			n, err := terminal.Read(chunk)
			if err != nil {
				return
			}
			chunks <- chunk[:n]
		}
	}()
	return chunks
}

// settle feeds output to the screen until that shows some text and is still.
func settle(screen *vt.Emulator, output <-chan []byte, text string) error {
	deadline := time.After(patience)
	for {
		select {
		case chunk, open := <-output:
			if !open {
				return fmt.Errorf("the program ended early:\n%s", screen.String())
			}
			if _, err := screen.Write(chunk); err != nil {
				return err
			}
		case <-time.After(stillness):
			if strings.Contains(screen.String(), text) {
				return nil
			}
		case <-deadline:
			return fmt.Errorf("the screen never settled on %q:\n%s", text, screen.String())
		}
	}
}
